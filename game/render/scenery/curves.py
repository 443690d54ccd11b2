"""Lines with their corners rounded off, and blends from one value to the next."""

import numpy as np
from numpy.typing import ArrayLike

from game.render.scenery.mesh import TINY, Floats


def rounded(path: ArrayLike, reach: float, steps: int = 2) -> Floats:
    """The path with each corner cut back by `reach` and bridged by a curve of some steps.

    No cut passes the middle of a side, so a large reach makes one flowing curve of the whole path.
    """
    points = _without_repeats(np.asarray(path, dtype=float))
    if len(points) < 3 or reach == 0:
        return points
    corners = points[1:-1, None]
    shares = np.linspace(0, 1, steps + 1)[None, :, None]
    entry, leave = _cut(corners, points[:-2, None], reach), _cut(corners, points[2:, None], reach)
    bends = (1 - shares) ** 2 * entry + 2 * shares * (1 - shares) * corners + shares**2 * leave
    return _without_repeats(np.vstack([points[:1], *bends, points[-1:]]))


def _cut(corners: Floats, neighbours: Floats, reach: float) -> Floats:
    sides = neighbours - corners
    lengths = np.linalg.norm(sides[..., :3], axis=-1, keepdims=True)
    cuts: Floats = corners + sides * np.minimum(reach / (lengths + TINY), 0.5)
    return cuts


def _without_repeats(points: Floats) -> Floats:
    moves = np.abs(np.diff(points, axis=0)).max(axis=1) > 1e-6
    kept: Floats = points[np.concatenate([[True], moves])]
    return kept


def circle(sides: int) -> Floats:
    """Points one unit out on the ground, from +Z, anticlockwise when seen from above."""
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    return np.stack([np.sin(angles), np.zeros(sides), np.cos(angles)], axis=1)


def scallops(sides: int, count: int) -> Floats:
    """For each point of a circle, from 0 at a scallop's crest down to -1 in the notch beside it."""
    return np.abs(np.sin(np.linspace(0, np.pi * count, sides, endpoint=False))) - 1


def star_outline(count: int, waist: float, reach: float) -> Floats:
    """A flat star with a point at (0, 1), clockwise, its corners rounded by `reach`."""
    corners = circle(2 * count)[:, ::2] * np.tile([1.0, waist], count)[:, None]
    loop = np.vstack([corners[-1:], corners, corners[:1]])
    return rounded(loop, reach)[1:-1]


def blend(stops: ArrayLike, shares: Floats) -> Floats:
    """For each share from 0 to 1, its place along the evenly spaced rows of `stops`."""
    rows = np.asarray(stops, dtype=float)
    places = np.linspace(0, 1, len(rows))
    return np.stack([np.interp(shares, places, column) for column in rows.T], axis=-1)


def smoothstep(low: float, high: float, values: Floats) -> Floats:
    """GLSL's smoothstep."""
    shares = np.clip((values - low) / (high - low), 0, 1)
    eased: Floats = shares * shares * (3 - 2 * shares)
    return eased
