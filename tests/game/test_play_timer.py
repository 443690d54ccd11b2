from dataclasses import replace

import pytest

from game.play_timer import AWAY_AFTER_SECONDS, GRACE_SECONDS, SAVE_EVERY_SECONDS, PlayTimer
from game.rules.rescues.day import PlayTime
from game.saves.profile import ActiveProfile
from game.saves.save_data import Avatar, SaveData
from game.saves.store import MemoryStore
from game.scenes.flow import ToBedtime, ToFinale, ToGrownups, ToMap, ToRun, ToTitle

DATE = 740_000


@pytest.fixture
def profile():
    profile = ActiveProfile(MemoryStore(SaveData().choosing(Avatar.CAT)))
    profile.save_child(replace(profile.child, play_time=PlayTime(limit=5)))
    return profile


@pytest.fixture
def timer(profile):
    return PlayTimer(profile, lambda: DATE)


def play(timer, seconds, *, touching=True):
    for _ in range(seconds * 2):
        if touching:
            timer.note_input()
        timer.advance(0.5)


def counted(profile):
    return profile.child.play_time.seconds.get(DATE, 0)


def test_only_time_on_a_screen_of_play_counts(timer, profile):
    for destination in (ToTitle(), ToMap(), ToGrownups(), ToTitle()):
        timer.enter(destination)
        play(timer, 40)
    assert counted(profile) == 40


def test_time_stops_when_the_child_walks_away_or_the_window_loses_the_focus(timer, profile):
    timer.enter(ToMap())
    play(timer, 600, touching=False)
    timer.save()
    assert counted(profile) == AWAY_AFTER_SECONDS - 1
    timer.note_input()
    timer.pause()
    play(timer, 30, touching=False)
    timer.save()
    assert counted(profile) == AWAY_AFTER_SECONDS - 1


def test_at_the_limit_the_next_screen_is_bedtime_until_the_next_day(timer, profile):
    timer.enter(ToMap())
    play(timer, 299)
    assert timer.enter(ToMap()) == ToMap()
    play(timer, 1)
    assert timer.enter(ToMap()) == ToBedtime()
    assert timer.enter(ToGrownups()) == ToGrownups()
    assert PlayTimer(profile, lambda: DATE + 1).enter(ToMap()) == ToMap()


def test_staying_on_one_screen_only_gains_the_grace(timer):
    timer.enter(ToMap())
    play(timer, 300 + GRACE_SECONDS - SAVE_EVERY_SECONDS)
    assert not timer.is_overdue
    play(timer, SAVE_EVERY_SECONDS)
    assert timer.is_overdue


def test_a_run_gives_way_to_bedtime_but_the_finale_does_not(timer):
    timer.enter(ToFinale())
    play(timer, 900)
    assert not timer.is_overdue
    assert timer.enter(ToRun(None)) == ToBedtime()
