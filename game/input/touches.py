"""Recognises taps, drags and pinches among touches, some of which may be a resting hand.

Many screens give no contact size, so a palm is told from a finger by what it does. One touch at a
time has the press. When another turns out to be the finger, that press is cancelled, and the other
touch is replayed from where it landed.
"""

import math

from game.input.gestures import Cancelled, Dragged, Dropped, Gesture, Pinched, Pressed, Tapped
from game.input.touch import Touch
from game.platform.events import PointerId
from game.space.camera import Pixel

TOGETHER_SECONDS = 0.5
"""Touches that land within this time can be a pinch, or parts of one palm."""

PALM_REACH = 10.0
"""In slops, between two parts of one palm."""

QUICK_TAP_SECONDS, SLOW_TAP_SECONDS = 0.5, 1.0
"""The longest tap by a touch that does not have the press, and by a contested one that does."""

ROLLOVER_SECONDS = 0.25
"""The next finger may land this long before a tap lifts, as in typing."""

RESTING_SECONDS = 6.0
"""A press that stays still this long is cancelled, even if it is the only one."""

PAUSES = (0.0, 0.25, 2.0, RESTING_SECONDS)
"""How long a drag must be still to give way to a touch of higher, equal, lower or far lower
priority."""

MOST_LOPSIDED = 4.0
"""In a pinch, neither finger has moved more than this many times as far as the other."""


