"""The Playground's screen: a puzzle or free play, sometimes after a demonstration."""

from dataclasses import replace
from functools import partial

from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.input.board_input import Dragging
from game.input.gestures import Cancelled, Dropped, Gesture, Pressed
from game.platform.keys import Key
from game.render.heroes.painter import HeroPainter
from game.render.scenery.backdrop import Backdrop
from game.rules.magnets.board import OrbId
from game.rules.magnets.commands import Solved
from game.rules.magnets.play import Play
from game.saves.profile import ActiveProfile
from game.scenes.playground import controls
from game.scenes.playground.board_view import BoardView
from game.scenes.playground.demonstration import Demonstration
from game.scenes.playground.goal import draw_banner
from game.scenes.playground.session import PuzzleSession
from game.scenes.playground.setup import PuzzleSetup
from game.scenes.playground.visibility import Visibility
from game.scenes.scene import Scene
from game.scenes.ui import Ui
from game.space.camera import Camera, Pixel
from game.widgets.buttons import Button
from game.widgets.panels import draw_heading

TURNS = {Key.LEFT: (15, 0), Key.RIGHT: (-15, 0), Key.UP: (0, 8), Key.DOWN: (0, -8)}
"""Degrees of yaw and pitch for each key."""

MOST_NOTCHES = 5
UNSKIPPABLE_SECONDS = 1.5
"""A press this early is left over from the last screen. The skip button works at once."""


class PlaygroundScene(Scene):
    music = Cue.MUSIC_PLAY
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
        self.demonstration: Demonstration | None = None

    @property
    def shown(self) -> BoardView:
        return self.demonstration.board_view if self.demonstration else self.board_view

    def on_enter(self) -> None:
        ui, board_view, demo = self.ui, self.board_view, self._setup.demo
        self.session.narrator.open(board_view.play)
        if demo and demo not in self._profile.progress.demos_seen and not board_view.play.free:
            demo_view = self._new_view(board_view.play, board_view.rig.confirmed)
            split_button = ui.canvas.pixel_of(controls.SPLIT.centre)
            self.demonstration = Demonstration(demo, demo_view, split_button)

    def buttons(self) -> list[Button]:
        ui = self.ui
        # Here Esc only ever cancels: pressed once too often, it must not leave the puzzle.
        home = replace(ui.back_button(self._setup.home, Picture.HOME), keys=())
        if self.demonstration:
            return [home, *controls.buttons_in_demonstration(ui, self.shown, self._end_demo)]
        return [home, *controls.buttons_for(ui, self.session, self._ask_for_help)]

    def handle(self, gesture: Gesture) -> None:
        match gesture, self.board_view.board_input.grip:
            case _ if self.demonstration:
                if isinstance(gesture, Pressed) and self.age > UNSKIPPABLE_SECONDS:
                    self._end_demo()
            case Dropped(at), Dragging(drag) if not self._is_on_board(at):
                self.session.handle(Cancelled())
                button = self.button_at(at)
                if button and button.name in controls.TAKES_FRIENDS_BACK:
                    self.session.command(*drag.returning())
            case _:
                self.session.handle(gesture)

    def toggled_at(self, at: Pixel) -> OrbId | None:
        return self.board_view.board_input.choosing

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
            if self.demonstration.finished:
                self._end_demo()
                self.session.narrator.open(self.board_view.play)
        else:
            self.session.help.advance(seconds)
        self.shown.advance(seconds)
        effects.advance(seconds)

    def paint(self) -> None:
        ui, board_view, effects = self.ui, self.shown, self.session.effects
        board_view.paint_set()
        effects.draw(
            ui.canvas,
            board_view.projection,
            board_view.play.board,
            reduced_motion=ui.reduced_motion,
        )
        board_view.paint_heroes()
        if self.board_view.play.free and not effects.celebrating:
            draw_heading(ui.canvas, ui.words(Word.FREE_PLAY))
        else:
            draw_banner(ui.canvas, ui.costumes, board_view.play)

    def paint_over(self) -> None:
        if self.demonstration:
            self.demonstration.draw(self.ui.canvas)
        else:
            self.session.help.draw(
                self.ui.canvas, self.board_view, reduced_motion=self.ui.reduced_motion
            )

    def _ask_for_help(self) -> None:
        buttons, canvas = self.buttons(), self.ui.canvas

        def is_on_button(at: Pixel) -> bool:
            return any(button.covers(canvas.point_of(at)) for button in buttons)

        self.session.ask_for_help(Visibility(self.board_view, is_on_button))

    def _is_on_board(self, at: Pixel) -> bool:
        return self.board_view.projection.frames(at) and self.button_at(at) is None

    def _end_demo(self) -> None:
        """The friends and the camera glide back from the demonstration to the real board."""
        if self.demonstration and self._setup.demo:
            self._profile.save_progress(self._profile.progress.having_seen(self._setup.demo))
            self.board_view.animator = self.demonstration.board_view.animator
            self.board_view.rig.shown = self.demonstration.board_view.rig.shown
        self.demonstration = None
        self.session.effects.clear()
