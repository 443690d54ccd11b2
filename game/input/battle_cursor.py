"""A battle by keys or a pad: a cursor picks a card or a unit, then steps through its options."""

from collections.abc import Iterator

from game.input.battle_input import NOWHERE, BattleInput, PointerTarget
from game.rules.battle.aims import legal_aims
from game.rules.battle.battle import Battle
from game.rules.battle.cards import CardId
from game.rules.battle.commands import Aim, Command, Merge, Place, PlayCard, Split, Switch
from game.rules.battle.grid import CELLS, column_of
from game.rules.battle.play import refusal_of
from game.rules.battle.refusal import Refusal
from game.rules.battle.unit import Unit


def step(battle_input: BattleInput, by: int) -> None:
    """To the next or the previous option; with no options, along the hand or the field."""
    if battle_input.options:
        battle_input.options = battle_input.options[by:] + battle_input.options[:by]
        return
    here = _cursor(battle_input)
    row = _field(battle_input.battle) if here.unit is not None else _hand(battle_input.battle)
    row = row or _field(battle_input.battle)
    _point_at(battle_input, row[(row.index(here) + by) % len(row)] if here in row else row[0])


def climb(battle_input: BattleInput, perk_icons: int, *, up: bool) -> None:
    """Moves between the hand and the field. Down from the hand reads piles, perks, magnet."""
    battle, here = battle_input.battle, _cursor(battle_input)
    reading = [
        PointerTarget(deck=True),
        PointerTarget(graveyard=True),
        *(PointerTarget(perk_icon=at) for at in range(perk_icons)),
        *([PointerTarget(magnet=True)] if battle.settings.regroup_turns is not None else ()),
    ]
    if battle_input.options or (up and here.unit is not None):
        step(battle_input, -1 if up else 1)
    elif up and battle.allies:
        _point_at(battle_input, PointerTarget(unit=battle.allies[0].id))
    elif battle_input.pointed in reading[:-1]:
        _point_at(battle_input, reading[reading.index(battle_input.pointed) + 1])
    elif here.card is not None or not (battle.piles.hand or battle_input.pointed in reading):
        _point_at(battle_input, reading[0])
    else:
        _point_at(battle_input, next(iter(_hand(battle)), NOWHERE))


def confirm(battle_input: BattleInput) -> Command | None:
    if battle_input.options:
        return battle_input.options[0]
    here = _cursor(battle_input)
    if here.card in battle_input.battle.piles.hand:
        return pick_up(battle_input, here.card)
    if unit := battle_input.battle.standing(here.unit):
        battle_input.inspected = unit.id
        battle_input.options = _options_for(unit, battle_input.battle)
    else:
        step(battle_input, 1)
    return None


def renew_options(battle_input: BattleInput) -> None:
    """The battle goes on while a friend's intents are stepped through, so its options change."""
    unit = battle_input.battle.standing(battle_input.inspected)
    if unit and battle_input.options:
        current = battle_input.options[0]
        battle_input.options = options = _options_for(unit, battle_input.battle)
        if current in options:
            step(battle_input, options.index(current))


def pick_up(battle_input: BattleInput, card: CardId) -> Command | None:
    """A card with no legal aim is asked for anyway, so that the rules say why not."""
    battle_input.pick_up(card)
    battle_input.pointed = PointerTarget(card=card)
    battle_input.options = [PlayCard(card, aim) for aim in legal_aims(battle_input.battle, card)]
    return None if battle_input.options else PlayCard(card)


def hover(battle_input: BattleInput, spot: PointerTarget) -> None:
    """While the keys step through a card's aims, the mouse can still point one out."""
    if not battle_input.options:
        battle_input.pointed = spot
    elif (
        battle_input.card is not None
        and (aimed := PlayCard(battle_input.card, Aim(spot.unit))) in battle_input.options
    ):
        step(battle_input, battle_input.options.index(aimed))


def _cursor(battle_input: BattleInput) -> PointerTarget:
    """An inspected unit keeps the cursor, wherever the mouse may have drifted."""
    if battle_input.inspected is not None:
        return PointerTarget(unit=battle_input.inspected)
    return PointerTarget(card=battle_input.pointed.card, unit=battle_input.pointed.unit)


def _point_at(battle_input: BattleInput, spot: PointerTarget) -> None:
    battle_input.put_down()
    battle_input.pointed, battle_input.inspected = spot, spot.unit


def _hand(battle: Battle) -> list[PointerTarget]:
    return [PointerTarget(card=card) for card in battle.piles.hand]


def _field(battle: Battle) -> list[PointerTarget]:
    units = sorted(battle.foes + battle.allies, key=lambda u: (column_of(u.side, u.cell), u.cell))
    return [PointerTarget(unit=unit.id) for unit in units]


def _options_for(unit: Unit, battle: Battle) -> list[Command]:
    """While the magnet is not ready, one regrouping is still offered, so that it says why not."""
    refusals = [(command, refusal_of(battle, command)) for command in _commands_for(unit, battle)]
    too_early = [command for command, why in refusals if why is Refusal.REGROUPED_LATELY]
    return [command for command, why in refusals if why is None] + too_early[:1]


def _commands_for(unit: Unit, battle: Battle) -> Iterator[Command]:
    yield from (Switch(unit.id, intent.id) for intent in unit.intents)
    yield from (Merge(unit.id, other.id) for other in battle.allies if other is not unit)
    orbs = sorted(unit.orbs)
    yield from (Split(tuple(orbs[-size:])) for size in range(1, len(orbs) // 2 + 1))
    yield from (Place(unit.id, cell) for cell in CELLS)
