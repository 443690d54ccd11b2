"""What all screens share: turning the window's events into button presses and gestures."""

from collections.abc import Hashable, Iterable
from dataclasses import replace

import arcade

from game.content.cues import Cue
from game.input.double_tap import DoubleTapFilter
from game.input.gestures import (
    Cancelled,
    Dragged,
    Dropped,
    Gesture,
    GestureRecogniser,
    Pressed,
    Tapped,
)
from game.render.easing import smooth
from game.render.flat.canvas import Point
from game.render.flat.palette import CREAM
from game.saves.store import SaveProblem
from game.scenes.buttons import Button, ButtonAnimator
from game.scenes.kit import Kit
from game.scenes.notices import draw_caption, draw_save_problem
from game.space.camera import Camera, Pixel, Projection

LONGEST_FRAME = 0.1
"""A stall, or a dragged window, counts as no more than this many seconds."""

FADE_SECONDS = 0.25
MOUSE_BUTTONS = (arcade.MOUSE_BUTTON_LEFT, arcade.MOUSE_BUTTON_MIDDLE, arcade.MOUSE_BUTTON_RIGHT)
"""Any of them plays, for a small hand on the wrong one."""

PAST_PROBLEMS = (SaveProblem.RESTORED, SaveProblem.LOST)


class Scene(arcade.View):
    music = Cue.MUSIC_MENU
    caption_height = 46.0
    notice_height = 108.0
    shows_past_problems = False
    slop_factor = 1.0
    fade_colour = CREAM
    """The colour that the screen comes out of."""

    def __init__(self, kit: Kit) -> None:
        super().__init__()
        self.kit = kit
        self.age = 0.0
        self.button_animator = ButtonAnimator()
        self.double_taps = DoubleTapFilter()
        self._pointers = GestureRecogniser(slop=0.0)
        self._mouse_button: int | None = None
        self._projection = Projection(Camera(), 1, 1)
        self._fit()

    def buttons(self) -> list[Button]:
        return []

    def advance(self, seconds: float) -> None:
        """Move on in time."""

    def paint(self) -> None:
        """Draw all that lies under the buttons."""

    def paint_over(self) -> None:
        """Draw all that lies over them."""

    def handle(self, gesture: Gesture) -> None:
        """A gesture that did not begin on a button."""

    def toggled_at(self, at: Pixel) -> Hashable:
        """What a tap here would switch on, and a second one off again; or None."""
        return None

    def drag_from(self, button: Button, at: Pixel) -> bool:
        """Whether a drag that began on this button goes on as a gesture."""
        return False

    def projection_for(self, camera: Camera) -> Projection:
        """The same lens until the view changes, so that whatever is cached on it stays good."""
        width, height = (max(side, 1) for side in self.window.size)
        if (self._projection.camera, self._projection.width, self._projection.height) != (
            camera,
            width,
            height,
        ):
            self._projection = Projection(camera, width, height)
        return self._projection

    def button_at(self, pixel: Pixel) -> Button | None:
        point = self.kit.canvas.point_of(pixel)
        return next((button for button in reversed(self.buttons()) if button.covers(point)), None)

    def cancel(self) -> bool:
        """End the press under way with no effect, and tell whether there was one."""
        gestures, self._mouse_button = self._pointers.cancel(), None
        self._route(gestures)
        return bool(gestures)

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, LONGEST_FRAME)
        self.age += seconds
        self.double_taps.advance(seconds)
        self.kit.sound.update()
        self.advance(seconds)
        buttons = self.buttons()
        self.button_animator.update(seconds, buttons, reduced_motion=self.kit.reduced_motion)
        held = next(
            (button for button in buttons if button.name == self.button_animator.pressed), None
        )
        if held and held.hold and self.button_animator.held_for >= held.hold:
            self.cancel()
            self._fire(held)

    def on_draw(self) -> None:
        kit, canvas = self.kit, self.kit.canvas
        self.paint()
        self.button_animator.draw(canvas, self.buttons())
        self.paint_over()
        if caption := kit.sound.caption:
            draw_caption(canvas, caption, self.caption_height)
        problem = kit.store.problem
        if problem and (self.shows_past_problems or problem not in PAST_PROBLEMS):
            draw_save_problem(canvas, kit.words, problem, self.notice_height)
        if self.age < FADE_SECONDS and not kit.reduced_motion:
            middle, whole = Point(canvas.width / 2, canvas.height / 2), canvas.width + canvas.height
            alpha = 0.7 * (1 - smooth(self.age / FADE_SECONDS))
            canvas.rounded_rect(middle, (whole, whole), self.fade_colour, radius=9, alpha=alpha)
        canvas.flush()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        """Two buttons pressed at once are one press. Only in mid-drag is one a second pointer."""
        at, first = Pixel(x, y), self._mouse_button in (None, button)
        if button not in MOUSE_BUTTONS or not (first or self._pointers.is_dragging):
            return
        if self.double_taps.is_left_over(at, self._pointers.slop):
            return
        self._mouse_button = button if first else None
        self._route(self._pointers.press(button, at))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if self._mouse_button and buttons & self._mouse_button:
            self._route(self._pointers.move(self._mouse_button, Pixel(x, y)))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == self._mouse_button:
            self._mouse_button = None
        self._route(self._pointers.release(button, Pixel(x, y)))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol == arcade.key.ESCAPE and self.cancel():
            return
        if button := next((button for button in self.buttons() if symbol in button.keys), None):
            self.cancel()
            self._fire(button)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # Not on the press: the window is made anew, and would think the key was still down.
        if symbol == arcade.key.F11:
            preferences = self.kit.preferences
            self.kit.set_preferences(replace(preferences, full_screen=not preferences.full_screen))

    def on_resize(self, width: int, height: int) -> None:
        self.cancel()
        self._fit()

    def on_deactivate(self) -> None:
        self.cancel()
        self.kit.sound.voice.clear()
        self.kit.store.save(self.kit.store.save_data)

    def _fit(self) -> None:
        width, height = (max(side, 1) for side in self.window.size)
        self.kit.canvas.fit(width, height, self.window.get_pixel_ratio())
        self._pointers.slop = self.kit.content.tuning.handling.tap_slop * height * self.slop_factor

    def _route(self, gestures: Iterable[Gesture]) -> None:
        """Where a press begins decides, once, whether it belongs to a button."""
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
        button = next(
            (found for found in self.buttons() if found.name == self.button_animator.pressed), None
        )
        match gesture:
            case Dragged(_, at) if button and self.drag_from(button, at):
                self.button_animator.pressed = None
            case Tapped(at) | Dropped(at):
                self.button_animator.pressed = None
                if button and not button.hold and button.covers(self.kit.canvas.point_of(at)):
                    self._fire(button)
            case Cancelled():
                self.button_animator.pressed = None

    def _fire(self, button: Button) -> None:
        self.kit.sound.cue(Cue.SFX_UI)
        button.action()
