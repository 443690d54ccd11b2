"""Effects that last: how any status lands and stacks, and those that change how a unit acts."""

from game.rules.battle.battle import ACTING, Battle
from game.rules.battle.definitions.base import Boost, Purpose, UnitEffect, amount_of, defines
from game.rules.battle.effects import Effect, EffectType, Stacking
from game.rules.battle.events import StatusGained
from game.rules.battle.refusal import Refusal
from game.rules.battle.settings import Settings
from game.rules.battle.sheets import Sheet
from game.rules.battle.targets import Use
from game.rules.battle.unit import Unit, status_of

STACK, IGNORE = Stacking.STACK, Stacking.IGNORE

HOLD_COSTS = {1: (2, 3), 2: (4, 5), 3: (6, 10)}
"""By duration. A longer hold costs as much as the longest here."""


class StatusEffect(UnitEffect):
    is_status = True
    stackings: tuple[Stacking, ...] = (Stacking.STACK, Stacking.IGNORE)

    def refusal(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
        turns = self._duration_on(unit, effect)
        if turns == 0:
            return Refusal.RESISTED
        if unit.unstoppable and self.holds_back:
            return Refusal.UNSTOPPABLE
        if not unit.statuses:
            return None
        if self.speed_sign and any(s.type.definition.blocks_speed_changes for s in unit.statuses):
            return Refusal.SPEED_LOCKED
        if self._stacks(effect) or not unit.has(effect.type):
            return None
        if effect.stacking is IGNORE:
            return Refusal.ALREADY_AFFECTED
        first, *others = [status for status in unit.statuses if status.type is effect.type]
        # While units act, even an equal status is a renewal: it saves the turn about to be lost.
        renews = battle.stage is ACTING and first.since != battle.turn
        is_equal = (first.value, first.turns) == (amount_of(battle, effect, use), turns)
        return Refusal.ALREADY_AFFECTED if is_equal and not others and not renews else None

    def apply(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
        value, turns = amount_of(battle, effect, use), self._duration_on(unit, effect)
        others, stacks = unit.statuses, self._stacks(effect)
        if stacks and not self.has_value:
            # A status with no value to add up adds up its turns.
            turns += sum(status.turns for status in others if status.type is effect.type)
        if others and not (stacks and self.has_value) and unit.has(effect.type):
            others = tuple([status for status in others if status.type is not effect.type])
        unit.statuses = (*others, status_of(effect.type, value, turns, battle.turn))
        if self.changes_timing:
            unit.refresh(battle.settings)
        battle.events.append(StatusGained(unit.id, effect.type, value, turns))

    def _stacks(self, effect: Effect) -> bool:
        return effect.stacking is STACK and STACK in self.stackings

    def _duration_on(self, unit: Unit, effect: Effect) -> int:
        resistance = self.resistance(unit.sheet)
        return effect.duration * (100 - resistance) // 100 if resistance else effect.duration


@defines(EffectType.HASTE)
class HasteStatus(StatusEffect):
    purpose = Purpose.HURRY
    has_value = True
    stackings = (Stacking.IGNORE,)
    cycle_sign = -1
    cost = (2, 3)

    def turns_saved(self, effect: Effect, settings: Settings) -> int:
        return effect.usual_value


@defines(EffectType.SLOW)
class SlowStatus(StatusEffect):
    purpose = Purpose.HINDER
    has_value = True
    stackings = (Stacking.IGNORE,)
    cycle_sign = 1
    cost = (1, 2)

    def resistance(self, sheet: Sheet) -> int:
        return sheet.slow_resistance


@defines(EffectType.STUN)
@defines(EffectType.FREEZE)
class HoldStatus(StatusEffect):
    """Two statuses with one rule, so that they can run side by side."""

    purpose = Purpose.HINDER
    holds = True

    def resistance(self, sheet: Sheet) -> int:
        return sheet.stun_resistance

    def usual_cost(self, effect: Effect) -> tuple[int, int]:
        return HOLD_COSTS[min(effect.duration, max(HOLD_COSTS))]


@defines(EffectType.SILENCE)
class SilenceStatus(StatusEffect):
    purpose = Purpose.HINDER
    blocks_skills = True


@defines(EffectType.ROOT)
class RootStatus(StatusEffect):
    purpose = Purpose.HINDER
    blocks_regrouping = True


@defines(EffectType.SPEED_UP)
class SpeedUpStatus(StatusEffect):
    purpose = Purpose.HURRY
    has_value = True
    speed_sign = 1
    cost = (1, 2)
    priced_for_whole_side = False


@defines(EffectType.SPEED_DOWN)
class SpeedDownStatus(StatusEffect):
    purpose = Purpose.HINDER
    has_value = True
    speed_sign = -1
    cost = (1, 2)
    priced_for_whole_side = False


@defines(EffectType.SPEED_LOCK)
class SpeedLockStatus(StatusEffect):
    purpose = Purpose.HINDER
    blocks_speed_changes = True
    cost = (2, 2)


@defines(EffectType.EMPOWER)
class EmpowerStatus(StatusEffect):
    purpose = Purpose.HURRY
    has_value = True
    boosts = (Boost.MIGHT,)
    adds_to_blows = True
    copied_by_split = False
