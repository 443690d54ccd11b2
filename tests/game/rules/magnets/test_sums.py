"""What success shows and earns, and which moves on the way to it are discouraged."""

import pytest

from game.content.lines import sum_line
from game.rules.magnets.commands import Merge, Solved, Split, Strayed
from game.rules.magnets.play import Play
from game.rules.magnets.ways import Pair, Step, Tool
from tests.boards import after, play_of


def events_of(play, *commands):
    events = []
    for command in commands:
        outcome = play.apply(command)
        play, events = outcome.play, [*events, *outcome.events]
    return events


@pytest.mark.parametrize(
    ("number", "text", "line", "steps"),
    [
        (4, "4", "count_04", ()),
        (9, "2 + 3 = 5", "sum_merge_2_3", (Step(Tool.MERGE, Pair(2, 3)),)),
        (13, "5 = 2 + 3", "sum_split_5_2", (Step(Tool.SPLIT, Pair(2, 3)),)),
        (23, "4 + 3 + 1 = 8", "count_08", ()),
        (27, "9 = 3 + 3 + 3", "sum_share_9_3", ()),
        (
            30,
            "6 + 4 = 5 + 5",
            "sum_split_10_5",
            (Step(Tool.MERGE, Pair(4, 6)), Step(Tool.SPLIT, Pair(5, 5))),
        ),
    ],
)
def test_a_puzzle_has_its_own_sum(content, number, text, line, steps):
    own = content.puzzles[number - 1].objective.sum
    assert (own.text, sum_line(own), own.steps) == (text, line, steps)


def test_moving_two_out_of_the_five_one_at_a_time_is_a_way_to_two_and_three(content):
    play, moves = Play.begin(content.puzzles[12]), (Split((1,)), Split((2,)), Merge(1, 2))
    events = events_of(play, *moves)
    assert Strayed() not in events
    assert events[-1] == Solved()
    assert after(play, *moves).objective.sum.text == "5 = 2 + 3"


def test_handing_orbs_over_one_at_a_time_never_strays():
    moves = (Split((1,)), Merge(1, 3), Merge(2, 3))
    assert Strayed() not in events_of(play_of([2, 3], [5]), *moves)
    moves = (Split((1,)), Merge(1, 8), Split((2,)), Merge(2, 8))
    assert Strayed() not in events_of(play_of([7, 2], [4, 5]), *moves)


@pytest.mark.parametrize(
    ("play", "command"),
    [
        (play_of([3, 6], [3, 3, 3]), Split((1,))),
        (play_of([2, 2, 1], [2, 3]), Merge(1, 3)),
        (play_of([5], [2, 3], tools=[Tool.SPLIT]), Split((1,))),
    ],
    ids=["breaks up a wanted friend", "makes too large a friend", "is a dead end"],
)
def test_a_move_that_will_have_to_be_undone_strays(play, command):
    assert Strayed() in events_of(play, command)
