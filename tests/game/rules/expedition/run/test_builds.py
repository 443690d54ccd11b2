"""Starting parties, drafts, upgrades, the items of a run, and offers that change something."""

from collections import Counter
from dataclasses import replace

import pytest

from game.rules.battle.cards import MOST_CARDS
from game.rules.expedition.run.deeds import Deed, DeedKind
from game.rules.expedition.run.expedition import Odds
from game.rules.expedition.run.offers import Improvement, UpgradeCard, cards_for, offers_for
from game.rules.expedition.run.perk_changes import PartyNumber, changes_from
from game.rules.expedition.run.perks import Modifier, Perk
from game.rules.expedition.run.phases import Draft, LevelUp, OnTheRoad, Way
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.roster import Tier
from game.rules.expedition.run.starting_party import StartingParty
from game.rules.expedition.run.village import Records, Village
from tests.game.rules.expedition.run.small_expedition import (
    BOSS,
    CARDS,
    ELITE,
    EXPEDITION,
    FOE,
    HAT,
    ITEM,
    POOLS,
    RING,
    STURDY,
    beat_boss,
    new_run,
    win,
)

FIRST = StartingParty("first", CARDS[:2], HAT, {3: (1, 1, 1)}, liked_cards=CARDS[1:4])
LATER = StartingParty("later", CARDS[2:5], RING, deed=Deed(DeedKind.BOSS_WINS, 3))
PARTIES = {"first": FIRST, "later": LATER}
PROVEN = Records(runs=2, bosses={"near": 2, "far": 1})


def rosters_with(**changes):
    return {name: replace(roster, **changes) for name, roster in EXPEDITION.rosters.items()}


def run_with_drafts(**changes):
    pools = {**POOLS, Tier.ELITE: replace(POOLS[Tier.ELITE], draft=3)}
    return new_run(rosters=rosters_with(pools=pools), **changes)


def test_a_party_brings_its_deck_its_item_and_its_lineup():
    pack = new_run(parties=PARTIES).pack
    assert (pack.deck, pack.items, pack.party.board.numbers) == (CARDS[:2], (HAT,), (1, 1, 1))


@pytest.mark.parametrize(
    ("chosen", "records", "party"),
    [
        ("later", PROVEN, LATER),
        ("later", Records(bosses={"near": 2}), FIRST),
        ("gone", PROVEN, FIRST),
    ],
)
def test_a_party_that_is_closed_or_gone_gives_way_to_the_first(chosen, records, party):
    assert new_run(Village(records=records, party=chosen), parties=PARTIES).party == party


def test_a_kept_item_that_is_the_partys_own_does_not_double():
    assert new_run(Village(equipped="hat"), parties=PARTIES).pack.perks == {HAT: 1}


def test_the_partys_own_item_is_the_last_to_keep():
    run = new_run(parties=PARTIES)
    beat_boss(run)
    run.choose(Way.HOME)
    assert run.phase.items == (RING, HAT)


def test_a_later_kit_has_liked_cards_in_place_of_the_missed_drafts():
    kit = replace(EXPEDITION.rosters["far"].kit, cards=(), liked_cards=1)
    run = new_run(stage=1, parties=PARTIES, rosters=rosters_with(kit=kit))
    assert run.pack.deck == CARDS[:3]


def test_only_a_first_run_has_the_purse():
    assert new_run(first_purse=40).coins == 40
    assert new_run(Village(records=PROVEN), first_purse=40).coins == 0


@pytest.mark.parametrize("takes", [True, False])
def test_a_draft_comes_before_the_level_ups_and_can_be_skipped(takes):
    run = run_with_drafts()
    win(run, ELITE)
    draft, before = run.phase, Counter(run.pack.cards)
    assert len(set(draft.cards)) == 3
    assert run.choose(len(draft.cards)) is run.choose(-1) is Refusal.UNKNOWN_CHOICE
    run.choose(1) if takes else run.skip()
    assert list(Counter(run.pack.cards) - before) == [draft.cards[1]] * takes
    assert isinstance(run.phase, LevelUp)


