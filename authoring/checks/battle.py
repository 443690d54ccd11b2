"""Checks battle data against the balance guides, which only warn.

The limits that the rules depend on are errors of the loader, so that the game refuses them too.
"""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.content.battle.library import PartialBattleContent
from game.content.document import Document
from game.content.positions import Pointer
from game.rules.battle.cards import Card
from game.rules.battle.effects import (
    AREAS,
    CHOSEN_ALLIES,
    FROM_A_FRIEND,
    WHOLE_SIDES,
    Effect,
    Stacking,
    Target,
)
from game.rules.battle.encounter import Encounter, Spawn
from game.rules.battle.sheets import Intent, Role, Sheet
from game.rules.battle.targets import AMONG_ALLIES
from game.rules.battle.triggers import Trigger

SPEEDS = {
    Role.ASSASSIN: (80, 100),
    Role.HEALER: (70, 90),
    Role.SUPPORTER: (60, 80),
    Role.DEALER: (50, 70),
    Role.TANK: (30, 50),
}
ROLE_FACTORS = {
    Role.ASSASSIN: 1.0,
    Role.DEALER: 1.0,
    Role.HEALER: 0.9,
    Role.TANK: 0.8,
    Role.SUPPORTER: 0.7,
}
USUAL_CYCLE = 3
FLATTER_SCALE = {1: (0.5, 0.6), 2: (0.8, 0.9), 3: (1.0, 1.0), 4: (1.2, 1.3), 5: (1.5, 1.6)}
LONGEST_ORDINARY_CYCLE = max(FLATTER_SCALE)

AREA_WEIGHT = 1.5
WHOLE_SIDE_WEIGHT = 2.0
"""What a point of damage or healing counts for, when it reaches several units."""

RARE_HOLD = 3
"""A card that holds a unit for this many turns should be rare."""

SPARES_BOSSES = {
    Target.CHOSEN_MINION,
    Target.BOTH_PARTS,
    *CHOSEN_ALLIES,
    *AMONG_ALLIES,
    *FROM_A_FRIEND,
}

AREA_SURCHARGE = 1
WHOLE_SIDE_SURCHARGE = 2
LONG_HOLD_SURCHARGE = 3


def check_battle(content: PartialBattleContent) -> None:
    sources = content.sources
    for sheet in content.units.values():
        _check_unit(sheet, sources["unit", sheet.id])
    for card in content.cards.values():
        _check_card(card, sources["card", card.id])
    for battlefield in content.battlefields.values():
        _check_stacking(battlefield.effects, sources["battlefield", battlefield.id], ())
    for encounter in content.encounters.values():
        _check_wards(encounter, sources["encounter", encounter.id])
    heroes = sorted(content.rulebook.heroes.items()) if content.rulebook else []
    _check_growth([sources["unit", hero.id] for _, hero in heroes])


def _check_unit(sheet: Sheet, source: Document) -> None:
    least, most = SPEEDS[sheet.role]
    if not least <= sheet.speed <= most:
        message = f"the speed of this role is usually {least} to {most}, not {sheet.speed}"
        source.warning(("speed",), "unusual-speed", message, 'change it, or change "role"')
    _check_triggers(sheet.triggers, source, ())
    for at, intent in intents_of(sheet):
        _check_stacking(intent.effects, source, at)
        if intent.cycle > LONGEST_ORDINARY_CYCLE and not sheet.is_boss:
            message = f"an ordinary intent has a cycle of at most {LONGEST_ORDINARY_CYCLE}"
            source.warning((*at, "cycle"), "unusual-cycle", message, "only a boss takes longer")
        if base := source.data.get("power"):
            _check_power(intent, base * ROLE_FACTORS[sheet.role], source, at)


def intents_of(sheet: Sheet) -> Iterator[tuple[Pointer, Intent]]:
    """Those of every phase, each with its place in the unit's file."""
    for index, intent in enumerate(sheet.intents):
        yield ("intents", index), intent
    for number, phase in enumerate(sheet.phases):
        for index, intent in enumerate(phase.intents):
            yield ("phases", number, "intents", index), intent


def _check_power(intent: Intent, base: float, source: Document, at: Pointer) -> None:
    """An intent that also does something else may be weaker, but no stronger."""
    scales = (intent.cycle / USUAL_CYCLE, *FLATTER_SCALE.get(intent.cycle, ()))
    least, most = math.floor(base * min(scales)), math.ceil(base * max(scales))
    counted = [effect for effect in intent.effects if effect.type.definition.value_is_health]
    power = sum(effect.total_value * weight_of(effect) for effect in counted)
    if power > most or (power < least and len(counted) == len(intent.effects)):
        message = f"this intent's power is {power:g}; for its cycle the guide is {least} to {most}"
        advice = f"a row counts {AREA_WEIGHT:g} times, and a whole side {WHOLE_SIDE_WEIGHT:g} times"
        source.warning((*at, "effects"), "unusual-power", message, advice)


