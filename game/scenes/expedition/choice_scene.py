"""The screen for a draft, a level-up, a fire, a reward, the crossroads and the item to keep."""

import math
from collections.abc import Iterator
from functools import partial

from game.content.cues import Cue
from game.content.words import Word
from game.input.confirmation import Confirmation
from game.render.flat.background import BackgroundImage
from game.render.heroes.figure import Expression
from game.render.heroes.moods import GREETING, Mood
from game.render.heroes.painter import HeroPainter
from game.rules.expedition.run.phases import AtFire, Draft, Keeping, LevelUp, Reward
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
from game.scenes.expedition.run_menu import SHORTCUT, RunMenu
from game.scenes.flow import ToRunPause
from game.scenes.night_menu import box_button, picture_button
from game.scenes.party_lineup import PartyLineup
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Anchor

LARGE, LARGE_GAP, MOST_LARGE = (320, 430), 16, 3
SMALL, SMALL_GAP, SMALL_COLUMNS, SMALL_AREA = (150, 104), 12, 5, (920, 348)
TEXT_PANEL = (900, 160)
CHEER = Mood(Expression.CELEBRATING, 1.6, hops=2, flashes=True)


class ChoiceScene(RunMenu):
    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        heroes: HeroPainter,
        saver: RunSaver,
        run: Run,
        phase: ChoicePhase,
    ) -> None:
        super().__init__(ui, background, saver, run, focus="choice_0")
        self.question = question_for(ui.wording, run, phase)
        self._phase = phase
        self._boss = run.boss_of(run.stage)
        self._is_large = len(self.question.options) <= MOST_LARGE
        self._skipping = Confirmation(lambda: self.go_on(run.skip()), lambda: self.age)
        mood = CHEER if isinstance(phase, LevelUp | Reward) else GREETING
        self._party = PartyLineup(ui, heroes, run.pack.party, mood)
        ui.sound.cue(Cue.SFX_LEVEL_UP if isinstance(phase, LevelUp) else Cue.SFX_TREASURE)

    def buttons(self) -> list[Button]:
        """A finished run has no pause."""
        buttons = [] if isinstance(self._phase, Keeping) else list(self.ways_to_the_pack())
        if isinstance(self._phase, Draft | LevelUp | AtFire):
            buttons.append(self._boss_button())
        if word := self.question.skip:
            word = Word.DRAFT_SKIP_SURE if self._skipping.is_asking else word
            buttons.append(self.bottom_button("skip", word, self._skipping.press))
        return [*buttons, *(self._large_choices() if self._is_large else self._small_choices())]

    def is_described(self, button: Button) -> bool:
        return not self._is_large and button.name.startswith("choice_")

    def advance(self, seconds: float) -> None:
        self._party.advance(seconds, self._party.spots_along_the_bottom(80))

    def paint(self) -> None:
        ui = self.ui
        self.paint_stage(self.question.heading)
        self.paint_note(self.question.note, ui.screen.centre.moved(up=240))
        if self._is_large and not self.question.skip:
            self._party.draw()
        for index, option in enumerate(self.question.options):
            if not self._is_large and self.focus == f"choice_{index}":
                panel = ui.screen.place(Anchor.CENTRE, TEXT_PANEL, y=-262)
                draw_option_text(ui.canvas, ui.wording, option, panel)
                self.paint_tap_again(panel.point(Anchor.TOP, y=-6))

    def _boss_button(self) -> Button:
        ui, rect = self.ui, self.ui.screen.place(Anchor.BOTTOM_RIGHT, SHORTCUT, 16, 22)
        pause, name = partial(ui.go, ToRunPause(self._run)), name_of(ui.wording, self._boss)
        return picture_button(ui, "boss", rect, pause, picture_of(self._boss), name)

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

    def _choose(self, index: int) -> None:
        if self.question.options[index].picks_card:
            self.pick_card_for(index)
        else:
            self.go_on(self._run.choose(index))
