"""The items and traits that act in a battle by themselves, in a row beside the hourglass."""

import math
from collections.abc import Mapping

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.input.battle_input import PointerTarget
from game.render.battle.night import LANTERN, RIM, draw_night_panel
from game.render.flat.canvas import Align, Point
from game.rules.expedition.run.perks import Perk
from game.scenes.kit import Kit

ICON = 42
FROM_MIDDLE, FROM_EDGE = 124, 196
NOTE = (300, 110)


class PerkIcons:
    def __init__(self, kit: Kit, perks: Mapping[Perk, int]) -> None:
        self._kit = kit
        self._ranks = [(perk, rank) for perk, rank in perks.items() if perk.aid]

    def __len__(self) -> int:
        return len(self._ranks)

    def home_of(self, perk_icon: int) -> Point:
        canvas, last = self._kit.canvas, len(self) - 1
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
        """The one being read comes to the front, and says what it does."""
        canvas = self._kit.canvas
        for perk_icon in sorted(range(len(self)), key=lambda perk_icon: perk_icon == read):
            at, (perk, _) = self.home_of(perk_icon), self._ranks[perk_icon]
            draw_night_panel(
                canvas, at, (ICON - 4, ICON - 4), fill=LANTERN if perk_icon == read else RIM
            )
            canvas.picture(perk.art or Picture.ICON_STAR, at, ICON - 4)
        if read is not None:
            below = self.home_of(read).moved(up=-(ICON + NOTE[1]) / 2 - 8)
            self._draw_note(*self._ranks[read], below)

    def _draw_note(self, perk: Perk, rank: int, at: Point) -> None:
        kit, canvas = self._kit, self._kit.canvas
        corner, room = at.moved(14 - NOTE[0] / 2, NOTE[1] / 2), NOTE[0] - 28
        draw_night_panel(canvas, at, NOTE, radius=14, rim=LANTERN)
        name = kit.wording.name(perk.name, perk.id)
        canvas.text(name, corner.moved(up=-20), 22, LANTERN, align=Align.LEFT, within=room)
        about = [kit.perk_text(perk, rank)]
        canvas.paragraph(about, corner.moved(up=-38), 19, WHITE, (room, NOTE[1] - 44))
