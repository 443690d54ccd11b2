"""Draws the flat layer again each frame, in units that do not depend on the window's size."""

import math
from array import array
from collections.abc import Callable, Hashable, Sequence
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeVarTuple

from game.content.colour import WHITE, Colour
from game.platform.gpu import Filter, Gpu
from game.platform.images import Bitmap
from game.render.flat.art import LEADING, Art
from game.render.flat.atlas import Atlas, Region
from game.render.flat.palette import BISCUIT, CREAM, INK, SHADOW
from game.render.flat.parallax import ParallaxLayer, ParallaxPainter, Skyline
from game.render.flat.warp import FOOT, Warp
from game.render.quads import Quads
from game.space.camera import SMALLEST_WINDOW, Camera, Pixel, Projection

WIDEST_TEXT = 1100
MOST_RESOLUTION = 3.0
"""Texture pixels per unit: enough for 4K."""

PHONE_SCALE = 0.75
"""With fewer window pixels than this to a unit, small lettering cannot be read."""

MOST_CACHED_GROUPS = 256
FULLEST_AT_ENTRY = 0.5
STAMP_INPUTS = ("box", "region", "tint", "form")

Arguments = TypeVarTuple("Arguments")


class Point(NamedTuple):
    """In canvas units, from the bottom left."""

    x: float
    y: float

    def moved(self, right: float = 0.0, up: float = 0.0) -> "Point":
        # Twice as quick as calling the class.
        return tuple.__new__(Point, (self.x + right, self.y + up))


class Align(IntEnum):
    LEFT = 1
    CENTRE = 0
    RIGHT = -1


