"""One texture with every face, numeral and mark that is drawn on an orb."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache

from game.content.pictures import Picture
from game.content.tuning import Costume
from game.platform.gpu import Filter, Gpu
from game.platform.images import Bitmap
from game.render.flat.art import Art
from game.render.heroes.figure import Expression

CELL = 256
COLUMNS, ROWS = 7, 3
MIPMAPS = 4

PLAIN = (
    Picture.FACE_MASK,
    Picture.MARK_CHOSEN,
    Picture.MARK_COUNTED,
    Picture.MARK_SNAP,
    *(expression.value for expression in Expression),
)


class DecalSheet:
    """A cell is named by its picture, or by its picture and the number written on it."""

    def __init__(self, gpu: Gpu, art: Art, costumes: Mapping[int, Costume]) -> None:
        sheet, self.cells = paint_sheet(art, *costumes.items())
        # A software driver would take ten times as long to make the mipmaps.
        levels = [sheet]
        for _ in range(MIPMAPS):
            levels.append(levels[-1].halved())
        self.texture = gpu.texture(sheet.size, [level.pixels() for level in levels])
        self.texture.set_filter(Filter.MIPMAPPED)


@lru_cache(maxsize=1)
def paint_sheet(
    art: Art, *costumes: tuple[int, Costume]
) -> tuple[Bitmap, dict[Hashable, tuple[int, int]]]:
    """Cached, and needs no GPU, so that it can be painted while the window opens."""
    cells, pieces = {}, []
    for index, (name, bitmap) in enumerate(_painted(art, dict(costumes))):
        row, column = divmod(index, COLUMNS)
        cells[name] = column, row
        pieces.append((bitmap, (column * CELL, row * CELL)))
    return art.images.packed((COLUMNS * CELL, ROWS * CELL), pieces), cells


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
