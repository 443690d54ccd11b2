"""The end of a run: how far it got, what was kept, what that can buy, and who has joined."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import Key
from game.render.battle.night import DUSK, LANTERN, MIST, draw_night_panel
from game.render.easing import smooth
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align
from game.rules.expedition.run.phases import Fate, Summary
from game.rules.expedition.run.run import Run
from game.rules.expedition.stage import Stage
from game.scenes.expedition.boss_view import picture_of
from game.scenes.flow import ToShrine, ToVillage
from game.scenes.night_menu import NightMenu
from game.scenes.party_emblem import emblem_of, party_button
from game.scenes.ui import Ui
from game.widgets.buttons import Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_progress_bar, night_tag_style

HEADINGS = {
    Fate.WENT_HOME: Word.FATE_HOME,
    Fate.CLEARED: Word.FATE_CLEARED,
    Fate.DEFEATED: Word.FATE_DEFEATED,
    Fate.QUIT: Word.FATE_QUIT,
}
SHEET = (800, 466)
PROGRESS_BAR, LINE, BUTTON = (680, 16), (680, 48), (112, 112)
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
        self.opened_parties = [
            party
            for party in run.expedition.parties.values()
            if party.is_open(village) and not party.is_open(run.starting_village)
        ]

    def buttons(self) -> list[Button]:
        opened = self.opened_parties[:1]
        left, right, *rest = self.ui.screen.moved(up=-268).row(2 + len(opened), BUTTON, 78)
        home, shrine = partial(self.ui.go, ToVillage()), partial(self.ui.go, ToShrine())
        can_buy, tag = bool(self.summary.affordable), self._tag
        return [
            Button(
                "village", left, home, Picture.HOME, labels=tag(Word.VILLAGE), keys=(Key.ESCAPE,)
            ),
            Button(
                "shrine", right, shrine, Picture.SHRINE, labels=tag(Word.SHRINE), beckons=can_buy
            ),
            *(
                party_button(self.ui, rect, party, ToVillage())
                for party, rect in zip(opened, rest, strict=True)
            ),
        ]

    def paint(self) -> None:
        canvas, sheet = self.ui.canvas, self.ui.screen.place(Anchor.CENTRE, SHEET, y=24)
        self.paint_background(Picture.VILLAGE_SCENE, self.ui.words(HEADINGS[self.summary.fate]))
        draw_night_panel(canvas, sheet.centre, sheet.size, radius=30)
        self._paint_progress(sheet.place(Anchor.TOP, PROGRESS_BAR, y=90))
        lines = list(self._lines())
        rows = sheet.moved(up=-144).column(len(lines), LINE, anchor=Anchor.TOP)
        for (picture, line), row in zip(lines, rows, strict=True):
            canvas.picture(picture, row.point(Anchor.LEFT), 46)
            canvas.text(line, row.point(Anchor.LEFT, 36), 26, WHITE, align=Align.LEFT, within=660)
        cells = sheet.inset(94, 16).row(MOST_TRAITS_SHOWN, (56, 56), anchor=Anchor.BOTTOM_LEFT)
        for trait, cell in zip(self.summary.affordable, cells, strict=False):
            canvas.picture(trait.art or Picture.ICON_STAR, cell.centre, 54)

    def _tag(self, word: Word) -> tuple[Label]:
        return (Label(self.ui.words(word), night_tag_style(20), (0, -70)),)

    def _lines(self) -> Iterator[tuple[str, str]]:
        """The picture and the text of each line."""
        words, summary = self.ui.words, self.summary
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
        if parties := self.opened_parties:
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
            canvas.text(name, part.centre.moved(up=50), 21, colour, within=part.width - 10)
