"""What must stay visible, and what must not overlap, on the Night Village's screens."""

import itertools
import math
from functools import cache
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from authoring import routes
from game.content.colour import WHITE
from game.render.flat.canvas import Point
from game.render.road.ground import DEEPEST, solid_looks
from game.render.road.objects import draw_gate_numbers
from game.render.road.tail import BEAD, Tail
from game.render.road.view import FollowCamera
from game.rules.battle.party import Party
from game.rules.expedition.movement import TICK
from game.rules.expedition.terrain import Tile, TileMap
from game.rules.magnets.bodies import ROWS
from game.scenes.battle.floating_text import MOST_A_UNIT, FloatingText, FloatingTexts
from game.scenes.party_lineup import PartyLineup
from game.widgets.layout import Rect

route_of = cache(routes.route_of)

WARNING = 15
"""Ticks: a quarter of a second."""

CANVASES = [
    SimpleNamespace(width=width, height=720, scale=1.0) for width in (960, 1152, 1280, 1680)
]


def test_words_over_one_unit_never_overlap():
    rising, most = FloatingTexts(), 0
    label = itertools.cycle(
        [
            FloatingText("-4", size=54),
            FloatingText("-2", size=20),
            FloatingText("+6", size=36, lasts=1.8),
        ]
    )
    for frame in range(200):
        for _ in range({0: 2, 3: 1, 4: 1}.get(frame % 23, 0)):
            rising.add(1, next(label), Point(0, 0))
        placed = list(rising.placed())
        for (one, here), (other, there) in itertools.combinations(placed, 2):
            assert abs(here.y - there.y) >= (one.label.height + other.label.height) / 2 - 1e-6
        most = max(most, len(placed))
        rising.advance(1 / 30)
    assert most == MOST_A_UNIT
    rising.advance(2.0)
    assert not list(rising.placed())


@pytest.mark.slow
@pytest.mark.parametrize("canvas", CANVASES, ids=lambda canvas: canvas.width)
def test_the_locked_camera_shows_each_boss_room_whole(content, canvas):
    for stage in content.stages:
        road, follower = route_of(stage).roads()[-1], FollowCamera()
        assert road.door_shut
        follower.advance(0.0, road, (road.runner.x, road.runner.y), canvas)
        view, room = follower.view(canvas), stage.boss_room.columns
        assert room[0] in view.columns and room[-1] in view.columns
        for spot in stage.spots:
            if spot.column in room:
                assert spot.row - 1 in view.rows and spot.row + 2 in view.rows
        hazards = [cell for cell in stage.terrain.cells_of(Tile.HAZARD) if cell.column in room]
        assert all(cell.row >= view.bottom for cell in hazards)


@pytest.mark.slow
def test_whatever_the_route_lands_on_is_in_sight_before_it_lands(content):
    canvas, landings = CANVASES[2], 0
    for stage in content.stages:
        roads, follower, views = route_of(stage).roads(), FollowCamera(), []
        for before, road in itertools.pairwise(roads):
            follower.advance(TICK, road, (road.runner.x, road.runner.y), canvas)
            views.append(follower.view(canvas))
            if road.runner.on_ground and not before.runner.on_ground and len(views) > WARNING:
                landings += 1
                assert views[-WARNING].bottom < road.runner.y, (stage.id, road.runner)
    assert landings > 100


def test_ground_is_lit_at_its_open_faces_and_dark_within():
    look_of = solid_looks(TileMap((*[(Tile.AIR, *[Tile.SOLID] * 8)] * 8, (Tile.AIR,) * 9)))
    assert look_of(8, 7).tint == look_of(1, 0).tint == WHITE
    assert sum(look_of(8, 7).tint) > sum(look_of(8, 6).tint) > sum(look_of(8, 5).tint)
    assert look_of(8, 0).tint == DEEPEST


def test_the_other_orbs_cling_to_the_hero_all_along_a_route_and_come_to_rest_behind(content):
    tail = Tail(hero_size=1.0)
    for road in route_of(content.stages[0]).roads():
        x, y, orbs = road.runner.x, road.runner.y, 3 + road.tick // 200 % 8
        tail.advance(TICK, (x, y), road.runner.facing, orbs)
        chain = itertools.pairwise([(x, y + 0.5), *tail.beads])
        gaps = [math.dist(*pair) for pair in chain]
        assert gaps == pytest.approx([0.5 + BEAD / 2] + [BEAD] * (orbs - 2))
    for _ in range(600):
        tail.advance(TICK, (x, y), -1, 3)
    assert x < tail.beads[0][0] < tail.beads[1][0]
    assert [height for _, height in tail.beads] == pytest.approx([y + BEAD / 2] * 2, abs=0.01)


@pytest.mark.parametrize("numbers", [(2, 1), (10,), (9, 1), (5, 5), (3, 2, 2, 1, 1, 1)])
def test_a_party_lineup_fits_its_space_without_overlapping(content, numbers):
    lineup = PartyLineup(SimpleNamespace(tuning=content.tuning), None, Party.of(numbers, 12))
    stands, reached = list(lineup.spots_in(Rect(Point(0, 44), 580, 88))), -290
    assert sorted(stand.friend.number for stand in stands) == sorted(numbers)
    for friend, feet, orb in stands:
        rows = ROWS[friend.number]
        assert len(rows) * orb <= 88 + 1e-6
        assert feet.x - max(rows) * orb / 2 > reached
        reached = feet.x + max(rows) * orb / 2
    assert reached < 290


def test_each_of_a_gate_s_numbers_is_on_an_orb_of_its_own(content):
    canvas = Mock()
    draw_gate_numbers(canvas, content.tuning.costumes, (2, 3), Point(0, 0), 50)
    (_, left, size), (_, right, _) = (call.args for call in canvas.orb.call_args_list)
    assert right.x - left.x > size
    assert [call.args[:2] for call in canvas.text.call_args_list] == [("2", left), ("3", right)]
