"""The screen for a level-up, a reward, the crossroads and the item to keep."""

from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.expedition.scenery import Piece
from game.content.pictures import Picture
from game.render.battle.night import LANTERN
from game.render.flat.canvas import Point
from game.render.heroes.figure import Expression
from game.render.heroes.moods import GREETING, Mood
from game.render.road.landscape import picture_in
from game.rules.expedition.run.phases import Keeping, LevelUp, Reward
from game.rules.expedition.run.run import Run
from game.scenes.battle.hand import DIMMED, draw_card
from game.scenes.battle.party_view import VIEW
from game.scenes.buttons import Button
from game.scenes.expedition.choices import ChoicePhase, Option, question_for
from game.scenes.expedition.pause import pause_button
from game.scenes.expedition.transitions import continue_run
from game.scenes.flow import ToRunPause
from game.scenes.kit import Kit
from game.scenes.night_menu import NightMenu, box
from game.scenes.pack_view import draw_token
from game.scenes.party_lineup import PartyLineup

LARGE, SMALL = (290, 380), (150, 104)
SMALL_ACROSS = 5
CHEER = Mood(Expression.CELEBRATING, 1.6, hops=2, flashes=True)
INPUT_DELAY_SECONDS = 0.35
"""Presses are ignored for this long, so that one meant for the last screen chooses nothing."""


class ChoiceScene(NightMenu):
    music = Cue.MUSIC_ROAD

    def __init__(self, kit: Kit, run: Run, phase: ChoicePhase) -> None:
        super().__init__(kit, focus="choice_0")
        self.question = question_for(kit, run, phase)
        self._run = run
        self._background = picture_in(run.stage, Piece.ARENA)
        mood = CHEER if isinstance(phase, LevelUp | Reward) else GREETING
        self._party = PartyLineup(kit, run.pack, mood)
        kit.sound.cue(Cue.SFX_LEVEL_UP if isinstance(phase, LevelUp) else Cue.SFX_TREASURE)

    def buttons(self) -> list[Button]:
        """The pause screen shows the pack, which helps to choose. A finished run has no pause."""
        if isinstance(self._run.phase, Keeping):
            return self._choices()
        return [
            pause_button(self.kit, partial(self.kit.go, ToRunPause(self._run))),
            *self._choices(),
        ]

    def _choices(self) -> list[Button]:
        count = len(self.question.options)
        size, across = (LARGE, count) if count <= 3 else (SMALL, min(count, SMALL_ACROSS))
        rows, buttons = -(-count // across), []
        for index in range(count):
            row, column = divmod(index, across)
            in_row = min(across, count - row * across)
            right, up = column - (in_row - 1) / 2, (rows - 1) / 2 - row
            at = self.middle.moved(
                right * (size[0] + 20), up * (size[1] + 12) + (20 if size == SMALL else -4)
            )
            buttons.append(box(f"choice_{index}", at, size, partial(self._choose, index)))
        return buttons

    def advance(self, seconds: float) -> None:
        self._party.advance(seconds, self.projection_for(VIEW), self._party.along_the_foot(104))

    def paint(self) -> None:
        self.paint_background(self._background, self.question.heading)
        self.paint_label(self.question.note, self.middle.moved(up=226))
        for option, button in zip(self.question.options, self._choices(), strict=True):
            self.paint_box(button)
            if button.size == LARGE[1]:
                self._paint_large(option, button.at)
                continue
            self.kit.canvas.picture(option.picture, button.at, 92)
            if button.name == self.focus:
                self.paint_label(f"{option.name}: {option.about}", self.middle.moved(up=-190))
        self._party.draw(self.projection_for(VIEW))

    def _paint_large(self, option: Option, at: Point) -> None:
        canvas = self.kit.canvas
        if option.card is None:
            draw_token(self.kit, option.picture, option.name, option.about, at, LARGE)
            return
        draw_card(
            self.kit, option.card, at.moved(up=34), 1.5, tint=DIMMED if option.is_loss else WHITE
        )
        if option.is_loss:
            canvas.picture(Picture.NO, at.moved(up=104), 104)
        canvas.picture(option.picture, at.moved(-100, -150), 56)
        canvas.text(option.name, at.moved(26, -150), 28, LANTERN, within=190)

    def _choose(self, index: int) -> None:
        if self.age > INPUT_DELAY_SECONDS:
            continue_run(self.kit, self._run, self._run.choose(index))
