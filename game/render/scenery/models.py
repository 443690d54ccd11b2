"""From a prop's parts to its mesh."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product

import numpy as np

from game.content.colour import Colour
from game.content.parts import Form, Ink, Part
from game.content.props import Prop
from game.render.scenery import clusters, forms
from game.render.scenery.curves import blend
from game.render.scenery.mesh import Floats, Mesh, joined, rotation
from game.space.solids import Placement
from game.space.vector import Vec3

BUILDERS: dict[Form, Callable[[Part], Mesh]] = {
    Form.BALL: forms.ball,
    Form.BOX: forms.box,
    Form.LATHE: forms.lathe,
    Form.TUBE: forms.tube,
    Form.ARCH: forms.arch,
    Form.STAR: forms.star,
    Form.CROWN: clusters.crown,
    Form.PETALS: clusters.petals,
    Form.CLOUD: clusters.cloud,
}

# The columns of a coloured mesh's attributes.
RGB = slice(0, 3)
PAINTED, TONE, GLOSS, GLOW = 3, 4, 5, 6

TONE_STEP = 0.8
"""Paint is lightened by raising it to this power, which keeps dark tones rich and never clips."""

LEAST_HALO = 0.01

MOST_TRIANGLES_IN_A_PART = 12_000
"""Copies past this are left out, so that no file can stall the game."""


@dataclass(frozen=True)
class Halo:
    at: Vec3
    width: float
    ink: Ink


@dataclass(frozen=True, eq=False)
class PropModel:
    mesh: Mesh
    halos: tuple[Halo, ...]


@lru_cache(maxsize=128)
def model_of(prop: Prop) -> PropModel:
    meshes, halos = [], []
    for part in prop.parts:
        for copy in _copies(part):
            meshes.append(copy)
            if part.halo >= LEAST_HALO and len(copy.points):
                halos.append(Halo(Vec3(*copy.points.mean(axis=0)), part.halo, part.inks[0]))
    return PropModel(joined(meshes), tuple(halos))


def colours_of(attributes: Floats, paint: Floats) -> Floats:
    """`paint` is one colour for all the rows, or a colour for each."""
    toned = paint ** (TONE_STEP ** attributes[:, TONE, None])
    colours: Floats = attributes[:, RGB] + attributes[:, PAINTED, None] * toned
    return colours


def colour_of(ink: Ink, paint: Colour) -> Floats:
    colour: Floats = colours_of(np.array([_row_of(ink)]), np.array(paint.shares))[0]
    return colour


def _copies(part: Part) -> list[Mesh]:
    original = _coloured(part).rotated(rotation(*part.tilt))
    swings = part.around.copies_of(Placement(part.at))
    if not len(original.faces):
        return [original]
    room = max(MOST_TRIANGLES_IN_A_PART // len(original.faces), 1)
    return [
        original.rotated(rotation(0, 0, roll)).placed(
            Placement(Vec3(x, y, z), scale=abs(scale)).within(swing)
        )
        for swing, (x, y, z, scale, roll) in islice(product(swings, part.copies), room)
    ]


def _coloured(part: Part) -> Mesh:
    bare = BUILDERS[part.form](part)
    stops = [(*_row_of(ink), part.gloss, part.glow) for ink in part.inks]
    mesh = bare.with_attributes(blend(stops, bare.attributes[:, 0]))
    if part.dots is None or not len(bare.faces):
        return mesh
    dots = clusters.dots_on(bare, part.dots)
    return joined([mesh, dots.with_attributes((*_row_of(part.dots.ink), part.gloss, part.glow))])


def _row_of(ink: Ink) -> tuple[float, ...]:
    return (*ink.colour.shares, 0, 0) if ink.colour else (0, 0, 0, 1, ink.tone)
