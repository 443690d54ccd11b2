"""The room that rules text has, and how far it must shrink to fit. This needs no window."""

from collections.abc import Sequence

from game.content.wording import paragraph_of
from game.render.flat.art import Art

CARD_BOX = (112, 59)
CARD_LETTERING, CARD_LEADING = 15, 1.1
LEAST_ON_A_CARD = 4

INTENTS_HEIGHT, SHORTEST_INTENT, TALLEST_INTENT = 174, 47, 72
"""The height that a unit's intents share in the inspector, and the limits for each."""

INTENT_WIDTH = 352
"""The width of an intent's rules text in the narrowest window."""

INTENT_HEADING, INTENT_LETTERING = 24, 19


def size_on_card(art: Art, rules: Sequence[str]) -> float:
    return art.size_to_fit(rules, CARD_BOX, CARD_LETTERING, LEAST_ON_A_CARD, CARD_LEADING)


def intent_height(intents: int) -> float:
    return min(max(INTENTS_HEIGHT / intents, SHORTEST_INTENT), TALLEST_INTENT)


def intent_box(intents: int) -> tuple[float, float]:
    return INTENT_WIDTH, intent_height(intents) - INTENT_HEADING - 8


def in_one_paragraph(rules: Sequence[str]) -> list[str]:
    return [paragraph_of(rules)]


def size_in_inspector(art: Art, rules: Sequence[str], intents: int) -> float:
    return art.size_to_fit(in_one_paragraph(rules), intent_box(intents), INTENT_LETTERING)
