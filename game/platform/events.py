"""The input and window events that a host sends to the game.

Positions are in window pixels, from the bottom left.
"""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from game.platform.keys import Key
from game.space.camera import Pixel

PointerId = int


class PointerKind(Enum):
    MOUSE = auto()
    TOUCH = auto()


@dataclass(frozen=True)
class Pointer:
    """One finger, or one mouse button, from when it goes down until it comes up."""

    id: PointerId
    kind: PointerKind
    secondary: bool = False
    """Whether it is the right mouse button."""


@dataclass(frozen=True)
class PointerDown:
    pointer: Pointer
    at: Pixel
    contact: float = 0.0
    """How wide the touch is, in window pixels. Many screens do not say, and give 0 or 1."""


@dataclass(frozen=True)
class PointerMove:
    pointer: Pointer
    at: Pixel
    contact: float = 0.0


@dataclass(frozen=True)
class PointerUp:
    pointer: Pointer
    at: Pixel


@dataclass(frozen=True)
class PointerCancel:
    """The system took the touch, for a gesture of its own or as a palm. No release follows."""

    pointer: Pointer


@dataclass(frozen=True)
class Hover:
    """The mouse moved with no button down."""

    at: Pixel


@dataclass(frozen=True)
class Scroll:
    notches: float
    """Positive is away from the player."""


@dataclass(frozen=True)
class KeyDown:
    """From the keyboard, or from a gamepad: see `pads.py`."""

    key: Key


@dataclass(frozen=True)
class KeyUp:
    key: Key


@dataclass(frozen=True)
class TextTyped:
    """Finished text, after the keyboard layout and any input method have been applied."""

    text: str


@dataclass(frozen=True)
class Resized:
    pass


@dataclass(frozen=True)
class Backgrounded:
    """The game lost the focus. Keys and pointers that are down will get no release event."""


@dataclass(frozen=True)
class GraphicsRestored:
    """The GPU was lost and is back. Only what was drawn or written into textures is gone."""


LARGEST_FILE = 8_000_000
"""In bytes. A year's save of a class of thirty is a sixth of this."""


@dataclass(frozen=True)
class FileGiven:
    """The player picked a file, or dropped one on the window."""

    name: str
    data: bytes | None
    """None if it is over `LARGEST_FILE`, and empty if it cannot be read."""


@dataclass(frozen=True)
class PacksDropped:
    """The player dropped zips or folders on the desktop's window."""

    paths: tuple[Path, ...]


PointerEvent = PointerDown | PointerMove | PointerUp | PointerCancel
WindowEvent = Resized | Backgrounded | GraphicsRestored | FileGiven | PacksDropped
HostEvent = PointerEvent | Hover | Scroll | KeyDown | KeyUp | TextTyped | WindowEvent
