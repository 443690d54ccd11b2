"""The village gate: the screen that starts a run at any unlocked stage."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import DEEP, LANTERN, MIST
from game.render.flat.canvas import Point
from game.rules.expedition.run.run import Run
from game.rules.expedition.stage import Stage
from game.scenes.buttons import Button
from game.scenes.expedition.choices import boss_of
from game.scenes.expedition.transitions import continue_run
from game.scenes.flow import ToVillage
from game.scenes.kit import Kit
from game.scenes.night_menu import NightMenu, box
from game.scenes.widgets import back_button

ACROSS, PER_PAGE = 5, 10
CARD, GAP = (176, 300), 12


class StagesScene(NightMenu):
    def __init__(self, kit: Kit, new_seed: Callable[[], int]) -> None:
        super().__init__(kit, focus=kit.content.stages[0].id)
        self._new_seed = new_seed
        self._page = 0

    def buttons(self) -> list[Button]:
        cards = [card for _, card in self._cards()]
        return [back_button(self.kit, ToVillage()), *cards, *self._arrows()]

    def _cards(self) -> list[tuple[Stage, Button]]:
        """In centred rows of about equal length: six stages make two rows of three."""
        stages = self.kit.content.stages[self._page * PER_PAGE :][:PER_PAGE]
        rows = math.ceil(len(stages) / ACROSS)
        across, height = math.ceil(len(stages) / rows), min(CARD[1], 500 / rows - GAP)
        cards = []
        for place, stage in enumerate(stages):
            row, column = divmod(place, across)
            in_row = min(across, len(stages) - row * across)
            right, up = column - (in_row - 1) / 2, (rows - 1) / 2 - row
            at = self.middle.moved(right * (CARD[0] + GAP), up * (height + GAP) - 10)
            enter = partial(self._begin_run, stage)
            cards.append((stage, box(stage.id, at, (CARD[0], height), enter)))
        return cards

    def _arrows(self) -> Iterator[Button]:
        pages = range(math.ceil(len(self.kit.content.stages) / PER_PAGE))
        for step, picture in ((-1, Picture.PAGE_LEFT), (1, Picture.PAGE_RIGHT)):
            if self._page + step in pages:
                at = Point(self.middle.x + step * 400, 56)
                yield Button(picture, picture, at, partial(self._turn_page, step), 80)

    def _turn_page(self, step: int) -> None:
        self._page += step
        self.focus = self.kit.content.stages[self._page * PER_PAGE].id

    def paint(self) -> None:
        kit = self.kit
        self.paint_background(Picture.VILLAGE_SCENE, kit.words(Word.GATE))
        for stage, button in self._cards():
            self._paint_card(stage, button)
            if stage.id == self.focus:
                kit_note = kit.words(Word.STARTING_KIT, count=kit.starting_pack(stage).orbs)
                note = kit_note if kit.village.is_open(stage) else kit.words(Word.STAGE_LOCKED)
                self.paint_label(note, Point(self.middle.x, 64))

    def _paint_card(self, stage: Stage, button: Button) -> None:
        kit, canvas, at, half = self.kit, self.kit.canvas, button.at, button.size / 2
        self.paint_box(button)
        boss = boss_of(kit, stage)
        art, size, is_open = (
            boss.art or Picture.BATTLE_PUFF,
            min(160, half * 1.1),
            kit.village.is_open(stage),
        )
        if is_open:
            canvas.picture(art, at.moved(up=half * 0.14), size)
        else:
            canvas.silhouette(art, at.moved(up=half * 0.14), size, MIST.towards(DEEP, 0.7))
            canvas.picture(Picture.EFFECT_SPEED_LOCK, at.moved(up=half * 0.1), 48)
        canvas.text(str(stage.number), at.moved(-62, half - 26), 32, LANTERN, within=40)
        name = kit.wording.name(stage.name, stage.id)
        canvas.text(
            name, at.moved(up=-half * 0.68), 25, WHITE if is_open else MIST, within=CARD[0] - 16
        )
        if kit.village.records.bosses.get(stage.id):
            canvas.picture(Picture.ICON_STAR, at.moved(60, half - 28), 40)

    def _begin_run(self, stage: Stage) -> None:
        kit = self.kit
        run = Run.begin(kit.expedition, kit.content.stages, kit.village, stage, self._new_seed())
        if isinstance(run, Run):
            continue_run(kit, run)
        else:
            kit.sound.cue(Cue.SFX_REFUSE)
