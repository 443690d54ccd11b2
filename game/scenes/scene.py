"""The base class of every screen. It turns input events into button presses and gestures."""

import math
from collections.abc import Hashable, Iterable
from dataclasses import replace

from game.content.cues import Cue
from game.input.double_tap import DoubleTapFilter
from game.input.gestures import Cancelled, Dragged, Dropped, Gesture, Pressed, Tapped
from game.input.pointers import PointerTracker
from game.platform.events import (
    Backgrounded,
    HostEvent,
    Hover,
    KeyDown,
    KeyUp,
    PointerCancel,
    PointerDown,
    PointerKind,
    PointerMove,
    PointerUp,
    Resized,
    Scroll,
)
from game.platform.keys import Key
from game.render.flat.palette import CREAM
from game.scenes.finger_lift import FingerLift
from game.scenes.ui import Ui
from game.space.camera import Pixel
from game.widgets.buttons import Button, ButtonAnimator

LEAST_FINGER_SLOP, LEAST_FINGER_TARGET = 14.0, 48.0
"""In window pixels. They matter on a phone, where the canvas is drawn at about half size."""

LONG_PRESS_SECONDS = 0.45


class Scene:
    caption_height = 46.0
    notice_height = 108.0
    shows_past_problems = False
    """Whether it also shows a save problem that is over, such as a restored backup."""
    slop_factor = 1.0
    """Scales how far a press may slip and still be a tap."""
    fade_colour = CREAM
    """The colour that the screen fades in from."""
    focus: str | None = None
    """The name of the button that has the keyboard's focus, on screens that have one."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.age = 0.0
        self.button_animator = ButtonAnimator()
        self.double_taps = DoubleTapFilter()
        self._pointers = PointerTracker()
        self._lift = FingerLift(ui.canvas.window_size[1])
        self._is_long = False

    @property
    def is_carrying(self) -> bool:
        """Whether the press is carrying something. If so, a finger's drag arrives raised."""
        return False

    def buttons(self) -> list[Button]:
        """The buttons that are on screen now. Later ones lie on top."""
        return []

    def advance(self, seconds: float) -> None:
        """Moves the screen's own state on in time."""

    def paint(self) -> None:
        """Draws all that lies under the buttons."""

    def paint_over(self) -> None:
        """Draws all that lies over the buttons."""

    def handle(self, gesture: Gesture) -> None:
        """Takes a gesture that did not begin on a button."""

    def toggled_at(self, at: Pixel) -> Hashable:
        """What a tap here would toggle, if anything. A double tap toggles it only once."""
        return None

    def drag_from(self, button: Button, at: Pixel) -> bool:
        """Whether a drag that began on this button goes on to `handle`."""
        return False

    def has_target_at(self, at: Pixel) -> bool:
        """Whether there is something to take hold of here, to help tell a finger from a palm."""
        return False

    def on_long_press(self, at: Pixel) -> None:
        """Called once for a finger that stays still. The press goes on, unless it is cancelled."""

    def on_enter(self) -> None:
        """Called when it becomes the current screen."""

    def save(self) -> None:
        """Saves what it has put off saving. Called before the game closes, and at bedtime."""

    def on_pointer_down(self, down: PointerDown) -> None:
        tap_slop, height = self.ui.tuning.handling.tap_slop, self.ui.canvas.window_size[1]
        slop = tap_slop * height * self.slop_factor
        on_target = False
        if down.pointer.kind is PointerKind.TOUCH:
            slop = max(slop, LEAST_FINGER_SLOP)
            on_target = self.button_at(down.at) is not None or self.has_target_at(down.at)
        if not self.double_taps.is_left_over(down.at, slop):
            self._route(self._pointers.press(down, slop, on_target=on_target))

    def on_hover(self, at: Pixel) -> None:
        pass

    def on_scroll(self, notches: float) -> None:
        pass

    def on_key_down(self, key: Key) -> None:
        if key == Key.ESCAPE and self.cancel():
            return
        if button := next((button for button in self.buttons() if key in button.keys), None):
            self.cancel()
            self.activate(button)

    def on_key_up(self, key: Key) -> None:
        pass

    def on_background(self) -> None:
        self.cancel()

    def on_event(self, event: HostEvent) -> None:
        match event:
            case PointerDown():
                self.on_pointer_down(event)
            case PointerMove(pointer, at):
                self._route(self._pointers.move(pointer, at))
            case PointerUp(pointer, at):
                self._route(self._pointers.release(pointer, at))
            case PointerCancel(pointer):
                self._route(self._pointers.forget(pointer))
            case Hover(at):
                self.on_hover(at)
            case Scroll(notches):
                self.on_scroll(notches)
            case KeyDown(key):
                self.on_key_down(key)
            case KeyUp(key):
                self.on_key_up(key)
            case Resized():
                self.cancel()
            case Backgrounded():
                self.on_background()

    def update(self, seconds: float) -> None:
        self.age += seconds
        self.double_taps.advance(seconds)
        self._follow_finger(seconds)
        self.advance(seconds)
        buttons, animator = self.buttons(), self.button_animator
        animator.update(seconds, buttons, reduced_motion=self.ui.reduced_motion)
        held = next((button for button in buttons if button.name == animator.pressed), None)
        if held and held.hold and animator.held_for >= held.hold:
            finger = self._pointers.finger
            self.cancel()
            if not (finger and (finger.crowded or finger.resting)):
                self.activate(held)

    def draw(self) -> None:
        self.paint()
        self.button_animator.draw(self.ui.canvas, self.buttons(), self.focus)
        self.paint_over()

    def button_at(self, pixel: Pixel) -> Button | None:
        """For a finger, failing one under it, the nearest small button that it only just missed."""
        point, buttons = self.ui.canvas.point_of(pixel), self.buttons()
        if under := next((button for button in reversed(buttons) if button.covers(point)), None):
            return under
        near = (button for button in buttons if self._is_on(button, pixel))
        return min(near, key=lambda button: math.dist(button.at, point), default=None)

    def activate(self, button: Button) -> None:
        self.ui.sound.cue(Cue.SFX_UI)
        button.action()

    def ignore_second_tap(self) -> None:
        """When a tap has changed what lies under it, a double tap must not press that too."""
        self.double_taps = self.double_taps.carried_over()

    def cancel(self) -> bool:
        """Ends the press under way with no effect. Returns whether there was one."""
        gestures = self._pointers.cancel()
        self._route(gestures)
        return bool(gestures)

    def _is_on(self, button: Button, pixel: Pixel) -> bool:
        if self.ui.by_touch:
            least, rect = LEAST_FINGER_TARGET / self.ui.canvas.scale, button.rect
            width, height = max(rect.width, least), max(rect.height, least)
            button = replace(button, rect=rect._replace(width=width, height=height))
        return button.covers(self.ui.canvas.point_of(pixel))

    def _follow_finger(self, seconds: float) -> None:
        """What time alone does to a touch: it rests, raises what it carries, or is a long press."""
        self._route(self._pointers.advance(seconds))
        if (finger := self._pointers.finger) is None:
            return
        travelled = math.dist(finger.start, finger.at)
        if self.is_carrying and finger.has_moved and self._lift.rise(seconds, travelled):
            self._route([Dragged(finger.at, finger.at)])
        elif not finger.has_moved and finger.age >= LONG_PRESS_SECONDS and not self._is_long:
            self._is_long = True
            self.on_long_press(finger.start)

    def _route(self, gestures: Iterable[Gesture]) -> None:
        """A press belongs to a button, to its end, if it began on that button."""
        for gesture in map(self._without_double_taps, gestures):
            if isinstance(gesture, Pressed):
                self._lift, self._is_long = FingerLift(self.ui.canvas.window_size[1]), False
            if isinstance(gesture, Pressed) and (button := self.button_at(gesture.at)):
                self.button_animator.press(button)
            elif self.button_animator.pressed:
                self._on_button(gesture)
            elif isinstance(gesture, Dragged | Dropped):
                self.handle(replace(gesture, at=self._lift.above(gesture.at)))
            else:
                self.handle(gesture)

    def _without_double_taps(self, gesture: Gesture) -> Gesture:
        if not isinstance(gesture, Tapped):
            return gesture
        if button := self.button_at(gesture.at):
            toggled: Hashable = button.name if button.toggles else None
        else:
            toggled = self.toggled_at(gesture.at)
        if self.double_taps.undoes(toggled):
            return Cancelled()
        self.double_taps.record(gesture.at, toggled)
        return gesture

    def _on_button(self, gesture: Gesture) -> None:
        animator = self.button_animator
        button = next((each for each in self.buttons() if each.name == animator.pressed), None)
        match gesture:
            case Dragged(_, at) if button and self.drag_from(button, at):
                animator.pressed = None
            case Tapped(at) | Dropped(at):
                animator.pressed = None
                if button and not button.hold and self._is_on(button, at):
                    self.activate(button)
            case Cancelled():
                animator.pressed = None
