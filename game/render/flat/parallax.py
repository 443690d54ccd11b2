"""Wide pictures that repeat across the window, behind a road.

They cover more pixels than all else on a road, so each has a texture of its own that is drawn
unfiltered where it can be. In software that takes half the time of a picture from the atlas.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.colour import Colour
from game.platform.gpu import Filter, Gpu, Texture
from game.render.flat.art import Art
from game.render.quads import Quads

WIDEST_TEXTURE = 4096
CACHED_TEXTURES = 2


class ParallaxLayer(NamedTuple):
    """In window pixels."""

    picture: str
    size: tuple[int, int]
    scrolled: int
    bottom: int


class Skyline(NamedTuple):
    """Between `left` and `right`, what is drawn later hides all below `top`. In window pixels."""

    left: int
    right: int
    top: int


class ParallaxPainter:
    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self._quads = Quads(gpu, "parallax", ("edges", "whole"))
        self._textures: dict[tuple[str, tuple[int, int]], Texture] = {}

    def draw(
        self,
        art: Art,
        layer: ParallaxLayer,
        skyline: Sequence[Skyline],
        tint: Colour,
        window: tuple[int, int],
        pixel_ratio: float,
    ) -> None:
        """Only above the skyline, which must span the window."""
        (width, height), bottom = layer.size, layer.bottom
        top = bottom + height
        for start in range(-(layer.scrolled % width), window[0], width):
            for part in skyline:
                left, right = max(part.left, start), min(part.right, start + width)
                if left < right and part.top < top:
                    edges = left, max(part.top, bottom), right, top
                    self._quads.add(*edges, start, bottom, start + width, top)
        self._quads.program["window"], self._quads.program["tint"] = window, tint.shares
        self._texture_of(art, layer, pixel_ratio).use(0)
        self._quads.draw()

    def forget_pictures(self) -> None:
        while self._textures:
            self._textures.popitem()[1].delete()

    def _texture_of(self, art: Art, layer: ParallaxLayer, pixel_ratio: float) -> Texture:
        width, height = layer.size
        density = min(pixel_ratio, WIDEST_TEXTURE / width)
        texels = max(round(width * density), 1), max(round(height * density), 1)
        key = layer.picture, texels
        if key not in self._textures:
            if len(self._textures) == CACHED_TEXTURES:
                self._textures.pop(next(iter(self._textures))).delete()
            texture = self._gpu.texture(texels, clamped=True)
            # A browser can put off a write for a few frames, which it cannot do for `levels`.
            texture.write(art.stretched(*key).pixels(), (0, 0), texels)
            texture.set_filter(Filter.NEAREST if density == 1 else Filter.LINEAR)
            self._textures[key] = texture
        return self._textures[key]
