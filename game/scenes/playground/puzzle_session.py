"""A session on a puzzle or in free play: it saves, narrates, and moves the camera."""

from dataclasses import replace

from game.content.lines import Say
from game.input.gestures import Gesture
from game.input.supply_spot import clearest_spot
from game.render.heroes.moods import GREETING, PUZZLED
from game.rules.island import commands as island_commands
from game.rules.island.island import Island, Statue
from game.rules.magnets.board import Body, Friend
from game.rules.magnets.commands import Counted, Solved, StartOver, Supply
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
        self._finale_is_due = False

    @property
    def first_view(self) -> Camera:
        return self.board_view.rig.limits.clamped(self.board_view.play.puzzle.layout.camera)

    @property
    def makes_statues(self) -> bool:
        """Once the child's island has a plinth."""
        return bool(self.setup.island_plan and self.profile.child.island.statues)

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
        if Solved() in outcome.events:
            self.way_on_lines = self._narrator.way_on_lines()
            self._finale_is_due = self.setup.is_last and not self.profile.child.finale_seen
            # A count's last numeral is its sum, and waits for its word.
            if not any(isinstance(event, Counted) for event in outcome.events):
                self.effects.show_success(*outcome.play.objective.sum.terms)

    def on_help(self, hint: Hint) -> None:
        self._save_camera()
        self.profile.save_progress(self.profile.progress.helped_with(self.board_view.play.puzzle))

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        is_busy = self.is_celebrating or self.board_view.board_input.grip
        if self._finale_is_due and not (is_busy or self.ui.sound.voice.speaking):
            self.go_on()

    def go_on(self) -> None:
        self._finale_is_due = False
        if self.setup.next_screen:
            self.ui.go(self.setup.next_screen())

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

    def keep_statue(self, body: Body | None = None) -> None:
        """Of the given orbs, or else of the largest friend. The board stays as it is."""
        board, child, voice = self.board_view.play.board, self.profile.child, self.ui.sound.voice
        if not (board.friends and self.setup.island_plan):
            voice.guide(Say.FREE_PLAY)
            return
        body = body or board.body_of(max(board.friends, key=lambda friend: friend.number).orbs)
        statue = Statue.of(body)
        if statue not in child.island.statues.values():
            command = island_commands.KeepStatue(body)
            island = island_commands.apply(child.island, command, self.setup.island_plan())
            if not isinstance(island, Island):
                self.board_view.animator.feel(Friend(frozenset(body)), PUZZLED)
                voice.guide(Say.STATUE_FULL)
                return
            self.profile.save_child(replace(child, island=island))
        if statue not in self.keepsakes.waiting:
            self.keepsakes.waiting.append(statue)
        self.board_view.animator.feel(Friend(frozenset(body)), GREETING)
        voice.guide(Say.STATUE_KEPT)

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
