"""A scripted battle: some units, a script, and who is expected to act in which turn."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.rules.battle import turns
from game.rules.battle.arrivals import add_friend, add_unit
from game.rules.battle.battle import Battle
from game.rules.battle.chance import Chance
from game.rules.battle.commands import Aim
from game.rules.battle.effects import Effect, Target
from game.rules.battle.encounter import Aid, Battlefield, Rulebook
from game.rules.battle.events import Acted, Event
from game.rules.battle.grid import Cell, Side
from game.rules.battle.party import Party
from game.rules.battle.sheets import Sheet
from game.rules.battle.targets import Use
from game.rules.battle.triggers import Trigger
from game.rules.battle.unit import Unit, UnitId

Timeline = Mapping[int, tuple[str, ...]]
"""Who acts in each turn, in order. A turn with no action is left out."""


@dataclass(frozen=True)
class ScenarioUnit:
    name: str
    sheet: Sheet
    side: Side
    cell: Cell
    counter: int | None = None
    rotates: bool = False

    @property
    def is_friend(self) -> bool:
        """A hero with no health written for it is made of orbs, as in the game."""
        return not self.sheet.hp


@dataclass(frozen=True)
class ScriptStep:
    after_turn: int
    on: str
    change: Effect | str
    """An effect, whose target is seen from that unit; or the id of an intent to switch to."""


@dataclass(frozen=True)
class Scenario:
    rulebook: Rulebook
    turns: int
    actors: tuple[ScenarioUnit, ...]
    script: tuple[ScriptStep, ...] = ()
    expected: Timeline | None = None
    battlefield: Battlefield | None = None
    rage_turn: int | None = None
    triggers: tuple[Trigger, ...] = ()
    """The party's, as an item would bring them."""


@dataclass(frozen=True)
class ScenarioResult:
    events: tuple[tuple[int, Event], ...]
    """Each with its turn."""
    names: Mapping[UnitId, str]
    battle: Battle
    skipped: tuple[int, ...]
    """The indexes of the script's steps that could not be run."""

    @property
    def timeline(self) -> Timeline:
        acts: dict[int, tuple[str, ...]] = {}
        for turn, event in self.events:
            if isinstance(event, Acted):
                acts[turn] = (*acts.get(turn, ()), self.names[event.unit])
        return acts


def play_out(scenario: Scenario) -> ScenarioResult:
    battle, units = _set_up(scenario)
    events: list[tuple[int, Event]] = []
    pending = dict(enumerate(scenario.script))

    def settle() -> None:
        events.extend((battle.turn, event) for event in turns.settle(battle))

    for turn in range(scenario.turns + 1):
        if battle.over:
            break
        (turns.flip if turn else turns.start)(battle)
        settle()
        for place, step in list(pending.items()):
            if step.after_turn == turn and _run_step(battle, step, units[step.on]):
                del pending[place]
                settle()
    # A friend made by a split has no name in the file.
    names = {unit: f"unit_{unit}" for unit in range(1, battle.last_id + 1)}
    names |= {unit.id: name for name, unit in units.items()}
    return ScenarioResult(tuple(events), names, battle, tuple(pending))


def _set_up(scenario: Scenario) -> tuple[Battle, dict[str, Unit]]:
    rulebook = scenario.rulebook
    battle = Battle(rulebook, rulebook.settings, Chance.seeded(0))
    battle.battlefield, battle.rage_turn = scenario.battlefield, scenario.rage_turn
    battle.aids = (Aid((), triggers=scenario.triggers),)
    if numbers := [actor.sheet.number or 0 for actor in scenario.actors if actor.is_friend]:
        party = Party.of(numbers, rulebook.settings.orb_health)
        battle.board, battle.orb_health = party.board, dict(party.health)
    friends, units = iter(battle.board.friends), {}
    for actor in scenario.actors:
        if actor.is_friend:
            unit = add_friend(battle, next(friends).orbs, actor.cell)
        else:
            unit = add_unit(battle, actor.sheet, actor.side, actor.cell)
        unit.rotates = actor.rotates
        if actor.counter is not None:
            unit.counter = actor.counter
        units[actor.name] = unit
    battle.muster()
    return battle, units


def _run_step(battle: Battle, step: ScriptStep, unit: Unit) -> bool:
    """Returns whether the step could be run."""
    if battle.over or not unit.standing:
        return False
    if isinstance(step.change, Effect):
        _apply(battle, step.change, unit)
        return True
    if intent := next((each for each in unit.intents if each.id == step.change), None):
        turns.switch(battle, unit, intent)
    return intent is not None


def _apply(battle: Battle, effect: Effect, unit: Unit) -> None:
    """An effect on the unit itself lands as a card's would: with no user, and so no rage."""
    if effect.target is Target.SELF:
        aimed = replace(effect, target=Target.CHOSEN_UNIT)
        turns.apply_effects(battle, (aimed,), Use(aim=Aim(unit.id)))
    else:
        turns.apply_effects(battle, (effect,), Use(unit))
