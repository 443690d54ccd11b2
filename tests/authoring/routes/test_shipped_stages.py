from itertools import product

import pytest
from typer.testing import CliRunner

from authoring.checks.reachability import proof_tasks
from authoring.cli import make_app
from authoring.routes import route_of
from authoring.routes.moves import after_touching
from authoring.routes.stage_proofs import faults_of
from game.rules.expedition.events import Hurt, Touched
from game.rules.expedition.road import set_out, step
from game.rules.expedition.runner import Keys, Runner
from game.rules.expedition.stage import FIGHTS
from game.rules.expedition.terrain import TileCell

pytestmark = pytest.mark.slow


@pytest.fixture(params=range(5))
def stage(request, content):
    return content.stages[request.param]


def test_everything_is_reached_with_slack(content, stage):
    assert faults_of(proof_tasks(content.stage_files, content.expedition.rules)[stage.id]) == []


def test_the_route_replays_leg_by_leg_unhurt_to_the_boss(stage):
    road, touched = set_out(stage), []
    for leg in route_of(stage).legs:
        for keys in leg.keys:
            assert not touched
            road, events = step(road, keys)
            assert not any(isinstance(event, Hurt) for event in events)
            touched = [event.spot for event in events if isinstance(event, Touched)]
        assert touched.pop(0) == leg.spot
        road = after_touching(road, leg.spot)
    assert leg.spot == stage.boss
    assert {spot.index for spot in stage.spots if spot.unavoidable} <= road.cleared


def lands_on(stage, foe, cell, run_ticks, jump_ticks, tick):
    others = frozenset(spot.index for spot in stage.spots if spot != foe)
    road = set_out(stage)._replace(runner=Runner.standing_in(cell), cleared=others, tick=tick)
    for ticks in range(70):
        road, events = step(road, Keys(right=ticks < run_ticks, jump=0 < ticks <= jump_ticks))
        for event in events:
            if isinstance(event, Touched):
                return event.from_above
    return False


def test_each_foe_can_be_landed_on(stage):
    for foe in stage.spots_of(*FIGHTS):
        before = product(range(foe.column - 4, foe.column - 1), range(stage.terrain.height))
        cells = [TileCell(*cell) for cell in before if stage.terrain.is_safe(*cell)]
        jumps = product(cells, (15, 22, 30), (30, 5), (0, 60))
        assert any(lands_on(stage, foe, *each) for each in jumps), foe


def test_solve_prints_a_stages_route(content):
    stage = content.stages[0]
    result = CliRunner().invoke(make_app(), ["solve", stage.id])
    assert result.exit_code == 0
    assert " boss at (" in result.output.splitlines()[-2]
    assert all(f"\n{each.id} (" in result.output for maps in stage.choices for each in maps)
