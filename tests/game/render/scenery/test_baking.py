from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.colour import WHITE
from game.content.diagnostics import Report
from game.content.document import Document
from game.content.layers import Layers
from game.content.props import PlacedProp, Prop, placed_props, prop_of
from game.content.registry import Registry
from game.content.schema import schema_named, validator_for
from game.content.themes import SetDesign, theme_of
from game.render.scenery.baked import SPAN, SUN
from game.render.scenery.baking import MOST_TRIANGLES, LitSet, bake, lit_set
from game.render.scenery.ground import ground_mesh
from game.space.solids import Ball, Placement, Solid
from game.space.terrain import ORB_RADIUS, REACH
from game.space.vector import ORIGIN, UP, Vec3

TRIANGLE_BUDGET = 32_000


def standing(prop: Prop, at: Vec3 = ORIGIN) -> PlacedProp:
    return PlacedProp(prop, Placement(at), WHITE)


def brightness_at(baked: LitSet, place: Vec3) -> float:
    column, row = (int((along / SPAN + 0.5) * baked.picture.width) for along in place[::2])
    return float(np.asarray(baked.picture)[row, column].mean())


@pytest.fixture
def bare(designs: list[SetDesign]) -> SetDesign:
    return SetDesign(replace(designs[0].theme, dressing=()), ())


@pytest.mark.slow
def test_every_shipped_set_is_within_the_triangle_budget(designs: list[SetDesign]) -> None:
    assert max(bake(design).triangles for design in designs) <= TRIANGLE_BUDGET


def test_the_ground_is_flat_wherever_an_orb_can_go(designs: list[SetDesign]) -> None:
    for ground in {design.theme.ground for design in designs}:
        mesh = ground_mesh(ground)
        sloping = mesh.points[mesh.points[:, 1] != 0]
        assert mesh.points[:, 1].max() == 0
        assert np.hypot(sloping[:, 0], sloping[:, 2]).min() > REACH + ORB_RADIUS


def test_a_shadow_falls_away_from_the_sun(bare: SetDesign, prop_with: Callable[..., Prop]) -> None:
    aloft = standing(prop_with(form="box"), UP * 3)
    empty, shaded = lit_set(bare), lit_set(replace(bare, props=(aloft,)))
    away = SUN.on_ground() * (-3 / SUN.y)
    assert brightness_at(shaded, away) < 0.9 * brightness_at(empty, away)
    assert brightness_at(shaded, away * -1) == brightness_at(empty, away * -1)


def test_one_prop_shades_another(bare: SetDesign, prop_with: Callable[..., Prop]) -> None:
    below, roof = prop_with(form="ball"), prop_with(form="box", size=[3, 0.5, 3])
    (alone,) = lit_set(replace(bare, props=(standing(below, UP),))).props
    (both,) = lit_set(
        replace(bare, props=(standing(below, UP), standing(roof, UP + SUN * 2)))
    ).props
    assert (
        both.attributes[: len(alone.attributes), :3].mean() < 0.95 * alone.attributes[:, :3].mean()
    )


def test_dressing_under_a_prop_is_left_out(bare: SetDesign, prop_with: Callable[..., Prop]) -> None:
    spot = Vec3(4, 0, 0)
    rock = replace(prop_with(form="ball"), solids=(Solid(Ball(Vec3(1, 1, 1)), Placement()),))
    dressed = replace(bare.theme, dressing=(standing(prop_with(form="petals"), spot),))
    alone = bake(SetDesign(bare.theme, (standing(rock, spot),))).triangles
    assert bake(SetDesign(dressed, (standing(rock, spot),))).triangles == alone
    assert bake(SetDesign(dressed, (standing(rock),))).triangles > alone


def test_a_crowded_set_stops_at_the_limit(bare: SetDesign, prop_with: Callable[..., Prop]) -> None:
    crowd = (standing(prop_with(form="ball", sides=96), UP),) * 2000
    (mesh,) = lit_set(replace(bare, props=crowd)).props
    assert len(mesh.faces) <= MOST_TRIANGLES


