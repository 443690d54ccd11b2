"""The village gate: the screen that starts a run at any unlocked stage."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import DEEP, LANTERN, MIST
from game.render.flat.background import BackgroundImage
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.run import Run
from game.rules.expedition.stage import Stage
from game.saves.profile import ActiveProfile
from game.scenes.expedition.choices import boss_of
from game.scenes.expedition.transitions import continue_run
from game.scenes.flow import ToVillage
from game.scenes.night_menu import NightMenu, box_button
from game.scenes.ui import Ui
from game.space.camera import Pixel
from game.widgets.buttons import Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle

MOST_COLUMNS, PER_PAGE = 5, 10
CARD, GAP, CARDS_HEIGHT = (176, 300), 12, 500


class StagesScene(NightMenu):
    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        profile: ActiveProfile,
        expedition: Expedition,
        stages: Sequence[Stage],
        new_seed: Callable[[], int],
    ) -> None:
        super().__init__(ui, background, focus=stages[0].id)
        self._profile, self._expedition, self._stages = profile, expedition, stages
        self._new_seed = new_seed
        self._page = 0

    def buttons(self) -> list[Button]:
        return [self.ui.back_button(ToVillage()), *self._cards(), *self._arrows()]

    def on_long_press(self, at: Pixel) -> None:
        """Shows a stage's note. A tap sets out at once, since the note is not needed to choose."""
        button = self.button_at(at)
        if button and any(stage.id == button.name for stage in self._stages):
            self.focus = button.name
            self.cancel()

    def paint(self) -> None:
        self.paint_background(Picture.VILLAGE_SCENE, self.ui.words(Word.GATE))
        for stage in self._stages:
            if stage.id == self.focus:
                self.paint_note(self._note_on(stage), self.ui.screen.point(Anchor.BOTTOM, y=64))

    def _cards(self) -> Iterator[Button]:
        """In centred rows of about equal length: six stages make two rows of three."""
        stages = self._stages[self._page * PER_PAGE :][:PER_PAGE]
        rows = math.ceil(len(stages) / MOST_COLUMNS)
        columns, height = math.ceil(len(stages) / rows), min(CARD[1], CARDS_HEIGHT / rows - GAP)
        cells = self.ui.screen.moved(up=-10).grid(
            len(stages), columns, (CARD[0], height), (GAP, GAP)
        )
        for stage, cell in zip(stages, cells, strict=True):
            colour = WHITE if self._profile.village.is_open(stage) else MIST
            name = self.ui.wording.name(stage.name, stage.id)
            yield box_button(
                stage.id,
                cell,
                partial(self._begin_run, stage),
                Label(name, TextStyle(25, colour, CARD[0] - 16), (0, -height * 0.34)),
                contents=partial(self._paint_card, stage),
            )

    def _arrows(self) -> Iterator[Button]:
        pages = range(math.ceil(len(self._stages) / PER_PAGE))
        for step, picture in ((-1, Picture.PAGE_LEFT), (1, Picture.PAGE_RIGHT)):
            if self._page + step in pages:
                rect = self.ui.screen.place(Anchor.BOTTOM, (80, 80), step * 400, 16)
                yield Button(picture, rect, partial(self._turn_page, step), picture)

    def _turn_page(self, step: int) -> None:
        self._page += step
        self.focus = self._stages[self._page * PER_PAGE].id

    def _note_on(self, stage: Stage) -> str:
        village, expedition = self._profile.village, self._expedition
        if not village.is_open(stage):
            return self.ui.words(Word.STAGE_LOCKED)
        pack = Pack.of(expedition, expedition.rosters[stage.roster].kit, village)
        return self.ui.words(Word.STARTING_KIT, count=pack.orbs)

    def _paint_card(self, stage: Stage, card: Rect) -> None:
        """The boss, as a silhouette while the stage is locked; the number; a star for a win."""
        canvas, village = self.ui.canvas, self._profile.village
        art = boss_of(self._expedition, stage).art or Picture.BATTLE_PUFF
        at, size = card.centre.moved(up=card.height * 0.07), min(160, card.height * 0.55)
        if village.is_open(stage):
            canvas.picture(art, at, size)
        else:
            canvas.silhouette(art, at, size, MIST.towards(DEEP, 0.7))
            canvas.picture(Picture.EFFECT_SPEED_LOCK, card.centre.moved(up=card.height * 0.05), 48)
        canvas.text(str(stage.number), card.point(Anchor.TOP_LEFT, 26, 26), 32, LANTERN, within=40)
        if village.records.bosses.get(stage.id):
            canvas.picture(Picture.ICON_STAR, card.point(Anchor.TOP_RIGHT, 28, 28), 40)

    def _begin_run(self, stage: Stage) -> None:
        village, seed = self._profile.village, self._new_seed()
        run = Run.begin(self._expedition, self._stages, village, stage, seed)
        if isinstance(run, Run):
            continue_run(self.ui, self._profile, run)
        else:
            self.focus = stage.id
            self.ui.sound.cue(Cue.SFX_REFUSE)
