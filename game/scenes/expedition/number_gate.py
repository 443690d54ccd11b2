"""A number gate: the party on a magnet board, played until it has the gate's numbers."""

from dataclasses import replace

from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.themes import SetDesign
from game.content.words import Word
from game.input.gestures import Gesture
from game.input.supply_spot import clearest_spot
from game.platform.keys import ENTER, Key
from game.render.battle.night import DEEP
from game.render.flat.canvas import Point
from game.render.flat.numbers import draw_sentence, sentence_width
from game.render.heroes.figure import Expression
from game.render.heroes.moods import Mood
from game.rules.expedition.road import cleared, stepped_back
from game.rules.expedition.run.phases import AtGate
from game.rules.expedition.run.trial import Trial
from game.rules.magnets.board import OrbId
from game.rules.magnets.commands import Command, Split
from game.rules.magnets.hints import hint_at
from game.rules.magnets.objectives.gate import LIMITS
from game.rules.magnets.progress import step_of
from game.rules.magnets.puzzle import ALL_TOOLS, Layout
from game.rules.magnets.ways import Step, steps_from
from game.scenes.buttons import CORNER, Button
from game.scenes.expedition.onward import carry_on
from game.scenes.flow import ToRun
from game.scenes.kit import Kit
from game.scenes.notices import draw_strip
from game.scenes.playground.board_view import BoardView, Response
from game.scenes.playground.controls import split_button
from game.scenes.playground.effects import BoardEffects
from game.scenes.playground.goal import draw_banner
from game.scenes.scene import Scene
from game.scenes.sums import SumAnnouncer, sentence_of
from game.space.camera import Camera, Pixel

OPEN_SECONDS = 1.9
TRIUMPH = Mood(Expression.CELEBRATING, OPEN_SECONDS, hops=2, flashes=True)
STEPS = {Key.LEFT: -1, Key.RIGHT: 1}


class NumberGateScene(Scene):
    """With keys or a pad, left and right step through the possible moves."""

    music = Cue.MUSIC_ROAD
    caption_height = 196.0
    fade_colour = DEEP

    def __init__(self, kit: Kit, place: ToRun, gate: AtGate) -> None:
        super().__init__(kit)
        self._place, self._spot = place, gate.spot
        self._design = SetDesign(kit.content.gate_theme, kit.content.gate_theme.props)
        self._effects = BoardEffects(kit.content.tuning)
        self._start = gate.trial.on(Layout(terrain=self._design.terrain))
        self.sums = SumAnnouncer(kit)
        self._open_for = 0.0
        self._cursor: int | None = None
        self._retry()

    @property
    def trial(self) -> Trial:
        return self._start.with_play(self.board_view.play)

    @property
    def offered(self) -> Step | None:
        steps = [step for step, _ in steps_from(self.trial.play.board.numbers, ALL_TOOLS)]
        return None if self._cursor is None else steps[self._cursor % len(steps)]

    def buttons(self) -> list[Button]:
        if self.trial.is_open:
            return []
        canvas, selection = self.kit.canvas, self.board_view.board_input.selection
        return [
            *split_button(
                self.board_view, lambda: selection.set_splitting(not selection.splitting)
            ),
            Button(
                "back",
                Picture.BACK,
                Point(CORNER, canvas.height - CORNER),
                self._leave,
                keys=(Key.ESCAPE,),
            ),
            Button(
                "retry",
                Picture.AGAIN,
                Point(canvas.width - 76, 78),
                self._retry,
                124,
                keys=(Key.DELETE,),
                beckons=self.trial.needs_retry,
            ),
        ]

    def toggled_at(self, at: Pixel) -> OrbId | None:
        return self.board_view.board_input.choosing

    def handle(self, gesture: Gesture) -> None:
        self._cursor = None
        if not self.trial.is_open:
            self._show(self.board_view.handle(gesture))

    def on_key_down(self, key: Key) -> None:
        if self.trial.is_open:
            return
        if key in STEPS or (key in ENTER and not self.offered):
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
        if not self.trial.is_open:
            return
        if not self._open_for:
            self.kit.sound.cue(Cue.SFX_GATE)
            for friend in self.trial.play.board.friends:
                self.board_view.animator.feel(friend, TRIUMPH)
        self._open_for += seconds
        if self._open_for > OPEN_SECONDS:
            run, road = self._place.run, self._place.road
            carry_on(self.kit, run, cleared(road, self._spot), run.pass_gate(self.trial))

    def paint(self) -> None:
        kit, canvas, board = self.kit, self.kit.canvas, self.trial.play.board
        costumes = kit.content.tuning.costumes
        self.board_view.paint_set()
        if not self.offered:
            self._effects.draw(
                canvas, self.board_view.projection, board, reduced_motion=kit.reduced_motion
            )
        self.board_view.paint_heroes()
        draw_banner(canvas, costumes, self.board_view.play)
        draw_strip(canvas, Picture.GATE, self._advice(), 26, 44)
        self.sums.draw(Point(canvas.width - 120, canvas.height - 124))
        if self.offered and not self.trial.is_open:
            sentence, at = sentence_of(self.offered), Point(canvas.width / 2, 126)
            canvas.panel(at, (sentence_width(canvas, sentence, 50) + 150, 68))
            draw_sentence(canvas, costumes, ("<", *sentence, ">"), at, 50)

    def _command_for(self, step: Step) -> Command:
        """Keys cannot drag, so the orbs split off go to clear ground above the panels."""
        play = self.trial.play
        command = hint_at(step, play.board).command
        if isinstance(command, Split):
            panels = self.kit.canvas.pixel_of(Point(0, self.caption_height + 30)).y
            return replace(
                command, to=clearest_spot(play, self.board_view.projection, above=panels)
            )
        return command

    def _advice(self) -> str:
        words, trial = self.kit.words, self.trial
        if trial.is_open:
            return words(Word.GATE_OPENS)
        if trial.needs_retry:
            return words(Word.GATE_RETRY)
        left = trial.moves_left
        return words(Word.GATE_ASKS) if left is None else words(Word.GATE_MOVES, count=left)

    def _show(self, response: Response) -> None:
        if response.refusal in LIMITS:
            self.kit.sound.cue(Cue.SFX_REFUSE)
        for outcome in response.outcomes:
            self._effects.react(outcome.events, outcome.play.board)
            for step in filter(None, map(step_of, outcome.events)):
                self.sums.note(step)
            if outcome.events:
                self._cursor = None
                self.kit.sound.cue(Cue.SFX_REGROUP)

    def _retry(self) -> None:
        self.board_view = BoardView(
            self.kit, self._design, self._start.gate_play, Camera(), self.projection_for
        )
        self._cursor = None
        self._effects.clear()

    def _leave(self) -> None:
        run, road = self._place.run, self._place.road
        carry_on(self.kit, run, stepped_back(road, self._spot), run.step_back())
