"""Checks that a puzzle suits its kind, that its layout fits, and that it can be solved."""

from functools import lru_cache

from authoring.solver import SolutionMove, solve
from game.content.puzzles import PuzzleFile
from game.rules.magnets.hints import Advice, hint_for
from game.rules.magnets.moves import room_for
from game.rules.magnets.objectives.rescue import JOB_FRONT
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import Demo, Puzzle
from game.rules.magnets.refusal import Refusal
from game.rules.magnets.ways import in_words, ways_from
from game.space.terrain import within_reach

DEMO_BY_ADVICE = {Advice.COLLECT: Demo.COUNT, Advice.MERGE: Demo.MERGE, Advice.SPLIT: Demo.SPLIT}
INWARDS = "bring it nearer to [0, 0, 0], the middle of the ground"

PUZZLES_REMEMBERED = 1024
"""A cache size, so that checking again after an edit plays only the puzzles that changed."""


def check_puzzle(puzzle_file: PuzzleFile) -> bool:
    """Whether it passed. It stops at the first failed check, to report each fault only once."""
    if not (
        _check_task(puzzle_file) and _check_layout(puzzle_file) and _check_solvable(puzzle_file)
    ):
        return False
    if puzzle_file.puzzle.kind.is_rescue:
        return _check_row(puzzle_file)
    _check_demo(puzzle_file)
    _warn_of_dead_ends(puzzle_file)
    return True


def _check_task(puzzle_file: PuzzleFile) -> bool:
    puzzle, source = puzzle_file.puzzle, puzzle_file.source
    if mismatch := puzzle.objective.mismatch():
        source.error((mismatch.key,), "kind-mismatch", mismatch.message, mismatch.advice)
        return False
    if puzzle.objective.is_met(puzzle.board_as_written()):
        advice = "share the same orbs out in another way"
        source.error(("goal",), "already-solved", "the start is already the goal", advice)
        return False
    return True


def _check_layout(puzzle_file: PuzzleFile) -> bool:
    puzzle, source = puzzle_file.puzzle, puzzle_file.source
    terrain, ring, board = puzzle.layout.terrain, puzzle.ring, puzzle.board_as_written()
    if ring and not within_reach(ring.centre._replace(y=ring.centre.y + 0.5)):
        source.error(("layout", "ring"), "bad-spot", "the ring is out of reach", INWARDS)
        return False
    passed = True
    for index, friend in enumerate(board.friends if puzzle.layout.spots else ()):
        body = board.body_of(friend.orbs)
        earlier = board.without(*board.friends[index:])
        if not all(map(within_reach, body.values())):
            fault, advice = "is under the ground or out of reach", INWARDS
        elif not all(map(terrain.has_room_at, body.values())):
            fault, advice = (
                "is inside a prop",
                "move one; `authoring preview` shows both",
            )
        elif not room_for(earlier, terrain).fits(body):
            fault, advice = "is touching another friend", "move them apart"
        elif ring and any(map(ring.surrounds, body.values())):
            fault, advice = "starts inside the ring", "move it out, so that it can be collected"
        elif puzzle.kind.is_rescue and min(centre.z for centre in body.values()) <= JOB_FRONT:
            fault, advice = "stands where the job is", f"give it a z of more than {JOB_FRONT}"
        else:
            continue
        source.error(("layout", "spots", index), "bad-spot", f"this friend {fault}", advice)
        passed = False
    return passed


def _check_row(puzzle_file: PuzzleFile) -> bool:
    """A rescue has one view, so the game must not need to push a friend out of its row."""
    puzzle = puzzle_file.puzzle
    if puzzle.layout.spots or puzzle.starting_board() == puzzle.board_as_written():
        return True
    message = "there is no room for these friends in one row"
    advice = 'use fewer friends or props, or place each friend with "spots" in "layout"'
    puzzle_file.source.error(("start",), "bad-spot", message, advice)
    return False


def _check_solvable(puzzle_file: PuzzleFile) -> bool:
    solution = _solution_of(puzzle_file.puzzle)
    if solution is None:
        message = "the goal cannot be reached with these tools"
        puzzle_file.source.error(("tools",), "unsolvable", message, "allow both merge and split")
    elif isinstance(solution, Refusal):
        message = f"the solution cannot be played here: {solution.value}"
        room = "in the ring, or move the ring" if puzzle_file.puzzle.ring else "between the props"
        puzzle_file.source.error(("layout",), "unsolvable", message, f"leave more room {room}")
    return isinstance(solution, list)


@lru_cache(PUZZLES_REMEMBERED)
def _solution_of(puzzle: Puzzle) -> list[SolutionMove] | Refusal | None:
    return solve(Play.begin(puzzle))


def _check_demo(puzzle_file: PuzzleFile) -> None:
    puzzle, demo = puzzle_file.puzzle, puzzle_file.demo
    if demo in (None, Demo.TURN):
        return
    hint = hint_for(Play.begin(puzzle))
    first = DEMO_BY_ADVICE.get(hint.advice, Demo.TURN) if hint else Demo.TURN
    if demo is not first:
        message = f'the first move here is not "{demo}", so the hand cannot show it'
        puzzle_file.source.error(("demo",), "demo-mismatch", message, f'"{first}" would fit')


def _warn_of_dead_ends(puzzle_file: PuzzleFile) -> None:
    puzzle = puzzle_file.puzzle
    objective, ways = puzzle.objective, ways_from(tuple(sorted(puzzle.start)), puzzle.tools)
    # The puzzle ends at the goal, so arrangements that come after it are not dead ends.
    after_goal = {
        numbers
        for goal in filter(objective.accepts, ways)
        for numbers in ways_from(goal, puzzle.tools)
    }
    for numbers, way in ways.items():
        if numbers not in after_goal and objective.is_dead_end(numbers):
            message = f"{in_words(way)}, and the goal cannot be reached from {list(numbers)}"
            advice = "the child is offered a fresh start there; allowing both tools avoids it"
            puzzle_file.source.warning(("tools",), "dead-end", message, advice)
            return
