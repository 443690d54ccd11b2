"""Responds to the child's input on a board with effects, speech, help and saving."""

from game.content.cues import Cue
from game.content.lines import Say, line_of
from game.input.board_input import Choose, PickUp
from game.input.gestures import Gesture
from game.input.supply_spot import clearest_spot
from game.render.heroes.moods import PUZZLED
from game.rules.magnets.commands import Command, Supply
from game.rules.magnets.hints import Advice
from game.rules.magnets.play import Outcome
from game.saves.profile import ActiveProfile
from game.scenes.playground.board_view import BoardView
from game.scenes.playground.effects import BoardEffects
from game.scenes.playground.help import Help
from game.scenes.playground.narration import Narrator
from game.scenes.playground.setup import PuzzleSetup
from game.scenes.playground.visibility import Visibility
from game.scenes.ui import Ui
from game.space.camera import Pixel


class PuzzleSession:
    def __init__(
        self, ui: Ui, profile: ActiveProfile, board_view: BoardView, setup: PuzzleSetup
    ) -> None:
        self.board_view, self.setup = board_view, setup
        self.help = Help(ui.tuning.timing)
        self.effects = BoardEffects(ui.tuning)
        self.narrator = Narrator(ui.sound, setup)
        self._ui, self._profile = ui, profile
        self._saved_camera = board_view.rig.confirmed
        self._visibility: Visibility | None = None
        """From the last request for help, to show the move once the hidden orb has been found."""

    def handle(self, gesture: Gesture) -> None:
        self.help.keep_showing()
        response = self.board_view.handle(gesture)
        match response.action:
            case PickUp():
                self.effects.clear()
                self._ui.sound.cue(Cue.SFX_PICKUP)
            case Choose(_, accepted=True):
                self._ui.sound.cue(Cue.SFX_SPLIT_SELECT)
            case Choose(orb):
                self.board_view.animator.feel(self.board_view.play.board.friend_of(orb), PUZZLED)
        if response.line:
            self._ui.sound.voice.guide(response.line)
        self._after_change(*response.outcomes)

    def command(self, *commands: Command) -> None:
        self._after_change(*self.board_view.apply(commands).outcomes)

    def turn(self, yaw: float, pitch: float) -> None:
        if self.board_view.board_input.grip is None:
            self.board_view.rig.orbit(yaw, pitch)
            self.board_view.rig.confirm()
            self._after_change()

    def zoom(self, notches: float) -> None:
        self.board_view.rig.zoom(self._ui.tuning.handling.zoom_step**notches)
        self._after_change()

    def toggle_splitting(self) -> None:
        board_input = self.board_view.board_input
        board_input.selection.set_splitting(not board_input.selection.splitting)
        self.help.keep_showing()
        if board_input.selection.splitting:
            self._ui.sound.voice.guide(Say.GUIDE_CHOOSE)

    def take_from_supply(self) -> None:
        before = self.board_view.play
        self.command(Supply(clearest_spot(before, self.board_view.projection)))
        if self.board_view.play is before:
            self._ui.sound.voice.guide(Say.BOARD_FULL)

    def drag_from_supply(self, at: Pixel) -> bool:
        dragging = self.board_view.board_input.draw_from_supply(
            at, self.board_view.play, self.board_view.projection
        )
        if not dragging:
            self._ui.sound.voice.guide(Say.BOARD_FULL)
        return dragging

    def ask_for_help(self, visibility: Visibility) -> None:
        """Shows and says a hint. It zooms out if needed, but leaves turning to the child."""
        ui, play, rig = self._ui, self.board_view.play, self.board_view.rig
        if not visibility.shows_a_move(rig.confirmed):
            for orb in play.board.positions:
                self.board_view.keep_in_frame(orb)
        view = visibility.view_for_a_move()
        rig.zoom(rig.confirmed.distance / view.distance)
        self._save_camera()
        hint, self._visibility = visibility.hint_from(rig.confirmed), visibility
        ui.sound.cue(Cue.SFX_HINT)
        if speech := hint or play.objective.prompt(play.board):
            ui.sound.voice.guide(line_of(speech, play.board))
        if hint and hint.pair and hint != self.help.hint:
            self._profile.save_progress(self._profile.progress.helped_with(hint.pair))
        if hint and hint.advice is not Advice.SPLIT:
            # While splitting, the tap or drag that help shows would do something else.
            self.board_view.board_input.selection.set_splitting(False)
        self.effects.clear()
        self.help.show(hint, view if hint and hint.advice is Advice.FIND else None)

    def _after_change(self, *outcomes: Outcome) -> None:
        profile, camera = self._profile, self.board_view.rig.confirmed
        for outcome in outcomes:
            if self.setup.is_listed:
                profile.save_progress(profile.progress.after(outcome, camera))
            else:
                profile.save_progress(profile.progress.with_pairs_of(outcome))
            self.effects.react(outcome.events, outcome.play.board)
            self.narrator.narrate(outcome)
            self.help.show(None)
        if camera != self._saved_camera:
            self._save_camera()
            if self.help.view and self._visibility and self._visibility.shows_a_move(camera):
                self.ask_for_help(self._visibility)

    def _save_camera(self) -> None:
        profile, camera = self._profile, self.board_view.rig.confirmed
        if camera != self._saved_camera:
            self._saved_camera = camera
            if self.setup.is_listed:
                profile.save_progress(profile.progress.with_slot(self.board_view.play, camera))
