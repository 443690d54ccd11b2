"""Casts rays at a set's props as they are drawn, which may be unlike their solids."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.content.props import PlacedProp, Prop
from game.content.puzzles import PuzzleFile
from game.render.scenery.mesh import TINY, Floats
from game.render.scenery.models import model_of
from game.space.vector import Ray, Vec3


@dataclass(frozen=True, eq=False)
class Triangles:
    """A prop's, in its own space."""

    corners: Floats
    first_edges: Floats
    second_edges: Floats
    normals: Floats
    centre: Vec3
    radius: float
    """Of a sphere that holds them all."""

    def are_hit(self, ray: Ray, up_to: float) -> bool:
        """The Möller-Trumbore test, for all of them at once."""
        span = ray.through_sphere(self.centre, self.radius)
        if span is None or span[0] > up_to or span[1] < 0:
            return False
        direction, offsets = np.array(ray.direction), np.array(ray.origin) - self.corners
        facing = -(self.normals @ direction)
        facing[abs(facing) < TINY] = np.inf
        turned = np.cross(offsets, direction)
        first = _dots(self.second_edges, turned) / facing
        second = -_dots(self.first_edges, turned) / facing
        along = _dots(offsets, self.normals) / facing
        inside = (first >= 0) & (second >= 0) & (first + second <= 1)
        return bool((inside & (along > 0) & (along < up_to)).any())


def props_shown(puzzle_file: PuzzleFile) -> tuple[PlacedProp, ...]:
    """A rescue is drawn on a set of its own, without the theme's dressing."""
    design = puzzle_file.set_design
    return design.props + (() if puzzle_file.puzzle.kind.is_rescue else design.theme.dressing)


def hits_a_prop(props: Iterable[PlacedProp], ray: Ray, up_to: float) -> bool:
    for placed in props:
        place = placed.placement
        origin = (ray.origin - place.at).turned(-place.turn) * (1 / place.scale)
        own_ray, triangles = (
            Ray(origin, ray.direction.turned(-place.turn)),
            _triangles_of(placed.prop),
        )
        if triangles and triangles.are_hit(own_ray, up_to / place.scale):
            return True
    return False


@lru_cache(maxsize=128)
def _triangles_of(prop: Prop) -> Triangles | None:
    mesh = model_of(prop).mesh
    if not len(mesh.faces):
        return None
    corners, seconds, thirds = (mesh.points[corner] for corner in mesh.faces.T)
    edges = seconds - corners, thirds - corners
    centre = (mesh.points.min(axis=0) + mesh.points.max(axis=0)) / 2
    radius = float(np.linalg.norm(mesh.points - centre, axis=1).max())
    return Triangles(corners, *edges, np.cross(*edges), Vec3(*map(float, centre)), radius)


def _dots(some: Floats, others: Floats) -> Floats:
    dots: Floats = np.einsum("ij,ij->i", some, others)
    return dots
