"""Shadows and ambient occlusion: surfaces are sampled, and the samples are counted in a 3D grid.

That needs no rays and no GPU, and blurring the counts makes every shadow soft.
"""

from dataclasses import dataclass

import numpy as np

from game.render.scenery.mesh import Floats, Indices, Mesh, unit

SAMPLE_AREA = 0.006
MOST_SAMPLES = 120_000

CELL = 0.2
CORNER = np.array([-9.6, -1.2, -9.6], dtype=np.float32)
CELLS = (96, 44, 96)


@dataclass(frozen=True, eq=False)
class SurfaceSamples:
    places: Floats
    areas: Floats
    """For each sample, a vector out of its surface, as long as the area that it stands for."""


def samples_of(mesh: Mesh) -> SurfaceSamples:
    """Only of faces that reach above the ground."""
    corners = mesh.points.astype(np.float32)[mesh.faces]
    corners = corners[corners[:, :, 1].max(axis=1) > 0]
    first, sides = corners[:, 0], corners[:, 1:] - corners[:, :1]
    areas = np.cross(sides[:, 0], sides[:, 1]) / 2
    sizes = np.linalg.norm(areas, axis=1)
    counts = np.ceil(sizes / max(SAMPLE_AREA, sizes.sum() / MOST_SAMPLES)).astype(int)
    face = np.repeat(np.arange(len(counts)), counts)
    # Steps of these two irrational sizes cover a square more evenly than random points do.
    shares = (np.arange(len(face))[:, None] * (0.7548777, 0.5698403) % 1).astype(np.float32)
    shares = np.where(shares[:, :1] + shares[:, 1:] > 1, 1 - shares, shares)
    places = first[face] + np.einsum("gs,gsi->gi", shares, sides[face])
    return SurfaceSamples(places, (areas / np.maximum(counts, 1).astype(np.float32)[:, None])[face])


class OcclusionGrid:
    """How much surface each cell of the space over the island holds, from 0 to 1."""

    def __init__(self, samples: SurfaceSamples) -> None:
        areas = np.sqrt(np.einsum("gi,gi->g", samples.areas, samples.areas))
        # Each sample is sunk a little into its own surface, so as not to shade it.
        cells = _cells_of(samples.places - unit(samples.areas) * CELL * 0.6)
        filled = np.bincount(cells, areas / CELL**2, minlength=int(np.prod(CELLS)))
        grid = np.minimum(filled, 1).astype(np.float32).reshape(CELLS)
        # Whatever lies outside the grid was counted in its outermost cells.
        grid[[0, -1]] = grid[:, [0, -1]] = grid[:, :, [0, -1]] = 0
        self._fullness = blurred(grid, 1).ravel()

    def along(self, starts: Floats, directions: Floats, distances: Floats) -> Floats:
        """For each ray, the sum of the grid's values at these distances along it."""
        met = np.zeros(len(starts), dtype=np.float32)
        for distance in distances.tolist():
            met += self._fullness[_cells_of(starts + directions * distance)]
        return met


def blurred(grid: Floats, passes: int) -> Floats:
    for axis in list(range(grid.ndim)) * passes:
        grid = (np.roll(grid, 1, axis) + np.roll(grid, -1, axis) + 2 * grid) / 4
    return grid


def _cells_of(places: Floats) -> Indices:
    steps = ((places - CORNER) / CELL).astype(np.int32)
    cells: Indices = np.ravel_multi_index(tuple(steps.T), CELLS, mode="clip")
    return cells
