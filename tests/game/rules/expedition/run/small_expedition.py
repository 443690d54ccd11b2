"""A two-stage expedition built in code, with functions that win or lose its battles at once."""

from dataclasses import replace

from game.rules.battle.commands import Start
from game.rules.battle.encounter import Aid, Encounter, Spawn
from game.rules.battle.grid import CELLS
from game.rules.battle.play import perform
from game.rules.battle.resolving import end_if_decided
from game.rules.expedition.run.expedition import Expedition, Odds
from game.rules.expedition.run.perks import Modifier, Perk
from game.rules.expedition.run.phases import LevelUp
from game.rules.expedition.run.roster import Kit, Pool, Roster, Tier
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Village
from game.rules.expedition.stage import Spot, SpotKind, Stage
from game.rules.expedition.terrain import TileCell
from tests.game.rules.battle.small_battles import RULEBOOK, apply_effect, card, effect, sheet

CARDS = tuple(replace(card(effect("damage", n, at="chosenFoe")), id=f"c{n}") for n in range(1, 11))
HAT = Perk("hat", aid=Aid((effect("shield", 3, at="allAllies"),)))
RING = Perk("ring", {Modifier.MIGHT: 50})
STURDY = Perk("sturdy", {Modifier.ORB_HEALTH: 2}, ranks=2, prices=(10, 30))
KEEN = Perk("keen", {Modifier.SPEED: 1}, ranks=3)

ROAD = ("foe", "foe", "coin", "item", "orb", "foe", "elite", "gate", "boss")
SECTIONS = (0, 0, 0, 1, 1, 1, 1, 1, 2)
FOE, SECOND_FOE, COIN, ITEM, ORB, LATE_FOE, ELITE, GATE, BOSS = SPOTS = tuple(
    Spot(index, SpotKind(kind), section, index, 0, numbers=(1, 1, 1), spare_moves=1)
    for index, (kind, section) in enumerate(zip(ROAD, SECTIONS, strict=True))
)
STAGES = tuple(
    Stage(name, number, {}, "", None, TileCell(0, 0), (), SPOTS, roster=name)
    for number, name in enumerate(("near", "far"), start=1)
)


def pool(name, count, experience, coins):
    foes = (sheet(f"{name}_{n}") for n in range(count))
    fights = tuple(Encounter(foe.id, ((Spawn(foe, CELLS[0]),),)) for foe in foes)
    return Pool(fights, experience, coins)


POOLS = {
    Tier.OPENING: pool("weak", 5, 5, 4),
    Tier.BUILD_UP: pool("middling", 2, 5, 6),
    Tier.ELITE: pool("elite", 1, 30, 10),
    Tier.BOSS: pool("boss", 1, 0, 41),
}
EXPEDITION = Expedition(
    RULEBOOK,
    rosters={
        "near": Roster("near", Kit((2, 1)), POOLS, coin=3),
        "far": Roster("far", Kit((4, 2), 3, CARDS[-1:], (KEEN, KEEN)), POOLS),
    },
    items={"hat": HAT, "ring": RING},
    traits={"sturdy": STURDY},
    improvements={"keen": KEEN},
    cards=CARDS,
    starting_deck=CARDS[:8],
    smallest_deck=6,
    levels=(10, 20, 30, 500),
    odds=Odds(1, 1, 1, 1),
    orbs_a_stage=1,
    head_start=Aid((effect("damage", 7, at="allFoes"),)),
    stumble=4,
    revival_percent=30,
    rest=0,
    boss_rest_percent=50,
)


def new_run(village=None, seed=0, stage=0, **changes):
    expedition = replace(EXPEDITION, **changes)
    return Run(expedition, STAGES, village or Village(), STAGES[stage], seed)


def run_with_perks(*perks):
    run = new_run()
    for perk in perks:
        run.pack = run.pack.with_perk(perk)
    return run


def start_fight(run, spot=FOE, from_above=False):
    run.touch(spot, from_above)
    perform(run.phase.battle, Start())
    return run.phase.battle


def knock_out(battle, *units):
    for unit in units:
        apply_effect(battle, unit, "damage", 9999)
    end_if_decided(battle)
    return battle


def win(run, spot):
    battle = start_fight(run, spot)
    return run.finish(knock_out(battle, *battle.foes))


def lose(run, spot):
    battle = start_fight(run, spot)
    return run.finish(knock_out(battle, *battle.allies))


def pass_level_ups(run):
    while isinstance(run.phase, LevelUp):
        run.choose(0)


def beat_boss(run):
    """Also takes the first reward."""
    win(run, BOSS)
    run.choose(0)
