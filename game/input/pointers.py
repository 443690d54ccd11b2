"""Passes each pointer to the recogniser for its kind, so that there is one press at a time."""

from game.input.gestures import Gesture
from game.input.mouse import MouseRecogniser
from game.input.touch import PALM_WIDTH, Touch
from game.input.touches import TouchRecogniser
from game.platform.events import Pointer, PointerDown, PointerKind
from game.space.camera import Pixel


class PointerTracker:
    def __init__(self) -> None:
        self._mouse, self._touches = MouseRecogniser(), TouchRecogniser()

    @property
    def finger(self) -> Touch | None:
        """The touch that has the press, if one has."""
        return self._touches.pressing

    def press(self, down: PointerDown, slop: float, *, on_target: bool) -> list[Gesture]:
        """`slop` is how many pixels the press may move and still be a tap."""
        if down.pointer.kind is PointerKind.MOUSE:
            return self._touches.cancel() + self._mouse.press(down.pointer.id, down.at, slop)
        if self._mouse.is_dragging:
            return []
        touch = Touch(down.at, slop, on_target, resting=down.contact >= PALM_WIDTH)
        return self._mouse.cancel() + self._touches.press(down.pointer.id, touch)

    def move(self, pointer: Pointer, at: Pixel) -> list[Gesture]:
        return self._recogniser_for(pointer).move(pointer.id, at)

    def release(self, pointer: Pointer, at: Pixel) -> list[Gesture]:
        return self._recogniser_for(pointer).release(pointer.id, at)

    def forget(self, pointer: Pointer) -> list[Gesture]:
        """Ends one pointer with no effect."""
        if pointer.kind is PointerKind.MOUSE:
            return self._mouse.cancel()
        return self._touches.forget(pointer.id)

    def cancel(self) -> list[Gesture]:
        return self._mouse.cancel() + self._touches.cancel()

    def advance(self, seconds: float) -> list[Gesture]:
        return self._touches.advance(seconds)

    def _recogniser_for(self, pointer: Pointer) -> MouseRecogniser | TouchRecogniser:
        return self._mouse if pointer.kind is PointerKind.MOUSE else self._touches
