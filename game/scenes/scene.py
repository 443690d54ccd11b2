"""The base class of every screen. It turns input events into button presses and gestures."""

from collections.abc import Hashable, Iterable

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
    Pointer,
    PointerDown,
    PointerMove,
    PointerUp,
    Resized,
    Scroll,
)
from game.platform.keys import Key
from game.render.flat.palette import CREAM
from game.scenes.ui import Ui
from game.space.camera import Pixel
from game.widgets.buttons import Button, ButtonAnimator


class Scene:
    music = Cue.MUSIC_MENU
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

    def on_enter(self) -> None:
        """Called when it becomes the current screen."""

    def on_pointer_down(self, pointer: Pointer, at: Pixel) -> None:
        tap_slop, height = self.ui.tuning.handling.tap_slop, self.ui.canvas.window_size[1]
        slop = tap_slop * height * self.slop_factor
        if not self.double_taps.is_left_over(at, slop):
            self._route(self._pointers.press(pointer, at, slop))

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
            case PointerDown(pointer, at):
                self.on_pointer_down(pointer, at)
            case PointerMove(pointer, at):
                self._route(self._pointers.move(pointer, at))
            case PointerUp(pointer, at):
                self._route(self._pointers.release(pointer, at))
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
        self.advance(seconds)
        buttons, animator = self.buttons(), self.button_animator
        animator.update(seconds, buttons, reduced_motion=self.ui.reduced_motion)
        held = next((button for button in buttons if button.name == animator.pressed), None)
        if held and held.hold and animator.held_for >= held.hold:
            self.cancel()
            self.activate(held)

    def draw(self) -> None:
        self.paint()
        self.button_animator.draw(self.ui.canvas, self.buttons(), self.focus)
        self.paint_over()

    def button_at(self, pixel: Pixel) -> Button | None:
        point = self.ui.canvas.point_of(pixel)
        return next((button for button in reversed(self.buttons()) if button.covers(point)), None)

    def activate(self, button: Button) -> None:
        self.ui.sound.cue(Cue.SFX_UI)
        button.action()

    def cancel(self) -> bool:
        """Ends the press under way with no effect. Returns whether there was one."""
        gestures = self._pointers.cancel()
        self._route(gestures)
        return bool(gestures)

    def _route(self, gestures: Iterable[Gesture]) -> None:
        """A press belongs to a button, to its end, if it began on that button."""
        for gesture in map(self._without_double_taps, gestures):
            if isinstance(gesture, Pressed) and (button := self.button_at(gesture.at)):
                self.button_animator.press(button)
            elif self.button_animator.pressed:
                self._on_button(gesture)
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
                if button and not button.hold and button.covers(self.ui.canvas.point_of(at)):
                    self.activate(button)
            case Cancelled():
                animator.pressed = None
