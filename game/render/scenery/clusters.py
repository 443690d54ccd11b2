"""Forms made of many small pieces: leafy crowns, petals, clouds, and dots on other forms."""

from dataclasses import replace

import numpy as np

from game.content.parts import Dots, Part
from game.render.scenery.curves import circle
from game.render.scenery.forms import UP, coloured_upwards, revolved, sphere
from game.render.scenery.mesh import (
    Floats,
    Mesh,
    axes_about,
    joined,
    repeated,
    rotation,
    smoothed,
    unit,
)

GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))

SHINGLE = smoothed(
    Mesh(
        points=np.array(
            [
                [0.0, -0.12, -0.75],
                [-0.56, 0.0, 0.0],
                [-0.36, 0.1, 0.5],
                [0.0, 0.17, 0.8],
                [0.36, 0.1, 0.5],
                [0.56, 0.0, 0.0],
            ]
        ),
        normals=np.zeros((6, 3)),
        faces=np.array([[0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 5]]),
        attributes=np.array([[-0.42], [-0.08], [0.14], [0.24], [0.14], [-0.08]]),
    )
)
"""One leaf, tucked in at its stalk and lifted at its tip, which is lighter."""

LEAF_SPACING = 0.62
"""The area that each leaf has to itself, in square leaf widths."""
MOST_LEAVES = 400
LOWEST_LEAF = -0.8
"""The underside of a crown is seldom seen, and left bare."""

PETAL_EDGE = np.array([[0, 0], [0.36, 0.34], [0.5, 0.68], [0.3, 0.93], [0, 1]])
"""Half a petal: widths across, and lengths along."""

LOWEST_DOT = 0.25

SMALL_PUFFS = (0.56, 0.72)
"""Their radii, as shares of half the cloud's least size."""
PUFF_SPREAD = np.array([1.22, 1.0, 1.22])
CLOUD_CRISPNESS = 4.5
"""Each puff is lit partly as its neighbours are, so that none is ever taken for a ball."""


def spiral(count: int, lowest: float) -> Floats:
    """Directions spread evenly over a sphere, from its top down to a height."""
    heights = 1 - (np.arange(count) + 0.3) / count * (1 - lowest)
    bearings = np.arange(count) * GOLDEN_ANGLE
    spreads = np.sqrt(1 - heights**2)
    return np.stack([np.sin(bearings) * spreads, heights, np.cos(bearings) * spreads], axis=1)


def crown(part: Part) -> Mesh:
    radii = np.array(part.size) / 2
    area = 4 * np.pi * radii.mean() ** 2 * (1 - LOWEST_LEAF) / 2
    count = int(np.clip(area / (LEAF_SPACING * part.width**2), 8, MOST_LEAVES))
    directions = spiral(count, LOWEST_LEAF)
    leaves = repeated(
        SHINGLE, directions * radii, axes_about(unit(directions / radii)) * part.width
    )
    dapple = np.random.default_rng(count).uniform(-0.09, 0.09, count)
    lightness = np.repeat(0.52 + 0.3 * directions[:, 1] + dapple, len(SHINGLE.points))
    core = sphere(8).stretched(radii * 1.92).with_attributes(0.05)
    return joined([leaves.with_attributes(leaves.attributes + lightness[:, None]), core])


def petals(part: Part) -> Mesh:
    """They spread from the origin, rise by the part's height and droop by its wave."""
    edge = np.vstack([PETAL_EDGE, PETAL_EDGE[-2:0:-1] * (-1, 1)])
    across, along = np.vstack([edge[::-1], [0, 0.58]]).T
    lift = (along - part.wave * along**3) * part.size.y
    points = np.stack([across * part.width, lift, along * part.size.x / 2], axis=1)
    rim, hub = np.arange(len(edge)), np.full(len(edge), len(edge))
    faces = np.stack([hub, rim, np.roll(rim, -1)], axis=1)
    flat = smoothed(Mesh(points, points, faces, along[:, None]))
    plump = np.zeros_like(points)
    plump[-1] = flat.normals[-1] * part.width * 0.16
    upper = smoothed(replace(flat, points=points + plump))
    # The back is lit as if the sun shone through it.
    lower = replace(upper, points=points - plump, faces=faces[:, ::-1])
    outward = circle(part.count)
    axes = np.stack([np.cross(UP, outward), np.broadcast_to(UP, outward.shape), outward], axis=1)
    return repeated(joined([upper, lower]), outward * 0, axes)


def cloud(part: Part) -> Mesh:
    """A large puff with smaller ones round it, and no faces where they sink into each other."""
    half = np.array(part.size) / 2
    radii = np.random.default_rng(part.count).uniform(*SMALL_PUFFS, (part.count, 1)) * half.min()
    ring = circle(part.count) @ rotation(0, 90, 0) * (half - radii * PUFF_SPREAD)
    ring[:, 1:2] = (radii - half[1]) * (1 - part.wave)
    centres = np.vstack([(0, 0, 0), ring])
    reaches = np.vstack(
        [np.maximum(half - half.min() * 0.8, half.min() * 0.95), radii * PUFF_SPREAD]
    )
    puff = sphere(part.sides)
    puffs = joined(
        [puff.stretched(2 * reach).moved(at) for reach, at in zip(reaches, centres, strict=True)]
    )
    offsets = (puffs.points[:, None] - centres) / reaches
    depths = np.linalg.norm(offsets, axis=2)
    pulls = np.exp(-depths * CLOUD_CRISPNESS)[..., None]
    puffs = replace(puffs, normals=unit((unit(offsets / reaches) * pulls).sum(axis=1)))
    buried = (depths.min(axis=1)[puffs.faces] < 0.95).all(axis=1)
    return coloured_upwards(puffs.with_faces(~buried))


def dots_on(host: Mesh, dots: Dots) -> Mesh:
    """Each goes on the point of the host that is farthest from the dots before it."""
    places = host.points
    # What mostly faces up, like a cap, has none on its underside.
    upward = host.normals[:, 1]
    room = np.where((upward > LOWEST_DOT) | (upward.mean() < 0), 1e6, -1.0)
    chosen = [int(np.argmax(room + places @ (0.2, 1.0, 0.3)))]
    for _ in range(dots.count - 1):
        room = np.minimum(room, np.linalg.norm(places - places[chosen[-1]], axis=1))
        chosen.append(int(room.argmax()))
    profile = np.array([[0.5, -0.08], [0.38, dots.rise * 0.62], [0, dots.rise]])
    button = revolved(profile * dots.width, circle(10 if dots.width > 0.25 else 7))
    sizes = np.resize([1.0, 0.75, 0.9], dots.count)[:, None, None]
    return repeated(button, places[chosen], axes_about(host.normals[chosen]) * sizes)