def test_copies_take_the_paints_in_turn_and_a_wrong_paint_is_reported(
    prop_with: Callable[..., Prop],
) -> None:
    red, blue = WHITE._replace(blue=0), WHITE._replace(red=0)
    prop = replace(prop_with(form="box"), paints=(("red", red), ("blue", blue)))
    registry, report = Registry[Prop]("prop", {"toy": prop}), Report()

    def paints_of(name: str) -> list[object] | None:
        data = [{"prop": name, "at": [0, 0, 5], "around": {"count": 3}}]
        text = str(data).replace("'", '"')
        placed = placed_props(Document(Path("set.json"), text, data, report), (), registry)
        return None if placed is None else [copy.paint for copy in placed]

    assert paints_of("toy") == [red, blue, red]
    assert paints_of("toy:blue") == [blue] * 3
    assert paints_of("toy:green") is None and paints_of("toys:red") is None
    assert [error.code for error in report.errors] == ["unknown-paint", "unknown-prop"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("form", ["lathe", "tube"])
@pytest.mark.parametrize(
    "path", ["1,1", "0,0 0,0", "0,0 0,1", "0,0 1,0 0,0", "0,0,0,0 0,0,0,1", "-99,-99 99,99,99,-99"]
)
def test_a_degenerate_path_bakes_to_finite_numbers(
    bare: SetDesign, prop_with: Callable[..., Prop], form: str, path: str
) -> None:
    dots = {"count": 60, "width": 2, "colour": "paint-9"}
    prop = prop_with(form=form, path=path, dots=dots, halo=1, copies="0,0 0,0,0,0")
    (mesh,) = lit_set(replace(bare, props=(standing(prop),))).props
    assert np.isfinite(np.hstack([mesh.points, mesh.normals, mesh.attributes])).all()


def fitting(rules: Any) -> st.SearchStrategy[Any]:
    """Values that fit a schema, leaning to its limits. Lists are kept short."""
    if "const" in rules or "enum" in rules:
        return st.sampled_from(rules.get("enum") or [rules["const"]])
    match rules["type"]:
        case "object":
            fields = {key: fitting(inner) for key, inner in rules.get("properties", {}).items()}
            return st.fixed_dictionaries(
                {key: fields.pop(key) for key in rules.get("required", ())}, optional=fields
            )
        case "array":
            return st.lists(fitting(rules["items"]), min_size=rules.get("minItems", 0), max_size=3)
        case "string" if "pattern" in rules:
            return st.from_regex(rules["pattern"], fullmatch=True)
        case "string":
            return st.just("sample")
        case "boolean":
            return st.booleans()
    limits = rules["minimum"], rules["maximum"]
    between = st.integers if rules["type"] == "integer" else st.floats
    return st.sampled_from(limits) | between(*limits)


@pytest.mark.slow
@settings(max_examples=20)
@given(fitting(schema_named("prop")), fitting(schema_named("theme")))
@pytest.mark.filterwarnings("error")
def test_whatever_fits_the_schemas_can_be_baked(prop_data: Any, theme_data: Any) -> None:
    validator_for("prop").validate(prop_data)
    validator_for("theme").validate(theme_data)
    prop = prop_of(Document(Path("sample.json"), "", prop_data, Report()))
    document = Document(Path("theme.json"), "", theme_data, Report())
    theme = theme_of(document, Registry("prop", {"sample": prop}), Layers(()))
    assert theme is not None
    design = SetDesign(theme, (standing(prop), *theme.props))
    assert bake(design).triangles
    baked = lit_set(design)
    for mesh in (*baked.props, baked.ground, baked.gradient, *baked.panorama, *baked.halos):
        assert np.isfinite(np.hstack([mesh.points, mesh.normals, mesh.attributes])).all()
        assert (mesh.faces < len(mesh.points)).all()
