"""Checks that the game's picking ray finds each orb from some view that the child can reach."""

from functools import lru_cache

from authoring.checks.puzzles import PUZZLES_REMEMBERED
from game.content.puzzles import PuzzleFile
from game.rules.magnets.puzzle import Puzzle
from game.space.camera import CameraLimits
from game.space.picking import view_of


def check_findable(puzzle_file: PuzzleFile, limits: CameraLimits) -> None:
    for index in _hidden_friends(puzzle_file.puzzle, limits):
        message = "an orb of this friend cannot be seen from any side"
        advice = "move it, or the props round it"
        puzzle_file.source.error(("layout", "spots", index), "unfindable", message, advice)


@lru_cache(PUZZLES_REMEMBERED)
def _hidden_friends(puzzle: Puzzle, limits: CameraLimits) -> list[int]:
    layout, board = puzzle.layout, puzzle.starting_board()
    return [
        index
        for index, friend in enumerate(board.friends)
        if not all(
            view_of(orb, board.positions, layout.terrain, limits.survey(layout.camera))
            for orb in friend.orbs
        )
    ]
