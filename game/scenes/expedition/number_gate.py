"""A number gate: the party on a magnet board, played until it has the gate's numbers."""

from dataclasses import replace
from functools import partial

from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.themes import SetDesign, Theme
from game.content.words import Word
from game.input.gestures import Gesture
from game.input.supply_spot import clearest_spot
from game.platform.keys import DELETE, ENTER, Key
from game.render.battle.night import DEEP
from game.render.flat.canvas import Point
from game.render.flat.numbers import draw_sentence, sentence_width
from game.render.heroes.figure import Expression
from game.render.heroes.moods import Mood
from game.render.heroes.painter import HeroPainter
from game.render.scenery.backdrop import Backdrop
from game.rules.expedition.run.phases import AtGate
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.trial import Trial
from game.rules.magnets.board import OrbId
from game.rules.magnets.commands import Command, Split
from game.rules.magnets.hints import hint_at
from game.rules.magnets.objectives.gate import LIMITS
from game.rules.magnets.progress import step_of
from game.rules.magnets.puzzle import ALL_TOOLS, Layout
from game.rules.magnets.ways import Step, steps_from
from game.saves.profile import ActiveProfile
from game.saves.runs import RunSaver
from game.scenes.expedition.gate_splits import split_buttons
from game.scenes.expedition.transitions import continue_run
from game.scenes.pack_view import PAGE_STEPS
from game.scenes.playground.board_view import BoardView, Response
from game.scenes.playground.controls import split_button
from game.scenes.playground.effects import BoardEffects
from game.scenes.playground.goal import draw_banner
from game.scenes.scene import Scene
from game.scenes.sums import SumAnnouncer, sentence_of
from game.scenes.ui import Ui
from game.space.camera import Camera, Pixel
from game.widgets.buttons import Button, action_corner, corner
from game.widgets.layout import Anchor
from game.widgets.panels import draw_strip

OPEN_SECONDS = 1.9
TRIUMPH = Mood(Expression.CELEBRATING, OPEN_SECONDS, hops=2, flashes=True)
STEPS = {Key.LEFT: -1, Key.RIGHT: 1}
SPLIT_STEPS = {Key.UP: -1, Key.DOWN: 1, **PAGE_STEPS}


