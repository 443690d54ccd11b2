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
"""These are slow to make, and each battle lists the same triggers again."""


@dataclass(slots=True)
class Listener:
    """A trigger that is in a battle."""

    id: TriggerId
    owner: UnitId | None
    """None if the trigger is a perk's or a lasting card's."""
    trigger: Trigger
    test: ConditionTest | None
    effect_test: ConditionTest | None
    """The condition of its only effect. If that fails, its targets need not be found."""
    fired_event: TriggerFired
    """The event that it gives each time that it fires."""


@dataclass(slots=True)
class ListenerGroup:
    """The listeners of one moment, in the order that they fire."""

    moment: MomentDefinition
    rank: int
    listeners: list[Listener]


@dataclass(frozen=True, slots=True)
class Listeners:
    """Never changed once made, so that copies of a battle can share them."""

    by_event: Mapping[type, list[ListenerGroup]] = field(default_factory=dict)
    """By the class of event that they wait for."""
    sources: object = None
    """All that they were made from, for `updated` to compare."""

    def updated(self, aids: tuple[Aid, ...], piles: Piles, units: Iterable[Unit]) -> Listeners:
        """Itself if no trigger has come or gone, as after most regroupings."""
        owners = {unit.id: unit.sheet.triggers for unit in units if unit.sheet.triggers}
        sources = aids, piles.cards, piles.lasting, list(owners.items())
        if sources == self.sources:
            return self
        by_moment: dict[Moment, ListenerGroup] = {}
        by_event: dict[type, list[ListenerGroup]] = {}
        for listener in _all_listeners(aids, piles, owners):
            on = listener.trigger.on
            if on not in by_moment:
                moment = on.definition
                by_moment[on] = ListenerGroup(moment, int(moment.rank), [])
                by_event.setdefault(moment.event, []).append(by_moment[on])
            by_moment[on].listeners.append(listener)
        return Listeners(by_event, sources)


def _all_listeners(
    aids: Iterable[Aid], piles: Piles, owners: Mapping[UnitId, tuple[Trigger, ...]]
) -> list[Listener]:
    """Those of perks, then of lasting cards, then of units in the order that they came."""
    found: list[Listener] = []
    for aid in aids:
        for trigger in aid.triggers:
            found.append(_listener(trigger, len(found), perk=aid.perk))
    for card in piles.lasting:
        for trigger in piles.cards[card].triggers:
            found.append(_listener(trigger, len(found), card=card))
    for owner, triggers in owners.items():
        found += (_listener(trigger, place, owner) for place, trigger in enumerate(triggers))
    return found


def _listener(
    trigger: Trigger,
    place: int,
    owner: UnitId | None = None,
    card: int | None = None,
    perk: str | None = None,
) -> Listener:
    test = trigger.condition.test if trigger.condition else None
    first = trigger.effects[0] if len(trigger.effects) == 1 else None
    effect_test = first.condition.test if first and first.condition and not first.each else None
    fired_event = _trigger_fired(trigger.on, owner, card, perk)
    return Listener(_trigger_id(owner, place), owner, trigger, test, effect_test, fired_event)
