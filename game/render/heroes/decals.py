"""Textures of all that is drawn on an orb: one of faces, numerals and marks, one of outfits."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import lru_cache

from game.content.pictures import COSTUMES, Picture, costume_picture
from game.content.tuning import Costume
from game.platform.gpu import Filter, Gpu
from game.platform.images import Bitmap
from game.render.flat.art import Art
from game.render.heroes.figure import Expression
from game.render.heroes.outfits import CAPE_PATTERNS

CELL = 256
COLUMNS, ROWS = 7, 3
MIPMAPS = 4
OUTFIT_MARGIN = 8

PLAIN = (
    Picture.FACE_MASK,
    Picture.MARK_CHOSEN,
    Picture.MARK_COUNTED,
    Picture.MARK_SNAP,
    *(expression.value for expression in Expression),
)


Cells = dict[Hashable, tuple[int, int]]
"""A cell is named by its picture, or by its picture and the number written on it."""

Levels = list[Bitmap]
"""A sheet, and then its mipmaps, which a software driver would take ten times as long to make."""


class DecalSheet:
    def __init__(self, gpu: Gpu, levels: Levels, cells: Cells) -> None:
        self.cells = cells
        self.texture = gpu.texture(levels[0].size, [level.pixels() for level in levels])
        self.texture.set_filter(Filter.MIPMAPPED)


@lru_cache(maxsize=1)
def paint_sheet(art: Art, *costumes: tuple[int, Costume]) -> tuple[Levels, Cells]:
    """Needs no GPU, so it can be painted while the window opens. It is cached until uploaded."""
    return _packed(art, _painted(art, dict(costumes)))


def face_sheet(gpu: Gpu, art: Art, costumes: Mapping[int, Costume]) -> DecalSheet:
    sheet = DecalSheet(gpu, *paint_sheet(art, *costumes.items()))
    paint_sheet.cache_clear()
    return sheet


def paint_outfit_sheet(art: Art) -> tuple[Levels, Cells]:
    """The hats and masks, by id. Each has a margin, or its neighbour would show at its edge."""
    worn = (costume for costume in COSTUMES if costume not in CAPE_PATTERNS)
    size = CELL - 2 * OUTFIT_MARGIN
    return _packed(
        art,
        ((each, art.picture(costume_picture(each), size).padded(OUTFIT_MARGIN)) for each in worn),
    )


def _packed(art: Art, bitmaps: Iterable[tuple[Hashable, Bitmap]]) -> tuple[Levels, Cells]:
    cells, pieces = {}, []
    for index, (name, bitmap) in enumerate(bitmaps):
        row, column = divmod(index, COLUMNS)
        cells[name] = column, row
        pieces.append((bitmap, (column * CELL, row * CELL)))
    levels = [art.images.packed((COLUMNS * CELL, ROWS * CELL), pieces)]
    for _ in range(MIPMAPS):
        levels.append(levels[-1].halved())
    return levels, cells


def _painted(art: Art, costumes: Mapping[int, Costume]) -> Iterator[tuple[Hashable, Bitmap]]:
    for picture in PLAIN:
        yield picture, art.picture(picture, CELL)
    badge = art.picture(Picture.FACE_BADGE, CELL)
    for number, costume in costumes.items():
        size = round(CELL * (0.74 if number < 10 else 0.6))
        numeral = art.lettering(str(number), size, costume.numeral)
        width, height = numeral.size
        numbered = art.images.surface((CELL, CELL))
        numbered.draw(badge, (0, 0))
        numbered.draw(numeral, ((CELL - width) // 2, (CELL - height) // 2))
        yield (Picture.FACE_BADGE, number), numbered.bitmap()
