import pytest

from game.rules.battle.battle import BattlePhase
from game.rules.battle.commands import Flip, Mark, PlayCard, Start
from game.rules.battle.encounter import Aid, Battlefield
from game.rules.battle.events import (
    Acted,
    Discarded,
    Drew,
    EnergyChanged,
    Flipped,
    Lost,
    Started,
    WaveBegan,
    Won,
)
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.rules.battle.settings import TieBreaker
from game.rules.battle.turns import advance, settle
from tests.game.rules.battle.small_battles import (
    DUMMY,
    JAB,
    actors,
    apply_effect,
    battle_between,
    card,
    effect,
    events_of_type,
    flips,
    intent,
    party_battle,
    sheet,
    turns_of,
)


def test_counters_start_full_and_reset_after_acting():
    battle, hero, _ = battle_between([sheet("hero", cycle=3)], [DUMMY])
    assert hero.counter == 3
    assert turns_of(battle, hero, 7) == [3, 6]
    assert hero.counter == 2


def test_a_flip_discards_then_draws_then_gives_energy_before_anyone_acts():
    battle = party_battle(waves=[[sheet("imp", cycle=1)]], hand=[card(JAB)] * 5, deck=[card(JAB)])
    perform(battle, Mark(2))
    assert flips(battle)[:5] == [
        Flipped(1),
        Discarded(2),
        Drew(5),
        EnergyChanged(1, 4),
        Acted(battle.foes[0].id, battle.foes[0].intent),
    ]


@pytest.mark.parametrize(
    ("tie_breaker", "order"),
    [
        (TieBreaker.ALLY_FIRST, "fast a1 a2 a3 f1 f2 f3"),
        (TieBreaker.ENEMY_FIRST, "fast f1 f2 f3 a1 a2 a3"),
        (TieBreaker.SLOT_ORDER, "fast f1 f2 a1 a2 f3 a3"),
    ],
)
def test_speed_comes_first_and_then_the_tie_breaker(tie_breaker, order):
    allies = [sheet(name, cycle=1) for name in ("a1", "a2", "a3")]
    foes = [
        *(sheet(name, cycle=1) for name in ("f1", "f2", "f3")),
        sheet("fast", cycle=1, speed=51),
    ]
    battle, *_ = battle_between(allies, foes, tie_breaker=tie_breaker)
    assert actors(battle, flips(battle)) == order.split()


def test_a_battle_advances_one_action_at_a_time_and_the_next_is_the_fastest_still_waiting():
    sheets = [
        sheet(name, cycle=1, speed=speed) for name, speed in (("a", 70), ("b", 60), ("c", 50))
    ]
    battle, a, b, c, _ = battle_between(sheets, [DUMMY])
    perform(battle, Flip())
    assert battle.waiting == [a, b, c]
    assert actors(battle, advance(battle)) == ["a"]
    apply_effect(battle, c, "speedUp", 20, 1)
    assert battle.waiting == [c, b]
    assert perform(battle, Flip()) is Refusal.STILL_ACTING
    assert actors(battle, settle(battle)) == ["c", "b"]
    assert (battle.busy, advance(battle)) == (False, [])


def test_a_unit_knocked_out_first_does_not_act():
    killer = sheet("killer", effect("damage", 5, at="weakestFoe"), cycle=1, speed=60)
    battle, *_ = battle_between([killer], [sheet("frail", cycle=1, hp=5), sheet("stout", cycle=1)])
    assert actors(battle, flips(battle)) == ["killer", "stout"]


@pytest.mark.parametrize(("loser", "ending"), [("foe", Won()), ("ally", Lost())])
def test_nothing_acts_once_a_side_has_fallen(loser, ending):
    strong = [sheet(name, effect("damage", 5, at="allFoes"), cycle=1) for name in "ab"]
    weak = [sheet("weak", cycle=1, hp=5, speed=1)]
    battle, *_ = battle_between(*((strong, weak) if loser == "foe" else (weak, strong)))
    events = flips(battle)
    assert (actors(battle, events), events[-1]) == (["a"], ending)
    assert (battle.waiting, perform(battle, Flip())) == ([], Refusal.BATTLE_OVER)


def test_if_poison_knocks_out_both_sides_the_party_loses():
    battle, *units = battle_between([sheet("hero", hp=1)], [sheet("imp", hp=1)])
    for unit in units:
        apply_effect(battle, unit, "poison", 1, 1)
    assert flips(battle)[-1] == Lost()


def test_the_end_clears_all_statuses():
    battle, hero, _ = battle_between([sheet("hero", cycle=1)], [sheet("imp", hp=1)])
    apply_effect(battle, hero, "speedUp", 20, 9)
    apply_effect(battle, hero, "shield", 5)
    flips(battle)
    assert (battle.stage, hero.statuses, hero.shield, hero.speed) == (BattlePhase.WON, (), 0, 50)


def test_in_a_new_wave_survivors_keep_their_counters_and_newcomers_start_full():
    waves = [[sheet("first", hp=1)], [sheet("second", cycle=4)]]
    battle = party_battle(waves=waves, hand=[card(JAB)])
    flips(battle, 2)
    assert not events_of_type(Won, perform(battle, PlayCard(0)))
    assert battle.busy
    assert advance(battle) == [WaveBegan(2, (battle.foes[0].id,))]
    assert [unit.counter for unit in battle.allies + battle.foes] == [1, 1, 4]


def test_an_ally_still_waiting_when_a_wave_falls_strikes_the_next():
    battle = party_battle(party=(1, 2), waves=[[sheet("first", hp=1, speed=1)], [DUMMY]])
    events = flips(battle, 3)
    assert [type(event) for event in events_of_type(Acted | WaveBegan, events)] == [
        Acted,
        WaveBegan,
        Acted,
    ]
    assert battle.foes[0].hp < DUMMY.hp


def test_a_foe_takes_its_intents_in_turn():
    battle = party_battle(waves=[[sheet("imp", cycle=1, more=[intent(cycle=2, name="kick")])]])
    imp = battle.foes[0]
    done = [
        event.intent.id for event in events_of_type(Acted, flips(battle, 4)) if event.unit == imp.id
    ]
    assert done == ["jab", "kick", "jab"]


def test_nothing_flips_or_is_played_in_preparation():
    battle = party_battle(hand=[card(JAB)], start=False)
    assert perform(battle, Flip()) is perform(battle, PlayCard(0)) is Refusal.NOT_STARTED
    assert perform(battle, Start()) == [Started()]
    assert perform(battle, Start()) is Refusal.ALREADY_STARTED


def test_a_battlefield_acts_as_each_wave_begins():
    mire = Battlefield("mire", effects=(effect("slow", 1, 9, at="allFoes"),))
    battle = party_battle(waves=[[sheet("first", hp=1)], [sheet("second")]], field=mire)
    assert battle.foes[0].cycle == 4
    flips(battle, 3)
    assert (battle.wave, battle.foes[0].cycle) == (2, 4)


def test_an_items_status_never_replaces_the_battlefields_longer_one():
    fog = Battlefield("fog", effects=(effect("silence", turns=5, at="allFoes"),))
    battle = party_battle(waves=[[sheet("first", hp=1)], [sheet("second")]], field=fog, start=False)
    battle.aids = (Aid((effect("silence", turns=3, at="allFoes"),), each_wave=True),)
    perform(battle, Start())
    assert [status.turns for status in battle.foes[0].statuses] == [5]
    flips(battle, 3)
    assert (battle.wave, [status.turns for status in battle.foes[0].statuses]) == (2, [5])
