"""The game's key for each of a browser's key codes, which name places and not letters."""

import re

from game.platform.keys import Key

RENAMED = {
    "Quote": "apostrophe",
    "Backquote": "quoteleft",
    "ContextMenu": "menu",
    "PrintScreen": "print",
    "ShiftLeft": "lshift",
    "ShiftRight": "rshift",
    "ControlLeft": "lctrl",
    "ControlRight": "rctrl",
    "AltLeft": "lalt",
    "AltRight": "ralt",
    "MetaLeft": "lmeta",
    "MetaRight": "rmeta",
}


def key_at(code: str) -> Key:
    """Named as on the desktop, so that a carried save keeps its bindings."""
    name = re.sub("^(Key|Digit|Arrow)", "", code).replace("Numpad", "num_")
    return Key(RENAMED.get(code, name.lower()))
