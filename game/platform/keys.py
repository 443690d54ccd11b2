"""The game's own key names. Scenes and saves use these, never a window library's numbers."""

from __future__ import annotations

from enum import StrEnum, auto


class Key(StrEnum):
    """The members are the keys that the game uses itself.

    A player may bind any key, so `Key("comma")` or `Key("f7")` is valid too.
    """

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    ENTER = auto()
    ESCAPE = auto()
    SPACE = auto()
    TAB = auto()
    BACKSPACE = auto()
    DELETE = auto()
    PAUSE = auto()
    PAGEUP = auto()
    PAGEDOWN = auto()
    MINUS = auto()
    EQUAL = auto()
    NUM_ENTER = auto()
    NUM_ADD = auto()
    NUM_SUBTRACT = auto()
    F1 = auto()
    F2 = auto()
    F5 = auto()
    F11 = auto()
    A = auto()
    D = auto()
    H = auto()
    P = auto()
    R = auto()
    S = auto()

    @classmethod
    def _missing_(cls, name: object) -> Key | None:
        if not isinstance(name, str):
            return None
        key = str.__new__(cls, name)
        key._name_, key._value_ = name.upper(), name
        return key

    @property
    def label(self) -> str:
        return self.capitalize()


ENTER = (Key.ENTER, Key.NUM_ENTER)
DELETE = (Key.DELETE, Key.BACKSPACE)
"""The key that a Mac labels "delete" is Backspace."""

_KEYSYM_RUNS = {
    0x20: "space exclamation doublequote pound dollar percent ampersand apostrophe parenleft"
    " parenright asterisk plus comma minus period slash 0 1 2 3 4 5 6 7 8 9 colon semicolon less"
    " equal greater question at",
    0x5B: "bracketleft backslash bracketright asciicircum underscore quoteleft"
    " a b c d e f g h i j k l m n o p q r s t u v w x y z braceleft bar braceright asciitilde",
    0xFF08: "backspace tab linefeed clear",
    0xFF0D: "enter",
    0xFF13: "pause scrolllock sysreq",
    0xFF1B: "escape",
    0xFF50: "home left up right down pageup pagedown end begin",
    0xFF60: "select print execute insert",
    0xFF65: "undo redo menu find cancel help break",
    0xFF7E: "scriptswitch numlock num_space",
    0xFF89: "num_tab",
    0xFF8D: "num_enter",
    0xFF91: "num_f1 num_f2 num_f3 num_f4 num_home num_left num_up num_right num_down"
    " num_page_up num_page_down num_end num_begin num_insert num_delete",
    0xFFAA: "num_multiply num_add num_separator num_subtract num_decimal num_divide "
    + " ".join(f"num_{digit}" for digit in range(10)),
    0xFFBD: "num_equal " + " ".join(f"f{number}" for number in range(1, 25)),
    0xFFE1: "lshift rshift lctrl rctrl capslock",
    0xFFE7: "lmeta rmeta lalt ralt lwindows rwindows lcommand rcommand loption roption",
    0xFFFF: "delete",
}
"""The names of consecutive keysyms, by the first of each run."""

KEYSYM_NAMES = {
    first + offset: name
    for first, names in _KEYSYM_RUNS.items()
    for offset, name in enumerate(names.split())
}


def key_of(keysym: int) -> Key:
    """The key for an X11 keysym, which is how pyglet and saves of format 1 number keys.

    A key with no name is named by its number, so that it can still be bound.
    """
    return Key(KEYSYM_NAMES.get(keysym) or f"key_{keysym}")
