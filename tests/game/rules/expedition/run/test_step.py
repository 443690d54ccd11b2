"""The run moves its own road."""

from dataclasses import replace

import pytest

from authoring.gates import opened
from game.rules.battle.commands import Start
from game.rules.battle.play import perform
from game.rules.expedition.events import Hurt, Touched
from game.rules.expedition.road import set_out
from game.rules.expedition.run.events import CoinsGained, HealthChanged
from game.rules.expedition.run.phases import AtGate, Fighting, OnTheRoad, Way
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Village
from game.rules.expedition.runner import Runner
from tests.game.rules.expedition.run import small_expedition
from tests.game.rules.expedition.small_stages import RIGHT, STILL, file_of


def run_on(drawn):
    stage = replace(file_of(drawn).stage, roster="near")
    return Run(small_expedition.EXPEDITION, [stage], Village(), stage, seed=0)


def until(run, kind, **options):
    """Runs right, and returns the events of the first tick that has one of this kind."""
    for _ in range(300):
        events = run.step(RIGHT, **options)
        if any(isinstance(event, kind) for event in events):
            return events
    raise AssertionError(f"no {kind.__name__}")


def test_a_coin_is_taken_on_the_tick_that_touches_it():
    run = run_on(".@.*..\n######")
    coin = run.stage.spots[0]
    assert until(run, Touched) == [Touched(coin), CoinsGained(3)]
    assert (run.road.cleared, run.step(STILL)) == ({coin.index}, [])


@pytest.mark.parametrize(("gentle", "caused"), [(False, [HealthChanged(-12)]), (True, [])])
def test_a_pit_costs_health_unless_pits_are_gentle(gentle, caused):
    run = run_on(".@.....\n##....#")
    assert until(run, Hurt, gentle_pits=gentle)[1:] == caused
    assert (run.pack.health == run.pack.full_health) is gentle


def test_the_road_waits_during_a_fight_and_a_win_puts_the_party_on_the_foes_tile():
    run = run_on(".@..F.\n######")
    until(run, Touched)
    assert isinstance(run.phase, Fighting)
    road, foe, battle = run.road, run.phase.spot, run.phase.battle
    assert (run.step(RIGHT), run.road) == (Refusal.NOT_NOW, road)
    perform(battle, Start())
    run.finish(small_expedition.knock_out(battle, *battle.foes))
    assert (run.road.runner, run.road.cleared) == (Runner.standing_in(foe.cell), {foe.index})


def test_leaving_a_gate_steps_back_and_passing_it_opens_the_road():
    run = run_on(".@...G..\n########")
    run.pack = run.pack.with_orb().with_orb()
    until(run, Touched)
    run.step_back()
    assert (run.step(STILL), run.phase) == ([], OnTheRoad())
    until(run, Touched)
    assert isinstance(run.phase, AtGate)
    run.pass_gate(opened(run.phase.trial))
    for _ in range(20):
        run.step(RIGHT)
    assert run.road.runner.x > run.stage.gates[0].column + 1


def test_going_on_starts_the_next_stages_road():
    run = small_expedition.new_run()
    small_expedition.beat_boss(run)
    run.choose(Way.ON)
    assert run.road == set_out(small_expedition.STAGES[1], orbs=run.pack.orbs)
