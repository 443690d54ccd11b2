"""The shrine, where coins buy lasting traits. Giving a trait back refunds its whole price."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import DELETE
from game.render.battle.keywords import (
    draw_keywords,
    keywords_of_perk,
)
from game.render.battle.night import DUSK, LANTERN, MIST, RED, RIM, draw_night_panel
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.village import Village
from game.rules.pack_ids import pack_of
from game.saves.profile import ActiveProfile
from game.scenes.flow import ToVillage
from game.scenes.night_menu import NightMenu, box_button
from game.scenes.ui import Ui
from game.scenes.village.heading_pages import draw_paged_heading, heading_arrows
from game.widgets.buttons import Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.pager import PAGE_ARROWS, Pager, pages_of
from game.widgets.panels import TextStyle

COLUMNS, PER_PAGE, GAP = 4, 12, 12
PLAQUES, PLAQUE = (924, 430), (222, 128)
DETAIL = (924, 142)
KEYWORDS_HEIGHT = 32
TRAIT_NAME = TextStyle(22, WHITE, 116, Align.LEFT)


class ShrineScene(NightMenu):
    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        profile: ActiveProfile,
        traits: Mapping[str, Perk],
    ) -> None:
        listed = sorted(traits.values(), key=lambda trait: (pack_of(trait.id), trait.prices))
        self._traits = {trait.id: trait for trait in listed}
        self._pager = Pager(pages_of(listed, PER_PAGE))
        super().__init__(ui, background, focus=next(iter(self._traits), "back"))
        self._profile = profile
        self._shown = self._traits.get(self.focus)

    def buttons(self) -> list[Button]:
        arrows = heading_arrows(self.ui.screen, self._pager, self._turn_page)
        buttons = [self.ui.back_button(ToVillage()), *arrows, *self._plaques()]
        if self._shown and self._profile.village.rank_of(self._shown):
            label = Label(self.ui.words(Word.GIVE_BACK), TextStyle(18, MIST, 124), (0, -50))
            give_back = Button(
                "give_back",
                Rect.square(self._detail.point(Anchor.RIGHT, 70, 12), 76),
                partial(self._change, Village.give_back, self._shown),
                Picture.MINUS,
                labels=(label,),
                keys=DELETE,
            )
            buttons.append(give_back)
        return buttons

    def is_described(self, button: Button) -> bool:
        return button.name in self._traits

    def advance(self, seconds: float) -> None:
        self._shown = self._traits.get(self.focus, self._shown)

    def paint(self) -> None:
        self.paint_background(Picture.VILLAGE_SCENE)
        draw_paged_heading(self.ui.canvas, self.ui.words(Word.SHRINE), self._pager)
        self.paint_purse(self._profile.village.coins)
        if self._shown:
            self._paint_detail(self._shown)
            self.paint_tap_again(self._detail.point(Anchor.TOP_RIGHT, 260))

    @property
    def _detail(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, DETAIL, y=-281)

    def _plaques(self) -> Iterator[Button]:
        area, traits = self.ui.screen.place(Anchor.CENTRE, PLAQUES, y=11), self._pager.items
        cells = area.grid(len(traits), COLUMNS, PLAQUE, (GAP, GAP), Anchor.TOP_LEFT)
        for trait, cell in zip(traits, cells, strict=True):
            name = self.ui.wording.name(trait.name, trait.id)
            yield box_button(
                trait.id,
                cell,
                partial(self._change, Village.buy, trait),
                Label(name, TRAIT_NAME, (-12, cell.height * 0.27)),
                contents=partial(self._paint_plaque, trait),
            )

    def _paint_plaque(self, trait: Perk, plaque: Rect) -> None:
        """Its picture, a pip for each rank, and the price of the next rank."""
        canvas, village, at = self.ui.canvas, self._profile.village, plaque.centre
        canvas.picture(trait.art or Picture.ICON_STAR, at.moved(-62), 88)
        for rank in range(trait.ranks):
            pip = at.moved(-2 + min(22, 110 / trait.ranks) * rank)
            fill = LANTERN if rank < village.rank_of(trait) else DUSK
            draw_night_panel(canvas, pip, (13, 13), rim=RIM, fill=fill)
        price, line = village.price_of(trait), at.moved(up=-plaque.height * 0.27)
        if price is None:
            canvas.picture(Picture.YES, line.moved(2), 32)
        else:
            canvas.picture(Picture.ROAD_COIN, line.moved(1), 26)
            colour = LANTERN if price <= village.coins else RED
            canvas.text(str(price), line.moved(20), 24, colour, align=Align.LEFT, within=80)

    def _paint_detail(self, trait: Perk) -> None:
        canvas, wording, panel = self.ui.canvas, self.ui.wording, self._detail
        rank = self._profile.village.rank_of(trait)
        lines = [
            f"{wording.words(word)}: {wording.perk(trait, level)}"
            for word, level in ((Word.RANK_NOW, rank), (Word.RANK_NEXT, rank + 1))
            if 1 <= level <= trait.ranks
        ]
        keywords = keywords_of_perk(trait)
        foot = KEYWORDS_HEIGHT * bool(keywords)
        text = panel.place(Anchor.TOP_LEFT, (panel.width - 274, panel.height - 46 - foot), 128, 42)
        top_left, name = text.point(Anchor.TOP_LEFT), wording.name(trait.name, trait.id)
        draw_night_panel(canvas, panel.centre, panel.size, radius=22)
        canvas.picture(trait.art or Picture.ICON_STAR, panel.point(Anchor.LEFT, 64), 100)
        canvas.text(name, top_left.moved(up=16), 28, LANTERN, align=Align.LEFT, within=600)
        canvas.paragraph(lines, top_left, 24, WHITE, text.size, centred=True)
        draw_keywords(canvas, wording, keywords, text.point(Anchor.BOTTOM_LEFT), (text.width, foot))

    def _turn_page(self, step: int) -> None:
        self._pager.turn(step)
        self._shown = self._pager.items[0]
        if self.focus not in PAGE_ARROWS:
            self.focus = self._shown.id

    def _change(self, how: Callable[[Village, Perk], Village | Refusal], trait: Perk) -> None:
        self.focus, self._shown = trait.id, trait
        village = how(self._profile.village, trait)
        if isinstance(village, Village):
            self._profile.save_village(village)
        self.ui.sound.cue(Cue.SFX_COIN if isinstance(village, Village) else Cue.SFX_REFUSE)
