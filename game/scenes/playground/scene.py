"""The Playground's screen: a puzzle or free play, sometimes after a demonstration."""

from functools import partial

from game.content.pictures import Picture
from game.content.words import Word
from game.input.board_input import Dragging, Orbiting
from game.input.gestures import Cancelled, Dragged, Dropped, Gesture, Pressed, Tapped
from game.platform.keys import Key
from game.render.heroes.painter import HeroPainter
from game.render.scenery.backdrop import Backdrop
from game.rules.magnets.commands import Solved
from game.rules.magnets.play import Play
from game.saves.profile import ActiveProfile
from game.scenes.playground import controls
from game.scenes.playground.board_scene import BoardScene
from game.scenes.playground.board_view import BoardView
from game.scenes.playground.demonstration import Demonstration
from game.scenes.playground.goal import banner_rect, draw_banner
from game.scenes.playground.puzzle_session import PuzzleSession
from game.scenes.playground.setup import PuzzleSetup
from game.scenes.playground.split_steps import SPLIT
from game.scenes.ui import Ui
from game.space.camera import Camera, Pixel
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_heading

TURNS = {Key.LEFT: (15, 0), Key.RIGHT: (-15, 0), Key.UP: (0, 8), Key.DOWN: (0, -8)}
"""Degrees of yaw and pitch for each key."""

MOST_NOTCHES = 5


class PlaygroundScene(BoardScene):
    notice_height = 570.0

    def __init__(
        self,
        ui: Ui,
        backdrop: Backdrop,
        heroes: HeroPainter,
        profile: ActiveProfile,
        play: Play,
        camera: Camera,
        setup: PuzzleSetup,
    ) -> None:
        super().__init__(ui)
        self._profile, self._setup = profile, setup
        self._new_view = partial(BoardView, ui, backdrop, heroes, setup.set_design)
        self.board_view = self._new_view(play, camera)
        self.session = PuzzleSession(ui, profile, self.board_view, setup)

    @property
    def shown(self) -> BoardView:
        return self.demonstration.board_view if self.demonstration else self.board_view

    @property
    def _goal(self) -> Rect:
        return banner_rect(self.ui.canvas, self.board_view.play)

    def on_enter(self) -> None:
        ui, board_view, demo = self.ui, self.board_view, self._setup.demo
        self.session.say_task()
        if demo and demo not in self._profile.progress.demos_seen and not board_view.play.free:
            demo_view = self._new_view(board_view.play, board_view.rig.confirmed)
            split_button = ui.canvas.pixel_of(SPLIT.centre)
            self.demonstration = Demonstration(demo, demo_view, split_button)

    def buttons(self) -> list[Button]:
        ui = self.ui
        home = self.home_button(self._setup.home)
        if self.demonstration:
            skip, split = self._skip, self._skip_to_splitting
            return [home, *controls.buttons_in_demonstration(ui, self.shown, skip, split)]
        return [home, *controls.buttons_for(ui, self.session, self._ask_for_help)]

    def handle(self, gesture: Gesture) -> None:
        match gesture, self.board_view.board_input.grip:
            case _ if self.demonstration:
                self._interrupt_demo(gesture)
            case Tapped(at), Orbiting() if self._goal.contains(self.ui.canvas.point_of(at)):
                self.session.handle(gesture)
                self.session.say_task()
            case Dropped(at), Dragging(drag) if not self.is_on_board(at):
                self.session.handle(Cancelled())
                button = self.button_at(at)
                if button and button.name in controls.TAKES_FRIENDS_BACK:
                    self.session.command(*drag.returning())
                elif button and button.name == "statue":
                    board = drag.lifted.board
                    self.session.keep_statue(board.body_of(board.friend_of(drag.orb).orbs))
            case _:
                self.session.handle(gesture)

    def drag_from(self, button: Button, at: Pixel) -> bool:
        return button.name == "supply" and self.session.drag_from_supply(at)

    def on_scroll(self, notches: float) -> None:
        if not self.demonstration:
            self.session.zoom(min(max(notches, -MOST_NOTCHES), MOST_NOTCHES))

    def on_key_down(self, key: Key) -> None:
        if key in TURNS and not self.demonstration:
            self.session.turn(*TURNS[key])
        else:
            super().on_key_down(key)

    def advance(self, seconds: float) -> None:
        effects = self.session.effects
        if self.demonstration:
            for outcome in self.demonstration.advance(seconds):
                effects.react([e for e in outcome.events if e != Solved()], outcome.play.board)
            effects.advance(seconds)
            if self.demonstration.finished:
                self._end_demo()
                self.session.say_task()
        else:
            self.session.advance(seconds)
        self.shown.advance(seconds)

    def paint(self) -> None:
        ui, board_view = self.ui, self.shown
        board_view.paint_set()
        self.session.draw_effects(board_view)
        board_view.paint_heroes()
        if self.board_view.play.free and not self.session.is_celebrating:
            draw_heading(ui.canvas, ui.words(Word.FREE_PLAY))
            return
        draw_banner(ui.canvas, ui.costumes, board_view.play)
        if not self.board_view.play.free:
            ui.canvas.picture(Picture.ICON_SPEAKER, self._goal.point(Anchor.BOTTOM_LEFT, 8, 14), 44)

    def paint_over(self) -> None:
        if self.demonstration:
            self.demonstration.draw(self.ui.canvas, by_touch=self.ui.by_touch)
        else:
            self.session.help.draw()

    def _ask_for_help(self) -> None:
        self.session.ask_for_help(self.buttons())

    def _interrupt_demo(self, gesture: Gesture) -> None:
        """A touch must tap or drag: one that only lands may be a palm."""
        may_skip = self.may_skip_demonstration
        match gesture:
            case Pressed(at) if may_skip and not self.ui.by_touch:
                self._end_demo(at)
            case Tapped(at) if may_skip and self.ui.by_touch:
                self._end_demo(at)
                self.session.handle(gesture)
            case Dragged(since):
                self._end_demo(since)
                self.session.handle(gesture)

    def _skip(self) -> None:
        self._end_demo()
        self.ignore_second_tap()

    def _skip_to_splitting(self) -> None:
        self._end_demo()
        self.session.toggle_splitting()

    def _end_demo(self, pressed_at: Pixel | None = None) -> None:
        if self.demonstration and self._setup.demo:
            self._profile.save_progress(self._profile.progress.having_seen(self._setup.demo))
            self.demonstration.hand_over(self.board_view, pressed_at)
        self.demonstration = None
        self.session.effects.clear()
