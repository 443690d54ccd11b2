import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.space.camera import Camera, Projection
from game.space.picking import pick
from game.space.solids import Ball, Box, Drum, Placement, Solid
from game.space.terrain import Terrain
from game.space.vector import Ray, Vec3

cameras = st.builds(Camera, st.floats(-180, 180), st.floats(8, 62), st.floats(13, 38))
points = st.builds(Vec3, st.floats(-5, 5), st.floats(0, 5), st.floats(-5, 5))
AHEAD = Ray(Vec3(0, 1, 10), Vec3(0, 0, -1))


@given(cameras, points, st.sampled_from([(960, 720), (1280, 720), (3440, 1440)]))
def test_picking_and_drawing_agree_on_where_a_point_is(camera, point, size):
    projection = Projection(camera, *size)
    pixel, matrix = projection.pixel_of(point), projection.matrix()
    assert projection.ray_through(pixel).passes(point)[1] == pytest.approx(0, abs=1e-6)
    x, y, _, w = (
        math.fsum(map(math.prod, zip(matrix[row::4], (*point, 1), strict=True))) for row in range(4)
    )
    assert ((x / w + 1) / 2 * size[0], (y / w + 1) / 2 * size[1]) == pytest.approx(pixel, abs=1e-6)


def test_the_nearest_orb_is_picked():
    assert pick(AHEAD, {"far": Vec3(0, 1, 0), "near": Vec3(0.4, 1, 2)}, Terrain()) == "near"


def test_a_near_miss_counts_only_when_nothing_is_hit():
    missed = {"missed": Vec3(0.7, 1, 2)}
    assert pick(AHEAD, missed, Terrain()) is None
    assert pick(AHEAD, missed, Terrain(), slop=0.3) == "missed"
    assert pick(AHEAD, {**missed, "hit": Vec3(0, 1, 0)}, Terrain(), slop=0.3) == "hit"


@pytest.mark.parametrize("shape", [Ball, Box, Drum])
def test_a_prop_hides_only_what_is_behind_it(shape):
    terrain = Terrain((Solid(shape(Vec3(2, 2, 2)), Placement(Vec3(0, 1, 0), turn=30)),))
    assert pick(AHEAD, {1: Vec3(0, 1, -3)}, terrain) is None
    assert pick(AHEAD, {1: Vec3(0, 1, 3)}, terrain) == 1
