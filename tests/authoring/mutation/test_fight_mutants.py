"""A mutant of a fight's files is diagnosed, or else each fight that it changes ends and is won.

The plays here use other seeds than the fight check, and parties that are put together apart from
its own. The environment variable MUTANTS multiplies what is tried, for a longer hunt.
"""

import os
import random
from dataclasses import replace
from functools import partial

import pytest

from authoring.bots import RandomPlayer, fight, sensible
from authoring.checks.fights import check_fights
from authoring.focus import Focus
from game.content.diagnostics import Report
from game.content.library import read_content
from game.rules.battle.arrivals import begin
from game.rules.battle.chance import Chance
from game.rules.expedition.run.roster import Tier
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Village
from tests.authoring.mutation.fight_mutants import CHANGES, fight_mutant

pytestmark = pytest.mark.slow

EFFORT = int(os.environ.get("MUTANTS", "1"))
SEEDS, FIGHTS_PLAYED = range(2 * EFFORT), 8 * EFFORT
PLAYS = range(1000, 1003)
TRIES = range(1000, 1040)


def veteran_pack(content, stage, tier):
    """With every trait; and past the opening, with orbs, and at the boss with drafted cards."""
    rules = content.expedition.rules
    village = Village(traits={trait.id: trait.ranks for trait in rules.traits.values()})
    pack = Run(rules, content.stages, village, stage, seed=0).pack
    for perk in rules.improvements.values():
        while pack.perks.get(perk, 0) < min(perk.ranks, 2 * stage.number):
            pack = pack.with_perk(perk)
    for item in rules.party_of(village).liked_items[1 : 2 * stage.number - 1]:
        pack = pack.with_perk(item)
    if tier is Tier.BOSS:
        lacking = [card for card in rules.party_of(village).liked_cards if card not in pack.cards]
        pack = replace(pack, deck=(*pack.deck, *lacking[:4]))
    return pack if tier is Tier.OPENING else pack.with_orb().with_orb().with_orb()


def fights_of(content):
    """By id: all that decides the fight, and a function from a seed to its battle."""
    rulebook, rosters = content.battle.rulebook, content.expedition.rules.rosters
    fights = {
        each.id: ((each, rulebook), partial(begin, rulebook, each))
        for each in content.battle.encounters.values()
    }
    for stage in content.stages:
        for tier, pool in rosters[stage.roster].pools.items():
            pack = veteran_pack(content, stage, tier)
            for each in pool.fights:
                fights[each.id] = (each, rulebook, pack), partial(pack.battle, each, landed=False)
    return fights


def played(battle, player):
    fight(battle, player)
    return battle


def is_won(battle_of):
    players = (RandomPlayer(Chance.seeded(0)), RandomPlayer(Chance.seeded(1)), sensible)
    battles = (played(battle_of(seed), player) for seed in TRIES for player in players)
    return any(battle.over and battle.allies for battle in battles)


@pytest.fixture(scope="module")
def shipped(content):
    return fights_of(content)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", CHANGES)
def test_a_mutant_is_diagnosed_or_its_fights_end_and_are_won(scratch, shipped, kind, seed):
    print(mutant := fight_mutant(scratch.folder, kind, seed))
    with mutant.saved():
        content = read_content(scratch.folder, report := Report())
        if content:
            check_fights(content, Focus.on(mutant.path).holds)
    if found := [each for each in report.diagnostics if each.code != "unused"]:
        print("diagnosed:", found[0].code)
        assert all(each.place.source and each.help for each in found)
        return
    fights = fights_of(content)
    changed = [name for name, (deciding, _) in fights.items() if deciding != shipped[name][0]]
    for name in random.Random(seed).sample(changed, min(len(changed), FIGHTS_PLAYED)):
        _, battle_of = fights[name]
        for play in PLAYS:
            assert played(battle_of(play), RandomPlayer(Chance.seeded(play))).over, name
        assert is_won(battle_of), name
