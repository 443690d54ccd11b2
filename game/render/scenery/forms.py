"""The plain rounded forms: each is one smooth surface lofted over rings of points."""

import numpy as np

from game.content.parts import Part
from game.render.scenery.curves import circle, rounded, scallops, star_outline
from game.render.scenery.mesh import TINY, Floats, Mesh, joined, lofted, unit

UP = np.array([0.0, 1.0, 0.0])

BEVEL = np.radians([0, 45, 90])
"""The steps in which a box's edge turns."""

STAR_WAIST = 0.54
STAR_PUFF = ((0, 0.5), (0.5, 0.42), (0.88, 0.2), (1, 0))
"""From a star's middle to its edge: how far out, and how thick there."""

ARCH_STEPS = 22


def sphere(sides: int) -> Mesh:
    """One unit wide."""
    angles = np.linspace(0, np.pi, max(sides // 2, 2) + 1)
    return revolved(np.stack([np.sin(angles), -np.cos(angles)], axis=1) / 2, circle(sides))


def revolved(profile: Floats, outline: Floats) -> Mesh:
    """The outline, at each width and height of the profile."""
    return lofted(profile[:, 0, None, None] * outline + profile[:, 1, None, None] * UP)


def ball(part: Part) -> Mesh:
    return sphere(part.sides).stretched(part.size)


def lathe(part: Part) -> Mesh:
    profile = rounded([point[:2] for point in part.path], part.rounding)
    outline = circle(part.sides) * (1 + part.wave * scallops(part.sides, part.count))[:, None]
    return coloured_upwards(revolved(profile, outline).stretched(part.size))


def box(part: Part) -> Mesh:
    half = np.array(part.size) / 2
    radius = float(np.clip(part.rounding, 0.005, half.min() * 0.98))
    bearings = np.concatenate([BEVEL + quarter * np.pi / 2 for quarter in range(4)])
    outward = np.stack([np.sin(bearings), 0 * bearings, np.cos(bearings)], axis=1)
    corners = np.repeat([[1, 0, 1], [1, 0, -1], [-1, 0, -1], [-1, 0, 1]], len(BEVEL), axis=0)
    top = [
        (corners + UP) * (half - radius) + (outward * np.cos(lift) + UP * np.sin(lift)) * radius
        for lift in BEVEL
    ]
    top.append(np.broadcast_to(UP * half, outward.shape))
    bottom = [ring * (1, -1, 1) for ring in reversed(top)]
    return coloured_upwards(lofted(np.array(bottom + top)))


def tube(part: Part) -> Mesh:
    path = rounded(part.path, part.rounding, steps=3 if part.sides > 5 else 2)
    return swept(path[:, :3], np.abs(path[:, 3]) * part.width / 2, part.sides).stretched(part.size)


def arch(part: Part) -> Mesh:
    """A band for each colour, one inside another."""
    angles = np.linspace(0, np.pi, ARCH_STEPS + 1)
    bow = np.stack([np.cos(angles), np.sin(angles), 0 * angles], axis=1)
    radii = np.full(len(bow), part.width * 0.62)
    bands = []
    for band, share in enumerate(np.linspace(0, 1, len(part.inks))):
        reach = np.array([part.size.x / 2, part.size.y, 0]) - (band + 0.5) * part.width
        bands.append(swept(bow * reach, radii, part.sides).with_attributes(share))
    return joined(bands).stretched((1, 1, part.size.z / (2 * radii[0])))


def star(part: Part) -> Mesh:
    """Plump, upright and facing +Z."""
    flat = star_outline(max(part.count, 3), STAR_WAIST, part.rounding) / 2
    outline = np.column_stack([flat, np.zeros(len(flat))])
    profile = [*STAR_PUFF, *((out, -thick) for out, thick in reversed(STAR_PUFF[:-1]))]
    rings = np.array([outline * out + (0, 0, thick) for out, thick in profile])
    return coloured_upwards(lofted(rings).stretched(part.size))


def swept(spine: Floats, radii: Floats, sides: int) -> Mesh:
    """A tube along the spine, with blunt round ends."""
    if len(spine) < 2:
        return sphere(sides).stretched(2 * radii[0] + TINY).moved(spine[0])
    headings = unit(np.gradient(spine, axis=0))
    hoop = circle(sides)
    across = np.eye(3)[np.abs(headings).max(axis=0).argmin()]
    rings = []
    for centre, heading, radius in zip(spine, headings, radii, strict=True):
        # Each ring is oriented from the one before, so that the tube never twists.
        across = unit(across - heading * (across @ heading))
        rings.append(
            centre + hoop @ np.array([np.cross(heading, across), heading, across]) * radius
        )
    start = np.broadcast_to(spine[0] - headings[0] * radii[0] * 0.6, hoop.shape)
    end = np.broadcast_to(spine[-1] + headings[-1] * radii[-1] * 0.6, hoop.shape)
    return lofted(np.array([start, *rings, end]))


def coloured_upwards(mesh: Mesh) -> Mesh:
    """Makes its part's colours run from its bottom to its top."""
    heights = mesh.points[:, 1:2]
    if not heights.size:
        return mesh
    return mesh.with_attributes((heights - heights.min()) / (np.ptp(heights) + TINY))
