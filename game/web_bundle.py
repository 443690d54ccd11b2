"""What the web build works out ahead, since a browser has no numpy, Pillow or content checks."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game.content.colour import Colour
from game.content.font import Fonts
from game.content.library import Content
from game.content.props import Prop
from game.content.themes import SetDesign, Theme
from game.platform.images import Images
from game.render.scenery.baked import BakedSet, PackedMesh
from game.render.scenery.packing import decompressed

BUNDLE_FILE = "bundle.pickle"
"""Beside the `game` package. The build writes it, and the page checks its hash."""


@dataclass(frozen=True)
class SetFiles:
    meshes: Mapping[str, Path | None]
    """By their fields in `BakedSet`."""
    ground_picture: Path


@dataclass(frozen=True)
class WebBundle:
    content: Content
    fonts: Fonts
    sets: Mapping[SetDesign, SetFiles]
    props: Mapping[tuple[Prop, Colour, Theme], Path | None]
    sound_lengths: Mapping[str, float]
    draft_languages: frozenset[str]
    modules: tuple[str, ...]
    """All the game's, each after those that it imports."""

    def baked_set(self, images: Images, design: SetDesign) -> BakedSet:
        files = self.sets[design]
        ground = images.decode(files.ground_picture)
        meshes = {part: _mesh_in(path) for part, path in files.meshes.items()}
        return BakedSet(**meshes, ground_size=ground.size, ground_pixels=ground.pixels())

    def baked_prop(self, prop: Prop, paint: Colour, theme: Theme) -> PackedMesh | None:
        return _mesh_in(self.props[prop, paint, theme])


def _mesh_in(path: Path | None) -> PackedMesh | None:
    return decompressed(path.read_bytes()) if path else None
