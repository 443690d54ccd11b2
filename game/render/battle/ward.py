"""A ward's badge, wherever one is shown."""

from game.content.pictures import Picture
from game.render.battle.night import DEEP
from game.render.flat.canvas import Canvas, Point
from game.render.flat.palette import INK
from game.rules.battle.sheets import Phase
from game.rules.battle.unit import Unit

LETTERING, LETTERING_WIDTH = 0.58, 0.5
"""As shares of the badge's size."""

QUESTION_MARK = "?"


def mark_of(warded: Unit | Phase) -> int | str | None:
    """What its badge says. The inspector gives a question in words."""
    return QUESTION_MARK if warded.question else warded.ward


def draw_ward(canvas: Canvas, ward: int | str, at: Point, size: float) -> None:
    """On a dark disc, so that it stands out from a foe of its own colour."""
    canvas.rounded_rect(at, (size, size), DEEP, alpha=0.85)
    canvas.picture(Picture.BATTLE_WARD, at, size)
    canvas.text(str(ward), at, size * LETTERING, INK, within=size * LETTERING_WIDTH)
