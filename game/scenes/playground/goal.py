"""Draws an objective's banner: a row of pictures and number chips."""

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.render.flat.canvas import Canvas, Point
from game.render.flat.numbers import Costumes, draw_formation, formation_width
from game.rules.magnets.bodies import ROWS
from game.rules.magnets.objectives.description import Chip, PictureName
from game.rules.magnets.play import Play
from game.widgets.layout import Rect

HEIGHT = 102
GAP, PADDING = 8, 26
ICON, NUMERAL = 70, 56
CORNER_BUTTONS = 240


def banner_rect(canvas: Canvas, play: Play) -> Rect:
    width = sum(item_width + GAP for _, item_width in _items_of(play)) - GAP + 2 * PADDING
    shrink = min((canvas.width - CORNER_BUTTONS) / width, 1.0)
    middle = Point(canvas.width / 2, canvas.height - 10 - HEIGHT * shrink / 2)
    return Rect(middle, width * shrink, HEIGHT * shrink)


def draw_banner(canvas: Canvas, costumes: Costumes, play: Play) -> None:
    rect = banner_rect(canvas, play)
    middle, shrink = rect.centre, rect.height / HEIGHT
    canvas.panel(middle, rect.size, radius=44 * shrink)
    left = PADDING - rect.width / shrink / 2
    for item, item_width in _items_of(play):
        at = middle.moved((left + item_width / 2) * shrink)
        if isinstance(item, Chip):
            _draw_chip(canvas, costumes, item, at, shrink)
        else:
            picture = Picture(item)
            canvas.picture(
                picture, at, (48 if picture is Picture.ICON_ARROW else ICON + 6) * shrink
            )
        left += item_width + GAP


def _items_of(play: Play) -> list[tuple[Chip | PictureName, float]]:
    """Each with its width."""
    banner = play.objective.banner(play.board)
    items = (*banner.given, *banner.wanted)
    return [(item, _width_of(item) if isinstance(item, Chip) else ICON) for item in items]


def _orb_size_of(chip: Chip) -> float:
    return min(32, 76 / (len(ROWS[chip.number]) * 0.92 + 0.1))


def _width_of(chip: Chip) -> float:
    return formation_width(chip.number, _orb_size_of(chip)) + (96 if chip.number == 10 else 68)


def _draw_chip(canvas: Canvas, costumes: Costumes, chip: Chip, at: Point, shrink: float) -> None:
    costume, width = costumes[chip.number], _width_of(chip) * shrink
    orbs_width = formation_width(chip.number, _orb_size_of(chip)) * shrink
    canvas.rounded_rect(
        at, (width, 86 * shrink), costume.numeral.towards(WHITE, 0.86), radius=28 * shrink
    )
    orbs_at = at.moved(12 * shrink + (orbs_width - width) / 2)
    draw_formation(canvas, costumes, chip.number, orbs_at, _orb_size_of(chip) * shrink)
    numeral_at = at.moved(orbs_width / 2 + 4 * shrink)
    canvas.text(str(chip.number), numeral_at, NUMERAL * shrink, costume.numeral)
    if chip.ticked:
        canvas.picture(Picture.YES, at.moved(width / 2 - 14 * shrink, -34 * shrink), 40 * shrink)
