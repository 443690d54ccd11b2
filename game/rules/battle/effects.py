"""Effects and targets, as cards, intents, perks and battlefields all write them."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING

from game.rules.battle.amounts import Amount, Condition

if TYPE_CHECKING:
    from game.rules.battle.definitions.base import PartyEffect, UnitEffect
    from game.rules.battle.sheets import Sheet


class EffectType(StrEnum):
    HASTE = "haste"
    SLOW = "slow"
    TRIGGER = "trigger"
    QUICKEN = "quicken"
    DELAY = "delay"
    RESET = "reset"
    STUN = "stun"
    FREEZE = "freeze"
    SILENCE = "silence"
    ROOT = "root"
    SPEED_UP = "speedUp"
    SPEED_DOWN = "speedDown"
    SPEED_LOCK = "speedLock"
    DAMAGE = "damage"
    HEAL = "heal"
    SHIELD = "shield"
    POISON = "poison"
    MOVE = "move"
    DRAW = "draw"
    MERGE = "merge"
    SPLIT = "split"
    HALVE = "halve"
    SPLIT_OFF = "splitOff"
    PASS = "pass"
    ENERGY = "energy"
    EMPOWER = "empower"
    BREAK_WARD = "breakWard"
    SUMMON = "summon"

    @cached_property
    def definition(self) -> UnitEffect | PartyEffect:
        # Imported late: definitions act on battles and units, which are built from effects.
        from game.rules.battle.definitions import EFFECTS

        return EFFECTS[self]


class Target(StrEnum):
    """Seen from the user's side. None is random, so that an intent can show whom it will hit."""

    SELF = "self"
    FRONT_FOE = "frontFoe"
    BACK_FOE = "backFoe"
    WEAKEST_FOE = "weakestFoe"
    SOONEST_FOE = "soonestFoe"
    FRONT_FOES = "frontFoes"
    BACK_FOES = "backFoes"
    LANE_FOES = "laneFoes"
    ALL_FOES = "allFoes"
    WEAKEST_ALLY = "weakestAlly"
    LATEST_ALLY = "latestAlly"
    FRONT_ALLIES = "frontAllies"
    ALL_ALLIES = "allAllies"
    CHOSEN_FOE = "chosenFoe"
    CHOSEN_MINION = "chosenMinion"
    """Any foe but a boss."""
    CHOSEN_ALLY = "chosenAlly"
    CHOSEN_UNIT = "chosenUnit"
    CHOSEN_FOE_ROW = "chosenFoeRow"
    CHOSEN_ALLY_ROW = "chosenAllyRow"
    THAT_FRIEND = "thatFriend"
    """The friend that acts, is aimed at or set the trigger off."""
    TWIN = "twin"
    NEXT_STEP = "nextStep"
    BOTH_PARTS = "bothParts"
    THAT_FOE = "thatFoe"


CHOSEN_FOES = frozenset({Target.CHOSEN_FOE, Target.CHOSEN_MINION, Target.CHOSEN_FOE_ROW})
CHOSEN_ALLIES = frozenset({Target.CHOSEN_ALLY, Target.CHOSEN_ALLY_ROW})
CHOSEN = CHOSEN_FOES | CHOSEN_ALLIES | {Target.CHOSEN_UNIT}
"""The targets that a player aims, which only cards have."""

FROM_A_FRIEND = frozenset({Target.THAT_FRIEND, Target.TWIN, Target.NEXT_STEP})
"""The targets that are found from the friend that acts, is aimed at or set the trigger off."""

WHOLE_SIDES = frozenset({Target.ALL_FOES, Target.ALL_ALLIES})
AREAS = frozenset(
    {
        Target.FRONT_FOES,
        Target.BACK_FOES,
        Target.LANE_FOES,
        Target.FRONT_ALLIES,
        Target.CHOSEN_FOE_ROW,
        Target.CHOSEN_ALLY_ROW,
    }
)
"""More than one unit, but less than a side."""


class Stacking(StrEnum):
    REPLACE = "replace"
    STACK = "stack"
    IGNORE = "ignore"


@dataclass(frozen=True, slots=True)
class Effect:
    type: EffectType
    value: int = 0
    duration: int = 0
    target: Target = Target.SELF
    stacking: Stacking = Stacking.REPLACE
    amount: Amount | None = None
    """Takes the place of `value`."""
    condition: Condition | None = None
    each: bool = False
    """Its amount and its condition read each friend that it reaches."""
    unit: Sheet | None = None
    """The foe to summon."""

    @property
    def reads_friend(self) -> bool:
        counts_friend = self.amount is not None and self.amount.per.definition.reads_friend
        return counts_friend or (self.condition is not None and self.condition.reads_friend)

    @property
    def needs_friend(self) -> bool:
        """Whether it needs a friend that acts, is aimed at or set the trigger off."""
        return self.target in FROM_A_FRIEND or (self.reads_friend and not self.each)

    @property
    def usual_value(self) -> int:
        """For estimates made outside a battle."""
        return self.amount.at(self.amount.per.definition.usual) if self.amount else self.value

    @property
    def total_value(self) -> int:
        """Its usual value over all of its turns."""
        return self.usual_value * max(self.duration, 1)
