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
    _scrolled_to: float | None = None
    """The first row in view, once a finger has scrolled the list."""

    @property
    def selected(self) -> Item:
        return self.items[self.index]

    @property
    def first_shown(self) -> int:
        """The selected row stays in the middle, except near the ends or after `scroll`."""
        centred = self.index - self.rows_shown // 2
        return round(self._in_range(centred if self._scrolled_to is None else self._scrolled_to))

    def scroll(self, rows: float) -> None:
        """Moves the view down the list, and leaves the selection where it is."""
        first = self.first_shown if self._scrolled_to is None else self._scrolled_to
        self._scrolled_to = self._in_range(first + rows)

    def select(self, item: Item) -> None:
        self.index = self.items.index(item)

    def step(self, by: int) -> None:
        """Moves the selection down the list, and round from its end to its start."""
        self.index, self._scrolled_to = (self.index + by) % len(self.items), None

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

    def _in_range(self, first: float) -> float:
        return min(max(first, 0), max(len(self.items) - self.rows_shown, 0))