class NumberGateScene(Scene):
    """With keys or a pad, left and right step through the moves, and up and down the splits."""

    caption_height = 196.0
    fade_colour = DEEP

    def __init__(
        self,
        ui: Ui,
        backdrop: Backdrop,
        heroes: HeroPainter,
        profile: ActiveProfile,
        saver: RunSaver,
        theme: Theme,
        run: Run,
        gate: AtGate,
    ) -> None:
        super().__init__(ui)
        self._saver, self._run = saver, run
        design = SetDesign(theme, theme.props)
        self._new_view = partial(BoardView, ui, backdrop, heroes, design, camera=Camera())
        self._effects = BoardEffects(ui.tuning)
        self._layout = Layout(terrain=design.terrain)
        self._show_gate(gate)
        self.sums = SumAnnouncer(ui, profile)
        self._open_for = 0.0
        self._cursor: int | None = None

    @property
    def trial(self) -> Trial:
        return self._start.with_play(self.board_view.play)

    @property
    def is_opening(self) -> bool:
        """A party that comes with the numbers is first given time to choose another split."""
        trial = self.trial
        return trial.is_open and (
            self._goes_through or not self._gate.splits[1:] or trial.moves_made > 0
        )

    @property
    def offered(self) -> Step | None:
        steps = [step for step, _ in steps_from(self.trial.play.board.numbers, ALL_TOOLS)]
        return None if self._cursor is None else steps[self._cursor % len(steps)]

    @property
    def is_carrying(self) -> bool:
        return self.board_view.is_carrying

    def has_target_at(self, at: Pixel) -> bool:
        return self.board_view.has_friend_at(at)

    def buttons(self) -> list[Button]:
        if self.is_opening:
            return []
        screen, selection = self.ui.screen, self.board_view.board_input.selection
        top_left = corner(screen, Anchor.TOP_LEFT)
        back = Button("back", top_left, self._leave, Picture.BACK, keys=(Key.ESCAPE,))
        always = [back, *split_buttons(self.ui, self._gate, self._try_split)]
        if self.trial.is_open:
            rect, go = action_corner(screen, 124), self._go_through
            return [*always, Button("go", rect, go, Picture.GO_ON, keys=tuple(ENTER), beckons=True)]
        retry = Button(
            "retry",
            action_corner(screen, 124),
            self._retry,
            Picture.AGAIN,
            keys=DELETE,
            beckons=self.trial.needs_retry,
        )
        return [
            *split_button(
                self.board_view, lambda: selection.set_splitting(not selection.splitting)
            ),
            *always,
            retry,
        ]

    def toggled_at(self, at: Pixel) -> OrbId | None:
        return self.board_view.board_input.choosing

    def handle(self, gesture: Gesture) -> None:
        self._cursor = None
        if not self.trial.is_open:
            self._show(self.board_view.handle(gesture))

    def on_key_down(self, key: Key) -> None:
        if self.is_opening:
            return
        if key in SPLIT_STEPS:
            self._try_split((self._gate.split + SPLIT_STEPS[key]) % len(self._gate.splits))
        elif self.trial.is_open:
            super().on_key_down(key)
        elif key in STEPS or (key in ENTER and not self.offered):
            self.cancel()
            self._cursor = 0 if self._cursor is None else self._cursor + STEPS[key]
        elif key in ENTER and self.offered:
            self._show(self.board_view.apply([self._command_for(self.offered)]))
        else:
            super().on_key_down(key)

    def advance(self, seconds: float) -> None:
        self.board_view.advance(seconds)
        self._effects.advance(seconds)
        self.sums.advance(seconds)
        if not self.is_opening:
            return
        if not self._open_for:
            self.ui.sound.cue(Cue.SFX_GATE)
            for friend in self.trial.play.board.friends:
                self.board_view.animator.feel(friend, TRIUMPH)
        self._open_for += seconds
        if self._open_for > OPEN_SECONDS:
            continue_run(self.ui, self._saver, self._run, self._run.pass_gate(self.trial))

    def paint(self) -> None:
        ui, canvas, board = self.ui, self.ui.canvas, self.trial.play.board
        costumes = ui.costumes
        self.board_view.paint_set()
        if not self.offered:
            self._effects.draw(
                canvas, self.board_view.projection, board, reduced_motion=ui.reduced_motion
            )
        self.board_view.paint_heroes()
        draw_banner(canvas, costumes, self.board_view.play)
        draw_strip(canvas, Picture.GATE, self._advice(), 26, 44)
        self.sums.draw(ui.screen.point(Anchor.TOP_RIGHT, 120, 124))
        if self.offered and not self.trial.is_open:
            sentence, at = sentence_of(self.offered), ui.screen.point(Anchor.BOTTOM, y=126)
            canvas.panel(at, (sentence_width(canvas, sentence, 50) + 150, 68))
            draw_sentence(canvas, costumes, ("<", *sentence, ">"), at, 50)

    def _command_for(self, step: Step) -> Command:
        """Keys cannot drag, so the orbs split off go to clear ground above the panels."""
        play = self.trial.play
        command = hint_at(step, play.board).command
        if isinstance(command, Split):
            panels = self.ui.canvas.pixel_of(Point(0, self.caption_height + 30)).y
            return replace(
                command, to=clearest_spot(play, self.board_view.projection, above=panels)
            )
        return command

    def _advice(self) -> str:
        words, trial = self.ui.words, self.trial
        if trial.is_open:
            return words(Word.GATE_OPENS if self.is_opening else Word.GATE_READY)
        if trial.needs_retry:
            return words(Word.GATE_RETRY)
        left = trial.moves_left
        return words(Word.GATE_ASKS) if left is None else words(Word.GATE_MOVES, count=left)

    def _show(self, response: Response) -> None:
        if response.refusal in LIMITS:
            self.ui.sound.cue(Cue.SFX_REFUSE)
        if response.outcomes:
            self._save_trial()
        for outcome in response.outcomes:
            self._effects.react(outcome.events, outcome.play.board)
            for step in filter(None, map(step_of, outcome.events)):
                self.sums.note(step)
                self.ui.sound.note(step.pair.whole)
            if outcome.events:
                self._cursor = None
                self.ui.sound.cue(Cue.SFX_REGROUP)

    def _show_gate(self, gate: AtGate) -> None:
        self._gate, self.focus, self._goes_through = gate, f"split_{gate.split}", False
        self._start = gate.trial.on(self._layout)
        self.board_view: BoardView = self._new_view(gate.trial_on(self._layout).gate_play)

    def _try_split(self, index: int) -> None:
        if index != self._gate.split:
            self.cancel()
            self._run.try_split(index)
            self._show_gate(self._run.gate_at(self._gate.spot, index))
            self._retry()

    def _go_through(self) -> None:
        self._goes_through = True

    def _retry(self) -> None:
        self.board_view = self._new_view(self._start.gate_play)
        self._save_trial()
        self._cursor = None
        self._effects.clear()

    def _save_trial(self) -> None:
        self._run.update_gate(self.trial)
        self._saver.save(self._run)

    def _leave(self) -> None:
        continue_run(self.ui, self._saver, self._run, self._run.step_back())
