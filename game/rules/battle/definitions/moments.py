"""The event behind each moment that a trigger can wait for, and who sets it off.

Moments have ranks, and a trigger's effects set off only triggers of a higher rank. That is why
triggers cannot loop.
"""

from enum import IntEnum, auto
from typing import Any

from game.rules.battle import events
from game.rules.battle.battle import Battle
from game.rules.battle.commands import NO_AIM
from game.rules.battle.definitions.table import DefinitionTable
from game.rules.battle.grid import ALLY, FOE
from game.rules.battle.targets import Use
from game.rules.battle.triggers import Moment


class MomentRank(IntEnum):
    ACTION = auto()
    REGROUPING = auto()
    WARD = auto()
    KNOCK_OUT = auto()


class MomentDefinition:
    event: type[events.Event]
    rank = MomentRank.ACTION
    has_friend = False
    has_foe = False
    has_parts = False

    def involved(self, battle: Battle, event: Any) -> Use | None:
        """Who set it off, as a use with no user. None if the event is not this moment."""
        return Use()


class FriendMoment(MomentDefinition):
    has_friend = True

    def involved(self, battle: Battle, event: Any) -> Use | None:
        # A friend that has since been merged into another is gone, and sets nothing off.
        unit = battle.units.get(event.unit)
        return Use(None, NO_AIM, unit) if unit and unit.side is ALLY else None


class FoeMoment(MomentDefinition):
    has_foe = True

    def involved(self, battle: Battle, event: Any) -> Use | None:
        unit = battle.units.get(event.unit)
        return Use(None, NO_AIM, None, unit) if unit and unit.side is FOE else None


MOMENTS: DefinitionTable[Moment, MomentDefinition] = DefinitionTable(needs="event")


@MOMENTS.defines(Moment.FLIP)
class FlipMoment(MomentDefinition):
    event = events.Flipped


@MOMENTS.defines(Moment.CARD_PLAYED)
class CardPlayedMoment(MomentDefinition):
    event = events.Played


@MOMENTS.defines(Moment.ACT)
class ActMoment(FriendMoment):
    event = events.Acted


@MOMENTS.defines(Moment.FOE_ACT)
class FoeActMoment(FoeMoment):
    event = events.Acted


@MOMENTS.defines(Moment.MERGE)
class MergeMoment(FriendMoment):
    event = events.Merged
    rank = MomentRank.REGROUPING


@MOMENTS.defines(Moment.SPLIT)
class SplitMoment(MomentDefinition):
    event = events.Parted
    rank = MomentRank.REGROUPING
    has_friend = has_parts = True

    def involved(self, battle: Battle, event: events.Parted) -> Use | None:
        return _two_friends(battle, event.unit, event.newcomer)


@MOMENTS.defines(Moment.PASS)
class PassMoment(MomentDefinition):
    event = events.OrbPassed
    rank = MomentRank.REGROUPING
    has_friend = has_parts = True

    def involved(self, battle: Battle, event: events.OrbPassed) -> Use | None:
        return _two_friends(battle, event.receiver, event.unit)


@MOMENTS.defines(Moment.WARD_BROKEN)
class WardBrokenMoment(MomentDefinition):
    event = events.WardBroken
    rank = MomentRank.WARD
    has_friend = has_foe = True

    def involved(self, battle: Battle, event: events.WardBroken) -> Use | None:
        friend = None if event.by is None else battle.units.get(event.by)
        return Use(friend=friend, foe=battle.units.get(event.unit))


@MOMENTS.defines(Moment.KNOCK_OUT)
class KnockOutMoment(FriendMoment):
    event = events.KnockedOut
    rank = MomentRank.KNOCK_OUT


@MOMENTS.defines(Moment.FOE_KNOCK_OUT)
class FoeKnockOutMoment(FoeMoment):
    event = events.KnockedOut
    rank = MomentRank.KNOCK_OUT


MOMENTS.check_complete(Moment)


def _two_friends(battle: Battle, first: int, second: int) -> Use | None:
    parts = tuple(battle.units[unit] for unit in (first, second) if unit in battle.units)
    return Use(friend=parts[0], parts=parts) if parts else None
