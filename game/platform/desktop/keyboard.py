"""Keeps the letter keys working in Hangul input mode, and in layouts with no Latin letters."""

import ctypes
import sys
from string import ascii_lowercase

from pyglet.window.key import user_key

from game.platform.keys import Key, key_of

X11_LETTER_ROWS = {24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
"""The letters of a US keyboard, by the X11 key code of each row's first."""

X11_LETTERS = {
    user_key(first + offset): Key(letter)
    for first, row in X11_LETTER_ROWS.items()
    for offset, letter in enumerate(row)
}
"""By the symbol that pyglet sends there for a letter that it has no name for."""


def ignore_input_methods() -> None:
    """Call it before making a window. The name field composes Hangul by itself."""
    if sys.platform == "win32":
        # Windows otherwise sends VK_PROCESSKEY for every letter. 0 means this thread.
        ctypes.windll.imm32.ImmDisableIME(0)
    elif sys.platform == "darwin":
        from pyglet.libs.darwin import quartzkey

        # pyglet otherwise names a letter key by what it types, and has no name for ㅁ or ф.
        for letter in ascii_lowercase:
            quartzkey.keymap[getattr(quartzkey, f"QZ_{letter}")] = ord(letter)


def key_for(symbol: int | None) -> Key | None:
    """On macOS, pyglet sends None for any key that it has no name for."""
    if symbol is None:
        return None
    return (
        X11_LETTERS[symbol] if sys.platform == "linux" and symbol in X11_LETTERS else key_of(symbol)
    )
