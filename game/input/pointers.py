"""Feeds pointers to the gesture recogniser, treating a mouse's buttons as one pointer."""

from game.input.gestures import Gesture, GestureRecogniser
from game.platform.events import Pointer, PointerKind
from game.space.camera import Pixel


class PointerTracker:
    """Each finger is a pointer, and two of them pinch.

    Two mouse buttons pressed together count as one press. A second button in mid-drag cancels
    the drag, and never pinches.
    """

    def __init__(self) -> None:
        self._recogniser = GestureRecogniser(slop=0.0)
        self._mouse: Pointer | None = None
        """The mouse button whose movement is being followed."""

    def press(self, pointer: Pointer, at: Pixel, slop: float) -> list[Gesture]:
        """`slop` is how many pixels the press may move and still be a tap."""
        if pointer.kind is PointerKind.MOUSE:
            is_first = self._mouse in (None, pointer)
            if not (is_first or self._recogniser.is_dragging):
                return []
            self._mouse = pointer if is_first else None
        self._recogniser.slop = slop
        return self._recogniser.press(pointer.id, at)

    def move(self, pointer: Pointer, at: Pixel) -> list[Gesture]:
        if pointer.kind is PointerKind.MOUSE and pointer != self._mouse:
            return []
        return self._recogniser.move(pointer.id, at)

    def release(self, pointer: Pointer, at: Pixel) -> list[Gesture]:
        if pointer == self._mouse:
            self._mouse = None
        return self._recogniser.release(pointer.id, at)

    def cancel(self) -> list[Gesture]:
        self._mouse = None
        return self._recogniser.cancel()
