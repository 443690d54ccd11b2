"""A ward's badge, wherever one is shown."""

from game.content.battle.rules_text import RulesText
from game.content.colour import WHITE
from game.content.pictures import Picture
from game.render.battle.night import DEEP, LANTERN, draw_night_panel
from game.render.flat.canvas import Canvas, Point
from game.render.flat.palette import CREAM, INK
from game.rules.battle.questions import Blow, QuestionKind, WardQuestion
from game.rules.battle.sheets import Phase, Sheet
from game.rules.battle.unit import Unit

LETTERING, LETTERING_WIDTH = 0.58, 0.5
QUESTION_LETTERING, QUESTION_WIDTH, BLOWS_LETTERING = 0.46, 0.98, 0.36
"""As shares of the badge's size."""

Ward = int | WardQuestion


def ward_of(warded: Unit | Phase | Sheet) -> Ward | None:
    return warded.ward or warded.question


def draw_ward(canvas: Canvas, rules: RulesText, ward: Ward, at: Point, size: float) -> None:
    """On a dark disc, so that it stands out from a foe of its own colour."""
    canvas.rounded_rect(at, (size, size), DEEP, alpha=0.85)
    canvas.picture(Picture.BATTLE_WARD, at, size)
    if isinstance(ward, int):
        canvas.text(str(ward), at, size * LETTERING, INK, within=size * LETTERING_WIDTH)
        return
    mark, lettering, room = rules.mark(ward), size * QUESTION_LETTERING, size * QUESTION_WIDTH
    label = canvas.width_of(mark, lettering, room) + 6, lettering + 2
    draw_night_panel(canvas, at, label, radius=6, rim=DEEP, fill=CREAM)
    canvas.text(mark, at, lettering, INK, within=room)


def draw_blows(
    canvas: Canvas, question: WardQuestion, blows: tuple[Blow, ...], badge: Point, size: float
) -> None:
    """Over the badge, those that count towards the answer so far."""
    numbers = [str(blow.number) for blow in blows]
    text = "+".join([*numbers, "?"]) if question.kind is QuestionKind.SUM else ", ".join(numbers)
    lettering, room = size * BLOWS_LETTERING + 2, size * 1.5
    at = badge.moved(up=(size + lettering) / 2)
    label = canvas.width_of(text, lettering, room) + 10, lettering + 2
    draw_night_panel(canvas, at, label, rim=LANTERN)
    canvas.text(text, at, lettering, WHITE, within=room)
