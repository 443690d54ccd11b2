"""Recognises a mouse's taps and drags."""

import math

from game.input.gestures import Cancelled, Dragged, Dropped, Gesture, Pressed, Tapped
from game.platform.events import PointerId
from game.space.camera import Pixel


class MouseRecogniser:
    """Each `Pressed` is ended by exactly one `Tapped`, `Dropped` or `Cancelled`.

    Two buttons pressed together count as one press. A second button in mid-drag cancels the drag,
    and nothing more happens until both are up.
    """

    def __init__(self) -> None:
        self.is_dragging = False
        self._button: PointerId | None = None
        """The button whose movement is being followed."""
        self._cancelling: set[PointerId] = set()
        self._at, self._slop = Pixel(0, 0), 0.0

    def press(self, button: PointerId, at: Pixel, slop: float) -> list[Gesture]:
        """`slop` is how many pixels the press may move and still be a tap."""
        gestures: list[Gesture] = []
        if button == self._button or button in self._cancelling:
            # A button cannot go down twice: its release was lost, to a dialog perhaps.
            gestures = self.cancel()
        elif self._cancelling:
            self._cancelling.add(button)
            return []
        elif (first := self._button) is not None:
            if self.is_dragging:
                gestures, self._cancelling = self.cancel(), {first, button}
            return gestures
        self._button, self._at, self._slop = button, at, slop
        return [*gestures, Pressed(at)]

    def move(self, button: PointerId, at: Pixel) -> list[Gesture]:
        if button != self._button or not (self.is_dragging or math.dist(self._at, at) > self._slop):
            return []
        since, self._at, self.is_dragging = self._at, at, True
        return [Dragged(since, at)]

    def release(self, button: PointerId, at: Pixel) -> list[Gesture]:
        self._cancelling.discard(button)
        if button != self._button:
            return []
        gestures = self.move(button, at) if at != self._at else []
        gestures.append(Dropped(at) if self.is_dragging else Tapped(self._at))
        self._button, self.is_dragging = None, False
        return gestures

    def cancel(self) -> list[Gesture]:
        gestures: list[Gesture] = [] if self._button is None else [Cancelled()]
        self._button, self.is_dragging, self._cancelling = None, False, set()
        return gestures
