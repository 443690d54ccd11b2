import itertools
from dataclasses import replace
from functools import cache

import pytest

from game.content.lines import help_line
from game.rules.magnets.commands import Collect, Merge, Move, Split, StartOver
from game.rules.magnets.hints import Advice, hint_for
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import Kind, Tool
from game.space.vector import Vec3
from tests.boards import after, counting, play_of


@cache
def arrangements(total, largest=10):
    if total == 0:
        return [()]
    firsts = range(1, min(total, largest) + 1)
    return [(*rest, first) for first in firsts for rest in arrangements(total - first, first)]


@cache
def fewest_moves(start, goal):
    """Computed independently of the game's search.

    A group of m friends that must become n friends with the same total takes m + n - 2 moves, so
    the best plan is the one that divides both sides into the most groups with matching totals.
    """
    if not start:
        return 0
    return min(
        len(taken) + len(made) - 2 + fewest_moves(without(start, taken), without(goal, made))
        for taken in subsets(start)
        for made in subsets(goal)
        if start[0] in taken and sum(taken) == sum(made)
    )


def subsets(numbers):
    sizes = range(1, len(numbers) + 1)
    return {subset for size in sizes for subset in itertools.combinations(numbers, size)}


def without(numbers, some):
    left = list(numbers)
    for number in some:
        left.remove(number)
    return tuple(left)


def arranged(puzzle, numbers):
    layout = replace(puzzle.layout, spots=())
    board = replace(puzzle, start=numbers, kind=Kind.MIXED, layout=layout).starting_board()
    return Play(puzzle, board)


def follow_help(play, content):
    moves = 0
    while not play.free:
        before = replace(play, board=replace(play.board, positions=dict(play.board.positions)))
        hint = hint_for(play)
        assert play == before
        assert all(help_line(hint, play.board) in c.lines for c in content.catalogs.values())
        play, moves = after(play, hint.command), moves + 1
    return moves


@pytest.mark.slow
@pytest.mark.parametrize("number", range(1, 31))
def test_help_solves_every_arrangement_in_the_fewest_moves(content, number):
    puzzle = content.puzzles[number - 1]
    total, goal = sum(puzzle.start), puzzle.goal.numbers
    for numbers in arrangements(total):
        play = arranged(puzzle, numbers)
        if puzzle.ring:
            # Uncollected: every friend but one must join another, and one must go to the ring.
            assert follow_help(play, content) == len(numbers) + total
            collected = replace(play.board, collected=frozenset(play.board.positions))
            assert follow_help(replace(play, board=collected), content) == len(numbers) - 1 + total
        elif numbers != goal:
            assert follow_help(play, content) == fewest_moves(numbers, goal)


def test_help_prefers_an_orb_in_sight_and_asks_to_turn_only_when_it_must():
    play = counting(2)
    assert hint_for(play, hidden={1}).command == Collect(2)
    hint = hint_for(after(play, Collect(2)), hidden={1})
    assert (hint.advice, hint.orbs) == (Advice.FIND, (1,))


def test_friends_that_have_all_been_to_the_ring_are_joined_where_they_stand():
    play = after(
        counting(2), Collect(1), Move(1, Vec3(-4, 1, 0)), Collect(2), Move(2, Vec3(4, 1, 0))
    )
    assert isinstance(hint_for(play).command, Merge)


def test_a_dead_end_is_offered_a_fresh_start():
    play = after(play_of([4], [2, 2], tools=[Tool.SPLIT]), Split((1,)))
    assert hint_for(play).command == StartOver()
    assert after(play, StartOver()).board.numbers == (4,)


def test_free_play_has_no_hint():
    assert hint_for(after(play_of([1, 1], [2]), Merge(1, 2))) is None
