"""Effects as files write them, and which of them make sense where."""

from enum import Enum

from game.content.document import Document
from game.content.positions import Pointer
from game.rules.battle.effects import (
    CHOSEN,
    MEASURED,
    STATUSES,
    Effect,
    EffectType,
    Stacking,
    Target,
)

EXAMPLES = {
    "value": 'say how much, such as "value": 2',
    "duration": 'say for how many turns, such as "duration": 2',
    "target": 'say whom it reaches, such as "target": "frontFoe"',
}

STACKABLE = STATUSES | {EffectType.DELAY}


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
    what = EffectType(data["type"])
    needs = {
        "value": what in MEASURED,
        "duration": what in STATUSES,
        "target": what is not EffectType.DRAW and owner is not Owner.SCRIPT,
    }
    for key, needed in needs.items():
        if needed and key not in data:
            document.error(at, "missing-key", f'"{what}" needs a "{key}"', EXAMPLES[key])
    for key, used in (("value", MEASURED), ("duration", STATUSES), ("stacking", STACKABLE)):
        if key in data and what not in used:
            message = f'"{what}" makes no use of a "{key}"'
            document.warning((*at, key), "unused", message, "remove it")
    if what is EffectType.DELAY and data.get("stacking", Stacking.IGNORE) != Stacking.IGNORE:
        message = f'"{what}" makes no use of "{data["stacking"]}"'
        advice = 'remove it; or write "ignore", to land once between two of the target\'s actions'
        document.warning((*at, "stacking"), "unused", message, advice)
    if "target" in data and what is not EffectType.DRAW:
        _check_target(document, (*at, "target"), owner)
    return Effect(
        what,
        data.get("value", 0) if what in MEASURED else 0,
        data.get("duration", 0) if what in STATUSES else 0,
        Target.SELF if what is EffectType.DRAW else Target(data.get("target", Target.SELF)),
        Stacking(data.get("stacking", Stacking.REPLACE)),
    )


def _check_target(document: Document, at: Pointer, owner: Owner) -> None:
    target = Target(document.value(at))
    if target in CHOSEN and owner is not Owner.CARD:
        message = f'nobody aims {owner.value}, so its target cannot be "{target}"'
        document.error(at, "bad-target", message, '"frontFoe" or "weakestAlly" need no aim')
    elif target is Target.SELF and owner in (Owner.CARD, Owner.BATTLEFIELD, Owner.PERK):
        message = f'{owner.value} is not a unit, so its target cannot be "self"'
        document.error(at, "bad-target", message, '"allAllies" is the party')
