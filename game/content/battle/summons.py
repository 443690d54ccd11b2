"""Gives each summon the foe that it names. This is a second pass, since units name each other."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.content.document import Document
from game.content.positions import Pointer
from game.content.registry import Registry
from game.rules.battle.effects import Effect, EffectType
from game.rules.battle.sheets import Sheet


def link_summons(units: Registry[Sheet]) -> None:
    """A unit whose summons have an error becomes None, like any other with an error."""
    summoners = {name: sheet for name, sheet in units.valid.items() if sheet.summons}
    units.things |= {
        name: with_summons(sheet, units.sources[name], (), units)
        for name, sheet in summoners.items()
    }


def with_summons(
    sheet: Sheet, document: Document, at: Pointer, units: Registry[Sheet]
) -> Sheet | None:
    """The unit written at the pointer, with real foes in its summons. None if one has an error."""
    places = list(_summons_in(document.value(at), at))
    taken = [_foe_to_summon(document, place, units) for place in places]
    if None in taken:
        return None
    foes = {document.value(place): foe for place, foe in zip(places, taken, strict=True)}

    def linked(effect: Effect) -> Effect:
        named = effect.unit and foes.get(effect.unit.id)
        return replace(effect, unit=named) if named else effect

    return sheet.with_effects(linked)


def _foe_to_summon(document: Document, at: Pointer, units: Registry[Sheet]) -> Sheet | None:
    foe = units.take(document, at)
    if foe is None:
        return None
    if foe.number or foe.is_boss:
        message = f"{foe.id} is a {'hero' if foe.number else 'boss'}, and cannot be summoned"
    elif foe.summons:
        message = f"{foe.id} summons too, so the foes could keep coming without end"
    else:
        return foe
    document.error(at, "bad-summon", message, "name an ordinary foe that summons nobody")
    return None


def _summons_in(value: Any, at: Pointer) -> Iterator[Pointer]:
    if isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _summons_in(inner, (*at, index))
    elif isinstance(value, dict):
        if "type" in value and "unit" in value and EffectType(value["type"]).definition.names_unit:
            yield (*at, "unit")
        for key, inner in value.items():
            yield from _summons_in(inner, (*at, key))
