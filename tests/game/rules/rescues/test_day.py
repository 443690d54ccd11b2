import pytest

from game.rules.rescues.day import MOST_DATES_KEPT, RESCUES_A_DAY, Day, PlayTime

TODAY = 740_000


def test_dusk_falls_once_after_six_rescues_and_is_gone_the_next_day():
    day, dusks = Day().on(TODAY), []
    for _ in range(RESCUES_A_DAY + 2):
        day = day.on(TODAY).having_rescued("duck")
        dusks.append((day.dusk_falls(TODAY), day.is_dusk(TODAY)))
    assert dusks == [(False, False)] * 5 + [(True, True)] + [(False, True)] * 2
    assert not day.is_dusk(TODAY + 1)


def test_each_change_of_date_is_one_day_however_far_the_clock_jumps():
    day = Day()
    for number, date in enumerate([TODAY, TODAY + 30, TODAY + 4000, TODAY + 31, 0], 1):
        day = day.on(date).having_rescued("duck")
        assert (day.number, day.rescued) == (number, ("duck",))


def test_a_day_with_no_rescue_finished_is_not_counted():
    day = Day().on(TODAY).having_rescued("duck").on(TODAY + 1).on(TODAY + 2)
    assert day == Day(2, TODAY + 2)


def test_minutes_are_listed_by_day_and_a_date_years_ahead_is_not_among_them():
    time = PlayTime().adding(TODAY - 2, 5).adding(TODAY + 4000, 600).adding(TODAY, 100)
    assert time.adding(TODAY, 200).minutes_by_day(TODAY, 3) == [
        (TODAY - 2, 1),
        (TODAY - 1, 0),
        (TODAY, 5),
    ]


def test_the_dates_played_longest_ago_are_dropped_and_the_total_stays():
    time = PlayTime().adding(TODAY + 4000, 60)
    for date in range(TODAY, TODAY + MOST_DATES_KEPT):
        time = time.adding(date, 60)
    assert list(time.seconds) == list(range(TODAY, TODAY + MOST_DATES_KEPT))
    assert time.total_minutes == MOST_DATES_KEPT + 1


def test_the_limit_is_for_one_date():
    time = PlayTime(limit=10).adding(TODAY, 599)
    assert (time.seconds_left(TODAY), time.is_bedtime(TODAY)) == (1, False)
    assert time.adding(TODAY, 1).is_bedtime(TODAY)
    assert time.adding(TODAY, 1).seconds_left(TODAY + 1) == 600
    assert not PlayTime().adding(TODAY, 80_000).is_bedtime(TODAY)


def test_more_time_counts_from_now_and_only_today():
    time = PlayTime(limit=10).adding(TODAY, 900).allowing_more(TODAY, 5)
    assert (time.seconds_left(TODAY), time.seconds_left(TODAY + 1)) == (300, 600)
    assert time.allowing_more(TODAY, 5).seconds_left(TODAY) == 600


@pytest.mark.parametrize(("seconds", "left"), [(0, 10), (5, 9), (280, 5), (595, 1), (700, 0)])
def test_the_minutes_left_agree_with_the_minutes_played(seconds, left):
    assert PlayTime(limit=10).adding(1, seconds).minutes_left(1) == left
