"""Two arrows that turn the pages of a night screen, and a caption between them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.render.flat.canvas import Canvas
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect

Item = TypeVar("Item")

PAGE_ARROWS = {
    "previous": (-1, Anchor.LEFT, Picture.PAGE_LEFT),
    "next": (1, Anchor.RIGHT, Picture.PAGE_RIGHT),
}


def pages_of(items: Sequence[Item], each: int) -> list[Sequence[Item]]:
    """One empty page, if there are no items."""
    return [items[page * each :][:each] for page in range(max(math.ceil(len(items) / each), 1))]


@dataclass
class Pager(Generic[Item]):
    """It goes round from the last page to the first, so that an arrow never loses the focus."""

    pages: Sequence[Sequence[Item]]
    index: int = 0

    @property
    def items(self) -> Sequence[Item]:
        return self.pages[self.index]

    def turn(self, by: int) -> None:
        self.index = (self.index + by) % len(self.pages)

    def buttons(self, row: Rect) -> list[Button]:
        size = (row.height, row.height)
        return [
            Button(name, row.place(end, size), partial(self.turn, step), picture)
            for name, (step, end, picture) in PAGE_ARROWS.items()
            if len(self.pages) > 1
        ]

    def draw_caption(self, canvas: Canvas, row: Rect, text: str = "") -> None:
        """By default, the number of the page."""
        if text or len(self.pages) > 1:
            text = text or f"{self.index + 1}/{len(self.pages)}"
            canvas.text(text, row.centre, 24, WHITE, within=row.width - 2 * row.height - 8)
