"""Plays 10,000 seeded rescues by real commands, and scores guessers who see only the layout."""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random

from authoring.checks.findability import WINDOWS
from authoring.solver import solve
from game.content.folders import default_content
from game.content.library import load_content
from game.rules.magnets.commands import Command, Merge, Move, Send, Split, StartOver
from game.rules.magnets.hints import hint_for
from game.rules.magnets.objectives.rescue import JOB_FRONT
from game.rules.magnets.play import Outcome, Play
from game.rules.magnets.puzzle import Kind, Puzzle
from game.rules.rescues.generator import draw_rescues, generate
from game.rules.rescues.levels import RescueLevels
from game.space.camera import Projection
from game.space.picking import in_sight
from game.space.terrain import REACH, within_reach
from game.space.vector import Vec3

RESCUES = 10_000
MOST_RANDOM_MOVES = 12
MOST_HINTS = 30
GUESSES_A_LEVEL = 1000


def faults_in(puzzle: Puzzle, random: Random) -> Iterator[str]:
    play = Play.begin(puzzle)
    orbs = play.board.positions
    if not all(within_reach(centre) and centre.z > JOB_FRONT for centre in orbs.values()):
        yield "an orb is out of reach, or where the job is"
    for window in WINDOWS:
        view = Projection(puzzle.layout.camera, *window)
        if not all(in_sight(orb, orbs, play.terrain, view) for orb in orbs):
            yield f"an orb cannot be picked in a window of {window}"
    if not isinstance(solve(play), list):
        yield "it cannot be solved"
    if not help_succeeds(after_random_moves(play, random)):
        yield "help does not lead to success after random moves"


def after_random_moves(play: Play, random: Random) -> Play:
    """Refused moves and lucky answers are left out."""
    for _ in range(random.randint(1, MOST_RANDOM_MOVES)):
        outcome = play.apply(random_command(play, random))
        if isinstance(outcome, Outcome) and not outcome.play.free:
            play = outcome.play
    return play


def random_command(play: Play, random: Random) -> Command:
    orb, other = random.choices(list(play.board.positions), k=2)
    own = sorted(play.board.friend_of(orb).orbs)
    to = Vec3(random.uniform(-REACH, REACH), random.uniform(0, 3), random.uniform(-REACH, REACH))
    split = Split(tuple(random.sample(own, random.randint(1, max(len(own) - 1, 1)))), to)
    send = Send(orb, random.randrange(play.puzzle.rescue.jobs))
    commands: list[Command] = [split, send, Merge(orb, other), Move(orb, to), StartOver()]
    return random.choices(commands, (8, 6, 4, 2, 1))[0]


def help_succeeds(play: Play) -> bool:
    """Whether following each hint ends in a right sending, with no miss on the way."""
    for _ in range(MOST_HINTS):
        hint = hint_for(play)
        if hint is None or not isinstance(outcome := play.apply(hint.command), Outcome):
            return False
        if _misses(outcome.play) > _misses(play):
            return False
        if (play := outcome.play).free:
            return isinstance(hint.command, Send)
    return False


def _misses(play: Play) -> int:
    return play.rescue.tries.misses if play.rescue else 0


def guesses_from(start: tuple[int, ...]) -> dict[str, int]:
    """What each guesser would send. None of them looks at the job."""
    guesses = {"everything merged": sum(start), "one orb split off": 1}
    guesses["the largest, less one orb"] = max(start) - 1
    guesses["half of the largest"] = max(start) // 2
    for order, friends in (("from the left", start), ("by size", sorted(start))):
        guesses[f"the last {order}"] = friends[-1]
        for place, number in enumerate(friends, start=1):
            guesses[f"friend {place} {order}"] = number
        for (one, first), (other, second) in combinations(enumerate(friends, start=1), 2):
            guesses[f"friends {one} and {other} {order}"] = first + second
    return guesses


def guessers_scores(levels: RescueLevels, kind: Kind, level: int, count: int) -> dict[str, float]:
    """How often each guesser is right, if it always sends to the same job."""
    specs, wins = levels.specs_of(kind, level), Counter[str]()
    for seed in range(count):
        puzzle = generate(levels, specs[seed % len(specs)], seed)
        for name, guess in guesses_from(puzzle.start).items():
            # Halving is what a share teaches, so there it is no guess.
            if kind is not Kind.SHARE or name != "half of the largest":
                for job, wanted in enumerate(puzzle.rescue.wanted):
                    wins[f"{name}, to job {job}"] += guess == wanted > 0
    return {name: won / count for name, won in wins.items()}


def main() -> int:
    levels, random = load_content(default_content()).rescues, Random(0)
    puzzles, milliseconds, began = [], [], time.process_time()
    for puzzle in draw_rescues(levels, RESCUES, seed=0):
        puzzle.starting_board()
        puzzles.append(puzzle)
        milliseconds.append((time.process_time() - began) * 1000)
        began = time.process_time()
    median, most = statistics.median(milliseconds), max(milliseconds)
    print(f"generating and laying out one: {median:.2f} ms, the median; {most:.1f} ms at most")
    faults = [f"{fault}: {puzzle}" for puzzle in puzzles for fault in faults_in(puzzle, random)]
    print(*faults, f"{RESCUES:,} rescues played, with {len(faults)} faults", sep="\n")
    print("the best guesser's share of right answers, level by level:")
    for kind in levels.kinds:
        scores = (guessers_scores(levels, kind, n, GUESSES_A_LEVEL) for n in levels.levels_of(kind))
        print(f"  {kind:7}", *(f"{max(each.values()):4.0%}" for each in scores))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
