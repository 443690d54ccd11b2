"""The village gate: the screen that starts a run at any unlocked stage, with a moon and a seed."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.badges import draw_portrait
from game.render.battle.night import DEEP, LANTERN, MIST
from game.render.flat.background import BackgroundImage
from game.rules.battle.encounter import Encounter
from game.rules.battle.sheets import Name
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.roster import Tier
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.seeds import short_seed
from game.rules.expedition.stage import Stage
from game.rules.pack_ids import pack_of
from game.saves.profile import ActiveProfile
from game.saves.runs import RunSaver
from game.scenes.expedition.boss_view import name_of, picture_of
from game.scenes.expedition.transitions import continue_run
from game.scenes.flow import ToSeed, ToStages, ToVillage
from game.scenes.night_menu import NightMenu, box_button, emblem_button
from game.scenes.party_emblem import emblem_of, party_button
from game.scenes.ui import Ui
from game.scenes.village.emblems import knows_of_moons, moon_button
from game.scenes.village.heading_pages import draw_paged_heading, heading_arrows
from game.space.camera import Pixel
from game.widgets.buttons import Button, Label, corner
from game.widgets.layout import Anchor, Rect
from game.widgets.pager import PAGE_ARROWS, Pager, pages_of
from game.widgets.panels import TextStyle

MOST_COLUMNS, PER_PAGE = 5, 10
CARD, GAP, CARDS_HEIGHT = (176, 380), 12, 460
PARTY_ROW, NAME_ABOVE_BOTTOM = (160, 38), 66


class StagesScene(NightMenu):
    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        profile: ActiveProfile,
        saver: RunSaver,
        expedition: Expedition,
        stages: Sequence[Stage],
        pack_names: Mapping[str, Name],
        new_seed: Callable[[], int],
        plan: ToStages,
    ) -> None:
        first = next((stage for stage in stages if stage.id == plan.showing), stages[0])
        super().__init__(ui, background, focus=first.id)
        self._profile, self._expedition, self._stages = profile, expedition, stages
        self._saver, self._new_seed = saver, new_seed
        self._pack_names, self._plan, pages = pack_names, plan, _pages_of(stages)
        self._pager = Pager(pages, next(at for at, page in enumerate(pages) if first in page))
        self._party = expedition.party_of(profile.village)
        self._packs = {
            stage.id: Pack.of(expedition, expedition.rosters[stage.roster].kit, profile.village)
            for stage in stages
        }

    def buttons(self) -> list[Button]:
        return [
            self.ui.back_button(ToVillage()),
            *self._party_buttons(),
            *self._corner_buttons(),
            *self._cards(),
            *heading_arrows(self.ui.screen, self._pager, self._turn_page),
        ]

    def on_long_press(self, at: Pixel) -> None:
        """Shows a stage's note. A tap sets out at once, since the note is not needed to choose."""
        button = self.button_at(at)
        if button and any(stage.id == button.name for stage in self._stages):
            self.focus = button.name
            self.cancel()

    def paint(self) -> None:
        words, screen = self.ui.words, self.ui.screen
        name = self._pack_names.get(pack_of(self._pager.items[0].id), {})
        self.paint_background(Picture.VILLAGE_SCENE)
        draw_paged_heading(
            self.ui.canvas, self.ui.wording.name(name, words(Word.GATE)), self._pager
        )
        if purse := self._expedition.purse_for(self._profile.village):
            self.paint_note(words(Word.FIRST_PURSE, count=purse), screen.centre.moved(up=240))
        for stage in self._stages:
            if stage.id == self.focus:
                for row, note in enumerate(self._notes_on(stage)):
                    self.paint_note(note, screen.point(Anchor.BOTTOM, y=92 - 48 * row))

    def _cards(self) -> Iterator[Button]:
        """In centred rows of about equal length: six stages make two rows of three."""
        stages = self._pager.items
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
                Label(
                    name, TextStyle(25, colour, CARD[0] - 16), (0, NAME_ABOVE_BOTTOM - height / 2)
                ),
                contents=partial(self._paint_card, stage),
            )

    def _turn_page(self, step: int) -> None:
        self._pager.turn(step)
        if self.focus not in PAGE_ARROWS:
            self.focus = self._pager.items[0].id

    def _party_buttons(self) -> Iterator[Button]:
        if self._party:
            rect = corner(self.ui.screen, Anchor.TOP_RIGHT).moved(-10)
            yield party_button(self.ui, rect, self._party, self._plan)

    def _corner_buttons(self) -> Iterator[Button]:
        ui, seed, village = self.ui, self._plan.seed, self._profile.village
        left = corner(ui.screen, Anchor.BOTTOM_LEFT).moved(22, 8)
        right = corner(ui.screen, Anchor.BOTTOM_RIGHT).moved(-22, 8)
        if (moons := self._expedition.moons) and knows_of_moons(village.records):
            moon = moons[self._expedition.moon_of(village) - 1]
            yield moon_button(ui, left, moon, moons, self._plan)
        text = ui.words(Word.SEED) if seed is None else str(seed)
        yield emblem_button("seed", right, partial(ui.go, ToSeed(seed)), Picture.VILLAGE_SEED, text)

    def _bosses_of(self, stage: Stage) -> tuple[Encounter, ...]:
        """A run's seed picks one of them."""
        return self._expedition.rosters[stage.roster].pools[Tier.BOSS].fights

    def _notes_on(self, stage: Stage) -> list[str]:
        wording, words = self.ui.wording, self.ui.words
        if not self._profile.village.is_open(stage):
            return [words(Word.STAGE_LOCKED)]
        names = dict.fromkeys(name_of(wording, fight) for fight in self._bosses_of(stage))
        bosses = Word.BOSS_ONE_OF if len(names) > 1 else Word.BOSS_NAMED
        kit = words(Word.STARTING_KIT, count=self._packs[stage.id].orbs)
        return [words(bosses, name=", ".join(names)), kit]

    def _paint_card(self, stage: Stage, card: Rect) -> None:
        """The number, a star for a win, the possible bosses, and the party as it would set out."""
        canvas, village = self.ui.canvas, self._profile.village
        self._paint_bosses(stage, card.place(Anchor.TOP, (card.width - 8, card.height - 114), y=30))
        canvas.text(str(stage.number), card.point(Anchor.TOP_LEFT, 26, 26), 32, LANTERN, within=40)
        if village.records.bosses.get(stage.id):
            canvas.picture(Picture.ICON_STAR, card.point(Anchor.TOP_RIGHT, 28, 28), 40)
        if village.is_open(stage):
            self._paint_party(self._packs[stage.id], card.place(Anchor.BOTTOM, PARTY_ROW, y=8))
        else:
            canvas.picture(Picture.EFFECT_SPEED_LOCK, card.point(Anchor.BOTTOM, y=28), 36)

    def _paint_bosses(self, stage: Stage, area: Rect) -> None:
        """From the top right to the bottom left; as silhouettes while the stage is locked."""
        canvas, pictures = self.ui.canvas, dict.fromkeys(map(picture_of, self._bosses_of(stage)))
        size = min(area.width, area.height * (1 if len(pictures) == 1 else 0.54))
        centres = area.inset(size / 2, size / 2)
        for place, picture in enumerate(pictures):
            along = place / (len(pictures) - 1) if len(pictures) > 1 else 0.5
            at = centres.point(Anchor.TOP_RIGHT, centres.width * along, centres.height * along)
            if self._profile.village.is_open(stage):
                canvas.picture(picture, at, size)
            else:
                canvas.silhouette(picture, at, size, MIST.towards(DEEP, 0.7))

    def _paint_party(self, pack: Pack, row: Rect) -> None:
        canvas, numbers = self.ui.canvas, sorted(pack.party.board.numbers, reverse=True)
        count = len(numbers) + bool(self._party)
        side = min(row.height, row.width / count)
        cells = row.row(count, (side, side))
        if self._party:
            canvas.picture(emblem_of(self._party), cells.pop(0).centre, side)
        for number, cell in zip(numbers, cells, strict=True):
            hero = self._expedition.rulebook.heroes[number]
            draw_portrait(canvas, self.ui.costumes, hero, cell.centre, side)

    def _begin_run(self, stage: Stage) -> None:
        village, seed = self._profile.village, self._plan.seed
        if seed is None:
            seed = short_seed(self._new_seed())
        run = Run.begin_with_drawn_roads(self._expedition, self._stages, village, stage, seed)
        if isinstance(run, Run):
            continue_run(self.ui, self._saver, run)
        else:
            self.focus = stage.id
            self.ui.sound.cue(Cue.SFX_REFUSE)


def _pages_of(stages: Sequence[Stage]) -> list[Sequence[Stage]]:
    """Each pack's stages have pages of their own."""
    runs = (list(own) for _, own in groupby(stages, lambda stage: pack_of(stage.id)))
    return [page for run in runs for page in pages_of(run, PER_PAGE)]
