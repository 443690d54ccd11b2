"""A scripted battle: some units, a script, and who is expected to act in which turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.rules.battle import turns
from game.rules.battle.arrivals import add_friend, add_unit
from game.rules.battle.battle import Battle
from game.rules.battle.cards import Card
from game.rules.battle.chance import Chance
from game.rules.battle.commands import NO_AIM, Aim, Merge, PlayCard, Split
from game.rules.battle.effects import Effect, Target
from game.rules.battle.encounter import Aid, Battlefield, Rulebook
from game.rules.battle.events import Acted, Event
from game.rules.battle.grid import Cell, Side
from game.rules.battle.party import Party, orbs_to_split
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.rules.battle.sheets import Sheet
from game.rules.battle.targets import Use
from game.rules.battle.triggers import Trigger
from game.rules.battle.unit import Unit, UnitId

NEWCOMER_PREFIX = "unit_"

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
class HandRegrouping:
    """A merge if its step has an `onto`, and otherwise a split."""


@dataclass(frozen=True)
class ScriptStep:
    after_turn: int
    on: str | None
    """None only for a card that needs no aim."""
    change: Effect | Card | HandRegrouping | str
    """An effect's target is seen from that unit. A string is the id of an intent to switch to."""

    # The rest of the aim of a card or a regrouping.
    onto: str | None = None
    orbs: int = 0
    """How many to split off."""
    cell: Cell | None = None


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
    skipped: Mapping[int, Refusal]
    """Why each step that could not be run was not, by its index in the script."""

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
    skipped = dict.fromkeys(range(len(scenario.script)), Refusal.BATTLE_OVER)

    def settle(earlier: Sequence[Event] = ()) -> None:
        events.extend((battle.turn, event) for event in (*earlier, *turns.settle(battle)))

    for turn in range(scenario.turns + 1):
        if battle.over:
            break
        (turns.flip if turn else turns.start)(battle)
        settle()
        for place, step in enumerate(scenario.script):
            if step.after_turn != turn:
                continue
            ids = {name: unit for unit, name in reversed(_names(battle, units).items())}
            if isinstance(outcome := _run_step(battle, step, ids), Refusal):
                skipped[place] = outcome
            else:
                del skipped[place]
                settle(outcome)
    return ScenarioResult(tuple(events), _names(battle, units), battle, skipped)


def _names(battle: Battle, written: Mapping[str, Unit]) -> dict[UnitId, str]:
    """A unit that is split off or summoned has no name in the file."""
    names = {unit: f"{NEWCOMER_PREFIX}{unit}" for unit in range(1, battle.last_id + 1)}
    return names | {unit.id: name for name, unit in written.items()}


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


def _run_step(battle: Battle, step: ScriptStep, ids: Mapping[str, UnitId]) -> list[Event] | Refusal:
    if battle.over:
        return Refusal.BATTLE_OVER
    aim, change = _aim_of(battle, step, ids), step.change
    if isinstance(aim, Refusal):
        return aim
    if isinstance(change, Card):
        return _play(battle, change, aim)
    assert aim.unit is not None
    if isinstance(change, HandRegrouping):
        command = Split(aim.orbs, aim.cell) if aim.other is None else Merge(aim.unit, aim.other)
        return perform(battle, command)
    unit = battle.units[aim.unit]
    if isinstance(change, Effect):
        _apply(battle, change, unit)
    elif intent := next((each for each in unit.intents if each.id == change), None):
        turns.switch(battle, unit, intent)
    else:
        return Refusal.UNKNOWN_INTENT
    return battle.take_events()


def _aim_of(battle: Battle, step: ScriptStep, ids: Mapping[str, UnitId]) -> Aim | Refusal:
    if step.on is None:
        return NO_AIM
    unit, other = (battle.standing(ids.get(name or "")) for name in (step.on, step.onto))
    if unit is None or (step.onto and other is None):
        return Refusal.UNKNOWN_UNIT
    if step.orbs and step.orbs >= len(unit.orbs):
        return Refusal.TOO_FEW_ORBS if unit.orbs else Refusal.NOT_A_FRIEND
    orbs = orbs_to_split(battle.health_of(unit), step.orbs) if step.orbs else ()
    return Aim(unit.id, other.id if other else None, orbs, step.cell)


def _play(battle: Battle, card: Card, aim: Aim) -> list[Event] | Refusal:
    """A scenario has no deck. The step brings the card, and whatever energy is lacking for it."""
    piles, energy, card_id = battle.piles, battle.energy, len(battle.piles.cards)
    piles.cards += (card,)
    piles.hand, battle.energy = [card_id], max(energy, card.cost)
    outcome = perform(battle, PlayCard(card_id, aim))
    piles.hand, piles.graveyard = [], []
    if isinstance(outcome, Refusal):
        battle.energy = energy
    return outcome


def _apply(battle: Battle, effect: Effect, unit: Unit) -> None:
    """An effect on the unit itself lands as a card's would: with no user, and so no rage."""
    if effect.target is Target.SELF:
        aimed = replace(effect, target=Target.CHOSEN_UNIT)
        turns.apply_effects(battle, (aimed,), Use(aim=Aim(unit.id)))
    else:
        turns.apply_effects(battle, (effect,), Use(unit))
