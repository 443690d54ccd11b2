"""Checks 3 and 4: a puzzle is what it says it is, and playing it can finish it."""

from collections.abc import Iterable
from functools import lru_cache

from authoring.solver import Turn, solve
from game.content.puzzles import PuzzleFile
from game.rules.magnets.board import Goal
from game.rules.magnets.moves import room_for
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import ALL_TOOLS, Demo, Kind, Puzzle, Tool
from game.rules.magnets.refusal import Refusal
from game.rules.magnets.ways import Step, shortest_way, ways_from
from game.space.terrain import within_reach

KIND_BY_TOOLS = {
    frozenset({Tool.MERGE}): Kind.MERGE,
    frozenset({Tool.SPLIT}): Kind.SPLIT,
    ALL_TOOLS: Kind.MIXED,
}
INWARDS = "bring it nearer to [0, 0, 0], the middle of the ground"

PUZZLES_REMEMBERED = 1024
"""So that checking again after an edit plays only the puzzles that have changed."""


def check_puzzle(puzzle_file: PuzzleFile) -> bool:
    """Whether it passed. A task that is wrong is not played, so that one fault is told once."""
    if not (
        _check_task(puzzle_file) and _check_layout(puzzle_file) and _check_solvable(puzzle_file)
    ):
        return False
    _check_demo(puzzle_file)
    _warn_of_dead_ends(puzzle_file)
    return True


def _check_task(puzzle_file: PuzzleFile) -> bool:
    puzzle, source = puzzle_file.puzzle, puzzle_file.source
    total = sum(puzzle.start)
    if puzzle.kind is Kind.COUNT:
        wanted = {"start": [1] * total, "goal": [total]}
        wrong = [key for key, numbers in wanted.items() if source.data[key] != numbers]
        if wrong:
            message = "a count puzzle starts with loose orbs, and gathers them into one friend"
            source.error((wrong[0],), "kind-mismatch", message, f"{wanted[wrong[0]]} would work")
        return not wrong
    way = shortest_way(tuple(sorted(puzzle.start)), puzzle.goal, ALL_TOOLS)
    if not way:
        advice = "share the same orbs out in another way"
        source.error(("goal",), "already-solved", "the start is already the goal", advice)
        return False
    kind = KIND_BY_TOOLS[frozenset(step.tool for step in way)]
    if kind is not puzzle.kind:
        message = f"this is not a {puzzle.kind} puzzle: its shortest way is to {_told(way)}"
        source.error(("kind",), "kind-mismatch", message, f'"{kind}" would fit')
    return kind is puzzle.kind


def _check_layout(puzzle_file: PuzzleFile) -> bool:
    puzzle, source = puzzle_file.puzzle, puzzle_file.source
    terrain, ring, board = puzzle.layout.terrain, puzzle.ring, puzzle.board_as_written()
    if ring and not within_reach(ring.centre._replace(y=ring.centre.y + 0.5)):
        source.error(("layout", "ring"), "bad-spot", "the ring is out of reach", INWARDS)
        return False
    sound = True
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
        else:
            continue
        source.error(("layout", "spots", index), "bad-spot", f"this friend {fault}", advice)
        sound = False
    return sound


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
def _solution_of(puzzle: Puzzle) -> list[Turn] | Refusal | None:
    return solve(Play.begin(puzzle))


def _check_demo(puzzle_file: PuzzleFile) -> None:
    puzzle, demo = puzzle_file.puzzle, puzzle_file.demo
    if demo in (None, Demo.TURN):
        return
    way = Play.begin(puzzle).way_to_goal
    first = Demo.COUNT if puzzle.ring or not way else Demo(way[0].tool)
    if demo is not first:
        message = f'the first move here is not "{demo}", so the hand cannot show it'
        puzzle_file.source.error(("demo",), "demo-mismatch", message, f'"{first}" would fit')


def _warn_of_dead_ends(puzzle_file: PuzzleFile) -> None:
    puzzle = puzzle_file.puzzle
    if puzzle.ring:
        return
    for numbers, way in ways_from(tuple(sorted(puzzle.start)), puzzle.tools).items():
        # Play ends at the goal, so nothing beyond it counts.
        beyond = shortest_way(puzzle.goal.numbers, Goal(*numbers), puzzle.tools)
        if beyond is None and shortest_way(numbers, puzzle.goal, puzzle.tools) is None:
            message = f"{_told(way)}, and the goal cannot be reached from {list(numbers)}"
            advice = "the child is offered a fresh start there; allowing both tools avoids it"
            puzzle_file.source.warning(("tools",), "dead-end", message, advice)
            return


def _told(way: Iterable[Step]) -> str:
    return ", then ".join(
        f"merge {step.pair.smaller} and {step.pair.larger}"
        if step.tool is Tool.MERGE
        else f"split {step.pair.smaller} off {step.pair.whole}"
        for step in way
    )