class Canvas:
    def __init__(self, gpu: Gpu, art: Art) -> None:
        self.art = art
        self.width, self.height = map(float, SMALLEST_WINDOW)
        self.scale = 1.0
        """Window pixels per unit."""
        self.window_size = SMALLEST_WINDOW
        self._gpu = gpu
        self._projection = Projection(Camera(), *SMALLEST_WINDOW)
        self._resolution = self._pixel_ratio = 1.0
        self._content_version = 0
        self._atlas = Atlas(gpu, 2048)
        self._stamps = Quads(gpu, "stamp", STAMP_INPUTS)
        self._groups: dict[Hashable, tuple[tuple[object, ...], array[float]]] = {}
        """For `cached`: the arguments that each group was last drawn with, and its rows."""

    def fit(self, width: int, height: int, pixel_ratio: float = 1.0) -> None:
        self._groups.clear()
        self.scale = min(width / SMALLEST_WINDOW[0], height / SMALLEST_WINDOW[1])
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
        self._groups.clear()
        if art is not self.art:
            self.art = art
            self.forget_pictures()

    def prepare(self) -> None:
        """Makes now what would otherwise be made when a road is first drawn."""
        _ = self._parallax, self._tiles

    def make_room(self) -> None:
        """For a change of screen, so that the atlas seldom fills up, and stalls, in mid-play."""
        if self._atlas.filled > FULLEST_AT_ENTRY:
            self._empty_atlas()

    def forget_pictures(self) -> None:
        """Each is painted again when it is next drawn."""
        self._empty_atlas()
        if "_parallax" in vars(self):
            self._parallax.forget_pictures()

    def cached(
        self, name: Hashable, draw: Callable[["Canvas", *Arguments], None], *arguments: *Arguments
    ) -> None:
        """Calls `draw(canvas, *arguments)`, or repeats what it last drew if they are equal again.

        So `draw` must read nothing but the canvas and its arguments, and they must not be changed
        in place: pass a unit's health, not the unit. `name` tells apart the groups of one function.
        """
        key, rows = (draw, name), self._stamps.rows
        group = self._groups.get(key)
        if group and group[0] == arguments:
            rows += group[1]
            return
        first = len(rows)
        draw(self, *arguments)
        # If the atlas filled up meanwhile, the first of the rows have been drawn and are gone.
        if rows is self._stamps.rows:
            if len(self._groups) >= MOST_CACHED_GROUPS:
                self._groups.clear()
            self._groups[key] = arguments, rows[first:]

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
        warp: Warp | None = None,
    ) -> None:
        """Animate `grown`, not `size`: each size is a picture of its own in the atlas."""
        region = self._picture(picture, size, grey)
        if region and mirrored:
            left, top, right, bottom = region.bounds
            region = region._replace(bounds=(right, top, left, bottom))
        if warp:
            self._stamp_warped(region, at, size, grown, alpha, tint, warp)
        else:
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
        (width, height), scale = size, self.scale
        texels = _texels_of(size, self._pixel_ratio, scale, self._atlas.size)
        key = (picture, texels)
        if region := self._atlas.regions.get(key) or self._add(key, self.art.stretched(*key)):
            x, y = (round(corner.x) + width / 2) / scale, (round(corner.y) + height / 2) / scale
            box = (x, y, width / scale / 2, height / scale / 2)
            self._stamps.add(*box, *region.bounds, *tint.shares, alpha, 0, 0, 0, 0)

    def parallax(self, layer: ParallaxLayer, skyline: Sequence[Skyline], tint: Colour) -> None:
        self.flush()
        self._parallax.draw(self.art, layer, skyline, tint, self.window_size, self._pixel_ratio)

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
        warp: Warp | None = None,
    ) -> None:
        shape = (picture, self._pixels(size), round(spread * self._resolution))
        key = ("silhouette", shape)
        region = self._atlas.regions.get(key) or self._add(key, self.art.silhouette(*shape))
        if warp:
            self._stamp_warped(region, at, size, grown, alpha, colour, warp)
        else:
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
        key = (self._content_version, key)
        region = self._atlas.regions.get(key) or self._add(key, paint(self._resolution))
        self._stamp(region, at, grown, 1.0, turn, tint)

    def orb(
        self, colour: Colour, at: Point, size: float, *, grown: float = 1.0, alpha: float = 1.0
    ) -> None:
        key = (colour, self._pixels(size))
        region = self._atlas.regions.get(key) or self._add(key, self.art.orb(*key))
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
        width, pixels = _fitted(self.art.width_of(text), size, within, self._resolution)
        key = (text, pixels, colour, outline)
        region = self._atlas.regions.get(key) or self._add(key, self.art.lettering(*key))
        self._stamp(region, at.moved(align * width / 2) if align else at, grown, alpha, turn)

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
        alpha: float = 1.0,
    ) -> None:
        """Each sentence starts a line. The lettering shrinks until all of it fits the box."""
        size = self.art.size_to_fit(sentences, box, size)
        lines = [line for text in sentences for line in self.art.wrapped(text, box[0] / size)]
        spare = box[1] - len(lines) * size * LEADING
        for row, line in enumerate(lines):
            at = top_left.moved(
                box[0] * (1 - align) / 2, -(row + 0.5) * size * LEADING - centred * spare / 2
            )
            self.text(line, at, size, colour, align=align, within=box[0], alpha=alpha)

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
        (x, y), (red, green, blue) = at, colour.shares
        width, height = size[0] / 2, size[1] / 2
        radius, edge = min(radius, width, height), blur + 0.7 / self.scale
        self._stamps.add(
            x, y, width, height, 0, 0, 0, 0, red, green, blue, alpha, 0, radius, edge, 0
        )

    def panel(
        self, at: Point, size: tuple[float, float], *, radius: float = math.inf, alpha: float = 1.0
    ) -> None:
        """Cream, with a thick lower edge and a shadow to set it apart from the scenery."""
        self.rounded_rect(at.moved(up=-8), size, SHADOW, radius=radius, alpha=0.22 * alpha, blur=8)
        self.rounded_rect(at.moved(up=-5), size, BISCUIT, radius=radius, alpha=alpha)
        self.rounded_rect(at, size, CREAM, radius=radius, alpha=alpha)

    def shared_region(
        self, key: Hashable, paint: Callable[[], Bitmap], draw_waiting: Callable[[], None]
    ) -> Region | None:
        """For another painter that uses the atlas. It must draw before a full one is emptied."""
        if region := self._atlas.regions.get(key):
            return region
        bitmap = paint()
        if region := self._atlas.add(key, bitmap):
            return region
        draw_waiting()
        return self._add(key, bitmap)

    def use_atlas(self) -> None:
        self._atlas.texture.use(0)

    def flush(self) -> None:
        self._stamps.program["canvas"] = self.width, self.height
        self.use_atlas()
        self._stamps.draw()

    def flush_tiles(self) -> None:
        """A quicker `flush`, for when only `tile` has been called since the last one."""
        tiles, texture = self._tiles, self._atlas.texture
        tiles.rows, self._stamps.rows = self._stamps.rows, tiles.rows
        tiles.program["canvas"] = self.width, self.height
        is_exact = self._pixel_ratio == 1 and self.scale <= MOST_RESOLUTION
        texture.set_filter(Filter.NEAREST if is_exact else Filter.LINEAR)
        texture.use(0)
        tiles.draw()
        texture.set_filter(Filter.LINEAR)

    @cached_property
    def _tiles(self) -> Quads:
        return Quads(self._gpu, "stamp", STAMP_INPUTS, "ONLY_PICTURES")

    @cached_property
    def _parallax(self) -> ParallaxPainter:
        """Made when first needed, since only a road has it."""
        return ParallaxPainter(self._gpu)

    def _empty_atlas(self) -> None:
        self._atlas.empty()
        self._groups.clear()

    def _pixels(self, size: float) -> int:
        return _pixels_of(size, self._resolution)

    def _picture(self, picture: str, size: float, grey: bool) -> Region | None:
        pixels = _pixels_of(size, self._resolution)
        key = (picture, pixels, grey)
        return self._atlas.regions.get(key) or self._add(
            key, self.art.picture(picture, pixels, grey=grey)
        )

    def _add(self, key: Hashable, bitmap: Bitmap) -> Region | None:
        """Puts a new picture in the atlas. None if it is too large even for an empty one."""
        region = self._atlas.add(key, bitmap)
        if region is None:
            self.flush()
            self._empty_atlas()
            region = self._atlas.add(key, bitmap)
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
        if region is None:
            return
        (x, y), half, scale = at, grown / self._resolution / 2, self.scale
        width, height = region.width * half, region.height * half
        if grown == 1 and not turn:
            # On whole pixels, lettering stays sharp.
            x = round((x - width) * scale) / scale + width
            y = round((y - height) * scale) / scale + height
        (left, top, right, bottom), (red, green, blue) = region.bounds, tint.shares
        angle = math.radians(turn)
        self._stamps.add(
            x, y, width, height, left, top, right, bottom, red, green, blue, alpha, angle, 0, 0, 0
        )

    def _stamp_warped(
        self,
        region: Region | None,
        at: Point,
        size: float,
        grown: float,
        alpha: float,
        tint: Colour,
        warp: Warp,
    ) -> None:
        """As sheared strips, one above another, that follow the warp's curve."""
        if region is None:
            return
        half, shown, angle = grown / self._resolution / 2, size * grown, math.radians(warp.turn)
        offsets = warp.offsets(region.height / self._resolution / size / 2)
        count, cos, sin = len(offsets) - 1, math.cos(angle), math.sin(angle)
        width, height = region.width * half * warp.wide, region.height * half * warp.tall / count
        (left, top, right, lower), colour = region.bounds, (*tint.shares, alpha)
        foot, step = at.y - FOOT * shown, (top - lower) / count
        up = FOOT * shown * warp.tall - height * (count - 1)
        for start, end in pairwise(offsets):
            across, shear = (start + end) * shown / 2, (end - start) * shown / 2
            box = at.x + across * cos - up * sin, foot + across * sin + up * cos, width, height
            self._stamps.add(*box, left, lower + step, right, lower, *colour, angle, 0, 0, shear)
            up, lower = up + 2 * height, lower + step


def _pixels_of(size: float, resolution: float) -> int:
    pixels = round(size * resolution)
    return pixels if pixels > 2 else 2


@lru_cache(maxsize=512)
def _fitted(unit_width: float, size: float, within: float, resolution: float) -> tuple[float, int]:
    """The width in units of a line that is `unit_width` wide at size 1, and its size in pixels."""
    width = min(unit_width * size, within, WIDEST_TEXT)
    return width, _pixels_of(min(size, width / max(unit_width, 0.01)), resolution)


@lru_cache(maxsize=32)
def _texels_of(
    size: tuple[int, int], pixel_ratio: float, scale: float, atlas_size: int
) -> tuple[int, int]:
    density = min(pixel_ratio, MOST_RESOLUTION / scale, (atlas_size - 4) / size[0])
    return max(round(size[0] * density), 1), max(round(size[1] * density), 1)
