"""The room that rules text has, and how far it must shrink to fit. This needs no window."""

from collections.abc import Sequence

from game.content.wording import paragraph_of, with_full_stops
from game.render.flat.art import Art

CARD_TEXT_WIDTH = 114
CARD_TEXT_HEIGHTS = {59: 16, 72: 16, 86: 16, 100: 14, 112: 14}
"""Each with the lettering that is large enough at it. A taller text takes room from the picture."""

CARD_LETTERING, LEAST_ON_A_CARD, CARD_LEADING = 19, 4, 1.1

INTENTS_HEIGHT, SHORTEST_INTENT, TALLEST_INTENT = 174, 47, 72
"""The height that a unit's intents share in the inspector, and the limits for each."""

ONE_LINE_PANEL, ONE_LINE_INTENT = 680, 58
"""In a panel this wide an intent needs one line, which leaves more room for the keywords."""

INTENT_WIDTH = 352
"""The width of an intent's rules text in the narrowest window."""

INTENT_HEADING, INTENT_LETTERING = 24, 20


def fit_on_card(art: Art, rules: Sequence[str]) -> tuple[float, int]:
    """The size of the lettering, and the least height that gives it."""
    fits: dict[float, int] = {}
    sentences = with_full_stops(rules)
    for height, enough in CARD_TEXT_HEIGHTS.items():
        box = CARD_TEXT_WIDTH, height
        size = art.size_to_fit(sentences, box, CARD_LETTERING, LEAST_ON_A_CARD, CARD_LEADING)
        fits.setdefault(size, height)
        if size >= enough:
            break
    return max(fits.items())


def size_on_card(art: Art, rules: Sequence[str]) -> float:
    return fit_on_card(art, rules)[0]


def intent_height(intents: int, panel_width: float = 0.0) -> float:
    tallest = ONE_LINE_INTENT if panel_width >= ONE_LINE_PANEL else TALLEST_INTENT
    return min(max(INTENTS_HEIGHT / intents, SHORTEST_INTENT), tallest)


def intent_box(intents: int, panel_width: float = 0.0) -> tuple[float, float]:
    return INTENT_WIDTH, intent_height(intents, panel_width) - INTENT_HEADING - 8


def in_one_paragraph(rules: Sequence[str]) -> list[str]:
    return [paragraph_of(rules)]


def size_in_inspector(art: Art, rules: Sequence[str], intents: int) -> float:
    return art.size_to_fit(in_one_paragraph(rules), intent_box(intents), INTENT_LETTERING)
