"""The bots play the shipped encounters, to check their balance."""

import statistics
from dataclasses import replace

import pytest

from authoring.bots import fight, idle, sensible
from game.rules.battle.arrivals import begin
from game.rules.battle.battle import BattlePhase
from game.rules.battle.commands import Start, Switch
from game.rules.battle.encounter import Encounter, Spawn
from game.rules.battle.events import WardBroken
from game.rules.battle.grid import CELLS
from game.rules.battle.party import Party
from game.rules.battle.play import perform
from tests.game.rules.battle.small_battles import DUMMY, turns_of

SEEDS = range(3)


def fought(content, encounter, player, seed=0):
    battle = begin(content.battle.rulebook, encounter, seed)
    fight(battle, player)
    return battle


@pytest.mark.slow
def test_a_sensible_player_wins_each_encounter_in_good_time(content):
    for encounter in content.battle.encounters.values():
        battles = [fought(content, encounter, sensible, seed) for seed in SEEDS]
        has_boss = any(spawn.sheet.is_boss for wave in encounter.waves for spawn in wave)
        least, most = (20, 45) if has_boss else (5, 12)
        assert {battle.stage for battle in battles} == {BattlePhase.WON}, encounter.id
        assert least <= statistics.median(battle.turn for battle in battles) <= most, encounter.id


def test_doing_nothing_wins_the_first_battle_and_loses_the_later_ones(content):
    assert fought(content, content.battle.encounters["first_battle"], idle).stage is BattlePhase.WON
    later = content.battle.practice[3:]
    assert {fought(content, encounter, idle).stage for encounter in later} == {BattlePhase.LOST}


def test_the_first_battle_deals_the_same_cards_whatever_the_seed(content):
    encounter = content.battle.encounters["first_battle"]
    battles = [begin(content.battle.rulebook, encounter, seed) for seed in SEEDS]
    assert [card.id for card in battles[0].hand.values()] == ["red_beans", "talisman"]
    assert battles[0].piles == battles[1].piles == battles[2].piles


@pytest.mark.parametrize("name", ["fox_riddle", "odd_wrestler", "stone_twins", "seven_stars"])
def test_the_sensible_player_regroups_to_break_the_wards(content, name):
    encounter = content.battle.encounters[name]
    battle = begin(content.battle.rulebook, encounter, 0, Party.of([encounter.orbs], 12))
    broken = [event for event in fight(battle, sensible) if isinstance(event, WardBroken)]
    assert battle.stage is BattlePhase.WON and len(broken) >= 2


def test_no_party_holds_a_foe_back_for_ever_without_a_card(content):
    rulebook = content.battle.rulebook
    for hero in rulebook.heroes.values():
        for intent in hero.intents:
            foe = replace(DUMMY, hp=10**6)
            party = (hero.number,) * min(10 // hero.number, 6)
            battle = begin(rulebook, Encounter("lock", ((Spawn(foe, CELLS[0]),),), party=party), 0)
            for ally in battle.allies:
                perform(battle, Switch(ally.id, intent.id))
            perform(battle, Start())
            assert turns_of(battle, battle.foes[0], 2 * foe.intents[0].cycle), intent.id
