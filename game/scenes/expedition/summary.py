"""The end of a run: how far it got, what was kept, what that can buy, and what it opened."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import Key
from game.render.battle.night import DUSK, LANTERN, MIST, draw_night_panel
from game.render.easing import smooth
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align
from game.rules.expedition.run.newly_opened import NewlyOpened
from game.rules.expedition.run.phases import Summary
from game.rules.expedition.run.run import Run
from game.rules.expedition.stage import Stage
from game.scenes.expedition.boss_view import picture_of
from game.scenes.expedition.opened_view import draw_opened, opened_things
from game.scenes.flow import JournalTab, ToJournal, ToShrine, ToVillage
from game.scenes.night_menu import NightMenu
from game.scenes.party_emblem import emblem_of, party_button
from game.scenes.ui import Ui
from game.scenes.village.emblems import journal_button, knows_of_moons, moon_button, moon_name
from game.scenes.village.past_run_view import FATE_WORDS
from game.widgets.buttons import Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_progress_bar, night_tag_style

SHEET, WIDE_SHEET, OPENED = (800, 466), (928, 466), (348, 312)
PROGRESS_BAR, BUTTON = (680, 16), (112, 112)
LINE_WIDTH, LINE_HEIGHT = 720, 44
SETTLED = 10.0
"""Seconds after which nothing moves."""
MOST_TRAITS_SHOWN = 12


class RunSummaryScene(NightMenu):
    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        run: Run,
        summary: Summary,
        stages: Sequence[Stage],
    ) -> None:
        super().__init__(ui, background, focus="shrine" if summary.affordable else "village")
        self.summary, self._stages = summary, stages
        self._bosses = [picture_of(run.boss_of(stage)) for stage in stages]
        village, traits = run.village, run.expedition.traits.values()
        self._shrine_has_more = any(village.price_of(trait) is not None for trait in traits)
        self._expedition, self._seed = run.expedition, run.seed
        self._moon = run.moon if knows_of_moons(village.records) else 0
        self.opened = NewlyOpened.between(run.starting_village, village, run.expedition)

    def buttons(self) -> list[Button]:
        makers = list(self._ways_to_the_opened())
        left, right, *rest = self.ui.screen.moved(up=-268).row(2 + len(makers), BUTTON, 62)
        home, shrine = partial(self.ui.go, ToVillage()), partial(self.ui.go, ToShrine())
        can_buy, tag = bool(self.summary.affordable), self._tag
        return [
            Button(
                "village", left, home, Picture.HOME, labels=tag(Word.VILLAGE), keys=(Key.ESCAPE,)
            ),
            Button(
                "shrine", right, shrine, Picture.SHRINE, labels=tag(Word.SHRINE), beckons=can_buy
            ),
            *(make(rect) for make, rect in zip(makers, rest, strict=True)),
        ]

    def paint(self) -> None:
        ui, canvas = self.ui, self.ui.canvas
        things = list(opened_things(ui.wording, self.opened, self._expedition.moons))
        sheet = ui.screen.place(Anchor.CENTRE, WIDE_SHEET if things else SHEET, y=24)
        self.paint_background(Picture.VILLAGE_SCENE, ui.words(FATE_WORDS[self.summary.fate]))
        draw_night_panel(canvas, sheet.centre, sheet.size, radius=30)
        self._paint_progress(sheet.place(Anchor.TOP, PROGRESS_BAR, y=90))
        width = sheet.width - OPENED[0] - 52 if things else LINE_WIDTH
        margin = 20 if things else (sheet.width - width) / 2
        self._paint_lines(sheet.place(Anchor.BOTTOM_LEFT, (width, OPENED[1]), margin, 14))
        if things:
            panel = sheet.place(Anchor.BOTTOM_RIGHT, OPENED, 16, 16)
            draw_opened(
                canvas, ui.wording, things, panel, SETTLED if ui.reduced_motion else self.age
            )

    def _ways_to_the_opened(self) -> Iterator[Callable[[Rect], Button]]:
        """Each makes a button in the rectangle that it is given."""
        ui, opened, expedition = self.ui, self.opened, self._expedition
        if opened.parties:
            yield lambda rect: party_button(ui, rect, opened.parties[0], ToVillage())
        if opened.moons:
            yield lambda rect: moon_button(
                ui, rect, opened.moons[-1], expedition.moons, ToVillage()
            )
        if opened.unlocks:
            row = expedition.unlocks.index(opened.unlocks[0])
            deeds = ToJournal(JournalTab.DEEDS, row, f"opens_{row}_0")
            yield lambda rect: journal_button(ui, rect, deeds)

    def _paint_lines(self, area: Rect) -> None:
        """Under them, the traits that can now be bought."""
        canvas, lines = self.ui.canvas, list(self._lines())
        rows = area.column(len(lines), (area.width, LINE_HEIGHT), anchor=Anchor.TOP)
        for (picture, line), row in zip(lines, rows, strict=True):
            canvas.picture(picture, row.point(Anchor.LEFT, 23), 42)
            at = row.point(Anchor.LEFT, 58)
            canvas.text(line, at, 26, WHITE, align=Align.LEFT, within=row.width - 58)
        side = min(52, (area.width - 56) / MOST_TRAITS_SHOWN)
        cells = (
            rows[-1]
            .moved(56, -LINE_HEIGHT - 2)
            .row(MOST_TRAITS_SHOWN, (side, side), 0, Anchor.LEFT)
        )
        for trait, cell in zip(self.summary.affordable, cells, strict=False):
            canvas.picture(trait.art or Picture.ICON_STAR, cell.centre, side - 2)

    def _tag(self, word: Word) -> tuple[Label]:
        return (Label(self.ui.words(word), night_tag_style(20), (0, -70)),)

    def _lines(self) -> Iterator[tuple[str, str]]:
        """The picture and the text of each line."""
        words, summary = self.ui.words, self.summary
        seed, moons = words(Word.SEED_NUMBERED, count=self._seed), self._expedition.moons
        moon = f", {moon_name(self.ui.wording, moons[self._moon - 1])}" if self._moon else ""
        yield Picture.VILLAGE_SEED, seed + moon
        yield (
            Picture.FIGHT,
            words(Word.SUMMARY_FIGHTS, count=summary.fights_won, level=summary.level),
        )
        coins = words(Word.SUMMARY_COINS, done=summary.coins_kept, total=summary.coins_earned)
        yield Picture.ROAD_COIN, coins
        if item := summary.item:
            name = self.ui.wording.name(item.name, item.id)
            yield item.art or Picture.ROAD_CHEST, words(Word.SUMMARY_ITEM, name=name)
        else:
            yield Picture.ROAD_CHEST, words(Word.SUMMARY_NO_ITEM)
        if parties := self.opened.parties:
            names = ", ".join(self.ui.wording.name(party.name, party.id) for party in parties)
            yield emblem_of(parties[0]), words(Word.PARTY_OPENED, name=names)
        if self._shrine_has_more:
            yield Picture.SHRINE, words(Word.CAN_BUY if summary.affordable else Word.CANNOT_BUY)

    def _paint_progress(self, bar: Rect) -> None:
        """A bar across all the stages, filled as far as the run got. Each ends in its boss."""
        canvas, stages, summary = self.ui.canvas, self._stages, self.summary
        reached = (summary.stage.number - 1 + summary.progress) / len(stages)
        shown = reached * (1.0 if self.ui.reduced_motion else smooth(self.age))
        filled = max(bar.width * shown, bar.height)
        draw_progress_bar(canvas, bar, filled / bar.width, LANTERN, DUSK)
        parts = bar.row(len(stages), (bar.width / len(stages), bar.height))
        for count, (stage, part) in enumerate(zip(stages, parts, strict=True), start=1):
            passed = filled >= part.width * count - 0.5
            canvas.picture(self._bosses[count - 1], part.point(Anchor.RIGHT), 64, grey=not passed)
            colour = WHITE if stage.number <= summary.stage.number else MIST
            name = self.ui.wording.name(stage.name, stage.id)
            canvas.text(name, part.centre.moved(up=50), 21, colour, within=part.width - 24)
