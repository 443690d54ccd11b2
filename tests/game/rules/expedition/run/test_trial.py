from dataclasses import replace

import pytest

from game.rules.battle.grid import CELLS
from game.rules.expedition.run.phases import OnTheRoad
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.trial import Trial, way_through
from game.rules.magnets.commands import Merge, Move, Parted, Return, Split, Supply
from game.rules.magnets.play import Play
from game.space.vector import Vec3
from tests.game.rules.battle.small_battles import apply_effect, friend
from tests.game.rules.expedition.run.small_expedition import GATE, knock_out, new_run, start_fight


def after(trial, *commands):
    for command in commands:
        trial = trial.after(trial.play.apply(command))
    return trial


def test_a_gate_opens_when_the_party_contains_its_numbers():
    assert Trial.begin((3, 2, 1), (2, 3)).is_open
    assert not Trial.begin((2, 3), (2, 2)).is_open
    assert after(Trial.begin((5,), (2, 3)), Split((1, 2))).is_open


def test_the_limit_is_the_shortest_way_from_here_and_the_spare_moves():
    assert Trial.begin((5,), (2, 3), 1).moves_left == 2
    assert Trial.begin((1, 1, 1, 1, 1), (2, 3), 0).moves_left == 3
    assert Trial.begin((5,), (2, 3)).moves_left is None


def test_carrying_is_free_and_a_wasted_move_needs_a_retry():
    start = Trial.begin((5,), (2, 3), 0)
    assert after(start, Move(1, Vec3(1.0, 0.5, 1.0))).moves_left == 1
    wasted = after(start, Split((1,)))
    assert (wasted.moves_left, wasted.needs_retry) == (0, True)
    assert wasted.refusal_of(wasted.play.apply(Merge(1, 2))) is Refusal.NO_MOVES_LEFT
    assert after(wasted, Merge(1, 2)) == wasted
    assert wasted.retry() == start


def test_no_orb_comes_or_goes_and_no_seventh_friend_is_made():
    trial = Trial.begin((2, 1, 1, 1, 1, 1), (3,))
    commands = (Supply(Vec3(0.0, 0.5, -2.0)), Return(3), Split((1,)))
    refusals = [trial.refusal_of(trial.play.apply(command)) for command in commands]
    assert refusals == [Refusal.NOT_THE_PARTY, Refusal.NOT_THE_PARTY, Refusal.TOO_MANY_FRIENDS]
    assert after(trial, *commands) == trial


def test_the_trials_play_stays_free_and_reports_only_the_move():
    trial = Trial.begin((5,), (2, 3), 0)
    outcome = trial.play.apply(Split((1, 2)))
    assert [type(event) for event in outcome.events] == [Parted]
    assert trial.play.free and outcome.play.free
    assert trial.refusal_of(outcome) is None
    assert trial.after(outcome).play is outcome.play


@pytest.mark.parametrize("chosen", [(1,), (1, 2)])
def test_the_gates_play_and_the_free_play_lead_to_the_same_trial(chosen):
    trial = Trial.begin((5,), (2, 3), 0)
    played = trial.gate_play.apply(Split(chosen)).play
    assert trial.with_play(played) == after(trial, Split(chosen))
    assert trial.with_play(played).gate_play == played


def test_a_play_without_a_gate_is_rejected():
    trial = Trial.begin((5,), (2, 3))
    with pytest.raises(ValueError, match="no gate"):
        trial.with_play(Play.begin(trial.play.puzzle))


def test_a_trial_in_progress_can_be_rebuilt_from_plain_values():
    trial = after(Trial.begin((5,), (2, 3), 0), Split((1,)))
    fresh = Trial.begin((5,), (2, 3))
    play = replace(fresh.play, board=trial.play.board)
    rebuilt = replace(fresh, play=play, moves_allowed=1, moves_made=1)
    assert rebuilt == trial
    assert rebuilt.gate_play.apply(Merge(1, 2)).name == "NO_MOVES_LEFT"


def test_there_is_no_way_with_too_few_orbs_or_too_many_friends():
    assert way_through((4,), (2, 3)) is None
    assert way_through((7,), (1,) * 6) is None
    assert len(way_through((6,), (1,) * 6)) == 5


def test_the_party_leaves_as_arranged_with_each_orbs_health():
    run = new_run()
    battle = start_fight(run)
    apply_effect(battle, friend(battle, 1), "damage", 6)
    run.finish(knock_out(battle, *battle.foes))
    run.touch(GATE)
    assert run.pass_gate(run.phase.trial) is Refusal.GATE_SHUT
    assert run.pass_gate(Trial.begin((1, 1, 1, 1), (1, 1, 1))) is Refusal.NOT_THE_PARTY
    run.pass_gate(after(run.phase.trial, Split((1,))))
    party = run.pack.party
    health = {cell: party.health[min(each.orbs)] for each, cell in party.cells.items()}
    assert health == {CELLS[0]: 10, CELLS[1]: 4, CELLS[2]: 10}
    assert run.phase == OnTheRoad() and run.is_cleared(GATE)


def test_stepping_back_leaves_the_gate_shut():
    run = new_run()
    run.touch(GATE)
    run.step_back()
    assert run.phase == OnTheRoad() and not run.is_cleared(GATE)
