"""Turns a second on one core: three against three, with the practice deck played at random."""

import cProfile
import pstats
import statistics
import sys
import time

from authoring.bots import RandomPlayer, fight
from game.content.battle.library import BattleContent
from game.content.folders import default_content
from game.content.library import load_content
from game.rules.battle.arrivals import begin
from game.rules.battle.chance import Chance
from game.rules.battle.encounter import Deal, Encounter, Spawn
from game.rules.battle.grid import CELLS

PARTY = (3, 2, 1)
FIGHTS_A_ROUND = 500
ROUNDS = 7
PROFILE_ROWS = 20


def encounters_of(content: BattleContent) -> list[Encounter]:
    """Fights against three ordinary foes. Each foe is in three of the fights."""
    foes = [unit for unit in content.units.values() if not (unit.number or unit.is_boss)]
    trios = [(foes * 2)[first : first + len(PARTY)] for first in range(len(foes))]
    deal = Deal(content.practice_deck)
    return [
        Encounter("trio", (tuple(map(Spawn, trio, CELLS)),), party=PARTY, deal=deal)
        for trio in trios
    ]


def turns_a_second(content: BattleContent, round_number: int) -> float:
    """By processor time, including each fight's setup, the shuffling and the bot."""
    encounters, turns, began = encounters_of(content), 0, time.process_time()
    for seed in range(round_number * FIGHTS_A_ROUND, (round_number + 1) * FIGHTS_A_ROUND):
        battle = begin(content.rulebook, encounters[seed % len(encounters)], seed)
        fight(battle, RandomPlayer(Chance.seeded(-seed)))
        turns += battle.turn
    return turns / (time.process_time() - began)


def main() -> None:
    content = load_content(default_content()).battle
    rates = [turns_a_second(content, number) for number in range(ROUNDS)]
    print(f"{statistics.median(rates):,.0f} turns a second, the median of {ROUNDS} rounds")
    print(f"{rates[0]:,.0f} in the first, before any merge or split is cached")
    if "--profile" in sys.argv:
        with cProfile.Profile() as profile:
            turns_a_second(content, ROUNDS)
        pstats.Stats(profile).strip_dirs().sort_stats("tottime").print_stats(PROFILE_ROWS)


if __name__ == "__main__":
    main()
