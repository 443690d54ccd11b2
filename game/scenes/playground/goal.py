"""The goal, in pictures: what there was, an arrow, and what to make."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.render.flat.canvas import Canvas, Point
from game.render.flat.numbers import Costumes, draw_formation, formation_width
from game.rules.magnets.bodies import ROWS
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import Kind, Puzzle

HEIGHT = 102
GAP, PADDING = 8, 26
ICON, NUMERAL = 70, 56
CORNER_BUTTONS = 240


@dataclass(frozen=True)
class Chip:
    number: int
    ticked: bool = False

    @property
    def orb_size(self) -> float:
        return min(32, 76 / (len(ROWS[self.number]) * 0.92 + 0.1))

    @property
    def width(self) -> float:
        return formation_width(self.number, self.orb_size) + (96 if self.number == 10 else 68)


def draw_goal(canvas: Canvas, costumes: Costumes, play: Play) -> None:
    """A count is not done until it is counted, so until then it gets no tick."""
    goal = play.puzzle.goal.numbers
    made = goal if play.free else () if play.ring else play.board.numbers
    draw_chips(
        canvas, costumes, [*_beginning(play.puzzle), Picture.ICON_ARROW, *chips_for(goal, made)]
    )


def draw_chips(canvas: Canvas, costumes: Costumes, items: Sequence[Chip | Picture]) -> None:
    widths = [item.width if isinstance(item, Chip) else ICON for item in items]
    width = sum(widths) + GAP * (len(items) - 1) + 2 * PADDING
    shrink = min((canvas.width - CORNER_BUTTONS) / width, 1.0)
    middle = Point(canvas.width / 2, canvas.height - 10 - HEIGHT * shrink / 2)
    canvas.panel(middle, (width * shrink, HEIGHT * shrink), radius=44 * shrink)
    left = PADDING - width / 2
    for item, item_width in zip(items, widths, strict=True):
        at = middle.moved((left + item_width / 2) * shrink)
        if isinstance(item, Chip):
            _draw_chip(canvas, costumes, item, at, shrink)
        else:
            canvas.picture(item, at, (48 if item is Picture.ICON_ARROW else ICON + 6) * shrink)
        left += item_width + GAP


def _beginning(puzzle: Puzzle) -> list[Chip | Picture]:
    if puzzle.kind is Kind.COUNT:
        return [Picture.ICON_RING, Picture.ICON_TAP]
    return [Chip(number) for number in puzzle.start]


def chips_for(wanted: Iterable[int], made: Iterable[int]) -> list[Chip]:
    spare, chips = Counter(made), []
    for number in wanted:
        chips.append(Chip(number, ticked=spare[number] > 0))
        spare[number] -= 1
    return chips


def _draw_chip(canvas: Canvas, costumes: Costumes, chip: Chip, at: Point, shrink: float) -> None:
    costume, width = costumes[chip.number], chip.width * shrink
    orbs_width = formation_width(chip.number, chip.orb_size) * shrink
    canvas.rounded_rect(
        at, (width, 86 * shrink), costume.numeral.towards(WHITE, 0.86), radius=28 * shrink
    )
    orbs_at = at.moved(12 * shrink + (orbs_width - width) / 2)
    draw_formation(canvas, costumes, chip.number, orbs_at, chip.orb_size * shrink)
    numeral_at = at.moved(orbs_width / 2 + 4 * shrink)
    canvas.text(str(chip.number), numeral_at, NUMERAL * shrink, costume.numeral)
    if chip.ticked:
        canvas.picture(Picture.YES, at.moved(width / 2 - 14 * shrink, -34 * shrink), 40 * shrink)
