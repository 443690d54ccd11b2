"""Runs an action that cannot be undone only on a second press, after time to read."""

from collections.abc import Callable

READING_SECONDS = 0.6


class Confirmation:
    def __init__(self, action: Callable[[], None], clock: Callable[[], float]) -> None:
        self._action, self._clock = action, clock
        self._pressed_at: float | None = None

    @property
    def is_asking(self) -> bool:
        return self._pressed_at is not None

    def press(self) -> None:
        """A press that is too early restarts the wait, so a double click does not confirm."""
        before, self._pressed_at = self._pressed_at, self._clock()
        if before is not None and self._pressed_at - before >= READING_SECONDS:
            self._action()
