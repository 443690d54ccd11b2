"""From a set's design to lit meshes and a picture of its ground, with no GPU."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.content.colour import WHITE, Colour
from game.content.props import PlacedProp, Prop
from game.content.themes import SetDesign, Theme
from game.render.scenery.baked import SUN, BakedSet, PackedMesh
from game.render.scenery.curves import smoothstep
from game.render.scenery.ground import ground_mesh, ground_picture
from game.render.scenery.light import light_on, lit_colours
from game.render.scenery.mesh import Floats, Mesh, joined
from game.render.scenery.models import GLOSS, GLOW, colour_of, colours_of, model_of
from game.render.scenery.occlusion import OcclusionGrid, samples_of
from game.render.scenery.sky import Lamp, gradient_of, halos_of, panorama_of
from game.space.solids import Placement
from game.space.vector import ORIGIN, UP, Vec3

MOST_TRIANGLES = 300_000
MOST_LAMPS = 48
"""Props and halos past these are left out, so that no file can stall the game."""

CLEARANCE = 0.2
"""Small dressing this near a prop is left out, so that no flower grows through a toy block."""


@dataclass(frozen=True, eq=False)
class LitSet:
    """Each mesh's attributes start with its colour. The fourth column is gloss or opacity."""

    props: list[Mesh]
    ground: Mesh
    picture: Image.Image
    gradient: Mesh
    panorama: tuple[Mesh, ...]
    halos: list[Mesh]


@lru_cache(maxsize=3)
def bake(design: SetDesign) -> BakedSet:
    """The latest few are cached, so that a set can be baked ahead, on another thread."""
    lit = lit_set(design)
    return BakedSet(
        props=_packed([mesh.with_faces(~_underground(mesh)) for mesh in lit.props], _normals),
        ground=_packed([lit.ground]),
        underside=_packed([mesh.with_faces(_underground(mesh)) for mesh in lit.props], _normals),
        gradient=_packed([lit.gradient], _anchors),
        panorama=_packed(lit.panorama, _anchors),
        halos=_packed(lit.halos, _anchors),
        ground_size=lit.picture.size,
        ground_pixels=lit.picture.convert("RGBA").tobytes(),
    )


def bake_prop(prop: Prop, paint: Colour, theme: Theme) -> PackedMesh | None:
    """One prop alone in the theme's light. It shades only itself."""
    mesh = _unlit([PlacedProp(prop, Placement(), paint)])
    return _packed([_lit(mesh, OcclusionGrid(samples_of(mesh)), theme)], _normals)


def bounds_of(prop: Prop) -> tuple[Vec3, Vec3]:
    """The lowest and the highest corner of the box round what is drawn."""
    points = _unlit([PlacedProp(prop, Placement(), WHITE)]).points
    if not len(points):
        return ORIGIN, ORIGIN
    return Vec3(*points.min(axis=0).tolist()), Vec3(*points.max(axis=0).tolist())


def lit_set(design: SetDesign) -> LitSet:
    theme, standing = design.theme, list(_within_budget(design))
    ground = _lit_ground(design)
    lamps = [lamp for placed in standing for lamp in _lamps_of(placed)][:MOST_LAMPS]
    props = [_unlit(standing)] if standing else []
    samples = samples_of(props[0] if props else ground)
    occlusion = OcclusionGrid(samples)
    return LitSet(
        props=[_lit(mesh, occlusion, theme) for mesh in props],
        ground=ground,
        picture=ground_picture(theme, samples, lamps),
        gradient=gradient_of(theme.sky),
        panorama=panorama_of(theme.sky),
        halos=halos_of(lamps),
    )


def _within_budget(design: SetDesign) -> Iterator[PlacedProp]:
    solids = [solid for placed in design.props for solid in placed.solids]
    dressing = (
        placed
        for placed in design.theme.dressing
        if placed.prop.solids
        or placed.placement.at.on_ground().length() == 0
        or not any(
            solid.crowds(placed.placement.at + UP * CLEARANCE, CLEARANCE) for solid in solids
        )
    )
    triangles = 0
    for placed in (*design.props, *dressing):
        triangles += len(model_of(placed.prop).mesh.faces)
        if triangles > MOST_TRIANGLES:
            return
        yield placed


def _unlit(standing: list[PlacedProp]) -> Mesh:
    """All the props as one mesh, with colour, gloss and glow for its attributes."""
    meshes = [model_of(placed.prop).mesh.placed(placed.placement) for placed in standing]
    paints = [placed.paint.shares for placed in standing]
    whole = joined(meshes)
    colours = colours_of(
        whole.attributes, np.repeat(paints, [len(mesh.points) for mesh in meshes], 0)
    )
    return whole.with_attributes(np.column_stack([colours, whole.attributes[:, [GLOSS, GLOW]]]))


def _lit(mesh: Mesh, occlusion: OcclusionGrid, theme: Theme) -> Mesh:
    colours, gloss, glow = np.split(mesh.attributes, [3, 4], axis=1)
    light = light_on(mesh, occlusion, theme)
    return mesh.with_attributes(
        np.hstack([lit_colours(light + (1 - light) * glow, colours), gloss])
    )


def _lit_ground(design: SetDesign) -> Mesh:
    """The flat top shows its picture unchanged; the lip darkens as it rolls away from the sun."""
    mesh = ground_mesh(design.theme.ground)
    shade = 1 - smoothstep(-1.2, SUN.y, mesh.normals @ np.array(SUN))
    ambient = np.array([*design.theme.ambient.shares, 1])
    return mesh.with_attributes(1 + (ambient - 1) * shade[:, None])


def _lamps_of(placed: PlacedProp) -> Iterator[Lamp]:
    for halo in model_of(placed.prop).halos[:MOST_LAMPS]:
        place = Placement(halo.at, scale=halo.width).within(placed.placement)
        yield Lamp(place.at, place.scale, colour_of(halo.ink, placed.paint))


def _packed(meshes: Sequence[Mesh], *extras: Callable[[Mesh], Floats]) -> PackedMesh | None:
    if not any(len(mesh.faces) for mesh in meshes):
        return None
    mesh = joined(meshes)
    columns = [
        mesh.points,
        np.clip(mesh.attributes[:, :4], 0, 1),
        *(extra(mesh) for extra in extras),
    ]
    return PackedMesh(
        np.hstack(columns).astype(np.float32).tobytes(), mesh.faces.astype(np.uint32).tobytes()
    )


def _normals(mesh: Mesh) -> Floats:
    return mesh.normals


def _anchors(mesh: Mesh) -> Floats:
    return mesh.attributes[:, 4:]


def _underground(mesh: Mesh) -> NDArray[np.bool_]:
    faces: NDArray[np.bool_] = mesh.points[mesh.faces, 1].max(axis=1) < 0
    return faces
