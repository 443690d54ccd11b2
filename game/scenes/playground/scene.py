"""The Playground's screen: a puzzle or free play, sometimes after a demonstration."""

from dataclasses import replace

from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.input.board_input import Dragging
from game.input.gestures import Cancelled, Dropped, Gesture, Pressed
from game.platform.keys import Key
from game.rules.magnets.board import OrbId
from game.rules.magnets.commands import Solved
from game.rules.magnets.play import Play
from game.scenes.buttons import Button
from game.scenes.kit import Kit
from game.scenes.playground import controls
from game.scenes.playground.board_view import BoardView
from game.scenes.playground.demonstration import Demonstration
from game.scenes.playground.goal import draw_banner
from game.scenes.playground.session import PuzzleSession
from game.scenes.playground.setup import PuzzleSetup, listed_setup
from game.scenes.playground.visibility import Visibility
from game.scenes.scene import Scene
from game.scenes.widgets import back_button, draw_heading
from game.space.camera import Camera, Pixel

TURNS = {Key.LEFT: (15, 0), Key.RIGHT: (-15, 0), Key.UP: (0, 8), Key.DOWN: (0, -8)}
"""Degrees of yaw and pitch for each key."""

MOST_NOTCHES = 5
UNSKIPPABLE_SECONDS = 1.5
"""A press this early is left over from the last screen. The skip button works at once."""


class PlaygroundScene(Scene):
    music = Cue.MUSIC_PLAY
    notice_height = 570.0

    def __init__(
        self, kit: Kit, play: Play, camera: Camera, setup: PuzzleSetup | None = None
    ) -> None:
        """Only one of `content.puzzles` can be played without a `setup`."""
        super().__init__(kit)
        self._setup = setup = setup or listed_setup(kit, play.puzzle)
        self.board_view = BoardView(kit, setup.set_design, play, camera, self.projection_for)
        self.session = PuzzleSession(kit, self.board_view, setup)
        self.demonstration: Demonstration | None = None

    @property
    def shown(self) -> BoardView:
        return self.demonstration.board_view if self.demonstration else self.board_view

    def on_enter(self) -> None:
        kit, board_view, demo = self.kit, self.board_view, self._setup.demo
        self.session.narrator.open(board_view.play)
        if demo and demo not in kit.progress.demos_seen and not board_view.play.free:
            design, camera = self._setup.set_design, board_view.rig.confirmed
            demo_view = BoardView(kit, design, board_view.play, camera, self.projection_for)
            split_button = kit.canvas.pixel_of(controls.SPLIT_AT)
            self.demonstration = Demonstration(demo, demo_view, split_button)

    def buttons(self) -> list[Button]:
        kit = self.kit
        # Here Esc only ever cancels: pressed once too often, it must not leave the puzzle.
        home = replace(back_button(kit, self._setup.home, Picture.HOME), keys=())
        if self.demonstration:
            return [home, *controls.buttons_in_demonstration(kit, self.shown, self._end_demo)]
        return [home, *controls.buttons_for(kit, self.session, self._ask_for_help)]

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
        kit, board_view, effects = self.kit, self.shown, self.session.effects
        board_view.paint_set()
        effects.draw(
            kit.canvas,
            board_view.projection,
            board_view.play.board,
            reduced_motion=kit.reduced_motion,
        )
        board_view.paint_heroes()
        if self.board_view.play.free and not effects.celebrating:
            draw_heading(kit, Word.FREE_PLAY)
        else:
            draw_banner(kit.canvas, kit.content.tuning.costumes, board_view.play)

    def paint_over(self) -> None:
        if self.demonstration:
            self.demonstration.draw(self.kit.canvas)
        else:
            self.session.help.draw(
                self.kit.canvas, self.board_view, reduced_motion=self.kit.reduced_motion
            )

    def _ask_for_help(self) -> None:
        buttons, canvas = self.buttons(), self.kit.canvas

        def is_on_button(at: Pixel) -> bool:
            return any(button.covers(canvas.point_of(at)) for button in buttons)

        self.session.ask_for_help(Visibility(self.board_view, is_on_button))

    def _is_on_board(self, at: Pixel) -> bool:
        return self.board_view.projection.frames(at) and self.button_at(at) is None

    def _end_demo(self) -> None:
        """The friends and the camera glide back from the demonstration to the real board."""
        if self.demonstration and self._setup.demo:
            self.kit.save_progress(self.kit.progress.having_seen(self._setup.demo))
            self.board_view.animator = self.demonstration.board_view.animator
            self.board_view.rig.shown = self.demonstration.board_view.rig.shown
        self.demonstration = None
        self.session.effects.clear()