def weight_of(effect: Effect) -> float:
    if effect.target in WHOLE_SIDES:
        return WHOLE_SIDE_WEIGHT
    return AREA_WEIGHT if effect.target in AREAS else 1.0


def _check_growth(heroes: list[Document]) -> None:
    for smaller, larger in pairwise(hero for hero in heroes if "power" in hero.data):
        if larger.data["power"] <= smaller.data["power"]:
            message = f"{smaller.path.stem} has fewer orbs, and a power of {smaller.data['power']}"
            larger.rests_on(("power",), [smaller.path])
            larger.warning(("power",), "unusual-power", message, "a hero's grows with its orbs")


def _check_stacking(effects: tuple[Effect, ...], source: Document, at: Pointer) -> None:
    for index, effect in enumerate(effects):
        definition = effect.type.definition
        never_stacks = definition.is_status and Stacking.STACK not in definition.stackings
        if never_stacks and effect.stacking is Stacking.STACK:
            pointer = (*at, "effects", index, "stacking")
            source.error(pointer, "never-stacks", f"{effect.type} never stacks", 'use "replace"')


def _check_triggers(triggers: tuple[Trigger, ...], source: Document, at: Pointer) -> None:
    for index, trigger in enumerate(triggers):
        _check_stacking(trigger.effects, source, (*at, "triggers", index))


def _check_card(card: Card, source: Document) -> None:
    _check_rules(card, source, ())
    _check_cost(card, source)
    if card.upgrade:
        _check_rules(card.upgrade, source, ("upgrade",))


def _check_rules(card: Card, source: Document, at: Pointer) -> None:
    """Only those that are written at the pointer: an upgrade may keep some of its card's."""
    written = source.value(at)
    _check_triggers(card.triggers if "triggers" in written else (), source, at)
    effects = card.effects if "effects" in written else ()
    _check_stacking(effects, source, at)
    for index, effect in enumerate(effects):
        here, definition = (*at, "effects", index), effect.type.definition
        if definition.must_spare_bosses and effect.target not in SPARES_BOSSES:
            message = f"this card can {effect.type} a boss"
            source.warning((*here, "target"), "resets-boss", message, '"chosenMinion" spares it')
        if definition.holds and effect.duration >= RARE_HOLD and not card.rare:
            message = f"a card that holds for {RARE_HOLD} turns or more is rare"
            source.warning((*here, "duration"), "unusual-cost", message, 'add "rare": true')
        has_no_price = not definition.priced_for_whole_side and effect.target in WHOLE_SIDES
        if has_no_price and _is_priced(effect):
            message = f"the guide has no price for {effect.type} on a whole side"
            source.warning((*here, "target"), "unusual-cost", message, "aim it at a unit or a row")


def _is_priced(effect: Effect) -> bool:
    """The guide prices effects that always land and that favour the party."""
    if effect.condition or effect.target in (*FROM_A_FRIEND, Target.BOTH_PARTS):
        return False
    on_friends = effect.target in CHOSEN_ALLIES or effect.target in AMONG_ALLIES
    return effect.target is Target.CHOSEN_UNIT or effect.type.definition.helps == on_friends


def _check_cost(card: Card, source: Document) -> None:
    """A card costs at least what its dearest effect usually does. With one effect, no more."""
    spans = [span for effect in filter(_is_priced, card.effects) if (span := _usual_cost(effect))]
    if not spans:
        return
    least, most = max(spans)
    if card.cost < least or (card.cost > most and len(card.effects) == 1):
        message = f"a card like this usually costs {least} to {most}, not {card.cost}"
        source.warning(("cost",), "unusual-cost", message, "change the cost, or the effect")


def _usual_cost(effect: Effect) -> tuple[int, int] | None:
    definition = effect.type.definition
    span = definition.usual_cost(effect)
    extra = AREA_SURCHARGE if effect.target in AREAS else 0
    if effect.target in WHOLE_SIDES:
        is_long_hold = definition.holds and effect.duration > 1
        extra = LONG_HOLD_SURCHARGE if is_long_hold else WHOLE_SIDE_SURCHARGE
    return span and (span[0] + extra, span[1] + extra)


def wards_of(spawn: Spawn) -> list[int]:
    """Its own, and those of the foes that it summons."""
    summoned = (Spawn(sheet, spawn.cell) for sheet in spawn.sheet.summons)
    return [ward for each in (spawn, *summoned) for ward in each.wards]


def _check_wards(encounter: Encounter, source: Document) -> None:
    for number, wave in enumerate(encounter.waves):
        for index, spawn in enumerate(wave):
            if (ward := max(wards_of(spawn), default=0)) > encounter.orbs:
                message = f"a party of {encounter.orbs} orbs cannot match a ward of {ward}"
                advice = 'lower the ward, or add orbs to "party"'
                source.warning(("waves", number, index), "unmatched-ward", message, advice)
