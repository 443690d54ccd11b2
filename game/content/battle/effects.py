"""Reads effects, and checks that each has the keys and the target that suit it."""

from enum import Enum

from game.content.document import Document
from game.content.positions import Pointer
from game.rules.battle.effects import CHOSEN, Effect, EffectType, Stacking, Target

EXAMPLES = {
    "value": 'say how much, such as "value": 2',
    "duration": 'say for how many turns, such as "duration": 2',
    "target": 'say whom it reaches, such as "target": "frontFoe"',
}


class Owner(Enum):
    """What an effect belongs to."""

    CARD = "a card"
    INTENT = "an intent"
    BATTLEFIELD = "a battlefield"
    PERK = "an item, a trait or an improvement"
    SCRIPT = "a script"


def effects_of(document: Document, at: Pointer, owner: Owner) -> tuple[Effect, ...]:
    """From the `effects` list of the object at the pointer."""
    count = len(document.value(at).get("effects", ()))
    return tuple(effect_of(document, (*at, "effects", index), owner) for index in range(count))


def effect_of(document: Document, at: Pointer, owner: Owner) -> Effect:
    data = document.value(at)
    effect_type = EffectType(data["type"])
    definition = effect_type.definition
    _check_keys(document, at, effect_type, owner)
    if "target" in data and definition.has_target:
        _check_target(document, (*at, "target"), owner)
    return Effect(
        effect_type,
        data.get("value", 0) if definition.has_value else 0,
        data.get("duration", 0) if definition.is_status else 0,
        Target(data.get("target", Target.SELF)) if definition.has_target else Target.SELF,
        Stacking(data.get("stacking", Stacking.REPLACE)),
    )


def _check_keys(document: Document, at: Pointer, effect_type: EffectType, owner: Owner) -> None:
    data, definition = document.value(at), effect_type.definition
    numbers = {"value": definition.has_value, "duration": definition.is_status}
    needs = {**numbers, "target": definition.has_target and owner is not Owner.SCRIPT}
    for key, needed in needs.items():
        if needed and key not in data:
            document.error(at, "missing-key", f'"{effect_type}" needs a "{key}"', EXAMPLES[key])
    for key, used in {**numbers, "stacking": bool(definition.stackings)}.items():
        if key in data and not used:
            message = f'"{effect_type}" makes no use of a "{key}"'
            document.warning((*at, key), "unused", message, "remove it")
    can_land_once = definition.stackings and not definition.is_status
    if can_land_once and "stacking" in data and data["stacking"] not in definition.stackings:
        message = f'"{effect_type}" makes no use of "{data["stacking"]}"'
        advice = 'remove it; or write "ignore", to land once between two of the target\'s actions'
        document.warning((*at, "stacking"), "unused", message, advice)


def _check_target(document: Document, at: Pointer, owner: Owner) -> None:
    target = Target(document.value(at))
    if target in CHOSEN and owner is not Owner.CARD:
        message = f'nobody aims {owner.value}, so its target cannot be "{target}"'
        document.error(at, "bad-target", message, '"frontFoe" or "weakestAlly" need no aim')
    elif target is Target.SELF and owner in (Owner.CARD, Owner.BATTLEFIELD, Owner.PERK):
        message = f'{owner.value} is not a unit, so its target cannot be "self"'
        document.error(at, "bad-target", message, '"allAllies" is the party')
