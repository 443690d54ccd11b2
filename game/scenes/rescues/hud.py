"""What lies over a rescue: the day's paw prints, and the whole sum."""

from collections.abc import Sequence

from game.content.pictures import Picture, Pose, animal_picture
from game.render.easing import overshoot
from game.render.flat.canvas import Point
from game.render.flat.numbers import draw_sentence, sentence_width
from game.render.flat.palette import GOLD
from game.rules.magnets.sums import Sum
from game.rules.rescues.day import RESCUES_A_DAY
from game.scenes.ui import Ui
from game.widgets.layout import Anchor

PAW, PAW_STEP = 34, 35
SUM_SIZE, SUM_HEIGHT, SUM_MARGIN = 76, 98, 40
DAY_WIDTH = (RESCUES_A_DAY + 1) * PAW_STEP + 22


def draw_day(ui: Ui, rescued: Sequence[str], since_last: float) -> None:
    """A paw print for each rescue still to come, the animal of each that is done, and the moon."""
    canvas = ui.canvas
    bar = ui.screen.place(Anchor.TOP_RIGHT, (DAY_WIDTH, 54), 12, 22)
    canvas.panel(bar.centre, bar.size)
    *places, end = bar.row(RESCUES_A_DAY + 1, (PAW_STEP, PAW_STEP))
    shown = rescued[-RESCUES_A_DAY:]
    for index, place in enumerate(places):
        if index < len(shown):
            is_new = index == len(shown) - 1 and not ui.reduced_motion
            grown = overshoot(since_last / 0.5) if is_new else 1.0
            picture = animal_picture(shown[index], Pose.STANDING)
            canvas.picture(picture, place.centre.moved(up=3), 48, grown=grown)
        else:
            is_now = index == len(shown)
            alpha = 1.0 if is_now else 0.4
            canvas.picture(Picture.ICON_PAW, place.centre, PAW, grey=not is_now, alpha=alpha)
    canvas.picture(Picture.ICON_MOON, end.centre, PAW + 4)


def draw_count(ui: Ui, number: int) -> None:
    """Where the sum will be, so that it covers no orb."""
    at = ui.screen.point(Anchor.TOP, 0, 52)
    ui.canvas.panel(at, (112, 80))
    ui.canvas.text(str(number), at, 66)


def draw_sum(ui: Ui, whole_sum: Sum, age: float) -> None:
    canvas, costumes = ui.canvas, ui.costumes
    terms = [term if term in costumes else str(term) for term in whole_sum.terms]
    # A long sum moves to the left, clear of the paw prints.
    left, right = 116.0, canvas.width - DAY_WIDTH - 24
    full_width = sentence_width(canvas, terms, SUM_SIZE)
    size = int(SUM_SIZE * min(1.0, (right - left - 2 * SUM_MARGIN) / full_width))
    width = sentence_width(canvas, terms, size) + 2 * SUM_MARGIN
    at = Point(min(canvas.width / 2, right - width / 2), canvas.height - 12 - SUM_HEIGHT / 2)
    grown = 1.0 if ui.reduced_motion else overshoot(age / 0.35)
    canvas.rounded_rect(at, (width * grown + 14, SUM_HEIGHT * grown + 14), GOLD, alpha=0.8, blur=8)
    canvas.panel(at, (width * grown, SUM_HEIGHT * grown))
    draw_sentence(canvas, costumes, terms, at, size, grown=grown)
