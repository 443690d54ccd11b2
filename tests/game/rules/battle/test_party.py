import pytest

from game.rules.battle import party
from game.rules.battle.arrivals import begin
from game.rules.battle.commands import Aim, Merge, Place, PlayCard, Split
from game.rules.battle.effects import EffectType
from game.rules.battle.encounter import Encounter, Spawn
from game.rules.battle.events import KnockedOut, Merged, Moved, Parted
from game.rules.battle.grid import CELLS, Cell, Row
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.rules.magnets import moves
from game.rules.magnets import refusal as magnet_refusal
from tests.game.rules.battle.small_battles import (
    DUMMY,
    HEROES,
    RULEBOOK,
    apply_effect,
    card,
    effect,
    flips,
    friend,
    party_battle,
    sheet,
    snapshot,
)

MERGE_CARD = card(effect("merge", at="chosenAlly"), cost=0)
SPLIT_CARD = card(effect("split", at="chosenAlly"), cost=0)
MOVE_CARD = card(effect("move"), cost=0)


def test_a_friends_number_picks_its_hero():
    battle = party_battle(party=(2, 3), start=False)
    assert perform(battle, Merge(1, 2)) == [Merged(1, 2, (2, 3))]
    (five,) = battle.allies
    assert (five.sheet, five.cell, five.hp, battle.board.numbers) == (HEROES[5], CELLS[1], 50, (5,))
    assert perform(battle, Split((2, 5, 4, 1), CELLS[5])) == [Parted(1, 4, (1, 4))]
    assert (friend(battle, 4).orbs, friend(battle, 4).cell) == ({1, 2, 4, 5}, CELLS[5])


def clear_caches():
    for each in vars(party).values():
        if hasattr(each, "cache_clear"):
            each.cache_clear()


def test_regrouping_goes_through_the_magnet_rules(monkeypatch):
    clear_caches()
    for move in ("merge", "split"):
        monkeypatch.setattr(moves, move, lambda *_: magnet_refusal.Refusal.NO_ROOM)
    battle = party_battle(start=False)
    outcomes = perform(battle, Merge(1, 2)), perform(battle, Split((1,)))
    clear_caches()
    assert outcomes == (Refusal.NO_ROOM, Refusal.NO_ROOM)


@pytest.mark.parametrize("total", range(2, 11))
def test_the_magnets_have_room_for_any_two_friends(total):
    for size in range(1, total):
        battle = party_battle(party=(total,), start=False)
        perform(battle, Split(tuple(range(1, size + 1))))
        assert battle.board.numbers == tuple(sorted((size, total - size)))
        perform(battle, Merge(*(ally.id for ally in battle.allies)))
        assert battle.board.numbers == (total,)


def test_placing_swaps_with_whoever_is_there():
    battle = party_battle(start=False)
    assert perform(battle, Place(1, CELLS[1])) == [
        Moved(1, CELLS[0], CELLS[1]),
        Moved(2, CELLS[1], CELLS[0]),
    ]
    assert [ally.id for ally in battle.allies] == [1, 2]


@pytest.mark.parametrize(
    ("command", "refusal"),
    [
        (Merge(1, 1), Refusal.SAME_FRIEND),
        (Merge(1, 3), Refusal.NOT_AN_ALLY),
        (Merge(1, 9), Refusal.UNKNOWN_UNIT),
        (Split(()), Refusal.NO_ORBS),
        (Split((9,)), Refusal.UNKNOWN_ORB),
        (Split((1, 1)), Refusal.REPEATED_ORB),
        (Split((1, 3)), Refusal.NOT_ONE_FRIEND),
        (Split((1, 2)), Refusal.NOTHING_LEFT_BEHIND),
        (Split((1,), CELLS[1]), Refusal.CELL_TAKEN),
        (Place(3, CELLS[4]), Refusal.NOT_AN_ALLY),
        (Place(1, Cell(Row.FRONT, 3)), Refusal.UNKNOWN_CELL),
    ],
)
def test_a_wrong_arrangement_is_refused(command, refusal):
    battle = party_battle(start=False)
    before = snapshot(battle)
    assert (perform(battle, command), snapshot(battle)) == (refusal, before)


def test_a_split_that_would_make_a_seventh_friend_is_refused():
    battle = party_battle(party=(5, 1, 1, 1, 1, 1), start=False)
    assert perform(battle, Split((1,))) is Refusal.GRID_FULL


