"""Cards and perks as small named pictures, one of which is shown in full."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.wording import Wording
from game.render.battle.night import DEEP, LANTERN, MINT, draw_night_panel
from game.render.flat.canvas import Align, Canvas
from game.rules.battle.cards import Card
from game.rules.expedition.run.perks import Perk, Perks
from game.scenes.battle.hand import draw_cost
from game.scenes.descriptions import draw_card_in_full, draw_perk_in_full
from game.scenes.ui import Ui
from game.widgets.buttons import Button, ButtonState
from game.widgets.layout import Anchor, Extent, Rect
from game.widgets.panels import draw_box

LARGEST_CELL, NAME_HEIGHT = (146, 146), 36


class Entry(NamedTuple):
    held: Card | Perk
    times: int
    """The copies of a card, or the rank of a perk."""


Entries = Mapping[str, Entry]
"""By the name of its button."""


def card_entries(cards: Iterable[Card]) -> Entries:
    """The cheapest first. An upgraded copy is an entry of its own, after the plain ones."""
    counted = Counter(sorted(cards, key=lambda card: (card.cost, card.id)))
    return {f"card_{card.id}": Entry(card, copies) for card, copies in counted.items()}


def perk_entries(perks: Perks) -> Entries:
    return {f"perk_{index}": Entry(*ranked) for index, ranked in enumerate(perks.items())}


def entry_buttons(
    ui: Ui, entries: Entries, area: Rect, shown: Entry | None, show: Callable[[str], None]
) -> list[Button]:
    """In a grid whose cells are as large as will fit."""
    if not entries:
        return []
    count = len(entries)
    columns = max(range(1, count + 1), key=lambda each: _cell_rating(area, count, each))
    cells = area.grid(count, columns, _cell(area, count, columns), anchor=Anchor.TOP_LEFT)
    return [
        Button(
            name,
            cell,
            partial(show, name),
            face=partial(_draw_face, ui.wording, name, entry, entry is shown),
            round=False,
        )
        for (name, entry), cell in zip(entries.items(), cells, strict=True)
    ]


def draw_entry_in_full(ui: Ui, panel: Rect, entry: Entry) -> None:
    draw_night_panel(ui.canvas, panel.centre, panel.size, radius=26)
    if isinstance(entry.held, Card):
        draw_card_in_full(ui.canvas, ui.wording, panel, entry.held)
    else:
        draw_perk_in_full(ui.canvas, ui.wording, panel, entry.held, entry.times)


def _cell(area: Rect, count: int, columns: int) -> Extent:
    width, height = area.width / columns, area.height / math.ceil(count / columns)
    return min(width, LARGEST_CELL[0]), min(height, LARGEST_CELL[1])


def _cell_rating(area: Rect, count: int, columns: int) -> tuple[float, float]:
    """The shorter side counts first, and then the width that the grid fills."""
    width, height = _cell(area, count, columns)
    return min(width, height - NAME_HEIGHT / 3), width * columns


def _draw_face(
    wording: Wording, name: str, entry: Entry, is_shown: bool, canvas: Canvas, state: ButtonState
) -> None:
    if is_shown:
        draw_box(canvas, state.rect, LANTERN, radius=14, alpha=0.35)
    canvas.cached(name, _draw_entry, wording, entry, state.rect)


def _draw_entry(canvas: Canvas, wording: Wording, entry: Entry, cell: Rect) -> None:
    held, side = entry.held, min(cell.width - 4, cell.height - NAME_HEIGHT)
    picture, colour = cell.place(Anchor.TOP, (side, side), y=2), WHITE
    corners = picture.inset(max(side + 12 - cell.width, 0) / 2 - 6, 0)
    canvas.picture(held.art or Picture.ICON_STAR, picture.centre, side)
    if isinstance(held, Card):
        draw_cost(canvas, held, corners.point(Anchor.TOP_LEFT, 12, 14))
        if held.is_upgraded:
            canvas.picture(Picture.BATTLE_UPGRADE, corners.point(Anchor.TOP_RIGHT, 12, 14), 28)
            colour = MINT
    if entry.times > 1:
        at = corners.point(Anchor.BOTTOM_RIGHT, 12, 10)
        canvas.text(f"x{entry.times}", at, 21, WHITE, outline=DEEP)
    name, room = [wording.name(held.name, held.id)], (cell.width - 6, NAME_HEIGHT)
    top_left, size = cell.point(Anchor.TOP_LEFT, 3, side), min(22, cell.width // 5.5)
    canvas.paragraph(name, top_left, size, colour, room, centred=True, align=Align.CENTRE)
