"""A battle by keys or a pad: a cursor picks a card or a unit, then steps through its options."""

from collections.abc import Iterator

from game.input.orders import NOWHERE, Orders, Spot
from game.rules.battle.aims import legal_aims
from game.rules.battle.battle import Battle
from game.rules.battle.cards import CardId
from game.rules.battle.commands import Aim, Command, Merge, Place, PlayCard, Split, Switch
from game.rules.battle.grid import CELLS, column_of
from game.rules.battle.play import refusal_of
from game.rules.battle.unit import Unit


def step(orders: Orders, by: int) -> None:
    """To the next or the previous option; with none on offer, along the hand or the field."""
    if orders.options:
        orders.options = orders.options[by:] + orders.options[:by]
        return
    here = _cursor(orders)
    row = _field(orders.battle) if here.unit is not None else _hand(orders.battle)
    row = row or _field(orders.battle)
    _point_at(orders, row[(row.index(here) + by) % len(row)] if here in row else row[0])


def climb(orders: Orders, charms: int, *, up: bool) -> None:
    """Between the hand and the field; and down from the hand, through all there is to read."""
    battle, here = orders.battle, _cursor(orders)
    reading = [Spot(deck=True), Spot(graveyard=True), *(Spot(charm=at) for at in range(charms))]
    if orders.options or (up and here.unit is not None):
        step(orders, -1 if up else 1)
    elif up and battle.allies:
        _point_at(orders, Spot(unit=battle.allies[0].id))
    elif orders.pointed in reading[:-1]:
        _point_at(orders, reading[reading.index(orders.pointed) + 1])
    elif here.card is not None or not (battle.piles.hand or orders.pointed in reading):
        _point_at(orders, reading[0])
    else:
        _point_at(orders, next(iter(_hand(battle)), NOWHERE))


def confirm(orders: Orders) -> Command | None:
    if orders.options:
        return orders.options[0]
    here = _cursor(orders)
    if here.card in orders.battle.piles.hand:
        return pick_up(orders, here.card)
    if unit := orders.battle.standing(here.unit):
        orders.inspected = unit.id
        wishes = _wishes_of(unit, orders.battle)
        orders.options = [wish for wish in wishes if refusal_of(orders.battle, wish) is None]
    else:
        step(orders, 1)
    return None


def pick_up(orders: Orders, card: CardId) -> Command | None:
    """A card with no legal aim is asked for anyway, so that the rules say why not."""
    orders.pick_up(card)
    orders.pointed = Spot(card=card)
    orders.options = [PlayCard(card, aim) for aim in legal_aims(orders.battle, card)]
    return None if orders.options else PlayCard(card)


def hover(orders: Orders, spot: Spot) -> None:
    """While the keys step through a card's aims, the mouse can still point one out."""
    if not orders.options:
        orders.pointed = spot
    elif (
        orders.card is not None
        and (aimed := PlayCard(orders.card, Aim(spot.unit))) in orders.options
    ):
        step(orders, orders.options.index(aimed))


def _cursor(orders: Orders) -> Spot:
    """An inspected unit keeps the cursor, wherever the mouse may have drifted."""
    if orders.inspected is not None:
        return Spot(unit=orders.inspected)
    return Spot(card=orders.pointed.card, unit=orders.pointed.unit)


def _point_at(orders: Orders, spot: Spot) -> None:
    orders.put_down()
    orders.pointed, orders.inspected = spot, spot.unit


def _hand(battle: Battle) -> list[Spot]:
    return [Spot(card=card) for card in battle.piles.hand]


def _field(battle: Battle) -> list[Spot]:
    units = sorted(battle.foes + battle.allies, key=lambda u: (column_of(u.side, u.cell), u.cell))
    return [Spot(unit=unit.id) for unit in units]


def _wishes_of(unit: Unit, battle: Battle) -> Iterator[Command]:
    yield from (Switch(unit.id, intent.id) for intent in unit.intents)
    yield from (Merge(unit.id, other.id) for other in battle.allies)
    orbs = sorted(unit.orbs)
    yield from (Split(tuple(orbs[-size:])) for size in range(1, len(orbs) // 2 + 1))
    yield from (Place(unit.id, cell) for cell in CELLS)
