"""Indexed triangles, and the operations on them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.space.solids import Placement

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.integer[Any]]

TINY = 1e-9
NO_AREA = 1e-14


@dataclass(frozen=True, eq=False)
class Mesh:
    points: Floats
    normals: Floats
    faces: Indices
    """Anticlockwise from outside."""
    attributes: Floats
    """A row for each point. Before colouring it has one column: 0 to 1 along its part's colours."""

    def moved(self, offset: ArrayLike) -> Mesh:
        return replace(self, points=self.points + np.asarray(offset))

    def rotated(self, matrix: Floats) -> Mesh:
        return replace(self, points=self.points @ matrix.T, normals=self.normals @ matrix.T)

    def stretched(self, size: ArrayLike) -> Mesh:
        factors = np.asarray(size)
        return replace(self, points=self.points * factors, normals=unit(self.normals / factors))

    def placed(self, placement: Placement) -> Mesh:
        turned = self.rotated(rotation(0, placement.turn, 0))
        return replace(turned, points=turned.points * placement.scale + np.array(placement.at))

    def with_attributes(self, attributes: ArrayLike) -> Mesh:
        """With one row for all the points, or a row for each."""
        rows = np.atleast_2d(np.asarray(attributes, dtype=float))
        return replace(self, attributes=np.broadcast_to(rows, (len(self.points), rows.shape[1])))

    def with_faces(self, wanted: NDArray[np.bool_]) -> Mesh:
        """Only some faces, and only the points that they use."""
        used, faces = np.unique(self.faces[wanted], return_inverse=True)
        return Mesh(
            self.points[used], self.normals[used], faces.reshape(-1, 3), self.attributes[used]
        )

    def face_areas(self) -> Floats:
        """For each face, a vector that points out of it and is as long as its area."""
        first, second, third = (self.points[corner] for corner in self.faces.T)
        return np.cross(second - first, third - first) / 2


def joined(meshes: Sequence[Mesh]) -> Mesh:
    starts = np.cumsum([0, *(len(mesh.points) for mesh in meshes)])
    return Mesh(
        np.concatenate([mesh.points for mesh in meshes]),
        np.concatenate([mesh.normals for mesh in meshes]),
        np.concatenate([mesh.faces + start for mesh, start in zip(meshes, starts, strict=False)]),
        np.concatenate([mesh.attributes for mesh in meshes]),
    )


def repeated(pattern: Mesh, places: Floats, axes: Floats) -> Mesh:
    """A copy at each place. `axes` holds, for each, where the pattern's x, y and z axes go."""
    starts = np.arange(len(places))[:, None, None] * len(pattern.points)
    return Mesh(
        (pattern.points @ axes + places[:, None]).reshape(-1, 3),
        unit(pattern.normals @ axes).reshape(-1, 3),
        (pattern.faces + starts).reshape(-1, 3),
        np.tile(pattern.attributes, (len(places), 1)),
    )


def lofted(rings: Floats) -> Mesh:
    """A smooth surface over rings of points, which run anticlockwise when seen from the last.

    A ring that is all one point closes the surface there. The attribute goes 0 to 1 by ring.
    """
    count, sides, _ = rings.shape
    index = np.arange(count * sides).reshape(count, sides)
    closed = np.ptp(rings, axis=1).max(axis=1) < 1e-6
    index[closed] = index[closed, :1]
    onward = np.roll(index, -1, axis=1)
    lower = np.stack([index[:-1], onward[:-1], onward[1:]], axis=-1)[~closed[:-1]]
    upper = np.stack([index[:-1], onward[1:], index[1:]], axis=-1)[~closed[1:]]
    faces = np.concatenate([lower, upper]).reshape(-1, 3)
    attributes = np.repeat(np.linspace(0, 1, count), sides)[:, None]
    points = rings.reshape(-1, 3)
    mesh = Mesh(points, points, faces, attributes)
    return smoothed(mesh.with_faces(np.abs(mesh.face_areas()).sum(axis=1) > NO_AREA))


def triangulated(corners: Sequence[int]) -> list[tuple[int, int, int]]:
    """Faces that fill a convex outline. In software they draw much faster than a fan's slivers."""
    if len(corners) < 3:
        return []
    middle = len(corners) // 2
    face = corners[0], corners[middle], corners[-1]
    return [face, *triangulated(corners[: middle + 1]), *triangulated(corners[middle:])]


def smoothed(mesh: Mesh) -> Mesh:
    """Each point's normal is the mean of its faces', weighted by area so that flats stay flat."""
    normals = np.zeros_like(mesh.points)
    np.add.at(normals, mesh.faces.ravel(), np.repeat(mesh.face_areas(), 3, axis=0))
    return replace(mesh, normals=unit(normals))


def unit(vectors: Floats) -> Floats:
    lengths: Floats = np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    return vectors / np.maximum(lengths, TINY)


def axes_about(normals: Floats) -> Floats:
    """Axes that lie on a surface: x level, y along the normal and z downhill."""
    level = unit(np.cross([1e-4, 1.0, 2e-4], normals))
    return np.stack([level, normals, np.cross(level, normals)], axis=1)


def rotation(pitch: float, turn: float, roll: float) -> Floats:
    """Degrees about x, y and z. It rolls first, then pitches, then turns."""
    angles = np.radians([pitch, turn, roll])
    (sin_x, sin_y, sin_z), (cos_x, cos_y, cos_z) = np.sin(angles), np.cos(angles)
    about_x = np.array([[1, 0, 0], [0, cos_x, -sin_x], [0, sin_x, cos_x]])
    about_y = np.array([[cos_y, 0, sin_y], [0, 1, 0], [-sin_y, 0, cos_y]])
    about_z = np.array([[cos_z, -sin_z, 0], [sin_z, cos_z, 0], [0, 0, 1]])
    matrix: Floats = about_y @ about_x @ about_z
    return matrix
