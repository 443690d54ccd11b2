"""One sheet with everything that an orb can wear."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from game.content.pictures import Picture
from game.content.tuning import Costume
from game.platform.images import Bitmap
from game.render.flat.art import Art
from game.render.heroes.figure import Expression

if TYPE_CHECKING:
    from arcade import ArcadeContext
    from arcade.gl import Texture2D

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

    def __init__(self, ctx: ArcadeContext, art: Art, costumes: Mapping[int, Costume]) -> None:
        sheet, self.cells = paint_sheet(art, *costumes.items())
        self.texture = ctx.texture(sheet.size, data=sheet.pixels())
        _add_mipmaps(self.texture, sheet)
        self.texture.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR


def _add_mipmaps(texture: Texture2D, sheet: Bitmap) -> None:
    """A software driver takes ten times as long as Pillow to shrink a picture."""
    from pyglet import gl

    texture.use(0)
    gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, MIPMAPS)
    for level in range(1, MIPMAPS + 1):
        sheet = sheet.halved()
        layout = (gl.GL_RGBA8, *sheet.size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, level, *layout, sheet.pixels())


@lru_cache(maxsize=1)
def paint_sheet(
    art: Art, *costumes: tuple[int, Costume]
) -> tuple[Bitmap, dict[Hashable, tuple[int, int]]]:
    """It needs no OpenGL, and is remembered, so that it can be done while the window opens."""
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
