"""The screen for a draft, a level-up, a reward, the crossroads and the item to keep."""

import math
from collections.abc import Iterator
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.expedition.scenery import Piece
from game.content.pictures import Picture
from game.content.words import Word
from game.input.confirmation import Confirmation
from game.render.flat.background import BackgroundImage
from game.render.heroes.figure import Expression
from game.render.heroes.moods import GREETING, Mood
from game.render.heroes.painter import HeroPainter
from game.render.road.landscape import picture_in
from game.rules.expedition.run.phases import Draft, Keeping, LevelUp, Reward
from game.rules.expedition.run.run import Run
from game.saves.runs import RunSaver
from game.scenes.expedition.boss_view import name_of, picture_of
from game.scenes.expedition.choices import ChoicePhase, question_for
from game.scenes.expedition.option_view import (
    draw_option,
    draw_option_text,
    draw_small_option,
    width_share_of,
)
from game.scenes.expedition.pause import pause_button
from game.scenes.expedition.transitions import continue_run
from game.scenes.flow import PackPage, ToRunPause
from game.scenes.night_menu import NightMenu, box_button, picture_button
from game.scenes.party_lineup import PartyLineup
from game.scenes.ui import Ui
from game.widgets.buttons import Button, Label
from game.widgets.layout import Anchor
from game.widgets.panels import TextStyle

LARGE, LARGE_GAP, MOST_LARGE = (320, 430), 16, 3
SMALL, SMALL_GAP, SMALL_COLUMNS, SMALL_AREA = (150, 104), 12, 5, (920, 348)
TEXT_PANEL, SKIP, SHORTCUT = (900, 160), (330, 64), (210, 64)
CHEER = Mood(Expression.CELEBRATING, 1.6, hops=2, flashes=True)
INPUT_DELAY_SECONDS = 0.35
"""Presses are ignored for this long, so that one meant for the last screen chooses nothing."""


class ChoiceScene(NightMenu):
    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        heroes: HeroPainter,
        saver: RunSaver,
        run: Run,
        phase: ChoicePhase,
    ) -> None:
        super().__init__(ui, background, focus="choice_0")
        self.question = question_for(ui.wording, run, phase)
        self._saver, self._run, self._phase = saver, run, phase
        self._boss = run.boss_of(run.stage)
        self._is_large = len(self.question.options) <= MOST_LARGE
        self._ignores_until = INPUT_DELAY_SECONDS
        self._skipping = Confirmation(self._skip, lambda: self.age)
        mood = CHEER if isinstance(phase, LevelUp | Reward) else GREETING
        self._party = PartyLineup(ui, heroes, run.pack.party, mood)
        ui.sound.cue(Cue.SFX_LEVEL_UP if isinstance(phase, LevelUp) else Cue.SFX_TREASURE)

    def buttons(self) -> list[Button]:
        """A finished run has no pause."""
        buttons = [] if isinstance(self._phase, Keeping) else list(self._ways_to_the_pack())
        if isinstance(self._phase, Draft):
            buttons.append(self._skip_button())
        return [*buttons, *(self._large_choices() if self._is_large else self._small_choices())]

    def is_described(self, button: Button) -> bool:
        return not self._is_large and button.name.startswith("choice_")

    def activate(self, button: Button) -> None:
        """An early press restarts the wait, so that a player who is still jumping takes nothing."""
        if self.age > self._ignores_until or button.name == "pause":
            super().activate(button)
        else:
            self._ignores_until = self.age + INPUT_DELAY_SECONDS

    def advance(self, seconds: float) -> None:
        self._party.advance(seconds, self._party.spots_along_the_bottom(80))

    def paint(self) -> None:
        ui = self.ui
        self.paint_background(picture_in(self._run.stage, Piece.ARENA), self.question.heading)
        self.paint_note(self.question.note, ui.screen.centre.moved(up=240))
        if self._is_large and not isinstance(self._phase, Draft):
            self._party.draw()
        for index, option in enumerate(self.question.options):
            if not self._is_large and self.focus == f"choice_{index}":
                panel = ui.screen.place(Anchor.CENTRE, TEXT_PANEL, y=-262)
                draw_option_text(ui.canvas, ui.wording, option, panel)
                self.paint_tap_again(panel.point(Anchor.TOP, y=-6))

    def _ways_to_the_pack(self) -> Iterator[Button]:
        """The pause screen shows the deck and the boss, which help to choose."""
        ui, run, screen = self.ui, self._run, self.ui.screen
        pause, deck = (
            partial(ui.go, ToRunPause(run, page)) for page in (PackPage.PARTY, PackPage.CARDS)
        )
        yield pause_button(screen, pause)
        left, right = (
            screen.place(corner, SHORTCUT, 16, 22)
            for corner in (Anchor.BOTTOM_LEFT, Anchor.BOTTOM_RIGHT)
        )
        cards = ui.words(Word.DECK, count=len(run.pack.cards))
        yield picture_button(ui, "deck", left, deck, Picture.BATTLE_DECK, cards)
        if isinstance(self._phase, Draft | LevelUp):
            name = name_of(ui.wording, self._boss)
            yield picture_button(ui, "boss", right, pause, picture_of(self._boss), name)

    def _skip_button(self) -> Button:
        word = Word.DRAFT_SKIP_SURE if self._skipping.is_asking else Word.DRAFT_SKIP
        label = Label(self.ui.words(word), TextStyle(26, WHITE, SKIP[0] - 30))
        rect = self.ui.screen.place(Anchor.BOTTOM, SKIP, y=22)
        return box_button("skip", rect, self._skipping.press, label)

    def _large_choices(self) -> Iterator[Button]:
        ui, options = self.ui, self.question.options
        shares = [width_share_of(option) for option in options]
        gaps = LARGE_GAP * (len(options) - 1)
        width = min(LARGE[0], (ui.screen.width - 2 * LARGE_GAP - gaps) / sum(shares))
        row = ui.screen.place(Anchor.CENTRE, (width * sum(shares) + gaps, LARGE[1]), y=-24)
        left = 0.0
        for index, (option, share) in enumerate(zip(options, shares, strict=True)):
            cell = row.place(Anchor.LEFT, (width * share, row.height), left)
            left += cell.width + LARGE_GAP
            draw = partial(draw_option, ui.canvas, ui.wording, option)
            yield box_button(f"choice_{index}", cell, partial(self._choose, index), contents=draw)

    def _small_choices(self) -> Iterator[Button]:
        options, area = self.question.options, self.ui.screen.place(Anchor.CENTRE, SMALL_AREA, y=30)
        rows = math.ceil(len(options) / SMALL_COLUMNS)
        size = (SMALL[0], min(SMALL[1], area.height / rows - SMALL_GAP))
        cells = area.grid(len(options), SMALL_COLUMNS, size, (SMALL_GAP, SMALL_GAP))
        for index, (option, cell) in enumerate(zip(options, cells, strict=True)):
            draw = partial(draw_small_option, self.ui.canvas, option)
            yield box_button(f"choice_{index}", cell, partial(self._choose, index), contents=draw)

    def _skip(self) -> None:
        continue_run(self.ui, self._saver, self._run, self._run.skip())

    def _choose(self, index: int) -> None:
        continue_run(self.ui, self._saver, self._run, self._run.choose(index))
