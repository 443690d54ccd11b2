import pytest

from game.rules.battle.commands import Aim, PlayCard, Start, Switch
from game.rules.battle.encounter import Battlefield
from game.rules.battle.events import Flipped
from game.rules.battle.hourglass import Hourglass
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from tests.game.rules.battle.small_battles import (
    DUMMY,
    actors,
    apply_effect,
    battle_between,
    card,
    effect,
    flips,
    party_battle,
    sheet,
)


def three_due_at_once():
    sheets = [
        sheet(name, cycle=1, speed=speed) for name, speed in (("a", 70), ("b", 60), ("c", 50))
    ]
    battle, *units = battle_between(sheets, [DUMMY])
    return battle, Hourglass(battle), units


@pytest.mark.parametrize(
    ("setting", "speed", "seconds"),
    [
        (None, 1, 3),
        (None, 1.5, 2),
        (None, 2, 1.5),
        (2.5, 1, 2.5),
        (4, 2, 2),
        (9, 1, 4),
        (1, 1, 2.5),
    ],
)
def test_a_turn_lasts_its_setting_divided_by_the_speed(setting, speed, seconds):
    glass = Hourglass(party_battle(), setting, speed)
    assert glass.run(seconds * 0.99) == []
    assert glass.fallen == pytest.approx(0.99)
    assert glass.run(seconds * 0.01)[0] == Flipped(1)
    assert glass.fallen == pytest.approx(0)


@pytest.mark.parametrize("reason", ["aiming", "paused"])
def test_the_sand_stops_while_aiming_or_paused(reason):
    glass = Hourglass(party_battle())
    glass.run(1.5)
    setattr(glass, reason, True)
    assert (glass.run(60), glass.stopped, glass.fallen) == ([], True, 0.5)
    setattr(glass, reason, False)
    assert glass.run(1.5)[0] == Flipped(1)


def test_the_sand_runs_through_a_switch_but_not_in_preparation():
    battle = party_battle(start=False)
    glass = Hourglass(battle)
    assert (glass.run(60), glass.fallen) == ([], 0)
    perform(battle, Start())
    glass.run(1.5)
    perform(battle, Switch(1, "flick"))
    assert glass.run(1.5)[0] == Flipped(1)


def test_units_of_one_turn_act_a_wind_up_apart_and_then_the_sand_runs():
    battle, glass, (a, *_) = three_due_at_once()
    assert actors(battle, glass.run(3.15)) == []
    assert glass.winding_up == (a, pytest.approx(0.5))
    assert [actors(battle, glass.run(0.3)) for _ in range(3)] == [["a"], ["b"], ["c"]]
    assert (glass.winding_up, glass.fallen) == (None, pytest.approx(0.05))


def test_a_card_picked_up_while_units_act_lands_before_the_next():
    battle, glass, (_, b, c, _) = three_due_at_once()
    assert actors(battle, glass.run(3.5)) == ["a"]
    glass.aiming = True
    assert glass.run(9) == []
    apply_effect(battle, b, "stun", turns=1)
    glass.aiming = False
    assert glass.winding_up == (c, 0)
    assert [actors(battle, glass.run(seconds)) for seconds in (0.2, 1)] == [[], ["c"]]


def test_a_card_played_in_the_frame_of_a_flip_goes_first():
    battle = party_battle(waves=[[sheet("imp", cycle=1)]], hand=[card(effect("stun", turns=1))])
    glass = Hourglass(battle)
    glass.run(2.999)
    perform(battle, PlayCard(0, Aim(battle.foes[0].id)))
    assert (actors(battle, glass.run(2)), battle.turn) == ([], 1)


def test_flipping_now_empties_the_hourglass_but_never_skips_an_action():
    _, glass, _ = three_due_at_once()
    glass.run(1)
    assert (glass.flip_now()[0], glass.fallen) == (Flipped(1), 0)
    assert glass.flip_now() is Refusal.STILL_ACTING


def test_in_a_time_storm_each_turn_has_its_own_seeded_length():
    def lengths(seed):
        glass = Hourglass(party_battle(field=Battlefield("storm", (2, 4)), seed=seed))
        return [glass.turn_length for _ in range(20) if flips(glass.battle)]

    assert lengths(1) == lengths(1) != lengths(2)
    assert 2 <= min(lengths(1)) < 2.5 < 3.5 < max(lengths(1)) <= 4
