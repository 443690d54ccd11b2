"""The animals keep to free ground and in sight, even on the fullest island."""

import math
from itertools import combinations

import pytest

from benchmarks.islands import furnished_by
from game.content.island import Obstacle
from game.content.pictures import ANIMALS
from game.scenes.island.herd import ANIMAL_HEIGHT, ANIMAL_RADIUS, Herd, Outline
from game.scenes.island.view import FIRST_VIEW
from game.space.camera import Camera, Projection

VIEW = Projection(FIRST_VIEW, 1280, 720)
STEP = 0.1


@pytest.fixture(scope="module")
def obstacles(content):
    plan, props = content.island.plan, furnished_by(content, 365).props
    placed = (Obstacle(at, plan.footprints[name], 1.5) for name, at in props.items() if at)
    return [*placed, *(Obstacle(at, radius, 1.5) for at, radius in plan.reserved)]


def herd_among(content, obstacles, seed=1):
    herd = Herd(content.island.plan.radius, seed)
    herd.settle(ANIMALS, obstacles, VIEW)
    return herd


def overlapping(herd, projection):
    outlines = {
        name: Outline.of(Obstacle(animal.at, ANIMAL_RADIUS, ANIMAL_HEIGHT), projection)
        for name, animal in herd.animals.items()
    }
    pairs = combinations(outlines, 2)
    return [(a, b) for a, b in pairs if outlines[a].share_under(outlines[b]) > 0.35]


@pytest.mark.slow
@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize("yaw", [0, 100])
def test_no_animal_hides_another_for_long_or_stops_inside_anything(content, obstacles, yaw, still):
    herd, turned = herd_among(content, obstacles), Projection(Camera(yaw, 35, 21.5), 1280, 720)
    hidden_for = {}
    for _ in range(round(40 / STEP)):
        herd.advance(STEP, turned, strolls=True, still=still)
        hidden_for = {pair: hidden_for.get(pair, 0) + STEP for pair in overlapping(herd, turned)}
        assert max(hidden_for.values(), default=0) < 6
        for animal in herd.animals.values():
            assert animal.at.length() < content.island.plan.radius
            assert all(math.dist(animal.goal, each.at) > each.radius for each in obstacles)


@pytest.mark.parametrize(("still", "movers"), [(False, len(ANIMALS)), (True, 0)])
def test_each_animal_wanders_unless_motion_is_reduced(content, still, movers):
    herd = herd_among(content, [])
    places = {name: {animal.at} for name, animal in herd.animals.items()}
    for _ in range(round(20 / STEP)):
        herd.advance(STEP, VIEW, strolls=True, still=still)
        for name, animal in herd.animals.items():
            places[name].add(animal.at)
    assert sum(len(each) > 1 for each in places.values()) == movers


def test_an_animal_leaps_out_from_under_a_prop(content):
    herd = herd_among(content, [])
    prop = Obstacle(herd.animals["duck"].at, 0.9, 1.5)
    herd.settle(ANIMALS, [prop], VIEW)
    herd.advance(1.0, VIEW, strolls=False, still=False)
    assert math.dist(herd.animals["duck"].at, prop.at) > prop.radius
