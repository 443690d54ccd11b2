"""The moons, parties, cards and items that a run has opened, as a panel of named pictures."""

from collections.abc import Iterator, Sequence

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.wording import Wording
from game.content.words import Word
from game.render.battle.night import DUSK, LANTERN
from game.render.easing import overshoot
from game.render.flat.canvas import Align, Canvas
from game.rules.expedition.run.moons import Moon
from game.rules.expedition.run.newly_opened import NewlyOpened
from game.scenes.party_emblem import emblem_of
from game.scenes.village.emblems import moon_name, moon_picture
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_box

COLUMNS, MOST_SHOWN, TITLE_HEIGHT, NAME_HEIGHT = 3, 6, 48, 42
FIRST_SECONDS, APART_SECONDS, POP_SECONDS = 0.3, 0.12, 0.3


def opened_things(
    wording: Wording, opened: NewlyOpened, moons: Sequence[Moon]
) -> Iterator[tuple[str, str]]:
    """The picture and the name of each."""
    for moon in opened.moons:
        yield moon_picture(moon.number, moons), moon_name(wording, moon)
    for party in opened.parties:
        yield emblem_of(party), wording.name(party.name, party.id)
    for held in opened.cards_and_items:
        yield held.art or Picture.ICON_STAR, wording.name(held.name, held.id)


def draw_opened(
    canvas: Canvas, wording: Wording, things: Sequence[tuple[str, str]], panel: Rect, seconds: float
) -> None:
    """They appear in turn. If there are too many, the last cell counts the rest."""
    draw_box(canvas, panel, DUSK, radius=22)
    title_at = panel.point(Anchor.TOP, y=TITLE_HEIGHT / 2 + 2)
    canvas.text(wording.words(Word.NEWLY_OPENED), title_at, 28, LANTERN, within=panel.width - 24)
    if (rest := len(things) - MOST_SHOWN + 1) > 1:
        things = [*things[: MOST_SHOWN - 1], (Picture.ICON_GIFT, f"+{rest}")]
    area = panel.inset(6, TITLE_HEIGHT / 2 + 2).moved(up=-TITLE_HEIGHT / 2 + 2)
    width, height = area.width / COLUMNS, area.height * COLUMNS / MOST_SHOWN
    cells, side = area.grid(len(things), COLUMNS, (width, height)), height - NAME_HEIGHT
    for place, ((picture, name), cell) in enumerate(zip(things, cells, strict=True)):
        grown = overshoot((seconds - FIRST_SECONDS - place * APART_SECONDS) / POP_SECONDS)
        canvas.picture(picture, cell.point(Anchor.TOP, y=side / 2), side, grown=grown)
        top_left, box = cell.point(Anchor.TOP_LEFT, 3, side), (width - 6, NAME_HEIGHT)
        canvas.paragraph([name], top_left, 21, WHITE, box, centred=True, align=Align.CENTRE)
