"""A session on a puzzle or in free play: it saves, narrates, and moves the camera."""

from game.content.lines import Say
from game.input.gestures import Gesture
from game.input.supply_spot import clearest_spot
from game.rules.magnets.commands import StartOver, Supply
from game.rules.magnets.hints import Hint
from game.rules.magnets.play import Outcome
from game.saves.profile import ActiveProfile
from game.scenes.playground.board_view import BoardView, Response
from game.scenes.playground.narration import Narrator
from game.scenes.playground.session import BoardSession
from game.scenes.playground.setup import PuzzleSetup
from game.scenes.ui import Ui
from game.space.camera import Camera, Pixel


class PuzzleSession(BoardSession):
    def __init__(
        self, ui: Ui, profile: ActiveProfile, board_view: BoardView, setup: PuzzleSetup
    ) -> None:
        super().__init__(ui, profile, board_view)
        self.setup = setup
        self.first_board = board_view.play.puzzle.starting_board()
        self._narrator = Narrator(ui.sound, setup)
        self._saved_camera = board_view.rig.confirmed

    @property
    def first_view(self) -> Camera:
        return self.board_view.rig.limits.hold(self.board_view.play.puzzle.layout.camera)

    def say_task(self) -> None:
        self._narrator.open(self.board_view.play)

    def on_outcome(self, outcome: Outcome) -> None:
        before = self.profile.progress
        if self.setup.is_listed:
            after = before.after(outcome, self.board_view.rig.confirmed)
        else:
            after = before.with_pairs_of(outcome)
        self.profile.save_progress(after)
        new_sticker = (after.made, after.split) != (before.made, before.split)
        self._narrator.narrate(outcome, new_sticker=new_sticker)

    def on_help(self, hint: Hint) -> None:
        self._save_camera()
        self.profile.save_progress(self.profile.progress.helped_with(self.board_view.play.puzzle))

    def handle(self, gesture: Gesture) -> Response:
        response = super().handle(gesture)
        self._save_camera()
        return response

    def turn(self, yaw: float, pitch: float) -> None:
        if self.board_view.board_input.grip is None:
            self.board_view.rig.orbit(yaw, pitch)
            self.board_view.rig.confirm()
            self._after_camera_move()

    def zoom(self, notches: float) -> None:
        self.board_view.rig.zoom(self.ui.tuning.handling.zoom_step**notches)
        self._after_camera_move()

    def reset_view(self) -> None:
        self.board_view.rig.move_to(self.first_view)
        self._after_camera_move()

    def start_over(self) -> None:
        self.board_view.board_input.selection.set_splitting(False)
        self.help.show(None)
        self.effects.clear()
        self.ui.sound.voice.clear()
        self.reset_view()
        self.command(StartOver())
        self.say_task()

    def take_from_supply(self) -> None:
        spot = clearest_spot(self.board_view.play, self.board_view.projection)
        if self.command(Supply(spot)).refusal:
            self.ui.sound.voice.guide(Say.BOARD_FULL)

    def drag_from_supply(self, at: Pixel) -> bool:
        dragging = self.board_view.board_input.draw_from_supply(
            at, self.board_view.play, self.board_view.projection
        )
        if not dragging:
            self.ui.sound.voice.guide(Say.BOARD_FULL)
        return dragging

    def _after_camera_move(self) -> None:
        self._note_activity()
        self._save_camera()
        self._after_change()

    def _save_camera(self) -> None:
        profile, camera = self.profile, self.board_view.rig.confirmed
        if camera != self._saved_camera:
            self._saved_camera = camera
            if self.setup.is_listed:
                profile.save_progress(profile.progress.with_slot(self.board_view.play, camera))
