"""Plays rescues by real commands through the planner, as the rescue scene does."""

from game.rules.island.plan import Gift, GiftKind, IslandPlan
from game.rules.magnets.commands import Missed, Send
from game.rules.magnets.hints import hint_for

TODAY, SOLVED = 740_000, 13
PLAN = IslandPlan(
    (
        (1, Gift(GiftKind.ANIMAL, "duck")),
        (1, Gift(GiftKind.ANIMAL, "lamb")),
        (1, Gift(GiftKind.COSTUME, "hat_gat")),
        (1, Gift(GiftKind.PLINTH, "plinth_1")),
        (2, Gift(GiftKind.PROP, "bench")),
        (3, Gift(GiftKind.ANIMAL, "fox")),
    ),
    8.0,
    {"bench": 1.0},
)


def after_command(planner, child, command):
    play = planner.resume(child)
    return planner.after(child, play.apply(command))


def after_next_move(planner, child):
    return after_command(planner, child, hint_for(planner.resume(child)).command)


def after_a_miss(planner, child):
    play = planner.resume(child)
    outcomes = (play.apply(Send(min(friend.orbs))) for friend in play.board.friends)
    miss = next(each for each in outcomes if isinstance(each.events[0], Missed))
    return planner.after(child, miss)


def finished(planner, child):
    while child.rescue:
        child = after_next_move(planner, child)
    return child


def after_rescues(planner, child, count, date=TODAY):
    for _ in range(count):
        child = finished(planner, planner.begin(child, SOLVED, date, seed=1))
    return child
