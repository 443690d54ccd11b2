"""What baking hands to drawing: plain bytes, so that drawing needs neither numpy nor Pillow."""

from dataclasses import dataclass
from typing import NamedTuple

from game.platform.images import Pixels
from game.space.vector import Vec3

SUN = Vec3(-0.48, 0.76, 0.44).unit()
"""Towards the sun: up, to the left and in front, from the first view."""

SPAN = 16.0
"""The ground's picture covers a square this wide, with its first row at the back."""


class PackedMesh(NamedTuple):
    vertices: bytes
    """32-bit floats: a place (3), a tint (4) and, but for the ground, a normal or an anchor (3)."""
    indices: bytes
    """32-bit unsigned integers, three for each triangle."""


@dataclass(frozen=True, eq=False)
class BakedSet:
    """A mesh is None if it has no triangles."""

    props: PackedMesh | None
    ground: PackedMesh | None
    underside: PackedMesh | None
    """The triangles of props that lie wholly below the ground."""
    gradient: PackedMesh | None
    panorama: PackedMesh | None
    halos: PackedMesh | None
    ground_size: tuple[int, int]
    ground_pixels: Pixels

    @property
    def triangles(self) -> int:
        meshes = (self.props, self.ground, self.underside, self.gradient, self.panorama, self.halos)
        return sum(len(mesh.indices) for mesh in meshes if mesh) // (3 * 4)
