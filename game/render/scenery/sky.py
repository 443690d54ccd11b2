"""Flat, translucent meshes: the panorama that slides behind the island, and lamps' halos.

They lie in the x-y plane. Their attributes are a colour, an opacity, and the anchor that the
shader places them at.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

import numpy as np

from game.content.sky import Motif, Sky, SkyDecoration
from game.render.scenery.curves import blend, circle, smoothstep, star_outline
from game.render.scenery.mesh import Floats, Mesh, joined, rotation, triangulated, unit
from game.space.vector import Vec3

GRADIENT_REACH = 30.0
"""In half window heights: past the edges of a window of any shape."""

CLOUD_PUFFS = np.array(
    [
        # Across, up, and radius, in a cloud that is 2 wide.
        [-0.74, 0.04, 0.22],
        [-0.44, 0.18, 0.29],
        [-0.02, 0.3, 0.39],
        [0.42, 0.17, 0.3],
        [0.74, 0.03, 0.22],
        [0.36, -0.03, 0.25],
        [-0.02, -0.04, 0.28],
        [-0.4, -0.03, 0.24],
    ]
)
CLOUD_SIDES = 128
VARIANTS = 7
"""A decoration's copies are drawn from this many shapes."""

HALO_OPACITY = 0.55


@dataclass(frozen=True, eq=False)
class Lamp:
    at: Vec3
    width: float
    colour: Floats


def gradient_of(sky: Sky) -> Mesh:
    heights = np.array([GRADIENT_REACH, *np.linspace(1.1, -1.1, len(sky.colours)), -GRADIENT_REACH])
    colours = [sky.colours[0], *sky.colours, sky.colours[-1]]
    rows = np.array([[(-GRADIENT_REACH, height), (GRADIENT_REACH, height)] for height in heights])
    tints = np.array([[(*colour.shares, 1.0)] for colour in colours])
    return _anchored(_grid_mesh(rows, tints), (0, 0, 0))


@lru_cache(maxsize=3)
def panorama_of(sky: Sky) -> tuple[Mesh, ...]:
    return tuple(
        _copies(decoration, random.Random(seed)) for seed, decoration in enumerate(sky.sights)
    )


def _copies(decoration: SkyDecoration, rng: random.Random) -> Mesh:
    variants = [
        MOTIFS[decoration.motif](decoration, rng) for _ in range(min(decoration.count, VARIANTS))
    ]
    meshes = [variants[index % VARIANTS] for index in range(decoration.count)]
    bearings = decoration.bearing + np.arange(decoration.count) * 360 / decoration.count
    heights, sizes = (
        np.full(decoration.count, float(decoration.height)),
        np.full(decoration.count, decoration.width / 2),
    )
    for index in range(decoration.count if decoration.stray else 0):
        bearings[index] += rng.uniform(-0.3, 0.3) * 360 / decoration.count
        heights[index] += rng.uniform(-decoration.stray, decoration.stray)
        sizes[index] *= rng.uniform(0.65, 1.2)
    whole, lengths = joined(meshes), [len(mesh.points) for mesh in meshes]
    anchors = np.repeat(np.column_stack([bearings, heights, 0 * heights]), lengths, axis=0)
    attributes = np.hstack([whole.attributes * (1, 1, 1, decoration.opacity), anchors])
    return replace(
        whole, points=whole.points * np.repeat(sizes, lengths)[:, None], attributes=attributes
    )


def halos_of(lamps: Sequence[Lamp]) -> list[Mesh]:
    return [
        _anchored(_glow(lamp.colour, HALO_OPACITY).stretched(lamp.width / 2), lamp.at)
        for lamp in lamps
    ]


def _cloud(decoration: SkyDecoration, rng: random.Random) -> Mesh:
    """One outline round all the puffs, so that no pixel is drawn twice."""
    centres = CLOUD_PUFFS[:, :2] * (rng.choice((-1, 1)), 1)
    radii = CLOUD_PUFFS[:, 2] * [rng.uniform(0.92, 1.18) for _ in CLOUD_PUFFS]
    rays = unit(circle(CLOUD_SIDES)[:, ::2] * (1, 0.6))
    along = rays @ centres.T
    half_chords = radii**2 - (centres**2).sum(axis=1) + along**2
    reaches = np.where(half_chords > 0, along + np.sqrt(np.abs(half_chords)), 0)
    points = np.column_stack([rays * reaches.max(axis=1, keepdims=True), np.zeros(CLOUD_SIDES)])
    outermost = reaches.argmax(axis=1)
    nicks = np.flatnonzero(outermost != np.roll(outermost, 1)).tolist()
    faces = []
    for start, end in pairwise([*nicks, nicks[0] + CLOUD_SIDES]):
        puff = [corner % CLOUD_SIDES for corner in range(start, end + 1)]
        faces += [(CLOUD_SIDES, puff[0], puff[-1]), *triangulated(puff)]
    points = np.vstack([points, (0, 0, 0)])
    colours = blend(_stops(decoration), (points[:, 1].max() - points[:, 1]) / np.ptp(points[:, 1]))
    return Mesh(points, points, np.array(faces), np.column_stack([colours, np.ones(len(points))]))


