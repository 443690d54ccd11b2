"""Responds to the child's input on a board with effects, speech and help."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.content.cues import Cue
from game.content.lines import Say, line_of, number_line
from game.input.board_input import Choose, LetGo, PickUp, Touching
from game.input.gestures import Gesture
from game.render.heroes.moods import PUZZLED
from game.rules.magnets.board import OrbId
from game.rules.magnets.commands import Command, Counted, Event, Move, Solved
from game.rules.magnets.hints import Advice, Hint
from game.rules.magnets.play import Outcome
from game.rules.magnets.progress import Progress, stickers_of
from game.rules.magnets.refusal import Refusal
from game.rules.magnets.ways import Tool
from game.saves.profile import ActiveProfile
from game.scenes.playground.board_view import BoardView, Response
from game.scenes.playground.effects import BoardEffects
from game.scenes.playground.help import Help
from game.scenes.playground.keepsakes import Keepsakes
from game.scenes.playground.split_steps import SplitAction
from game.scenes.playground.visibility import Visibility
from game.scenes.ui import Ui
from game.widgets.buttons import Button

QUICK_HOLD, SLOW_HOLD = 0.6, 1.3
"""Seconds that an orb is held still before it comes loose: quick if its friend needs splitting.

A child often pauses between pressing a friend and dragging it, and that must not split it.
"""

TUGS_BETWEEN_TIPS = 3
REMINDERS = (1, 3, 7)
"""When the task is said again, in multiples of the wait after which the help button beckons."""


class BoardSession(ABC):
    """Subclasses say the task, and save and narrate what happens."""

    def __init__(self, ui: Ui, profile: ActiveProfile, board_view: BoardView) -> None:
        self.ui, self.profile, self.board_view = ui, profile, board_view
        self.help = Help(ui, board_view)
        self.effects = BoardEffects(ui.tuning)
        self.keepsakes = Keepsakes(ui)
        self.way_on_lines: Sequence[str] = ()
        """Said again after a wait, unless just heard: any tap during the praise drops them."""
        self._buttons: Sequence[Button] = ()
        """From the last request for help, to show the move once the hidden orb has been found."""
        self._unspoken_counts: dict[str, tuple[Event, ...]] = {}
        """The events of each counting tap, by the line that they wait for."""
        self._reminders = self._tugs = 0
        self._held_for = 0.0

    @property
    def is_celebrating(self) -> bool:
        """Also while the voice is catching up with a finished count."""
        waiting = any(Solved() in events for events in self._unspoken_counts.values())
        return waiting or self.effects.celebrating

    @abstractmethod
    def say_task(self) -> None: ...

    @abstractmethod
    def on_outcome(self, outcome: Outcome) -> None:
        """Called for each accepted command."""

    @abstractmethod
    def on_help(self, hint: Hint) -> None:
        """Called once for each hint that is given."""

    def handle(self, gesture: Gesture) -> Response:
        self._note_activity()
        response = self.board_view.handle(gesture)
        if response.line:
            self.ui.sound.voice.guide(response.line)
        self._after_change(*response.outcomes)
        match response.action:
            case PickUp():
                self.effects.clear()
                self.ui.sound.cue(Cue.SFX_PICKUP)
            case Choose(orb, accepted=False):
                self.board_view.animator.feel(self.board_view.play.board.friend_of(orb), PUZZLED)
            case Choose() if not response.outcomes:
                self._count_chosen()
            case LetGo() if response.refusal is Refusal.TOO_LARGE:
                self.ui.sound.voice.guide(Say.GUIDE_TOO_LARGE)
            case LetGo(orb, (Move(),)):
                self._after_tug(orb)
        return response

    def command(self, *commands: Command) -> Response:
        self._note_activity()
        response = self.board_view.apply(commands)
        self._after_change(*response.outcomes)
        return response

    def toggle_splitting(self) -> None:
        selection = self.board_view.board_input.selection
        selection.set_splitting(not selection.splitting)
        self._note_activity()
        if self.help.advises(Advice.SPLIT):
            self.ui.sound.voice.guide(*self.help.lines())
        elif selection.splitting:
            self.help.show(None)
            self.ui.sound.voice.guide(Say.GUIDE_CHOOSE)

    def ask_for_help(self, buttons: Sequence[Button]) -> None:
        """Shows and says a hint. It zooms out if needed, but leaves turning to the child."""
        ui, board_view, rig = self.ui, self.board_view, self.board_view.rig
        self._note_activity()
        self._buttons, visibility = buttons, Visibility(board_view, ui.canvas, buttons)
        if not visibility.shows_a_move(rig.confirmed):
            for orb in board_view.play.board.positions:
                board_view.keep_in_frame(orb)
        view = visibility.view_for_a_move()
        rig.zoom(rig.confirmed.distance / view.distance)
        hint = visibility.hint_from(rig.confirmed)
        if hint and not (self.help.hint and self.help.hint.command == hint.command):
            self.on_help(hint)
        if hint and hint.advice is not Advice.SPLIT:
            # While splitting, the tap or drag that help shows would do something else.
            board_view.board_input.selection.set_splitting(False)
        self.effects.clear()
        self.help.show(hint, view if hint and hint.advice is Advice.FIND else None)
        ui.sound.cue(Cue.SFX_HINT)
        if hint:
            ui.sound.voice.guide(*self.help.lines())
        elif prompt := board_view.play.objective.prompt(board_view.play.board):
            ui.sound.voice.guide(line_of(prompt, board_view.play.board))

    def advance(self, seconds: float) -> None:
        self.help.advance(seconds)
        self.effects.advance(seconds)
        self.keepsakes.advance(seconds)
        self._show_spoken_count()
        self._loosen_held_orb(seconds)
        self._remind()

    def draw_effects(self, shown: BoardView | None = None) -> None:
        """Call it before painting the heroes. `shown` is a demonstration's view, if one is on."""
        ui, view = self.ui, shown or self.board_view
        self.effects.draw(
            ui.canvas, view.projection, view.play.board, reduced_motion=ui.reduced_motion
        )
        self.keepsakes.draw()

    def _note_activity(self) -> None:
        self.help.keep_showing()
        self._reminders = 0

    def _after_change(self, *outcomes: Outcome) -> None:
        for outcome in outcomes:
            events = outcome.events
            if counted := next((event for event in events if isinstance(event, Counted)), None):
                self._unspoken_counts[number_line(counted.number)] = events
            else:
                self.effects.react(events, outcome.play.board)
            if events or not self.help.advises(Advice.SPLIT):
                self.help.show(None)
            before = self.profile.progress
            self.on_outcome(outcome)
            self._show_new_stickers(before, outcome)
        self._show_spoken_count()
        if self.help.view and self.board_view.board_input.grip is None:
            visibility = Visibility(self.board_view, self.ui.canvas, self._buttons)
            if visibility.shows_a_move(self.board_view.rig.confirmed):
                self.ask_for_help(self._buttons)

    def _show_new_stickers(self, before: Progress, outcome: Outcome) -> None:
        """A success shows the sticker of its own sum first, which is the last that it earns."""
        earned = dict.fromkeys(reversed(stickers_of(outcome)))
        progress = self.profile.progress
        new = [step for step in earned if before != before.having_done(step)]
        saved = [step for step in new if progress == progress.having_done(step)]
        if Solved() in outcome.events:
            self.keepsakes.show_first(saved)
        else:
            self.keepsakes.waiting.extend(saved)

    def _show_spoken_count(self) -> None:
        """Taps can outrun the voice, so each numeral, and the confetti, waits for its word."""
        speaking, board = self.ui.sound.voice.speaking, self.board_view.play.board
        if speaking in self._unspoken_counts:
            events = self._unspoken_counts.pop(speaking)
            # Free play has begun, so the orb may already have been put away.
            if all(event.orb in board.positions for event in events if isinstance(event, Counted)):
                self.effects.react(events, board)
        elif speaking is None:
            self._unspoken_counts.clear()

    def _count_chosen(self) -> None:
        self.ui.sound.cue(Cue.SFX_SPLIT_SELECT)
        chosen, step = len(self.board_view.board_input.selection.orbs), self.help.split_step
        self.ui.sound.note(chosen)
        lines = [number_line(chosen)] if chosen else []
        if step and (step.action is not SplitAction.CHOOSE or not chosen):
            lines += self.help.lines()
        self.ui.sound.voice.guide(*lines)
        self.effects.show(*[chosen] * bool(chosen))

    def _after_tug(self, orb: OrbId) -> None:
        """A whole friend was dragged. If it needs splitting, the child may have meant one orb."""
        if self.help.advises(Advice.SPLIT):
            self.ui.sound.voice.guide(*self.help.lines())
        elif self._needs_splitting(orb) and not self.board_view.board_input.selection.splitting:
            if self._tugs % TUGS_BETWEEN_TIPS == 0:
                board = self.board_view.play.board
                top = max(board.friend_of(orb).orbs, key=lambda own: board.positions[own].y)
                self.help.show_hold(top)
                self.ui.sound.voice.guide(Say.GUIDE_HOLD)
            self._tugs += 1

    def _needs_splitting(self, orb: OrbId) -> bool:
        play = self.board_view.play
        way, number = () if play.free else play.way_to_goal or (), play.board.friend_of(orb).number
        return any(step.tool is Tool.SPLIT and step.pair.whole == number for step in way)

    def _loosen_held_orb(self, seconds: float) -> None:
        board_input, play = self.board_view.board_input, self.board_view.play
        grip = board_input.grip
        # In a counting puzzle, a long press is only a slow tap.
        if not isinstance(grip, Touching) or play.ring or not board_input.can_loosen(play):
            self._held_for = 0.0
            return
        self._held_for += seconds
        if self._held_for >= QUICK_HOLD and (
            self._held_for >= SLOW_HOLD or self._needs_splitting(grip.orb)
        ):
            board_input.loosen()
            self.ui.sound.cue(Cue.SFX_SPLIT_SELECT)
            self.ui.sound.note(1)
            self.ui.sound.voice.guide(number_line(1))
            self.effects.show(1)

    def _remind(self) -> None:
        voice = self.ui.sound.voice
        if self.board_view.board_input.grip or voice.speaking:
            return
        waits = self.help.idle_seconds / self.ui.tuning.timing.beckon_after
        due = sum(waits > reminder for reminder in REMINDERS)
        if due > self._reminders and self.help.hint is None:
            self._reminders = due
            lines, self.way_on_lines = self.way_on_lines, ()
            if not self.board_view.play.free:
                self.say_task()
            elif voice.last_finished not in lines:
                voice.guide(*lines)
