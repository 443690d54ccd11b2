"""Boards and plays to test with, and what must be true of any board."""

import itertools
import math

from game.rules.magnets.board import Goal
from game.rules.magnets.bodies import pieces_of
from game.rules.magnets.play import Outcome, Play
from game.rules.magnets.puzzle import ALL_TOOLS, Kind, Puzzle
from game.space.terrain import ORB_WIDTH, TOLERANCE, Terrain


def puzzle_of(start, goal, kind=Kind.MIXED, tools=ALL_TOOLS, number=1):
    return Puzzle(f"puzzle_{number}", number, kind, tuple(start), Goal(*goal), frozenset(tools))


def play_of(start, goal, **options):
    return Play.begin(puzzle_of(start, goal, **options))


def counting(number):
    return play_of([1] * number, [number], kind=Kind.COUNT)


def board_of(*numbers):
    """Orbs are numbered from 1, friend by friend."""
    return puzzle_of(numbers, numbers).starting_board()


def after(play, *commands):
    for command in commands:
        outcome = play.apply(command)
        assert isinstance(outcome, Outcome), f"{command} was refused: {outcome}"
        play = outcome.play
    return play


def assert_sound(board, terrain=Terrain()):  # noqa: B008
    members = [orb for friend in board.friends for orb in friend.orbs]
    assert sorted(members) == sorted(board.positions)
    assert len(members) <= board.most_orbs
    for friend in board.friends:
        assert len(pieces_of(board.body_of(friend.orbs))) == 1, "a friend has come apart"
    for one, other in itertools.combinations(board.positions.values(), 2):
        assert math.dist(one, other) >= ORB_WIDTH - TOLERANCE, "two orbs overlap"
    for centre in board.positions.values():
        assert terrain.has_room_at(centre), f"no room at {centre}"
