from dataclasses import replace

import pytest

from game.content.lines import missed_line, sum_line
from game.rules.magnets.board import Board
from game.rules.magnets.commands import (
    Merge,
    Merged,
    Missed,
    MissReason,
    Move,
    Parted,
    Rescued,
    Send,
    Served,
    Solved,
    Split,
    StartOver,
    Supply,
)
from game.rules.magnets.hints import Advice, hint_for
from game.rules.magnets.objectives.description import Chip
from game.rules.magnets.objectives.rescue import RescueSetup, Support, Tries
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import Kind, Puzzle
from game.rules.magnets.refusal import Refusal
from game.space.vector import Vec3
from tests.boards import after, assert_sound, play_of


def rescue(kind, start, *given, support=Support.NUMERAL):
    setup = RescueSetup(1, support, given)
    return Play.begin(Puzzle.of_rescue("rescue", 0, Kind(kind), tuple(start), setup))


def orb_of(play, number):
    return next(min(friend.orbs) for friend in play.board.friends if friend.number == number)


def send(play, number, job=0):
    return play.apply(Send(orb_of(play, number), job))


def split(play, whole, part):
    orbs = sorted(play.board.friend_of(orb_of(play, whole)).orbs)
    return after(play, Split(tuple(orbs[:part])))


def solved_by_help(play):
    while not play.free:
        outcome = play.apply(hint_for(play).command)
        play = outcome.play
    return outcome


@pytest.mark.parametrize(
    ("play", "filled", "text", "line"),
    [
        (rescue("bridge", [6, 3, 2, 4], 8), (8,), "6 + 2 = 8", "sum_merge_6_2"),
        (rescue("ferry", [7], 10, 6), (10,), "6 + 4 = 10", "sum_merge_6_4"),
        (rescue("hide", [1, 3, 4], 6, 4), (2,), "6 = 4 + 2", "sum_split_6_4"),
        (rescue("hide", [1, 3, 2], 6, 2), (4,), "6 = 2 + 4", "sum_split_6_2"),
        (rescue("seesaw", [1, 3, 2], 7, 3), (7, 7), "3 + 4 = 7", "sum_merge_3_4"),
        (rescue("share", [7], 2), (3, 3), "7 = 3 + 3 + 1", "sum_share_7_2"),
        (rescue("share", [10, 8], 3), (6, 6, 6), "18 = 6 + 6 + 6", "sum_share_18_3"),
        (rescue("door", [8], 5), (5, 3), "8 - 3 = 5", "sum_take_8_3"),
        (rescue("door", [5], 5), (5, 0), "5 - 0 = 5", "sum_take_5_0"),
        (rescue("peek", [1, 3, 2], 4), (4,), "4 = 4", "sum_twin_4"),
        (rescue("teen", [5, 8]), (10,), "8 + 5 = 10 + 3 = 13", "sum_teen_13"),
        (rescue("teen", [6, 2, 4]), (10,), "10 + 2 = 12", "sum_teen_12"),
    ],
)
def test_a_right_sending_gives_the_whole_sum_and_ends_the_rescue(play, filled, text, line):
    outcome = solved_by_help(play)
    rescued, solved = outcome.events
    assert (rescued.filled, rescued.sum.text, sum_line(rescued.sum)) == (filled, text, line)
    assert (rescued.first_try, solved) == (True, Solved())
    assert rescued.friend not in outcome.play.board.friends
    assert outcome.play.objective.sum == rescued.sum


