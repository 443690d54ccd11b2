"""Remembers whether the player is using a finger, or else a mouse, keys or a pad."""

from game.platform.events import HostEvent, Hover, KeyDown, PointerDown, PointerKind, Scroll


class LastInput:
    def __init__(self) -> None:
        self.is_touch = False

    def note(self, event: HostEvent) -> None:
        match event:
            case PointerDown(pointer):
                self.is_touch = pointer.kind is PointerKind.TOUCH
            case KeyDown() | Hover() | Scroll():
                self.is_touch = False
