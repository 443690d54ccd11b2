"""The room that rules text has, and how far it must shrink to fit. This needs no window."""

from collections.abc import Sequence

from game.render.flat.art import Art

CARD_BOX = (112, 59)
CARD_LETTERING, CARD_LEADING = 15, 1.1
LEAST_ON_A_CARD = 4

INTENTS_WIDTH = 556
"""The width that a unit's intents share in the inspector."""

INTENT_LETTERING = 21


def size_on_card(art: Art, rules: Sequence[str]) -> float:
    return art.size_to_fit(rules, CARD_BOX, CARD_LETTERING, LEAST_ON_A_CARD, CARD_LEADING)


def intent_width(intents: int) -> float:
    return INTENTS_WIDTH / max(intents, 2)


def intent_box(intents: int) -> tuple[float, float]:
    return intent_width(intents) - 30, 80


def size_in_inspector(art: Art, rules: Sequence[str], intents: int) -> float:
    return art.size_to_fit(rules, intent_box(intents), INTENT_LETTERING)