@pytest.mark.parametrize(
    ("play", "sent", "job", "reason", "short", "over", "filled", "line"),
    [
        (rescue("bridge", [5, 2], 7), 5, 0, "SHORT", 2, 0, (5,), "miss_short_2"),
        (rescue("ferry", [7], 10, 6), 7, 0, "OVER", 0, 3, (13,), "miss_over_3"),
        (rescue("seesaw", [4, 1], 7, 3), 4, 0, "OTHER_SIDE", 0, 4, (11, 3), "miss_other_side"),
        (rescue("seesaw", [4, 1], 7, 3), 1, 1, "SHORT", 3, 0, (7, 4), "miss_short_3"),
        (rescue("door", [8], 5), 8, 0, "OVER", 0, 3, (8, 0), "miss_over_3"),
        (rescue("door", [5], 5), 5, 1, "OVER", 0, 5, (0, 5), "miss_over_5"),
        (rescue("teen", [8, 5]), 8, 0, "SHORT", 2, 0, (8,), "miss_short_2"),
        (rescue("share", [6], 2), 6, 1, "UNEQUAL", 0, 3, (0, 6), "miss_unequal"),
    ],
)
def test_a_miss_says_what_is_short_or_over(play, sent, job, reason, short, over, filled, line):
    outcome = send(play, sent, job)
    (missed,) = outcome.events
    assert (missed.reason.name, missed.short, missed.over) == (reason, short, over)
    assert (missed.filled, missed_line(missed)) == (filled, line)
    assert (outcome.play.board, outcome.play.rescue.filled) == (play.board, play.rescue.filled)


def test_nothing_but_a_sending_is_judged():
    play = rescue("bridge", [5, 2, 4], 7)
    right, wrong, parted = (play.apply(each) for each in (Merge(1, 6), Merge(1, 8), Split((1,))))
    assert [type(event) for each in (right, wrong, parted) for event in each.events] == [
        Merged,
        Merged,
        Parted,
    ]
    banner = right.play.objective.banner(right.play.board)
    assert banner == play.objective.banner(play.board)
    assert not any(isinstance(item, Chip) for item in (*banner.given, *banner.wanted))


def test_a_second_miss_brings_back_the_marks_and_starting_over_forgets_none():
    once = send(rescue("ferry", [7], 10, 6), 7).play
    twice = after(send(once, 7).play, StartOver())
    assert (once.rescue.support, once.rescue.needs_help) == (Support.NUMERAL, False)
    assert (twice.rescue.support, twice.rescue.needs_help) == (Support.MARKS, True)
    assert not solved_by_help(once).events[0].first_try


def test_a_sending_after_help_is_no_first_try():
    assert not send(rescue("peek", [4, 1], 4).with_help(), 4).events[0].first_try
    puzzle = play_of([1, 1], [2])
    assert puzzle.with_help() == puzzle


def test_a_rescue_resumes_from_its_board_and_its_tries():
    play = send(split(rescue("share", [8], 2), 8, 3), 3).play.with_help()
    assert play.rescue.tries == Tries(0, True, (3, 0))
    assert Play.resume(play.puzzle, play.board, play.rescue.tries) == play


def test_a_bridge_shows_the_sum_that_the_child_made():
    play = rescue("bridge", [6, 1, 9, 4], 7)
    assert send(split(play, 9, 2), 7).events[0].sum.text == "9 - 2 = 7"
    play = split(play, 9, 3)
    play = after(play, Merge(orb_of(play, 3), orb_of(play, 4)))
    assert send(play, 7).events[0].sum.text == "4 + 3 = 7"


def merge(play, one, other):
    return after(play, Merge(orb_of(play, one), orb_of(play, other)))


def test_a_bridge_made_in_several_moves_shows_the_last_one():
    play = rescue("bridge", [4, 1, 2, 6], 7)
    three_merged, cut_down = merge(merge(play, 4, 1), 5, 2), split(merge(play, 4, 6), 10, 3)
    assert send(three_merged, 7).events[0].sum.text == "5 + 2 = 7"
    assert send(cut_down, 7).events[0].sum.text == "10 - 3 = 7"


def test_nothing_but_help_tells_that_the_first_plate_has_too_many():
    served = send(split(rescue("share", [8], 2), 8, 3), 5).play
    assert not served.is_dead_end


