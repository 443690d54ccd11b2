"""Moving, merging, splitting and passing. The magnet rules decide who is made of which orbs.

An intent has no player to aim it: it moves a unit to the other row, merges it onto its nearest
neighbour, passes an orb to that neighbour, or splits half of it off.
"""

from abc import abstractmethod

from game.rules.battle.arrivals import add_friend, assign_orbs
from game.rules.battle.battle import Battle
from game.rules.battle.cards import Aiming
from game.rules.battle.definitions.base import Purpose, UnitEffect, amount_of, defines
from game.rules.battle.definitions.counters import quicken
from game.rules.battle.effects import Effect, EffectType, Target
from game.rules.battle.events import Merged, Moved, OrbPassed, Parted
from game.rules.battle.grid import CELLS, Cell
from game.rules.battle.party import board_of, merged, orbs_to_split, parted
from game.rules.battle.refusal import Refusal
from game.rules.battle.targets import Use
from game.rules.battle.triggers import Moment
from game.rules.battle.unit import Status, Unit
from game.rules.magnets.board import Board, Friend, OrbId

KEPT_COUNT = Effect(EffectType.QUICKEN)
"""The `cause` of the `CounterChanged` that gives a regrouped friend its counted turns back."""


@defines(EffectType.MOVE)
class MoveEffect(UnitEffect):
    purpose = Purpose.ARRANGE
    aiming = Aiming.UNIT_AND_CELL
    aimed_at = (Target.CHOSEN_ALLY, Target.CHOSEN_FOE, Target.CHOSEN_UNIT)

    def refusal(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
        cell = use.aim.cell or unit.cell.in_other_row
        if cell not in CELLS:
            return Refusal.UNKNOWN_CELL
        if cell == unit.cell:
            return Refusal.SAME_CELL
        return _rooted(unit, battle.unit_at(unit.side, cell))

    def apply(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
        cell = use.aim.cell or unit.cell.in_other_row
        for mover, to in ((unit, cell), (battle.unit_at(unit.side, cell), unit.cell)):
            if mover:
                battle.events.append(Moved(mover.id, mover.cell, to))
                mover.cell = to
        battle.muster()


class TwoFriendsEffect(UnitEffect):
    purpose = Purpose.ARRANGE
    aiming = Aiming.TWO_ALLIES
    aimed_at = (Target.CHOSEN_ALLY,)

    def refusal(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
        other = _partner(battle, unit, use)
        if other is None:
            return Refusal.NO_TARGET
        if not (unit.orbs and other.orbs):
            return Refusal.NOT_A_FRIEND
        return self.refusal_of_pair(battle, unit, other)

    @abstractmethod
    def refusal_of_pair(self, battle: Battle, unit: Unit, other: Unit) -> Refusal | None: ...


@defines(EffectType.MERGE)
class MergeEffect(TwoFriendsEffect):
    causes = Moment.MERGE

    def refusal_of_pair(self, battle: Battle, unit: Unit, other: Unit) -> Refusal | None:
        board = merged(battle.board.friends, min(unit.orbs), min(other.orbs))
        return board if isinstance(board, Refusal) else _rooted(unit, other)

    def apply(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
        other = _partner(battle, unit, use)
        assert other
        counted = max(_turns_kept(battle, unit, use), _turns_kept(battle, other, use))
        _set_board(
            battle, merged(battle.board.friends, min(unit.orbs), min(other.orbs)), unit, other
        )
        battle.events.append(Merged(unit.id, other.id, (len(unit.orbs), len(other.orbs))))
        unit.cell = other.cell
        unit.shield += other.shield
        unit.statuses = _merged_statuses(unit, other)
        unit.trigger_spent |= other.trigger_spent
        if other.acted_in == battle.turn:
            unit.acted_in = battle.turn
        assign_orbs(battle, unit, battle.board.friend_of(min(unit.orbs)).orbs)
        _restore_count(battle, unit, counted)
        # The rest of the card's or intent's effects must skip the absorbed unit.
        other.hp = 0
        del battle.units[other.id]
        battle.muster()


@defines(EffectType.SPLIT)
class SplitEffect(UnitEffect):
    purpose = Purpose.ARRANGE
    causes = Moment.SPLIT
    aiming = Aiming.ORBS
    aimed_at = (Target.CHOSEN_ALLY,)

    def orbs_to_take(
        self, battle: Battle, effect: Effect, unit: Unit, use: Use
    ) -> tuple[OrbId, ...]:
        """Empty if the friend has too few."""
        return use.aim.orbs or tuple(sorted(unit.orbs)[: max(len(unit.orbs) // 2, 1)])

    def refusal(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
        if not unit.orbs:
            return Refusal.NOT_A_FRIEND
        orbs, cell = self.orbs_to_take(battle, effect, unit, use), use.aim.cell
        if not orbs:
            return Refusal.TOO_FEW_ORBS
        board = parted(battle.board.friends, orbs)
        if isinstance(board, Refusal):
            return board
        if not unit.orbs.issuperset(orbs):
            return Refusal.NOT_ONE_FRIEND
        if cell and cell not in CELLS:
            return Refusal.UNKNOWN_CELL
        if cell and battle.unit_at(unit.side, cell):
            return Refusal.CELL_TAKEN
        if len(_cells_taken(battle, unit)) == len(CELLS):
            return Refusal.GRID_FULL
        if unit.hp > (len(unit.orbs) - 1) * battle.settings.orb_health:
            # Every orb has some health, however the damage has spread.
            return _rooted(unit)
        health = battle.health_of(unit)
        return _rooted(unit) if 0 < sum(health[orb] for orb in orbs) < unit.hp else Refusal.TOO_WEAK

    def apply(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
        orbs = self.orbs_to_take(battle, effect, unit, use)
        cell = use.aim.cell or _free_cell_near(battle, unit)
        assert cell
        counted = _turns_kept(battle, unit, use)
        _set_board(battle, parted(battle.board.friends, orbs), unit)
        newcomer = add_friend(battle, battle.board.friend_of(orbs[0]).orbs, cell)
        newcomer.statuses = tuple(
            each for each in unit.statuses if each.type.definition.copied_by_split
        )
        # The shield is shared by orbs, so that a split does not double it.
        newcomer.shield = unit.shield * len(orbs) // len(unit.orbs)
        unit.shield -= newcomer.shield
        newcomer.trigger_spent = unit.trigger_spent
        newcomer.intend(newcomer.intent, battle.settings)
        assign_orbs(battle, unit, unit.orbs - newcomer.orbs)
        battle.events.append(Parted(unit.id, newcomer.id, (len(unit.orbs), len(orbs))))
        for part in (unit, newcomer):
            _restore_count(battle, part, counted)
        use.parts += (unit, newcomer)
        battle.muster()


@defines(EffectType.HALVE)
class HalveEffect(SplitEffect):
    """Of an odd friend, the smaller part leaves."""

    aiming = Aiming.UNIT

    def orbs_to_take(
        self, battle: Battle, effect: Effect, unit: Unit, use: Use
    ) -> tuple[OrbId, ...]:
        size = len(unit.orbs) // 2
        return orbs_to_split(battle.health_of(unit), size) if size else ()


@defines(EffectType.SPLIT_OFF)
class SplitOffEffect(SplitEffect):
    has_value = True
    aiming = Aiming.UNIT

    def orbs_to_take(
        self, battle: Battle, effect: Effect, unit: Unit, use: Use
    ) -> tuple[OrbId, ...]:
        size = amount_of(battle, effect, use)
        return orbs_to_split(battle.health_of(unit), size) if size < len(unit.orbs) else ()


@defines(EffectType.PASS)
class PassEffect(TwoFriendsEffect):
    causes = Moment.PASS

    def refusal_of_pair(self, battle: Battle, unit: Unit, other: Unit) -> Refusal | None:
        if other is unit:
            return Refusal.SAME_FRIEND
        return _rooted(unit, other) if len(unit.orbs) > 1 else Refusal.TOO_FEW_ORBS

    def apply(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
        other, health = _partner(battle, unit, use), battle.health_of(unit)
        assert other
        counted = [(each, _turns_kept(battle, each, use)) for each in (unit, other)]
        # The weakest orb goes, so that the giver keeps some health.
        orb = min(health, key=health.__getitem__)
        kept, grown = unit.orbs - {orb}, other.orbs | {orb}
        rest = (each.orbs for each in battle.board.friends if not each.orbs & (kept | grown))
        friends = tuple(map(Friend, sorted((kept, grown, *rest), key=min)))
        _set_board(battle, board_of(friends), unit, other)
        shield = unit.shield // len(unit.orbs)
        unit.shield, other.shield = unit.shield - shield, other.shield + shield
        # As in a merge, an orb whose trigger is spent does not get another.
        other.trigger_spent |= unit.trigger_spent
        assign_orbs(battle, unit, kept)
        assign_orbs(battle, other, grown)
        battle.events.append(OrbPassed(unit.id, other.id, (len(kept), len(grown))))
        for part, turns in counted:
            _restore_count(battle, part, turns)
        use.parts += (unit, other)
        battle.muster()


def _turns_kept(battle: Battle, friend: Unit, use: Use) -> int:
    """The turns that it has counted. They are lost if a unit, such as a foe, regroups it."""
    return friend.cycle - friend.counter if battle.settings.keeps_count and not use.user else 0


def _restore_count(battle: Battle, friend: Unit, turns: int) -> None:
    if turns and not (friend.counter == 1 and friend.trigger_spent):
        quicken(battle, KEPT_COUNT, friend, turns)


def _set_board(battle: Battle, board: Board | Refusal, *regrouped: Unit) -> None:
    """Use the new board. Each orb's health is stored first, as the orb may change friends."""
    assert isinstance(board, Board)
    battle.board = board
    for unit in regrouped:
        battle.orb_health.update(battle.health_of(unit))


def _rooted(*units: Unit | None) -> Refusal | None:
    for unit in units:
        for status in unit.statuses if unit else ():
            if status.type.definition.blocks_regrouping:
                return Refusal.ROOTED
    return None


def _partner(battle: Battle, unit: Unit, use: Use) -> Unit | None:
    if use.aim.other is not None:
        return battle.standing(use.aim.other)
    others = [other for other in battle.side(unit.side) if other is not unit]
    return min(others, key=lambda other: _steps(unit.cell, other.cell), default=None)


def _merged_statuses(unit: Unit, other: Unit) -> tuple[Status, ...]:
    """A merged friend takes each status from whichever of the two has it for longer."""

    def lasts(owner: Unit, status: Status) -> int:
        return max((each.turns for each in owner.statuses if each.type is status.type), default=0)

    own = (status for status in unit.statuses if lasts(unit, status) >= lasts(other, status))
    gained = (status for status in other.statuses if lasts(other, status) > lasts(unit, status))
    return (*own, *gained)


def _cells_taken(battle: Battle, unit: Unit) -> set[Cell]:
    return {other.cell for other in battle.units.values() if other.side is unit.side}


def _free_cell_near(battle: Battle, unit: Unit) -> Cell | None:
    taken = _cells_taken(battle, unit)
    free = (cell for cell in CELLS if cell not in taken)
    return min(free, key=lambda cell: _steps(unit.cell, cell), default=None)


def _steps(one: Cell, other: Cell) -> int:
    return abs(one.row - other.row) + abs(one.lane - other.lane)
