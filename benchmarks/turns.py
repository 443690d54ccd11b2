"""Turns a second on one core, with cards played at random.

First three against three, with the practice deck. Then each starting party late in a run: ten orbs,
twenty cards and eight items, in the fights of the last stage.
"""

import cProfile
import pstats
import statistics
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice

from authoring.bots import RandomPlayer, fight
from game.content.battle.library import BattleContent
from game.content.folders import default_content
from game.content.library import load_content
from game.rules.battle.arrivals import begin
from game.rules.battle.battle import Battle
from game.rules.battle.chance import Chance
from game.rules.battle.encounter import Aid, Deal, Encounter, Rulebook, Spawn
from game.rules.battle.grid import CELLS
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.outfitting import outfitted_card, outfitted_rulebook
from game.rules.expedition.run.perks import Perk, aids_of
from game.rules.expedition.run.starting_party import StartingParty
from game.rules.magnets.board import MOST_ORBS

PARTY = (3, 2, 1)
FOES = (
    "bamboo_sprite broom bulgasari centipede crow dokkaebi egg_ghost fox gat_ghost haetae "
    "jangseung lantern_ghost mask_dancer raccoon_peddler scarecrow snow_child stone_guard toad "
    "water_ghost wisp"
)
"""Named, so that a new foe does not change the fights that are compared between commits."""

LATE_CARDS = 20
LATE_ITEMS = 8
LATE_PARTY = "stairs"
"""The one that the target for a late game is set for."""

FIGHTS_A_ROUND = 500
ROUNDS = 7
PROFILE_ROWS = 30


@dataclass(frozen=True)
class TurnsWorkload:
    rulebook: Rulebook
    encounters: Sequence[Encounter]
    aids: tuple[Aid, ...] = ()

    def battle(self, seed: int) -> Battle:
        encounter = self.encounters[seed % len(self.encounters)]
        return begin(self.rulebook, encounter, seed, aids=self.aids)


def practice(content: BattleContent) -> TurnsWorkload:
    """Fights against three ordinary foes. Each foe is in three of the fights."""
    foes = [content.units[name] for name in FOES.split()]
    trios = [(foes * 2)[first : first + len(PARTY)] for first in range(len(foes))]
    deal = Deal(content.practice_deck)
    encounters = [
        Encounter("trio", (tuple(map(Spawn, trio, CELLS)),), party=PARTY, deal=deal)
        for trio in trios
    ]
    return TurnsWorkload(content.rulebook, encounters)


def late_game(expedition: Expedition, party: StartingParty) -> TurnsWorkload:
    """Its deck and the cards that it likes, its items, and the last stage's improvements."""
    roster = max(expedition.rosters.values(), key=lambda each: each.kit.level)
    perks = dict.fromkeys(_late_items(expedition, party), 1)
    perks |= {perk: roster.kit.improvements.count(perk) for perk in roster.kit.improvements}
    liked = cycle(card for card in expedition.cards if party.likes(card))
    cards = (*party.deck, *islice(liked, LATE_CARDS - len(party.deck)))
    deal = Deal(tuple(outfitted_card(card, perks) for card in cards))
    encounters = [
        replace(encounter, party=party.lineups[MOST_ORBS], deal=deal)
        for pool in roster.pools.values()
        for encounter in pool.fights
    ]
    rulebook = outfitted_rulebook(expedition.rulebook, perks)
    return TurnsWorkload(rulebook, encounters, tuple(aids_of(perks, landed=False)))


def _late_items(expedition: Expedition, party: StartingParty) -> list[Perk]:
    """Its own, then those that it likes, and then others that have triggers."""

    def rank(item: Perk) -> tuple[bool, ...]:
        return item != party.item, not party.likes(item), not item.triggers

    return sorted(expedition.items.values(), key=rank)[:LATE_ITEMS]


def turns_a_second(workload: TurnsWorkload, round_number: int) -> float:
    """By processor time, including each fight's setup, the shuffling and the bot."""
    turns, began = 0, time.process_time()
    for seed in range(round_number * FIGHTS_A_ROUND, (round_number + 1) * FIGHTS_A_ROUND):
        battle = workload.battle(seed)
        fight(battle, RandomPlayer(Chance.seeded(-seed)))
        turns += battle.turn
    return turns / (time.process_time() - began)


def main() -> None:
    content = load_content(default_content())
    workload, expedition = practice(content.battle), content.expedition.rules
    rates = [turns_a_second(workload, number) for number in range(ROUNDS)]
    print(f"{statistics.median(rates):,.0f} turns a second, the median of {ROUNDS} rounds")
    print(f"{rates[0]:,.0f} in the first, before any merge or split is cached")
    late = {name: late_game(expedition, party) for name, party in expedition.parties.items()}
    for name, workload in late.items():
        rates = [turns_a_second(workload, number) for number in range(ROUNDS)]
        print(f"{statistics.median(rates):,.0f} with {name}, late in a run")
    if "--profile" in sys.argv:
        with cProfile.Profile() as profile:
            turns_a_second(late[LATE_PARTY], ROUNDS)
        pstats.Stats(profile).strip_dirs().sort_stats("tottime").print_stats(PROFILE_ROWS)


if __name__ == "__main__":
    main()
