"""A list that shows some of its items at a time, and scrolls to keep the selected one in view."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.render.battle.night import DEEP, LANTERN
from game.render.flat.canvas import Canvas
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_box

Item = TypeVar("Item")

BAR_WIDTH, BAR_GAP = 10, 6


@dataclass
class ScrollList(Generic[Item]):
    items: Sequence[Item]
    rows_shown: int
    row_height: float
    index: int = 0

    @property
    def selected(self) -> Item:
        return self.items[self.index]

    @property
    def first_shown(self) -> int:
        """The selected row stays in the middle, except near the ends."""
        last_start = max(len(self.items) - self.rows_shown, 0)
        return min(max(self.index - self.rows_shown // 2, 0), last_start)

    def select(self, item: Item) -> None:
        self.index = self.items.index(item)

    def step(self, by: int) -> None:
        """Moves the selection down the list, and round from its end to its start."""
        self.index = (self.index + by) % len(self.items)

    def rows(self, area: Rect) -> list[tuple[Item, Rect]]:
        """The items in view. A full page of them fills the area."""
        shown = self.items[self.first_shown :][: self.rows_shown]
        gap = (area.height - self.rows_shown * self.row_height) / max(self.rows_shown - 1, 1)
        cells = area.column(len(shown), (area.width, self.row_height), gap, Anchor.TOP)
        return list(zip(shown, cells, strict=True))

    def draw_scroll_bar(self, canvas: Canvas, area: Rect) -> None:
        """Left of the area, if there are more items than fit."""
        if len(self.items) > self.rows_shown:
            track = area.place(Anchor.LEFT, (BAR_WIDTH, area.height), -BAR_WIDTH - BAR_GAP)
            pitch = area.height / len(self.items)
            thumb = (BAR_WIDTH, self.rows_shown * pitch)
            draw_box(canvas, track, DEEP)
            draw_box(canvas, track.place(Anchor.TOP, thumb, y=self.first_shown * pitch), LANTERN)
