"""The keys that always work on the road, besides the player's bindings. A gamepad sends these."""

from game.platform.keys import Key
from game.saves.save_data import Bindings

FIXED_MOVES = {
    Key.LEFT: "left",
    Key.RIGHT: "right",
    Key.DOWN: "down",
    Key.ENTER: "jump",
    Key.NUM_ENTER: "jump",
}
PAUSE_KEYS = (Key.ESCAPE, Key.PAUSE)


def moves_of(bindings: Bindings) -> dict[Key, str]:
    own = {key: move for move, key in bindings._asdict().items()}
    return {**own, **FIXED_MOVES}
