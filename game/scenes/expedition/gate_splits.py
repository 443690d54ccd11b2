"""The splits that a gate takes, as a row of buttons with each one's prize."""

from collections.abc import Callable, Iterator
from functools import partial

from game.content.colour import WHITE
from game.render.battle.night import DEEP, MINT
from game.rules.expedition.run.phases import AtGate
from game.rules.expedition.run.prizes import GateSplit
from game.scenes.expedition.prize_view import picture_of_prize
from game.scenes.night_menu import box_button
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect

SPLIT, GAP, ORB = (200, 78), 8, 36


def split_buttons(ui: Ui, gate: AtGate, choose: Callable[[int], None]) -> Iterator[Button]:
    """None for a gate that takes only its own numbers."""
    splits = gate.splits if gate.splits[1:] else ()
    under_the_banner = ui.screen.place(Anchor.TOP, (ui.screen.width, SPLIT[1]), y=124)
    for index, cell in enumerate(under_the_banner.row(len(splits), SPLIT, GAP)):
        draw = partial(_draw_split, ui, splits[index])
        yield box_button(f"split_{index}", cell, partial(choose, index), contents=draw)


def _draw_split(ui: Ui, split: GateSplit, box: Rect) -> None:
    canvas = ui.canvas
    size = min(ORB, (box.width - 20) / len(split.numbers))
    cells = box.inset(0, 6).row(len(split.numbers), (size, ORB), anchor=Anchor.TOP)
    for number, cell in zip(split.numbers, cells, strict=True):
        canvas.orb(ui.costumes[number].orb, cell.centre, size - 2)
        canvas.text(str(number), cell.centre, 25, WHITE, outline=DEEP, within=size - 8)
    text, room = ", ".join(ui.wording.prize(split.prize)), box.width - 60
    at = box.point(Anchor.BOTTOM, 17, 20)
    canvas.picture(
        picture_of_prize(split.prize), at.moved(-canvas.width_of(text, 21, room) / 2 - 19), 30
    )
    canvas.text(text, at, 21, MINT, within=room)
