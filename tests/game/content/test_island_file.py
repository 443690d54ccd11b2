"""The shipped island's schedule and props, and the errors in a designer's own."""

import math
from itertools import combinations

import pytest

from game.content.diagnostics import Report
from game.content.folders import bundled
from game.content.island import read_island, read_island_set
from game.content.layers import Layers
from game.content.pictures import ANIMALS, COSTUMES
from game.render.scenery.baking import bake
from game.render.scenery.models import model_of
from game.rules.island.plan import GiftKind


@pytest.fixture(scope="module")
def island_set(content):
    return read_island_set(content.layers, content.island, Report())


def test_something_new_comes_each_day_for_a_month_and_then_each_week_for_half_a_year(content):
    days = {day for day, _ in content.island.plan.schedule}
    assert days >= {*range(1, 31), *range(37, 30 + 26 * 7 + 1, 7)}


def test_every_animal_costume_prop_and_plinth_is_given(content, island_set):
    gifts = content.island.plan.gifts_by(10_000)
    given = {kind: {gift.id for gift in gifts if gift.kind is kind} for kind in GiftKind}
    assert given == {
        GiftKind.ANIMAL: set(ANIMALS),
        GiftKind.COSTUME: set(COSTUMES),
        GiftKind.PROP: set(island_set.props),
        GiftKind.PLINTH: set(content.island.plinths),
    }


def test_each_prop_is_as_wide_and_tall_as_the_file_says(island_set):
    for name, each in island_set.props.items():
        points = model_of(each.prop).mesh.points * each.scale
        assert max(math.hypot(x, z) for x, _, z in points) <= each.radius + 1e-6, name
        assert points[:, 1].max() == pytest.approx(each.height, abs=0.06), name


def test_no_plinth_stands_in_another(content):
    assert min(math.dist(*pair) for pair in combinations(content.island.plinths.values(), 2)) > 1.44


def test_the_full_island_has_no_more_triangles_than_a_puzzles_set(content, island_set):
    props = [each.prop for each in island_set.props.values()]
    props += [island_set.plinth] * len(content.island.plinths)
    movable = sum(len(model_of(prop).mesh.faces) for prop in props)
    assert bake(island_set.design).triangles + movable <= 32_000


def test_a_folder_with_no_island_takes_the_bundled_one_and_its_set(tmp_path, content, island_set):
    layers, report = Layers.of(tmp_path), Report()
    island = read_island(layers, report)
    assert island.plan == content.island.plan
    assert read_island_set(layers, island, report).props == island_set.props
    assert not report.errors


@pytest.mark.parametrize(
    ("written", "instead", "code", "words"),
    [
        ('"animal": "lamb"', '"animal": "lamp"', "unknown-picture", "lamb"),
        ('"animal": "lamb"', '"animal": "duck"', "duplicate-id", "day 1"),
        ('"plinth": "plinth_2"', '"plinth": "plinth_9"', "unknown-prop", "plinth_9"),
        ('{"day": 1, "animal"', '{"day": 2, "animal"', "missing-key", "nobody to rescue"),
        ('{"prop": "swing"', '{"prop": "swong"', "unknown-prop", "swing"),
        ("mushroom:violet", "mushroom:blue", "unknown-paint", "blue"),
    ],
)
def test_a_mistake_is_reported_once(tmp_path, written, instead, code, words):
    text = (bundled("content") / "island.json").read_text("utf-8").replace(written, instead)
    (tmp_path / "island.json").write_text(text, "utf-8")
    layers, report = Layers.of(tmp_path), Report()
    island = read_island(layers, report)
    assert island is None or read_island_set(layers, island, report) is None
    (error,) = report.errors
    assert error.code == code
    assert words in str(error)