def test_a_full_deck_gets_no_draft():
    run = run_with_drafts(starting_deck=(CARDS[0],) * MOST_CARDS)
    win(run, ELITE)
    assert isinstance(run.phase, LevelUp)


@pytest.mark.parametrize(("odds", "share"), [(1, 3 / 10), (3, 9 / 16)])
def test_liked_cards_come_as_often_as_their_odds(odds, share):
    run = new_run(parties=PARTIES, liked_odds=odds)
    drawn = [cards_for(run.pack, run.chance, 1, FIRST)[0] for _ in range(1000)]
    assert sum(map(FIRST.likes, drawn)) / 1000 == pytest.approx(share, abs=0.05)


@pytest.mark.parametrize(("items", "phase"), [(None, OnTheRoad), (1, OnTheRoad), (0, Draft)])
def test_an_item_spot_beyond_the_stages_items_gives_a_draft(items, phase):
    run = new_run(rosters=rosters_with(items=items))
    run.touch(ITEM)
    assert isinstance(run.phase, phase) and len(run.pack.items) == (phase is OnTheRoad)


def test_a_run_finds_only_the_items_that_its_seed_allows():
    items = {f"i{n}": Perk(f"i{n}", {Modifier.COINS: 1}) for n in range(20)}

    def seen(seed):
        run, found = new_run(seed=seed, items=items, items_a_run=4), set()
        for _ in range(2):
            run.touch(ITEM)
            win(run, BOSS)
            found |= {*run.phase.items, *run.pack.items}
            run.choose(0)
            run.choose(Way.ON)
        return frozenset(found)

    pools = [seen(seed) for seed in range(6)]
    assert {len(pool) for pool in pools} == {4} and len(set(pools)) > 1


def test_an_upgrade_changes_one_copy_once():
    better = replace(CARDS[5], id="c1+")
    plain = replace(CARDS[0], upgrade=better)
    run = new_run(starting_deck=(plain, plain, CARDS[1]), odds=Odds(0, 0, 0, 0, 1))
    win(run, FOE)
    win(run, ELITE)
    assert run.phase.offers == (UpgradeCard(plain),)
    run.choose(0)
    assert Counter(run.pack.cards) == Counter((plain, better, CARDS[1]))
    run.choose(0)
    assert Counter(run.pack.cards) == Counter((better, better, CARDS[1]))
    assert isinstance(run.phase, OnTheRoad)


@pytest.mark.parametrize(("percent", "is_offered"), [(1, False), (25, True)])
def test_an_improvement_is_offered_only_if_it_changes_a_number(percent, is_offered):
    might = Perk("might", {Modifier.MIGHT: percent})
    run = new_run(improvements={"might": might}, odds=Odds(0, 0, 0, 1))
    assert offers_for(run.pack, run.chance, False) == (Improvement(might, 1),) * is_offered


def test_the_changes_of_a_perk_are_those_that_taking_it_makes():
    pack = new_run().pack
    (health,) = changes_from(pack, STURDY)
    assert health.of is PartyNumber.FULL_HEALTH
    assert (health.before, health.after) == (pack.full_health, pack.with_perk(STURDY).full_health)
    blows = {(it.of.hero.number, it.before, it.after) for it in changes_from(pack, RING)}
    assert {(2, 8, 12), (1, 4, 6)} <= blows and {each[0] for each in blows} == {1, 2}


def test_an_item_can_shorten_the_magnets_wait_to_one_turn_at_least():
    rulebook = EXPEDITION.rulebook
    rulebook = replace(rulebook, settings=replace(rulebook.settings, regroup_turns=3))
    for added, turns in ((-1, 2), (-9, 1)):
        run = new_run(rulebook=rulebook)
        run.pack = run.pack.with_perk(Perk("compass", {Modifier.REGROUP_TURNS: added}))
        run.touch(FOE)
        assert run.phase.battle.settings.regroup_turns == turns
