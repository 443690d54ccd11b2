"""The screen for a level-up, a reward, the crossroads and the item to keep."""

from collections.abc import Iterator
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.expedition.scenery import Piece
from game.content.pictures import Picture
from game.render.battle.keywords import (
    explained,
)
from game.render.battle.night import LANTERN
from game.render.flat.background import BackgroundImage
from game.render.heroes.figure import Expression
from game.render.heroes.moods import GREETING, Mood
from game.render.heroes.painter import HeroPainter
from game.render.road.landscape import picture_in
from game.rules.expedition.run.phases import Keeping, LevelUp, Reward
from game.rules.expedition.run.run import Run
from game.saves.profile import ActiveProfile
from game.scenes.battle.hand import DIMMED, draw_card
from game.scenes.expedition.choices import ChoicePhase, Option, question_for
from game.scenes.expedition.pause import pause_button
from game.scenes.expedition.transitions import continue_run
from game.scenes.flow import ToRunPause
from game.scenes.night_menu import NightMenu, box_button
from game.scenes.pack_view import card_scale_in, draw_described_picture, draw_keywords_at_foot
from game.scenes.party_lineup import PartyLineup
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect

LARGE, SMALL = (290, 420), (150, 104)
GAP, MOST_LARGE, SMALL_COLUMNS = (20, 12), 3, 5
CAPTION = 60
"""The height of the line under a card."""
CHEER = Mood(Expression.CELEBRATING, 1.6, hops=2, flashes=True)
INPUT_DELAY_SECONDS = 0.35
"""Presses are ignored for this long, so that one meant for the last screen chooses nothing."""


class ChoiceScene(NightMenu):
    music = Cue.MUSIC_ROAD

    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        heroes: HeroPainter,
        profile: ActiveProfile,
        run: Run,
        phase: ChoicePhase,
    ) -> None:
        super().__init__(ui, background, focus="choice_0")
        self.question = question_for(ui.wording, run, phase)
        self._profile, self._run = profile, run
        self._is_large = len(self.question.options) <= MOST_LARGE
        mood = CHEER if isinstance(phase, LevelUp | Reward) else GREETING
        self._party = PartyLineup(ui, heroes, run.pack.party, mood)
        ui.sound.cue(Cue.SFX_LEVEL_UP if isinstance(phase, LevelUp) else Cue.SFX_TREASURE)

    def buttons(self) -> list[Button]:
        """The pause screen shows the pack, which helps to choose. A finished run has no pause."""
        if isinstance(self._run.phase, Keeping):
            return list(self._choices())
        pause = pause_button(self.ui.screen, partial(self.ui.go, ToRunPause(self._run)))
        return [pause, *self._choices()]

    def is_described(self, button: Button) -> bool:
        return not self._is_large and button.name != "pause"

    def advance(self, seconds: float) -> None:
        self._party.advance(seconds, self._party.spots_along_the_bottom(80))

    def paint(self) -> None:
        centre = self.ui.screen.centre
        self.paint_background(picture_in(self._run.stage, Piece.ARENA), self.question.heading)
        self.paint_note(self.question.note, centre.moved(up=226))
        self._party.draw()
        for index, option in enumerate(self.question.options):
            if not self._is_large and self.focus == f"choice_{index}":
                self.paint_note(f"{option.name}: {option.about}", centre.moved(up=-190))
                self.paint_tap_again(centre.moved(up=176))
                for place, keyword in enumerate(option.keywords):
                    note = explained(self.ui.wording, keyword)
                    self.paint_note(note, centre.moved(up=-232 - 38 * place), 20)

    def _choices(self) -> Iterator[Button]:
        options, screen = self.question.options, self.ui.screen
        if self._is_large:
            cells, paint = screen.moved(up=-16).row(len(options), LARGE, GAP[0]), self._paint_large
        else:
            cells = screen.moved(up=20).grid(len(options), SMALL_COLUMNS, SMALL, GAP)
            paint = self._paint_small
        for index, (option, cell) in enumerate(zip(options, cells, strict=True)):
            choose = partial(self._choose, index)
            yield box_button(f"choice_{index}", cell, choose, contents=partial(paint, option))

    def _paint_small(self, option: Option, box: Rect) -> None:
        self.ui.canvas.picture(option.picture, box.centre, 92)

    def _paint_large(self, option: Option, box: Rect) -> None:
        canvas = self.ui.canvas
        box = draw_keywords_at_foot(canvas, self.ui.wording, box, option.keywords)
        if option.card is None:
            draw_described_picture(canvas, box, option.picture, option.name, option.about)
            return
        tint = DIMMED if option.is_loss else WHITE
        at, grown = box.centre.moved(up=CAPTION / 2 - 4), card_scale_in(box.height - CAPTION)
        draw_card(canvas, self.ui.wording, option.card, at, grown, tint=tint)
        if option.is_loss:
            canvas.picture(Picture.NO, at.moved(up=46 * grown), 104)
        canvas.picture(option.picture, box.point(Anchor.BOTTOM_LEFT, 45, CAPTION / 2), 52)
        canvas.text(option.name, box.point(Anchor.BOTTOM, 26, CAPTION / 2), 28, LANTERN, within=190)

    def _choose(self, index: int) -> None:
        if self.age > INPUT_DELAY_SECONDS:
            continue_run(self.ui, self._profile, self._run, self._run.choose(index))
