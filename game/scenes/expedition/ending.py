"""The ending: dawn in the village, where the bosses have come to dance with the party."""

import math

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import DEEP, LANTERN
from game.render.easing import arc, clamped, overshoot
from game.render.flat.canvas import Point
from game.render.heroes.figure import Expression
from game.render.heroes.moods import Mood
from game.rules.expedition.run.run import Run
from game.scenes.battle.party_view import VIEW
from game.scenes.buttons import Button
from game.scenes.expedition.choices import boss_of
from game.scenes.expedition.choosing import INPUT_DELAY_SECONDS
from game.scenes.expedition.transitions import continue_run
from game.scenes.kit import Kit
from game.scenes.night_menu import NightMenu
from game.scenes.party_lineup import PartyLineup

JOY = Mood(Expression.CELEBRATING, math.inf, hops=40, flashes=True)
GUEST, GUESTS_APART_SECONDS = 190, 0.35
PETALS = 26


class EndingScene(NightMenu):
    def __init__(self, kit: Kit, run: Run) -> None:
        super().__init__(kit, focus="choice_0")
        self.guests = [boss_of(kit, stage) for stage in kit.content.stages]
        self._run = run
        self._party = PartyLineup(kit, run.pack, JOY)
        kit.sound.cue(Cue.SFX_VICTORY)

    def buttons(self) -> list[Button]:
        at = Point(self.kit.canvas.width - 76, 78)
        return [Button("choice_0", Picture.NEXT, at, self._go_home, 116, beckons=True)]

    def advance(self, seconds: float) -> None:
        self._party.advance(seconds, self.projection_for(VIEW), self._party.along_the_foot(170))

    def paint(self) -> None:
        kit, words = self.kit, self.kit.words
        self.paint_background(Picture.VILLAGE_DAWN)
        if not kit.reduced_motion:
            self._paint_petals()
        self.paint_heading(words(Word.ENDING))
        self.paint_label(words(Word.ENDING_STORY), self.middle.moved(up=226))
        self._paint_guests()
        alpha = 1.0 if kit.reduced_motion else clamped(self.age - 1.5)
        moral, at = words(Word.ENDING_NOTE), self.middle.moved(up=160)
        kit.canvas.text(moral, at, 34, WHITE, within=900, outline=DEEP, alpha=alpha)
        self._party.draw(self.projection_for(VIEW))

    def _paint_guests(self) -> None:
        canvas, count = self.kit.canvas, len(self.guests)
        apart = min(GUEST * 1.1, (canvas.width - 40) / count)
        for place, boss in enumerate(self.guests):
            age = self.age - place * GUESTS_APART_SECONDS
            grown, hop, sway = 1.0, 0.0, 0.0
            if not self.kit.reduced_motion:
                grown, hop, sway = overshoot(age / 0.4), arc(age * 1.2 % 1), math.sin(age * 3.77)
            right = (place - (count - 1) / 2) * apart
            feet = Point(self.middle.x + right, 206 - abs(right) * 0.04)
            canvas.rounded_rect(feet, (GUEST * 0.6 * grown, 14), DEEP, alpha=0.4, blur=9)
            canvas.picture(
                boss.art or Picture.BATTLE_PUFF,
                feet.moved(up=GUEST * 0.457 * grown + 16 * hop),
                GUEST,
                grown=grown,
                turn=5 * sway,
                mirrored=right > 0,
            )

    def _paint_petals(self) -> None:
        canvas, costumes = self.kit.canvas, self.kit.content.tuning.costumes
        colours = [LANTERN, *(costume.orb for costume in costumes.values())]
        for petal in range(PETALS):
            fallen = (self.age * (0.1 + petal % 4 * 0.02) + petal * 0.38) % 1
            x = (petal + 0.5) / PETALS * canvas.width + 30 * math.sin(self.age + petal)
            at, tint = (
                Point(x, (1.04 - 1.08 * fallen) * canvas.height),
                colours[petal % len(colours)],
            )
            canvas.picture(Picture.MARK_CONFETTI, at, 34, turn=fallen * 900, tint=tint)

    def _go_home(self) -> None:
        if self.age > INPUT_DELAY_SECONDS:
            continue_run(self.kit, self._run, self._run.choose(0))
