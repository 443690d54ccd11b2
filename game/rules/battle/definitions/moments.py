"""The event behind each moment that a trigger can wait for, and who sets it off.

Moments have ranks, and a trigger's effects set off only triggers of a higher rank. That is why
triggers cannot loop.
"""

from enum import IntEnum, auto
from typing import Any, NamedTuple

from game.rules.battle import events
from game.rules.battle.battle import Battle
from game.rules.battle.definitions.table import DefinitionTable
from game.rules.battle.grid import Side
from game.rules.battle.triggers import Moment
from game.rules.battle.unit import Unit


class MomentRank(IntEnum):
    ACTION = auto()
    REGROUPING = auto()
    WARD = auto()
    KNOCK_OUT = auto()


class Involved(NamedTuple):
    friend: Unit | None = None
    """The friend that set it off."""
    foe: Unit | None = None
    parts: tuple[Unit, ...] = ()
    """The two friends of a split or a pass."""


class MomentDefinition:
    event: type[events.Event]
    rank = MomentRank.ACTION
    has_friend = False
    has_foe = False
    has_parts = False

    def involved(self, battle: Battle, event: Any) -> Involved | None:
        """None if this event of its class is not this moment."""
        return Involved()


class FriendMoment(MomentDefinition):
    has_friend = True

    def involved(self, battle: Battle, event: Any) -> Involved | None:
        # A friend that has since been merged into another is gone, and sets nothing off.
        unit = battle.units.get(event.unit)
        return Involved(unit) if unit and unit.side is Side.ALLY else None


class FoeMoment(MomentDefinition):
    has_foe = True

    def involved(self, battle: Battle, event: Any) -> Involved | None:
        unit = battle.units.get(event.unit)
        return Involved(foe=unit) if unit and unit.side is Side.FOE else None


MOMENTS: DefinitionTable[Moment, MomentDefinition] = DefinitionTable()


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

    def involved(self, battle: Battle, event: events.Parted) -> Involved | None:
        return _two_friends(battle, event.unit, event.newcomer)


@MOMENTS.defines(Moment.PASS)
class PassMoment(MomentDefinition):
    event = events.OrbPassed
    rank = MomentRank.REGROUPING
    has_friend = has_parts = True

    def involved(self, battle: Battle, event: events.OrbPassed) -> Involved | None:
        return _two_friends(battle, event.receiver, event.unit)


@MOMENTS.defines(Moment.WARD_BROKEN)
class WardBrokenMoment(MomentDefinition):
    event = events.WardBroken
    rank = MomentRank.WARD
    has_friend = has_foe = True

    def involved(self, battle: Battle, event: events.WardBroken) -> Involved | None:
        friend = None if event.by is None else battle.units.get(event.by)
        return Involved(friend, battle.units.get(event.unit))


@MOMENTS.defines(Moment.KNOCK_OUT)
class KnockOutMoment(FriendMoment):
    event = events.KnockedOut
    rank = MomentRank.KNOCK_OUT


@MOMENTS.defines(Moment.FOE_KNOCK_OUT)
class FoeKnockOutMoment(FoeMoment):
    event = events.KnockedOut
    rank = MomentRank.KNOCK_OUT


MOMENTS.check_complete(Moment)

MOMENTS_OF_EVENT = {
    each.event: tuple(moment for moment in Moment if MOMENTS[moment].event is each.event)
    for each in MOMENTS.values()
}


def _two_friends(battle: Battle, first: int, second: int) -> Involved | None:
    parts = tuple(battle.units[unit] for unit in (first, second) if unit in battle.units)
    return Involved(parts[0], parts=parts) if parts else None
