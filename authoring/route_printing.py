"""A section's routes as text: its terrain with each route drawn on it, and the keys."""

from collections.abc import Iterator
from math import floor

from authoring.routes.route import Route, spelled_keys
from authoring.routes.section_routes import SectionRoute
from game.content.expedition.drawing import SECTION_KEYS
from game.content.expedition.sections import SectionFile
from game.rules.expedition.beat import TICKS_A_SECOND
from game.rules.expedition.runner import HEIGHT
from game.rules.expedition.terrain import WINDS, Tile

TRAIL = "o"
DRAWN_OVER = (Tile.AIR, Tile.UPDRAFT, *WINDS)


def lines_of(section: SectionFile, found: SectionRoute) -> Iterator[str]:
    yield f"{section.map.id} ({SECTION_KEYS[section.map.index]}), {found}"
    if (route := found.route) is None:
        yield "no route; `authoring validate` says why"
        return
    yield from _drawn(section, route)
    for number, leg in enumerate(route.legs, start=1):
        yield f"{number:3}. {leg.spot.kind} at ({leg.spot.column}, {leg.spot.row}): {leg}"
    if rest := route.keys[sum(len(leg.keys) for leg in route.legs) :]:
        yield f"{len(route.legs) + 1:3}. the end: {spelled_keys(tuple(rest))}"
    yield f"crossed in {len(route.keys) / TICKS_A_SECOND:.1f} s"


def _drawn(section: SectionFile, route: Route) -> Iterator[str]:
    trail = {(floor(x), floor(y + HEIGHT / 2)) for x, y in route.path()}
    rows: list[str] = section.source.value(section.block.rows)
    for line, letters in enumerate(rows):
        row = len(rows) - 1 - line
        cells = enumerate(letters)
        yield "".join(
            TRAIL if each in DRAWN_OVER and (n, row) in trail else each for n, each in cells
        )