class TouchRecogniser:
    """Each `Pressed` is ended by exactly one `Tapped`, `Dropped` or `Cancelled`."""

    def __init__(self) -> None:
        self._touches: dict[PointerId, Touch] = {}
        self._pressing: Touch | None = None
        self._dragged_to: Pixel | None = None
        self._pinching: tuple[Touch, ...] = ()

    @property
    def pressing(self) -> Touch | None:
        return self._pressing

    def press(self, pointer: PointerId, touch: Touch) -> list[Gesture]:
        # A pointer cannot go down twice: its release was lost.
        gestures = self.forget(pointer)
        others = [other for other in self._touches.values() if not other.resting]
        self._touches[pointer] = touch
        if touch.resting:
            return gestures
        for other in others:
            is_near = math.dist(other.at, touch.at) < PALM_REACH * touch.slop
            touch.crowded |= is_near and other.age < TOGETHER_SECONDS
            touch.contested |= other.age < SLOW_TAP_SECONDS
            other.crowded = other.contested = True
        return gestures + (self._give_press_to(touch) if self._takes_on_landing(touch) else [])

    def move(self, pointer: PointerId, at: Pixel) -> list[Gesture]:
        if (touch := self._touches.get(pointer)) is None:
            return []
        since, has_moved = touch.at, touch.move(at)
        if touch in self._pinching:
            return self._pinch(touch, since)
        if has_moved and (partner := self._pinch_partner(touch)):
            gestures, self._pinching = self._end_press(), (touch, partner)
            return gestures + self._pinch(touch, since)
        if touch is self._pressing:
            return self._drag(touch) if has_moved or self._dragged_to else []
        if has_moved and self._gives_way_to(touch):
            return self._give_press_to(touch) + self._drag(touch)
        return []

    def release(self, pointer: PointerId, at: Pixel) -> list[Gesture]:
        if (touch := self._touches.get(pointer)) is None:
            return []
        gestures = self.move(pointer, at) if at != touch.at else []
        if touch is self._pressing and self._dragged_to:
            gestures.append(Dropped(at))
        elif self._is_tap(touch):
            gestures += [] if touch is self._pressing else self._give_press_to(touch)
            gestures.append(Tapped(touch.start))
        else:
            return gestures + self.forget(pointer)
        del self._touches[pointer]
        for other in self._touches.values():
            if self._dragged_to or other.age > min(touch.age, ROLLOVER_SECONDS):
                other.rest()
        self._pressing = self._dragged_to = None
        return gestures

    def forget(self, pointer: PointerId) -> list[Gesture]:
        """Ends one touch with no effect."""
        touch = self._touches.pop(pointer, None)
        if touch in self._pinching:
            self._end_pinch()
            for other in self._touches.values():
                other.rest()
        return self._end_press() if touch is self._pressing else []

    def cancel(self) -> list[Gesture]:
        """The touches that are down do nothing more."""
        self._touches, self._pinching = {}, ()
        return self._end_press()

    def advance(self, seconds: float) -> list[Gesture]:
        for touch in self._touches.values():
            touch.advance(seconds)
            if touch.still_for > RESTING_SECONDS and not (touch.resting or touch.has_gone_far):
                touch.rest()
                if touch is self._pressing:
                    return self._end_press()
        return []

    def _takes_on_landing(self, touch: Touch) -> bool:
        """Of two still touches the newer is the finger, unless only the older is on a target."""
        if (rival := self._pressing) is None:
            return not self._pinching
        if self._dragged_to:
            return touch.priority > rival.priority and rival.still_for >= PAUSES[1]
        return touch.on_target or not rival.on_target

    def _gives_way_to(self, touch: Touch) -> bool:
        """Whether what is under way ends for a touch that has moved or tapped."""
        if self._pinching:
            return not touch.resting and all(each.still_for >= PAUSES[1] for each in self._pinching)
        if (rival := self._pressing) is None:
            return True
        lead = rival.priority - touch.priority
        if not self._dragged_to:
            return touch.has_moved or lead <= 0 or rival.age >= PAUSES[2]
        return rival.still_for >= PAUSES[min(max(lead + 1, 0), len(PAUSES) - 1)]

    def _is_tap(self, touch: Touch) -> bool:
        if touch.resting or touch.has_moved:
            return False
        if touch is self._pressing:
            return not touch.contested or touch.age <= SLOW_TAP_SECONDS
        return touch.age <= QUICK_TAP_SECONDS and self._gives_way_to(touch)

    def _give_press_to(self, touch: Touch) -> list[Gesture]:
        self._end_pinch()
        gestures, self._pressing = self._end_press(), touch
        return [*gestures, Pressed(touch.start)]

    def _end_press(self) -> list[Gesture]:
        gestures: list[Gesture] = [Cancelled()] if self._pressing else []
        self._pressing = self._dragged_to = None
        return gestures

    def _drag(self, touch: Touch) -> list[Gesture]:
        since, self._dragged_to = self._dragged_to or touch.start, touch.at
        return [Dragged(since, touch.at)]

    def _pinch_partner(self, touch: Touch) -> Touch | None:
        """Not while a third touch is dragging: the two would be parts of its palm."""
        for other in () if self._pinching else self._touches.values():
            is_free = self._pressing in (touch, other) or self._gives_way_to(touch)
            if is_free and other is not touch and _are_pinching(touch, other):
                return other
        return None

    def _pinch(self, touch: Touch, since: Pixel) -> list[Gesture]:
        (other,) = (each for each in self._pinching if each is not touch)
        before, after = math.dist(since, other.at), math.dist(touch.at, other.at)
        return [Pinched(after / before)] if min(before, after) > touch.slop else []

    def _end_pinch(self) -> None:
        """The finger that is left starts no drag."""
        self._touches = {
            pointer: touch
            for pointer, touch in self._touches.items()
            if touch not in self._pinching
        }
        self._pinching = ()


def _are_pinching(one: Touch, other: Touch) -> bool:
    """They landed together, and both have moved apart or both have moved closer."""
    if one.resting or other.resting or not (one.has_moved and other.has_moved):
        return False
    retreats = one.retreat_from(other), other.retreat_from(one)
    less, more = sorted(map(abs, retreats))
    return (
        abs(one.age - other.age) <= TOGETHER_SECONDS
        and retreats[0] * retreats[1] > 0
        and less > max(one.slop, more / MOST_LOPSIDED)
    )
