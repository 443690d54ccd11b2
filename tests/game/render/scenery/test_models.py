from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

from game.content.colour import Colour
from game.content.parts import Ink
from game.content.props import Prop
from game.render.scenery.mesh import Mesh, triangulated, unit
from game.render.scenery.models import MOST_TRIANGLES_IN_A_PART, colour_of, model_of
from game.render.scenery.occlusion import samples_of
from game.space.vector import Vec3


def volume_of(mesh: Mesh) -> float:
    """Positive if the faces are wound outwards."""
    return float((mesh.points[mesh.faces[:, 0]] * mesh.face_areas()).sum() / 3)


@pytest.mark.parametrize(
    ("entry", "volume"),
    [
        ({"form": "ball", "size": [2, 1, 3], "sides": 48}, np.pi),
        ({"form": "box", "size": [2, 1, 3], "round": 0.05}, 6),
        ({"form": "lathe", "path": "0,0 1,0 1,2 0,2", "round": 0.02, "sides": 48}, 2 * np.pi),
        ({"form": "tube", "path": "0,0,0 0,9,0 9,9,0", "round": 0.5, "sides": 48}, 0.18 * np.pi),
        ({"form": "box", "tilt": [20, 30, 40], "round": 0.02, "copies": "0,0 3,0,0,2,45"}, 9),
    ],
)
def test_a_form_encloses_the_volume_of_its_given_size(
    prop_with: Callable[..., Prop], entry: dict[str, Any], volume: float
) -> None:
    assert volume_of(model_of(prop_with(**entry)).mesh) == pytest.approx(volume, rel=0.02)


@pytest.mark.parametrize("form", ["arch", "star", "crown", "petals", "cloud"])
def test_the_fancier_forms_are_wound_outwards(prop_with: Callable[..., Prop], form: str) -> None:
    assert volume_of(model_of(prop_with(form=form, size=[3, 2, 1])).mesh) > 0


def test_shipped_props_are_finite_and_face_the_way_they_are_lit(shipped_props: list[Prop]) -> None:
    for prop in shipped_props:
        mesh = model_of(prop).mesh
        assert np.isfinite(np.hstack([mesh.points, mesh.normals, mesh.attributes])).all(), prop.name
        assert volume_of(mesh) > 0, prop.name
        agree = (unit(mesh.face_areas()) * mesh.normals[mesh.faces].mean(axis=1)).sum(axis=1) > 0
        # The backs of petals are lit as their fronts are.
        sheer = any(part.form == "petals" for part in prop.parts)
        assert agree.mean() > (0.49 if sheer else 0.97), prop.name


def test_solids_hold_most_of_what_is_seen(shipped_props: list[Prop]) -> None:
    for prop in filter(lambda prop: prop.solids, shipped_props):
        samples = samples_of(model_of(prop).mesh)
        places, areas = samples.places[::13], np.linalg.norm(samples.areas[::13], axis=1)
        gaps = [min(solid.distance(Vec3(*at)) for solid in prop.solids) for at in places.tolist()]
        assert np.average(np.array(gaps) < 0.2, weights=areas) > 0.75, prop.name


@pytest.mark.slow
def test_no_solid_sticks_out_far_beyond_its_prop(shipped_props: list[Prop]) -> None:
    directions = unit(np.random.default_rng(1).normal(size=(60, 3))).tolist()
    for prop in shipped_props:
        seen = samples_of(model_of(prop).mesh).places
        for solid in prop.solids:
            for direction in directions:
                point = solid.placement.at + Vec3(*direction) * 9
                for _ in range(30):
                    point -= Vec3(*direction) * solid.distance(point)
                buried = point.y < 0.1 or any(
                    other.distance(point) < -0.05 for other in prop.solids
                )
                assert buried or np.linalg.norm(seen - point, axis=1).min() < 0.5, prop.name


def test_a_prop_is_built_once(prop_with: Callable[..., Prop]) -> None:
    assert model_of(prop_with(form="star")) is model_of(prop_with(form="star"))
    assert model_of(prop_with(form="star")) is not model_of(prop_with(form="box"))


def test_copies_stop_at_the_budget(prop_with: Callable[..., Prop]) -> None:
    prop = prop_with(form="ball", sides=48, copies=" ".join(["0,1"] * 24), around={"count": 48})
    assert 0 < len(model_of(prop).mesh.faces) <= MOST_TRIANGLES_IN_A_PART


def test_tones_lighten_and_darken_the_paint_and_leave_fixed_colours_alone() -> None:
    paint = Colour(200, 100, 50)
    dark, plain, light = (colour_of(Ink(None, tone), paint) for tone in (-3, 0, 3))
    assert plain == pytest.approx(paint.shares)
    assert (dark < plain).all() and (plain < light).all() and (light < 1).all()
    assert colour_of(Ink(Colour(0, 255, 0)), paint) == pytest.approx((0, 1, 0))


@pytest.mark.parametrize("corners", [3, 4, 7, 132])
def test_triangulating_fills_an_outline_exactly(corners: int) -> None:
    angles = np.linspace(0, 2 * np.pi, corners, endpoint=False)
    points = np.stack([np.cos(angles), np.sin(angles), 0 * angles], axis=1)
    areas = Mesh(points, points, np.array(triangulated(range(corners))), points).face_areas()[:, 2]
    assert (areas > 0).all()
    assert areas.sum() == pytest.approx(corners / 2 * np.sin(2 * np.pi / corners))
