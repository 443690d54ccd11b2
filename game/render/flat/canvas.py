"""Draws the flat layer again each frame, in units that do not depend on the window's size."""

import math
from collections.abc import Callable, Hashable, Sequence
from enum import IntEnum
from typing import NamedTuple

from game.content.colour import WHITE, Colour
from game.platform.gpu import Gpu
from game.platform.images import Bitmap
from game.render.flat.art import LEADING, Art
from game.render.flat.atlas import Atlas, Region
from game.render.flat.palette import BISCUIT, CREAM, INK, SHADOW
from game.render.quads import Quads
from game.space.camera import Camera, Pixel, Projection

SMALLEST = (960, 720)
"""Every screen is laid out to fit this. A wider or taller window has more units."""

WIDEST_TEXT = 1100
MOST_RESOLUTION = 3.0
"""Texture pixels per unit: enough for 4K."""


class Point(NamedTuple):
    """In canvas units, from the bottom left."""

    x: float
    y: float

    def moved(self, right: float = 0.0, up: float = 0.0) -> "Point":
        return Point(self.x + right, self.y + up)


class Align(IntEnum):
    LEFT = 1
    CENTRE = 0
    RIGHT = -1


class Canvas:
    def __init__(self, gpu: Gpu, art: Art) -> None:
        self.art = art
        self.width, self.height = map(float, SMALLEST)
        self.scale = 1.0
        """Window pixels per unit."""
        self.window_size = SMALLEST
        self._gpu = gpu
        self._projection = Projection(Camera(), *SMALLEST)
        self._resolution = self._pixel_ratio = 1.0
        self._content_version = 0
        self._atlas = Atlas(gpu, 2048)
        self._stamps = Quads(gpu, "stamp", ("box", "region", "tint", "form"))

    def fit(self, width: int, height: int, pixel_ratio: float = 1.0) -> None:
        self.scale = min(width / SMALLEST[0], height / SMALLEST[1])
        self.width, self.height = width / self.scale, height / self.scale
        self.window_size, self._pixel_ratio = (width, height), pixel_ratio
        # In steps, so that dragging a window's edge does not redraw every picture every frame.
        resolution = min(math.ceil(self.scale * pixel_ratio * 4) / 4, MOST_RESOLUTION)
        if resolution != self._resolution:
            self._resolution = resolution
            self._atlas.texture.delete()
            self._atlas = Atlas(self._gpu, 2048 if resolution <= 1.5 else 4096)

    def renew(self, art: Art) -> None:
        """After a change of content, repaints every `painting`; with new art, every picture too."""
        self._content_version += 1
        if art is not self.art:
            self.art = art
            self.forget_pictures()

    def forget_pictures(self) -> None:
        """Each is painted again when it is next drawn."""
        self._atlas.empty()

    def projection(self, camera: Camera) -> Projection:
        """The same object until the camera or the window changes, so that its caches are kept."""
        last = self._projection
        if last.camera != camera or (last.width, last.height) != self.window_size:
            self._projection = Projection(camera, *self.window_size)
        return self._projection

    def point_of(self, pixel: Pixel) -> Point:
        return Point(pixel.x / self.scale, pixel.y / self.scale)

    def pixel_of(self, point: Point) -> Pixel:
        return Pixel(point.x * self.scale, point.y * self.scale)

    def picture(
        self,
        picture: str,
        at: Point,
        size: float,
        *,
        grown: float = 1.0,
        alpha: float = 1.0,
        turn: float = 0.0,
        tint: Colour = WHITE,
        grey: bool = False,
        mirrored: bool = False,
    ) -> None:
        """Animate `grown`, not `size`: each size is a picture of its own in the atlas."""
        region = self._picture(picture, size, grey)
        if region and mirrored:
            left, top, right, bottom = region.bounds
            region = region._replace(bounds=(right, top, left, bottom))
        self._stamp(region, at, grown, alpha, turn, tint)

    def tile(
        self,
        picture: str,
        corner: Pixel,
        size: tuple[int, int],
        *,
        alpha: float = 1.0,
        tint: Colour = WHITE,
    ) -> None:
        """On exactly these window pixels, so that it joins its neighbours with no seam."""
        density = min(
            self._pixel_ratio, MOST_RESOLUTION / self.scale, (self._atlas.size - 4) / size[0]
        )
        texels = max(round(size[0] * density), 1), max(round(size[1] * density), 1)
        if region := self._region((picture, texels), lambda: self.art.stretched(picture, texels)):
            middle = Pixel(round(corner.x) + size[0] / 2, round(corner.y) + size[1] / 2)
            half = (side / self.scale / 2 for side in size)
            self._stamps.add(
                *self.point_of(middle), *half, *region.bounds, *tint.shares, alpha, 0, 0, 0, 0
            )

    def band(
        self,
        picture: str,
        at: Point,
        size: float,
        between: tuple[float, float],
        *,
        turn: float = 0.0,
        grey: bool = False,
    ) -> None:
        """Only a strip across the picture, between two shares of the way down it."""
        if whole := self._picture(picture, size, grey):
            left, top, right, bottom = whole.bounds
            upper, lower = (top + (bottom - top) * share for share in between)
            strip = Region(
                whole.width, whole.height * (between[1] - between[0]), (left, upper, right, lower)
            )
            up, angle = (0.5 - sum(between) / 2) * size, math.radians(turn)
            self._stamp(
                strip, at.moved(-math.sin(angle) * up, math.cos(angle) * up), 1.0, 1.0, turn
            )

    def silhouette(
        self,
        picture: str,
        at: Point,
        size: float,
        colour: Colour,
        *,
        spread: float = 0.0,
        grown: float = 1.0,
        alpha: float = 1.0,
    ) -> None:
        shape = (picture, self._pixels(size), round(spread * self._resolution))
        region = self._region(("silhouette", shape), lambda: self.art.silhouette(*shape))
        self._stamp(region, at, grown, alpha, 0.0, colour)

    def painting(
        self,
        key: Hashable,
        paint: Callable[[float], Bitmap],
        at: Point,
        *,
        grown: float = 1.0,
        turn: float = 0.0,
        tint: Colour = WHITE,
    ) -> None:
        """A picture that the caller paints, cached by `key`. `paint` is given pixels per unit."""
        region = self._region((self._content_version, key), lambda: paint(self._resolution))
        self._stamp(region, at, grown, 1.0, turn, tint)

    def orb(
        self, colour: Colour, at: Point, size: float, *, grown: float = 1.0, alpha: float = 1.0
    ) -> None:
        pixels = self._pixels(size)
        region = self._region((colour, pixels), lambda: self.art.orb(colour, pixels))
        self._stamp(region, at, grown, alpha)

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: Colour = INK,
        *,
        align: Align = Align.CENTRE,
        within: float = WIDEST_TEXT,
        outline: Colour | None = None,
        grown: float = 1.0,
        alpha: float = 1.0,
        turn: float = 0.0,
    ) -> None:
        """One line, made smaller if it would be wider than `within`."""
        width = self.width_of(text, size, within)
        pixels = self._pixels(min(size, width / max(self.art.width_of(text), 0.01)))
        letters = (text, pixels, colour, outline)
        region = self._region(letters, lambda: self.art.lettering(*letters))
        self._stamp(region, at.moved(align * width / 2), grown, alpha, turn)

    def paragraph(
        self,
        sentences: Sequence[str],
        top_left: Point,
        size: float,
        colour: Colour,
        box: tuple[float, float],
        *,
        centred: bool = False,
        align: Align = Align.LEFT,
    ) -> None:
        """Each sentence starts a line. The lettering shrinks until all of it fits the box."""
        size = self.art.size_to_fit(sentences, box, size)
        lines = [line for text in sentences for line in self.art.wrapped(text, box[0] / size)]
        spare = box[1] - len(lines) * size * LEADING
        for row, line in enumerate(lines):
            at = top_left.moved(
                box[0] * (1 - align) / 2, -(row + 0.5) * size * LEADING - centred * spare / 2
            )
            self.text(line, at, size, colour, align=align, within=box[0])

    def width_of(self, text: str, size: float, within: float = WIDEST_TEXT) -> float:
        return min(self.art.width_of(text) * size, within, WIDEST_TEXT)

    def rounded_rect(
        self,
        at: Point,
        size: tuple[float, float],
        colour: Colour,
        *,
        radius: float = math.inf,
        alpha: float = 1.0,
        blur: float = 0.0,
    ) -> None:
        """A plain rounded shape; by default as round as it can be."""
        width, height = size[0] / 2, size[1] / 2
        form = (0.0, min(radius, width, height), blur + 0.7 / self.scale, 0.0)
        self._stamps.add(*at, width, height, 0, 0, 0, 0, *colour.shares, alpha, *form)

    def panel(
        self, at: Point, size: tuple[float, float], *, radius: float = math.inf, alpha: float = 1.0
    ) -> None:
        """Cream, with a thick lower edge and a shadow to set it apart from the scenery."""
        self.rounded_rect(at.moved(up=-8), size, SHADOW, radius=radius, alpha=0.22 * alpha, blur=8)
        self.rounded_rect(at.moved(up=-5), size, BISCUIT, radius=radius, alpha=alpha)
        self.rounded_rect(at, size, CREAM, radius=radius, alpha=alpha)

    def flush(self) -> None:
        self._stamps.program["canvas"] = self.width, self.height
        self._atlas.texture.use(0)
        self._stamps.draw()

    def _pixels(self, size: float) -> int:
        return max(round(size * self._resolution), 2)

    def _picture(self, picture: str, size: float, grey: bool) -> Region | None:
        pixels = self._pixels(size)
        return self._region(
            (picture, pixels, grey), lambda: self.art.picture(picture, pixels, grey=grey)
        )

    def _region(self, key: Hashable, paint: Callable[[], Bitmap]) -> Region | None:
        region = self._atlas.regions.get(key) or self._atlas.add(key, paint())
        if region is None:
            self.flush()
            self._atlas.empty()
            region = self._atlas.add(key, paint())
        return region

    def _stamp(
        self,
        region: Region | None,
        at: Point,
        grown: float,
        alpha: float,
        turn: float = 0.0,
        tint: Colour = WHITE,
    ) -> None:
        if region:
            half = grown / self._resolution / 2
            width, height = region.width * half, region.height * half
            if grown == 1 and not turn:
                # On whole pixels, lettering stays sharp.
                left, bottom = (round(edge * self.scale) for edge in (at.x - width, at.y - height))
                at = Point(left / self.scale + width, bottom / self.scale + height)
            box = (*at, width, height)
            self._stamps.add(*box, *region.bounds, *tint.shares, alpha, math.radians(turn), 0, 0, 0)
