"""Warns of a friend that starts in the air, with neither the ground nor a drawn prop under it."""

from functools import lru_cache

from authoring.checks.drawn_props import hits_a_prop, props_shown
from authoring.checks.puzzles import PUZZLES_REMEMBERED
from game.content.props import PlacedProp
from game.content.puzzles import PuzzleFile
from game.rules.magnets.puzzle import Puzzle
from game.space.picking import AROUND
from game.space.terrain import ORB_RADIUS
from game.space.vector import UP, Ray, Vec3

WIDEST_GAP = 0.25
"""Under a friend's feet, in orb widths."""


def check_standing(puzzle_file: PuzzleFile) -> None:
    puzzle = puzzle_file.puzzle
    for index in _floating_friends(puzzle, props_shown(puzzle_file)):
        message = f"this friend hangs in the air, at a height of {puzzle.layout.spots[index].y:g}"
        advice = "give it a height of 0, or that of the top of a prop that is drawn under it"
        puzzle_file.source.warning(("layout", "spots", index), "floating-friend", message, advice)


@lru_cache(PUZZLES_REMEMBERED)
def _floating_friends(puzzle: Puzzle, props: tuple[PlacedProp, ...]) -> list[int]:
    board = puzzle.board_as_written()
    return [
        index
        for index, (spot, friend) in enumerate(
            zip(puzzle.layout.spots, board.friends, strict=False)
        )
        if spot.y > WIDEST_GAP
        and not any(_rests_on_a_prop(board.positions[orb], props) for orb in friend.orbs)
    ]


def _rests_on_a_prop(centre: Vec3, props: tuple[PlacedProp, ...]) -> bool:
    starts = (centre + Vec3(x, 0, z) * (ORB_RADIUS / 2) for x, z in ((0, 0), *AROUND))
    return any(hits_a_prop(props, Ray(start, UP * -1), ORB_RADIUS + WIDEST_GAP) for start in starts)
