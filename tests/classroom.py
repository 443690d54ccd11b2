"""Saves of children who have played, for the grown-ups' page and its exports."""

import datetime
import random
from dataclasses import replace

from game.reports.child_report import FACTS
from game.rules.child import Child
from game.rules.magnets.progress import Progress
from game.rules.magnets.puzzle import Kind
from game.rules.rescues.spec import RescueSpec
from game.saves.save_data import Avatar, SaveData

TODAY = datetime.date(2026, 3, 20).toordinal()


def child_who_played(name="", knows=(), misses=(), minutes=()):
    """`misses` are hardest first, and `minutes` end with today's."""
    child = Child().named(name)
    learner, play_time = child.learner, child.play_time
    for index, fact in enumerate(misses):
        for _ in range(len(misses) - index):
            learner = learner.after(RescueSpec(Kind.BRIDGE, 1, fact), 1, right=False)
    for day in range(2, 14):
        for fact in knows:
            learner = learner.after(RescueSpec(Kind.BRIDGE, 1, fact), day, right=True)
    for days_ago, played in enumerate(reversed(minutes)):
        play_time = play_time.adding(TODAY - days_ago, 60 * played)
    return replace(child, learner=learner, play_time=play_time)


def class_of(names, puzzles):
    """One child for each name, each with a different history."""
    chance, save_data = random.Random(1), SaveData()
    for avatar, name in zip(Avatar, names, strict=False):
        known, solved = chance.randrange(4, 34), puzzles[: chance.randrange(9, 31)]
        minutes = [chance.choice((0, 5, 8, 12, 21)) for _ in range(14)]
        child = child_who_played(name, FACTS[:known], chance.sample(FACTS[known:][:9], 5), minutes)
        progress = Progress(completed=frozenset(puzzle.id for puzzle in solved))
        for puzzle in chance.choices(solved, k=8):
            progress = progress.helped_with(puzzle)
        save_data = save_data.choosing(avatar).with_progress(progress).with_child(avatar, child)
    return save_data