@pytest.mark.parametrize("to", [Vec3(4.0, 8.0, 0.5), Vec3(-1.0, 0.5, -3.0)])
def test_a_friend_let_go_in_the_sky_or_over_the_job_comes_down_into_the_row(to):
    play = rescue("bridge", [4, 3, 5], 7)
    orb = orb_of(play, 3)
    for command in (Move(orb, to), Split((orb,), to)):
        board = after(play, command).board
        body = board.body_of(board.friend_of(orb).orbs).values()
        assert min(centre.y for centre in body) == pytest.approx(0.5)
        assert min(centre.z for centre in body) > 1


def test_a_friend_let_go_on_the_lawn_stays_there():
    play, to = rescue("bridge", [4, 1, 5], 9), Vec3(0.0, 0.5, 5.2)
    assert after(play, Move(orb_of(play, 1), to)).board.positions[orb_of(play, 1)] == to


def test_either_part_answers_a_door_if_it_goes_to_its_own_place():
    play = split(rescue("door", [8], 5), 8, 3)
    sendings = ((5, 0), (3, 1), (3, 0), (5, 1))
    verdicts = [type(send(play, *sending).events[0]) for sending in sendings]
    assert verdicts == [Rescued, Rescued, Missed, Missed]


def test_unequal_plates_come_back_as_they_were_served():
    served = send(split(rescue("share", [8], 2), 8, 3), 5)
    assert (type(*served.events), served.play.board.numbers) == (Served, (3,))
    assert hint_for(served.play).advice is Advice.START_OVER
    assert after(served.play, StartOver()) == Play.begin(served.play.puzzle)
    outcome = send(served.play, 3, 1)
    assert (outcome.events[0].reason, outcome.events[0].filled) == (MissReason.UNEQUAL, (5, 3))
    assert (outcome.play.board.numbers, outcome.play.rescue.filled) == ((3, 5), (0, 0))
    assert_sound(outcome.play.board)


def test_a_plate_of_more_than_ten_comes_back_as_two_friends():
    play = send(send(rescue("share", [9, 8, 3], 2), 9).play, 8).play
    assert send(play, 3).play.board.numbers == (3, 7, 10)


def test_dealing_one_at_a_time_is_one_miss_and_then_succeeds():
    play, verdicts = rescue("share", [1] * 7, 2), []
    for turn in range(6):
        outcome = send(play, 1, turn % 2)
        play, verdicts = outcome.play, [*verdicts, outcome.events[0]]
    assert list(map(type, verdicts)) == [Served, Missed, Served, Served, Served, Rescued]
    assert (verdicts[1].reason, verdicts[-1].first_try) == (MissReason.MORE_TO_SHARE, False)
    assert play.board.numbers == (1,)


def test_help_finishes_a_begun_plate_before_it_serves_the_last_empty_one():
    play = send(rescue("share", [2, 4, 1, 1], 2), 2).play
    assert solved_by_help(play).play.rescue.tries.misses == 0


def test_a_sending_that_makes_no_sense_is_refused():
    play = rescue("seesaw", [4, 1], 7, 3)
    assert play.apply(Send(9)) is Refusal.UNKNOWN_ORB
    assert play.apply(Send(1, 2)) is play.apply(Send(1, -1)) is Refusal.NO_SUCH_JOB
    assert play_of([1, 1], [2]).apply(Send(1)) is Refusal.NOT_A_RESCUE
    assert send(send(play, 4, 1).play, 1) is Refusal.NOT_A_RESCUE


def test_a_friend_is_at_most_ten_and_only_a_rescue_holds_twenty_orbs():
    play = rescue("teen", [10, 9, 1])
    assert play.apply(Merge(1, 20)) is Refusal.TOO_LARGE
    assert after(play, Merge(11, 20)).board.numbers == (10, 10)
    assert replace(play, free=True).apply(Supply(Vec3(0, 1, 0))) is Refusal.BOARD_FULL
    with pytest.raises(ValueError, match="at most 10 orbs"):
        Board(play.board.positions, play.board.friends)
    with pytest.raises(ValueError, match="at most 20 orbs"):
        rescue("teen", [10, 10, 1])
