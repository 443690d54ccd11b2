"""The items and traits that act in a battle by themselves, in a row beside the hourglass."""

import math
from collections.abc import Mapping

from game.content.pictures import Picture
from game.input.battle_input import PointerTarget
from game.render.battle.keywords import keywords_of_perk
from game.render.battle.night import LANTERN, RIM, draw_night_panel
from game.render.flat.canvas import Point
from game.rules.expedition.run.perks import Perk
from game.scenes.ui import Ui
from game.widgets.tooltip import LARGE_TOOLTIP, SMALL_TOOLTIP, draw_keyword_tooltip, draw_tooltip

ICON = 42
FROM_MIDDLE, FROM_EDGE = 124, 196


class PerkIcons:
    def __init__(self, ui: Ui, perks: Mapping[Perk, int]) -> None:
        self._ui = ui
        self._ranks = [(perk, rank) for perk, rank in perks.items() if perk.aid]

    def __len__(self) -> int:
        return len(self._ranks)

    def home_of(self, perk_icon: int) -> Point:
        canvas, last = self._ui.canvas, len(self) - 1
        room = canvas.width / 2 - FROM_MIDDLE - FROM_EDGE
        spacing = min(ICON + 2, room / max(last, 1))
        return Point(canvas.width - FROM_EDGE - (last - perk_icon) * spacing, canvas.height - 46)

    def spot_at(self, point: Point) -> PointerTarget | None:
        away = [math.dist(self.home_of(perk_icon), point) for perk_icon in range(len(self))]
        return (
            PointerTarget(perk_icon=away.index(min(away)))
            if away and min(away) < ICON / 2
            else None
        )

    def draw(self, read: int | None) -> None:
        """The icon at index `read` is drawn on top, with its tooltip."""
        canvas = self._ui.canvas
        for perk_icon in sorted(range(len(self)), key=lambda perk_icon: perk_icon == read):
            at, (perk, _) = self.home_of(perk_icon), self._ranks[perk_icon]
            draw_night_panel(
                canvas, at, (ICON - 4, ICON - 4), fill=LANTERN if perk_icon == read else RIM
            )
            canvas.picture(perk.art or Picture.ICON_STAR, at, ICON - 4)
        if read is not None:
            perk, rank = self._ranks[read]
            below = self.home_of(read).moved(up=-(ICON + LARGE_TOOLTIP.size[1]) / 2 - 8)
            wording = self._ui.wording
            name, about = wording.name(perk.name, perk.id), wording.perk(perk, rank)
            draw_tooltip(canvas, below, LARGE_TOOLTIP, name, about)
            step = SMALL_TOOLTIP.size[1] + 8
            first = below.moved(up=-(LARGE_TOOLTIP.size[1] + step) / 2 - 4)
            for place, keyword in enumerate(keywords_of_perk(perk)):
                draw_keyword_tooltip(canvas, wording, first.moved(up=-place * step), keyword)
