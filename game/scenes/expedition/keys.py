"""The keys that always work on the road, beside the player's own. A pad presses these."""

from arcade import key
from pyglet.window.key import symbol_string

from game.content.bindings import Bindings

FIXED_MOVES = {
    key.LEFT: "left",
    key.RIGHT: "right",
    key.DOWN: "down",
    key.ENTER: "jump",
    key.NUM_ENTER: "jump",
}
PAUSE_KEYS = (key.ESCAPE, key.PAUSE)


def moves_of(bindings: Bindings) -> dict[int, str]:
    own = {symbol: move for move, symbol in bindings._asdict().items()}
    return {**own, **FIXED_MOVES}


def name_of(symbol: int) -> str:
    return str(symbol_string(symbol)).lstrip("_").capitalize()
