"""The base classes of effect definitions, and how an effect's amount is worked out."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from functools import cached_property
from typing import Literal

from game.rules.battle.battle import Battle
from game.rules.battle.cards import Aiming
from game.rules.battle.definitions.table import DefinitionTable
from game.rules.battle.effects import Effect, EffectType, Stacking, Target
from game.rules.battle.events import Resisted
from game.rules.battle.refusal import Refusal
from game.rules.battle.settings import Settings
from game.rules.battle.sheets import Sheet
from game.rules.battle.targets import Use
from game.rules.battle.triggers import Moment
from game.rules.battle.unit import Unit

REPORTED_REFUSALS = (
    Refusal.RESISTED,
    Refusal.UNSTOPPABLE,
    Refusal.SPEED_LOCKED,
    Refusal.ROOTED,
    Refusal.TRIGGER_SPENT,
)
"""These cause a `Resisted` event. Others need no explaining, such as a heal on an unhurt unit."""


class Purpose(Enum):
    """What an effect is for. The screen picks a card's colour and an effect's sound by it."""

    ATTACK = auto()
    HINDER = auto()
    HEAL = auto()
    GUARD = auto()
    HURRY = auto()
    ARRANGE = auto()
    """Changes the formation or the hand."""


class Boost(Enum):
    """A percentage by which a run raises values: through perks, or a stronger foe."""

    MIGHT = auto()
    MENDING = auto()
    VENOM = auto()


class EffectDefinition(ABC):
    """The rules of one effect type. A subclass overrides only the defaults that differ."""

    purpose: Purpose

    # What a file writes.
    has_value = False
    is_status = False
    """It stays on a unit, and so has a duration."""
    stackings: tuple[Stacking, ...] = ()
    """The stackings it allows besides `replace`. On an instant effect, `ignore` means that it lands
    only once between two of its target's actions."""

    names_unit = False
    """It takes a `unit`, as `summon` does."""

    # What it can set off. The loader refuses a trigger that would feed itself.
    causes: Moment | None = None
    pays_for: Moment | None = None
    """The moment that it lets the player repeat, as energy lets a card be played."""

    # How a card aims it.
    aiming: Aiming | None = None
    """What the player chooses for it. A card is refused if it cannot be done as aimed."""
    aimed_at: tuple[Target, ...] = ()
    """The targets that suit that aiming."""

    # What its value is.
    value_is_health = False
    """Its value is in points of health or shield, and so counts towards an intent's power."""
    is_blow = False
    """It deals its value as damage at once. Rage raises it, and the forecast warns of it."""
    moves_counter = False
    boosts: tuple[Boost, ...] = ()

    # What a status does while it is on a unit.
    cycle_sign = 0
    """Its value times this is added to the cycle."""
    speed_sign = 0
    """Its value times this is added to the speed."""
    adds_to_blows = False
    holds = False
    blocks_skills = False
    blocks_regrouping = False
    blocks_speed_changes = False
    copied_by_split = True
    """If not, it stays with the friend that the orbs were taken from."""

    # The balance guide.
    cost: tuple[int, int] | None = None
    """The least and the most that a card with it usually costs, against one unit."""
    priced_for_whole_side = True
    must_spare_bosses = False

    @property
    def helps(self) -> bool:
        return self.purpose in (Purpose.HEAL, Purpose.GUARD, Purpose.HURRY)

    @property
    def harms(self) -> bool:
        """Whether it takes health, at once or over time."""
        return self.purpose is Purpose.ATTACK

    @property
    def holds_back(self) -> bool:
        """Whether it is a status that keeps a unit from acting, or makes it act later."""
        return self.holds or self.blocks_skills or self.cycle_sign > 0

    @cached_property
    def changes_timing(self) -> bool:
        """Whether it is a status that `Unit.refresh` reads."""
        return bool(self.cycle_sign or self.speed_sign or self.holds)

    def resistance(self, sheet: Sheet) -> int:
        """The percentage that such a unit takes off the status's duration."""
        return 0

    def end_of_turn(self, battle: Battle, unit: Unit, value: int) -> None:
        """Called once a turn for a unit with the status. `value` is the sum of its stacks."""
        return

    def usual_cost(self, effect: Effect) -> tuple[int, int] | None:
        return self.cost

    def turns_saved(self, effect: Effect, settings: Settings) -> int:
        """The most turns by which it can bring its target's action forward."""
        return 0


class UnitEffect(EffectDefinition):
    """Lands on each unit that its target reaches."""

    has_target: Literal[True] = True

    def refusal(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
        """Why it would change nothing. A card is refused if all its effects are."""
        return None

    @abstractmethod
    def apply(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
        """Called only if there is no refusal."""

    def land(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
        refusal = self.refusal(battle, effect, unit, use)
        if refusal is None:
            self.apply(battle, effect, unit, use)
        elif refusal in REPORTED_REFUSALS:
            battle.events.append(Resisted(unit.id, effect.type, refusal))


class PartyEffect(EffectDefinition):
    """Lands once, on what the party shares, such as its cards."""

    has_target: Literal[False] = False

    @abstractmethod
    def refusal(self, battle: Battle, effect: Effect, use: Use) -> Refusal | None:
        """Why it would change nothing."""

    @abstractmethod
    def apply(self, battle: Battle, effect: Effect, use: Use) -> None:
        """Called only if there is no refusal."""


EFFECTS: DefinitionTable[EffectType, UnitEffect | PartyEffect] = DefinitionTable(needs="purpose")
defines = EFFECTS.defines


def amount_of(battle: Battle, effect: Effect, use: Use) -> int:
    """The value of an effect, once `worked_out`, after statuses, rage and the battlefield.

    Refusals, landing and the forecast all get it from here.
    """
    user = use.user
    if user and (user.enraged or user.statuses) and effect.type.definition.is_blow:
        value = effect.value
        for status in user.statuses:
            if status.type.definition.adds_to_blows:
                value += status.value
        if not user.enraged:
            return value
        # Rage keeps growing, so that no healer outlasts it.
        settings = battle.settings
        overtime = max(battle.turn - (battle.rage_turn or battle.turn), 0)
        return value * (settings.rage_percent + settings.rage_growth * overtime) // 100
    if battle.battlefield and effect.type.definition.speed_sign:
        return effect.value * battle.battlefield.speed_percent // 100
    return effect.value