def test_after_the_start_it_takes_a_card_and_the_counters_involved_reset():
    battle = party_battle(party=(2, 1, 4), hand=[MERGE_CARD, SPLIT_CARD])
    for command in (Merge(1, 2), Split((1,)), Place(1, CELLS[5])):
        assert perform(battle, command) is Refusal.ALREADY_STARTED
    flips(battle, 2)
    perform(battle, PlayCard(0, Aim(1, 2)))
    assert {ally.number: ally.counter for ally in battle.allies} == {3: 3, 4: 1}
    perform(battle, PlayCard(1, Aim(3, orbs=(4, 5))))
    assert [ally.counter for ally in battle.allies] == [3, 3, 3]


def test_health_stays_with_its_orbs_through_a_merge_and_a_split():
    battle = party_battle(party=(2, 1), hand=[MERGE_CARD, SPLIT_CARD])
    apply_effect(battle, friend(battle, 2), "damage", 13)
    assert battle.party.health == {1: 3, 2: 4, 3: 10}
    perform(battle, PlayCard(0, Aim(1, 2)))
    perform(battle, PlayCard(1, Aim(1, orbs=(1,))))
    assert (friend(battle, 1).hp, friend(battle, 2).hp) == (3, 14)


def test_a_friend_is_knocked_out_whole_and_keeps_its_orbs_and_its_cell():
    battle = party_battle(party=(3, 2), hand=[SPLIT_CARD])
    three = friend(battle, 3)
    apply_effect(battle, three, "damage", 29)
    assert (three.number, three.standing) == (3, True)
    assert perform(battle, PlayCard(0, Aim(three.id, orbs=(1,)))) is Refusal.TOO_WEAK
    assert apply_effect(battle, three, "damage", 5)[-1] == KnockedOut(three.id)
    assert battle.party.board.numbers == (2, 3)
    assert perform(battle, PlayCard(0, Aim(2, orbs=(4,), cell=three.cell))) is Refusal.CELL_TAKEN


def test_a_party_carries_its_lost_health_into_the_next_battle():
    battle = party_battle(party=(3, 2))
    apply_effect(battle, friend(battle, 3), "damage", 7)
    encounter = Encounter("next", ((Spawn(DUMMY, CELLS[0]),),))
    following = begin(RULEBOOK, encounter, 0, battle.party)
    assert (following.party, friend(following, 3).hp) == (battle.party, 23)


def test_a_rooted_friend_cannot_be_moved_swapped_merged_or_split():
    battle = party_battle(hand=[MERGE_CARD, SPLIT_CARD, MOVE_CARD])
    apply_effect(battle, friend(battle, 2), "root", turns=2)
    plays = [(0, Aim(1, 2)), (0, Aim(2, 1)), (1, Aim(1, orbs=(1,)))]
    plays += [(2, Aim(1, cell=CELLS[5])), (2, Aim(2, cell=CELLS[0]))]
    assert {perform(battle, PlayCard(*play)) for play in plays} == {Refusal.ROOTED}


def test_regrouping_removes_no_status_and_doubles_no_poison_or_shield():
    battle = party_battle(party=(3, 1), hand=[MERGE_CARD, SPLIT_CARD])
    one = friend(battle, 1)
    apply_effect(battle, one, "stun", turns=2)
    apply_effect(battle, one, "poison", 2, 2)
    apply_effect(battle, one, "shield", 8)
    perform(battle, PlayCard(0, Aim(1, one.id)))
    perform(battle, PlayCard(1, Aim(1, orbs=(1,))))
    states = {
        ally.number: (ally.held, ally.has(EffectType.POISON), ally.shield) for ally in battle.allies
    }
    assert states == {3: (True, True, 6), 1: (True, False, 2)}


@pytest.mark.parametrize(
    ("what", "numbers", "row"),
    [("split", (1, 2, 3), Row.FRONT), ("merge", (6,), Row.FRONT), ("move", (1, 5), Row.BACK)],
)
def test_a_foes_intent_regroups_the_party_without_an_aim(what, numbers, row):
    battle = party_battle(
        party=(5, 1), waves=[[sheet("crow", effect(what, at="frontFoe"), cycle=1)]]
    )
    flips(battle)
    assert (battle.board.numbers, battle.units[1].cell.row) == (numbers, row)
