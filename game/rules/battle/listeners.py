"""The triggers that are in a battle, indexed by the events that can set them off."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from game.rules.battle.cards import Piles
from game.rules.battle.encounter import Aid
from game.rules.battle.events import TriggerFired
from game.rules.battle.triggers import Moment, Trigger, TriggerId
from game.rules.battle.unit import Unit, UnitId

if TYPE_CHECKING:
    from game.rules.battle.definitions.conditions import ConditionTest
    from game.rules.battle.definitions.moments import MomentDefinition

_trigger_id = lru_cache(1024)(TriggerId)
_trigger_fired = lru_cache(1024)(TriggerFired)
"""These are slow to make, and each regrouping lists the same triggers again."""


@dataclass(slots=True)
class Listener:
    """A trigger that is in a battle."""

    id: TriggerId
    owner: UnitId | None
    """None for that of a perk or a lasting card."""
    trigger: Trigger
    test: ConditionTest | None
    announcement: TriggerFired


@dataclass(slots=True)
class Audience:
    """The listeners of one moment, in the order that they fire."""

    moment: MomentDefinition
    rank: int
    listeners: list[Listener] = field(default_factory=list)


Audiences = Mapping[type, list[Audience]]
"""By the class of event that they wait for."""


def audiences_of(aids: Iterable[Aid], piles: Piles, units: Iterable[Unit]) -> Audiences:
    by_moment: dict[Moment, Audience] = {}
    by_event: dict[type, list[Audience]] = {}
    for listener in _all_listeners(aids, piles, units):
        on = listener.trigger.on
        if on not in by_moment:
            by_moment[on] = Audience(on.definition, int(on.definition.rank))
            by_event.setdefault(on.definition.event, []).append(by_moment[on])
        by_moment[on].listeners.append(listener)
    return by_event


def _all_listeners(aids: Iterable[Aid], piles: Piles, units: Iterable[Unit]) -> list[Listener]:
    """Those of perks, then of lasting cards, then of units in the order that they came."""
    found: list[Listener] = []
    for aid in aids:
        for trigger in aid.triggers:
            found.append(_listener(trigger, len(found), perk=aid.perk))
    for card in piles.lasting:
        for trigger in piles.cards[card].triggers:
            found.append(_listener(trigger, len(found), card=card))
    for unit in units:
        if triggers := unit.sheet.triggers:
            found += (_listener(it, place, unit.id) for place, it in enumerate(triggers))
    return found


def _listener(
    trigger: Trigger,
    place: int,
    owner: UnitId | None = None,
    card: int | None = None,
    perk: str | None = None,
) -> Listener:
    test = trigger.condition.test if trigger.condition else None
    announcement = _trigger_fired(trigger.on, owner, card, perk)
    return Listener(_trigger_id(owner, place), owner, trigger, test, announcement)
