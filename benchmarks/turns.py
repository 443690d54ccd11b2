"""Turns a second on one core: three against three, with cards played at random.

First with the practice deck. Then with a build: five triggers from items, and ten cards that count,
regroup or last in place of ten of that deck. Then with that build and four friends, two of them
twins, who act about twice as often.
"""

import cProfile
import pstats
import statistics
import sys
import time
from dataclasses import dataclass, replace

from authoring.bots import RandomPlayer, fight
from game.content.battle.library import BattleContent
from game.content.folders import default_content
from game.content.library import load_content
from game.rules.battle.amounts import Amount, Condition, ConditionKind, Countable
from game.rules.battle.arrivals import begin
from game.rules.battle.cards import Card
from game.rules.battle.chance import Chance
from game.rules.battle.effects import Effect, EffectType, Target
from game.rules.battle.encounter import Aid, Deal, Encounter, Spawn
from game.rules.battle.grid import CELLS
from game.rules.battle.triggers import Moment, Trigger

PARTY = (3, 2, 1)
FIGHTS_A_ROUND = 500
ROUNDS = 7
PROFILE_ROWS = 20

NUMBER, EVEN = Amount(Countable.NUMBER), Condition(ConditionKind.EVEN)
DRAW = Effect(EffectType.DRAW, 1)
ITEM_TRIGGERS = (
    Trigger(Moment.ACT, (Effect(EffectType.QUICKEN, 1, target=Target.TWIN),)),
    Trigger(Moment.ACT, (Effect(EffectType.EMPOWER, 0, 2, Target.NEXT_STEP, amount=NUMBER),)),
    Trigger(Moment.MERGE, (Effect(EffectType.SHIELD, target=Target.THAT_FRIEND, amount=NUMBER),)),
    Trigger(Moment.CARD_PLAYED, (Effect(EffectType.ENERGY, 1),), limit=1),
    Trigger(Moment.FOE_KNOCK_OUT, (DRAW,)),
)
STAIR_BLOW = Effect(EffectType.DAMAGE, target=Target.FRONT_FOE, amount=Amount(Countable.STAIR))
BUILD_CARDS = (
    Card(
        "giant",
        1,
        (Effect(EffectType.DAMAGE, target=Target.FRONT_FOE, amount=Amount(Countable.NUMBER, 3)),),
    ),
    Card(
        "swarm",
        1,
        (
            Effect(EffectType.HALVE, target=Target.CHOSEN_ALLY),
            Effect(EffectType.TRIGGER, target=Target.BOTH_PARTS),
        ),
    ),
    Card("pass", 1, (Effect(EffectType.PASS, target=Target.CHOSEN_ALLY), STAIR_BLOW)),
    Card(
        "evens",
        1,
        (Effect(EffectType.SHIELD, 3, target=Target.ALL_ALLIES, condition=EVEN, each=True),),
    ),
    Card("lasting", 2, (), triggers=(Trigger(Moment.FLIP, (STAIR_BLOW,)),)),
)


@dataclass(frozen=True)
class TurnsWorkload:
    party: tuple[int, ...] = PARTY
    cards: tuple[Card, ...] = ()
    """They take the place of as many cards of the practice deck."""
    aids: tuple[Aid, ...] = ()


PRACTICE = TurnsWorkload()
BUILD = TurnsWorkload(PARTY, BUILD_CARDS * 2, (Aid((), triggers=ITEM_TRIGGERS),))
LARGE_BUILD = replace(BUILD, party=(3, 2, 2, 1))


def encounters_of(content: BattleContent, workload: TurnsWorkload = PRACTICE) -> list[Encounter]:
    """Fights against three ordinary foes. Each foe is in three of the fights."""
    foes = [unit for unit in content.units.values() if not (unit.number or unit.is_boss)]
    trios = [(foes * 2)[first : first + len(PARTY)] for first in range(len(foes))]
    deal = Deal(workload.cards + content.practice_deck[len(workload.cards) :])
    return [
        Encounter("trio", (tuple(map(Spawn, trio, CELLS)),), party=workload.party, deal=deal)
        for trio in trios
    ]


def turns_a_second(
    content: BattleContent, round_number: int, workload: TurnsWorkload = PRACTICE
) -> float:
    """By processor time, including each fight's setup, the shuffling and the bot."""
    encounters, turns, began = encounters_of(content, workload), 0, time.process_time()
    for seed in range(round_number * FIGHTS_A_ROUND, (round_number + 1) * FIGHTS_A_ROUND):
        battle = begin(
            content.rulebook, encounters[seed % len(encounters)], seed, aids=workload.aids
        )
        fight(battle, RandomPlayer(Chance.seeded(-seed)))
        turns += battle.turn
    return turns / (time.process_time() - began)


def main() -> None:
    content = load_content(default_content()).battle
    rates = [turns_a_second(content, number) for number in range(ROUNDS)]
    print(f"{statistics.median(rates):,.0f} turns a second, the median of {ROUNDS} rounds")
    print(f"{rates[0]:,.0f} in the first, before any merge or split is cached")
    for name, workload in (("a build", BUILD), ("that build and four friends", LARGE_BUILD)):
        rates = [turns_a_second(content, number, workload) for number in range(ROUNDS)]
        print(f"{statistics.median(rates):,.0f} with {name}")
    if "--profile" in sys.argv:
        with cProfile.Profile() as profile:
            turns_a_second(content, ROUNDS)
        pstats.Stats(profile).strip_dirs().sort_stats("tottime").print_stats(PROFILE_ROWS)


if __name__ == "__main__":
    main()