def _rainbow(decoration: SkyDecoration, _: random.Random) -> Mesh:
    angles = np.linspace(0, np.pi, 41)
    bow = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    bands = len(decoration.colours)
    insets = (np.arange(bands)[:, None] + (0.15, 0.85)).ravel()
    rows = (1 - 0.045 * np.array([-0.15, *insets, bands + 0.3]))[:, None, None] * bow
    colours = np.pad(np.repeat(_stops(decoration), 2, axis=0), ((1, 1), (0, 0)), mode="edge")
    opacity = np.outer(np.pad(np.ones(2 * bands), 1), smoothstep(0, 0.45, bow[:, 1]))
    return _grid_mesh(rows, np.dstack([np.repeat(colours[:, None], len(bow), axis=1), opacity]))


def _sparkle(decoration: SkyDecoration, rng: random.Random) -> Mesh:
    outline = _loop(star_outline(4, 0.3, 0))
    colour = rng.choice(decoration.colours).shares
    return _grid_mesh(
        np.array([outline * 0, outline]), np.array([[(*colour, 1)], [(*colour, 0.7)]])
    )


def _moon(decoration: SkyDecoration, _: random.Random) -> Mesh:
    """Always a crescent: a full moon would be taken for an orb."""
    angles = np.linspace(-2.25, 2.25, 33)
    outer = np.stack([-np.cos(angles), np.sin(angles)], axis=1)
    inner = outer * (1 - 0.58 * np.cos(angles / angles[-1] * np.pi / 2))[:, None]
    tints = np.column_stack([blend(_stops(decoration), np.array([0.0, 1.0])), [1, 1]])
    return _grid_mesh(np.array([outer, inner]), tints[:, None]).rotated(rotation(0, 0, 28))


def _glow(colour: Floats, opacity: float) -> Mesh:
    radii, fade = np.array([[0, 0.25, 0.55, 1], [1, 0.62, 0.2, 0]])
    tints = np.array([[(*colour, share * opacity)] for share in fade])
    return _grid_mesh(radii[:, None, None] * _loop(circle(16)[:, ::2]), tints)


MOTIFS: dict[Motif, Callable[[SkyDecoration, random.Random], Mesh]] = {
    Motif.CLOUD: _cloud,
    Motif.RAINBOW: _rainbow,
    Motif.SPARKLE: _sparkle,
    Motif.MOON: _moon,
    Motif.GLOW: lambda decoration, rng: _glow(np.array(rng.choice(decoration.colours).shares), 1),
}


def _grid_mesh(rows: Floats, tints: Floats) -> Mesh:
    """Triangles between rows of flat points."""
    count, length, _ = rows.shape
    index = np.arange(count * length).reshape(count, length)
    near = np.stack([index[:-1, :-1], index[:-1, 1:], index[1:, 1:]], axis=-1)
    far = np.stack([index[:-1, :-1], index[1:, 1:], index[1:, :-1]], axis=-1)
    # A first row that is all one point is the hub of a fan.
    faces = np.concatenate([near if rows[0].any() else near[1:], far]).reshape(-1, 3)
    points = np.column_stack([rows.reshape(-1, 2), np.zeros(count * length)])
    return Mesh(points, points, faces, np.broadcast_to(tints, (count, length, 4)).reshape(-1, 4))


def _anchored(mesh: Mesh, anchor: tuple[float, float, float]) -> Mesh:
    return mesh.with_attributes(
        np.hstack([mesh.attributes, np.tile(anchor, (len(mesh.points), 1))])
    )


def _loop(outline: Floats) -> Floats:
    return np.vstack([outline, outline[:1]])


def _stops(decoration: SkyDecoration) -> Floats:
    return np.array([colour.shares for colour in decoration.colours])
