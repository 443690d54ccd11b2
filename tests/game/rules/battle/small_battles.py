"""Builds small battles for tests, and plays their turns."""

from dataclasses import replace

from game.rules.battle.arrivals import add_unit, begin
from game.rules.battle.battle import Battle
from game.rules.battle.cards import Card
from game.rules.battle.chance import Chance
from game.rules.battle.commands import Aim, Flip, Start
from game.rules.battle.effects import Effect, EffectType, Stacking, Target
from game.rules.battle.encounter import Deal, Encounter, Rulebook, Spawn
from game.rules.battle.events import Acted
from game.rules.battle.grid import CELLS, Side, cells_by_slot
from game.rules.battle.play import perform
from game.rules.battle.resolving import resolve
from game.rules.battle.settings import Settings
from game.rules.battle.sheets import Intent, IntentKind, Sheet
from game.rules.battle.targets import Use
from game.rules.battle.turns import settle


def effect(kind, value=0, turns=0, at="chosenUnit", stacking="replace"):
    return Effect(EffectType(kind), value, turns, Target(at), Stacking(stacking))


JAB = effect("damage", 1, at="frontFoe")


def intent(*effects, cycle=3, kind="attack", name="jab"):
    return Intent(name, effects or (JAB,), IntentKind(kind), cycle)


def sheet(name, *effects, cycle=3, kind="attack", hp=99, more=(), **traits):
    return Sheet(name, (intent(*effects, cycle=cycle, kind=kind), *more), hp, **traits)


def card(*effects, cost=1):
    return Card("card", cost, effects)


DUMMY = sheet("dummy", cycle=7, hp=999, speed=1)
HEROES = {
    number: sheet(
        f"hero_{number}",
        effect("damage", 4 * number, at="frontFoe"),
        hp=0,
        number=number,
        more=[intent(cycle=2, name="flick")],
    )
    for number in range(1, 11)
}
RULEBOOK = Rulebook(Settings(orb_health=10), HEROES)


def battle_between(allies, foes, **settings):
    """Returns a started battle with no cards, followed by its units in the order given."""
    rules = replace(RULEBOOK.settings, **settings)
    battle = Battle(RULEBOOK, rules, Chance.seeded(0))
    units = [
        add_unit(battle, each, side, cell)
        for side, sheets in ((Side.ALLY, allies), (Side.FOE, foes))
        for each, cell in zip(sheets, cells_by_slot(side), strict=False)
    ]
    battle.muster()
    perform(battle, Start())
    return battle, *units


def party_battle(party=(2, 1), waves=((DUMMY,),), hand=(), deck=(), field=None, start=True, seed=0):
    """A party of orbs against waves. Cards in hand have ids from 0, and the deck's follow."""
    spawns = tuple(tuple(map(Spawn, wave, CELLS)) for wave in waves)
    deal = Deal(tuple(deck), tuple(hand), shuffled=False, tops_up=False)
    battle = begin(RULEBOOK, Encounter("test", spawns, field, party, deal), seed)
    if start:
        perform(battle, Start())
    return battle


def friend(battle, number):
    return next(unit for unit in battle.units.values() if unit.number == number)


def apply_effect(battle, unit, *what, **how):
    """Applies an effect as a card would. Units that it triggers are left waiting."""
    resolve(battle, [effect(*what, **how)], Use(aim=Aim(unit.id)))
    return battle.take_events()


def flips(battle, count=1):
    events = settle(battle)
    for _ in range(count):
        if not battle.over:
            events += perform(battle, Flip()) + settle(battle)
    return events


def actors(battle, events):
    return [battle.units[event.unit].sheet.id for event in events if isinstance(event, Acted)]


def turns_of(battle, unit, count):
    """The turns, of the next few, in which the unit acts."""
    return [battle.turn for _ in range(count) if unit.sheet.id in actors(battle, flips(battle))]


def events_of_type(kind, events):
    return [event for event in events if isinstance(event, kind)]


def snapshot(battle):
    return repr(battle)
