"""The ending: dawn in the village, where the bosses have come to dance with the party."""

import math
from collections.abc import Sequence

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import DEEP, LANTERN
from game.render.easing import arc, clamped, overshoot
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Point
from game.render.heroes.figure import Expression
from game.render.heroes.moods import Mood
from game.render.heroes.painter import HeroPainter
from game.rules.expedition.run.run import Run
from game.rules.expedition.stage import Stage
from game.saves.runs import RunSaver
from game.scenes.expedition.run_menu import INPUT_DELAY_SECONDS
from game.scenes.expedition.transitions import continue_run
from game.scenes.night_menu import NightMenu
from game.scenes.party_lineup import PartyLineup
from game.scenes.ui import Ui
from game.widgets.buttons import Button, action_corner
from game.widgets.panels import NIGHT_HEADING, draw_heading

JOY = Mood(Expression.CELEBRATING, math.inf, hops=40, flashes=True)
GUEST, GUESTS_APART_SECONDS = 190, 0.35
PETALS = 26


class EndingScene(NightMenu):
    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        heroes: HeroPainter,
        saver: RunSaver,
        run: Run,
        stages: Sequence[Stage],
    ) -> None:
        super().__init__(ui, background, focus="choice_0")
        self.guests = [run.boss_of(stage).leader for stage in stages]
        self._saver, self._run = saver, run
        self._party = PartyLineup(ui, heroes, run.pack.party, JOY)
        ui.sound.cue(Cue.SFX_VICTORY)

    def buttons(self) -> list[Button]:
        rect = action_corner(self.ui.screen, 116)
        return [Button("choice_0", rect, self._go_home, Picture.NEXT, beckons=True)]

    def advance(self, seconds: float) -> None:
        self._party.advance(seconds, self._party.spots_along_the_bottom(170))

    def paint(self) -> None:
        ui, words = self.ui, self.ui.words
        self.paint_background(Picture.VILLAGE_DAWN)
        if not ui.reduced_motion:
            self._paint_petals()
        draw_heading(ui.canvas, words(Word.ENDING), NIGHT_HEADING)
        self.paint_note(words(Word.ENDING_STORY), self.ui.screen.centre.moved(up=226))
        self._paint_guests()
        alpha = 1.0 if ui.reduced_motion else clamped(self.age - 1.5)
        note, at = words(Word.ENDING_NOTE), self.ui.screen.centre.moved(up=160)
        ui.canvas.text(note, at, 34, WHITE, within=900, outline=DEEP, alpha=alpha)
        self._party.draw()

    def _paint_guests(self) -> None:
        canvas, count = self.ui.canvas, len(self.guests)
        apart = min(GUEST * 1.1, (canvas.width - 40) / count)
        for place, boss in enumerate(self.guests):
            age = self.age - place * GUESTS_APART_SECONDS
            grown, hop, sway = 1.0, 0.0, 0.0
            if not self.ui.reduced_motion:
                grown, hop, sway = overshoot(age / 0.4), arc(age * 1.2 % 1), math.sin(age * 3.77)
            right = (place - (count - 1) / 2) * apart
            feet = Point(self.ui.screen.centre.x + right, 206 - abs(right) * 0.04)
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
        canvas, costumes = self.ui.canvas, self.ui.costumes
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
            continue_run(self.ui, self._saver, self._run, self._run.choose(0))
