"""A card's effects as badges and numbers, for a screen on which its text is too small to read."""

from collections.abc import Iterable
from itertools import groupby, zip_longest
from typing import NamedTuple

from game.content.battle.rules_text import SEVERAL, ShownAmount
from game.content.pictures import BADGES
from game.rules.battle.cards import Card
from game.rules.battle.effects import Effect

MOST_ROWS = 3


class SummaryRow(NamedTuple):
    badge: str
    amount: str
    reaches_several: bool


def summary_of(card: Card, amounts: Iterable[ShownAmount]) -> tuple[SummaryRow, ...]:
    """`amounts` are what its effects come to now. One that may not happen is in brackets."""
    rows = []
    for (effect, amount), repeats in groupby(zip_longest(card.all_effects, amounts)):
        text, count = _amount_of(effect, amount), len(list(repeats))
        if count > 1:
            text += f"x{count}"
        if text and (effect.condition or effect not in card.effects):
            text = f"({text})"
        rows.append(SummaryRow(BADGES[effect.type], text, effect.target in SEVERAL))
    return tuple(rows[:MOST_ROWS])


def _amount_of(effect: Effect, present: ShownAmount) -> str:
    if effect.amount:
        return "?" if present is None else str(present)
    return str(effect.value or effect.duration or "")
