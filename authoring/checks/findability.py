"""Checks that the game's picking ray finds each orb from some view that the child can reach."""

from functools import lru_cache

from authoring.checks.puzzles import PUZZLES_REMEMBERED
from game.content.puzzles import PuzzleFile
from game.rules.magnets.puzzle import Puzzle
from game.space.camera import CameraLimits
from game.space.picking import view_of


def check_findable(puzzle_file: PuzzleFile, limits: CameraLimits) -> None:
    views = "the rescues' one view" if puzzle_file.puzzle.kind.is_rescue else "any side"
    for index in _hidden_friends(puzzle_file.puzzle, limits):
        message = f"an orb of this friend cannot be seen from {views}"
        advice = "move it, or the props round it"
        puzzle_file.source.error(("layout", "spots", index), "unfindable", message, advice)


@lru_cache(PUZZLES_REMEMBERED)
def _hidden_friends(puzzle: Puzzle, limits: CameraLimits) -> list[int]:
    layout, board = puzzle.layout, puzzle.starting_board()
    views = [layout.camera] if puzzle.kind.is_rescue else list(limits.survey(layout.camera))
    return [
        index
        for index, friend in enumerate(board.friends)
        if not all(view_of(orb, board.positions, layout.terrain, views) for orb in friend.orbs)
    ]
