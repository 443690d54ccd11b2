"""Turns presses on cards, units and cells into battle commands. It never changes the battle."""

from copy import copy
from dataclasses import dataclass

from game.input.split_selection import SplitSelection
from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.cards import Aiming, CardId
from game.rules.battle.commands import NO_AIM, Aim, Command, Mark, Merge, Place, PlayCard, Split
from game.rules.battle.grid import Cell, Side
from game.rules.battle.unit import Unit, UnitId
from game.rules.magnets.board import OrbId

REGROUPS = (Aiming.UNIT_AND_CELL, Aiming.TWO_ALLIES, Aiming.ORBS)


@dataclass(frozen=True)
class PointerTarget:
    """What lies under a pointer, or under the keys' cursor."""

    card: CardId | None = None
    unit: UnitId | None = None
    orb: OrbId | None = None
    side: Side | None = None
    cell: Cell | None = None
    graveyard: bool = False
    deck: bool = False
    magnet: bool = False
    perk_icon: int | None = None
    """Its place in the row of items, traits and lasting cards."""

    @property
    def has_tooltip(self) -> bool:
        return self.deck or self.graveyard or self.magnet or self.perk_icon is not None


NOWHERE = PointerTarget()


@dataclass(frozen=True)
class DraggedUnit:
    unit: UnitId
    orbs: tuple[OrbId, ...]
    """The orbs being split off. With none, the whole unit is dragged."""


class BattleInput:
    """Anything can be dragged to its target, or tapped and then its target tapped."""

    def __init__(self, battle: Battle) -> None:
        self.card: CardId | None = None
        """The card that is picked up. The hourglass stops meanwhile."""
        self.mover: UnitId | None = None
        """The unit chosen first for a card that moves or merges."""
        self.carried: DraggedUnit | None = None
        self.selection = SplitSelection()
        self.inspected: UnitId | None = None
        self.pointed = NOWHERE
        self.options: list[Command] = []
        """The commands that the keys step through. The first is the current one."""
        self.battle = battle
        self._pressed, self._pressed_again = NOWHERE, False
        self._before_press = self._held()

    @property
    def aiming(self) -> Aiming | None:
        return None if self.card is None else self.battle.piles.cards[self.card].aiming

    @property
    def half_done(self) -> bool:
        return self.card is not None or bool(
            self.carried or self.options or self.selection.splitting
        )

    @property
    def is_carrying(self) -> bool:
        """Whether the press has hold of a unit or a card."""
        return self.carried is not None or self._pressed.card is not None

    @property
    def is_placing(self) -> bool:
        """Whether a friend is being dragged with no card, before the start."""
        return self.carried is not None and self.card is None and self._is_preparing

    @property
    def is_regrouping(self) -> bool:
        """Whether a merge or a split with no card is under way. The hourglass stops meanwhile."""
        if self.options:
            return isinstance(self.options[0], Merge | Split)
        return self.card is None and (self.carried is not None or self.selection.splitting)

    @property
    def sides_with_cells(self) -> tuple[Side, ...]:
        """The sides whose free cells can be aimed at now."""
        if self.aiming is Aiming.UNIT_AND_CELL:
            return tuple(Side)
        return (Side.ALLY,) if self._is_preparing or self.selection.splitting else ()

    @property
    def is_pressing_a_unit(self) -> bool:
        """Whether the press began on a unit, and has not yet picked it up."""
        return self._pressed.unit is not None and self.carried is None

    @property
    def proposal(self) -> Command | None:
        """What letting go, or confirming, would ask for now. The rules may still refuse it."""
        if self.options:
            return self.options[0]
        if self.card is None:
            return self._arrangement()
        if self.pointed.graveyard:
            return self.marking(self.card)
        aim = self._aim()
        return PlayCard(self.card, aim) if aim else None

    def marking(self, card: CardId) -> Mark:
        return Mark(card, marked=card not in self.battle.piles.marked)

    def pick_up(self, card: CardId) -> None:
        self.put_down()
        self.card, self.inspected = card, None
        self.selection.set_splitting(self.aiming is Aiming.ORBS)

    def put_down(self) -> bool:
        """Cancels whatever is half done. Returns whether anything was."""
        busy = self.half_done
        self.card = self.mover = self.carried = None
        self.options, self._pressed = [], NOWHERE
        self.selection.set_splitting(False)
        self._before_press = self._held()
        return busy

    def set_splitting(self, splitting: bool) -> None:
        """The inspector closes, since it may lie over the party."""
        self.close_inspector()
        self.selection.set_splitting(splitting)

    def close_inspector(self) -> None:
        if self.inspected is not None:
            self.inspected, self.pointed = None, NOWHERE

    def drop_knocked_out_units(self) -> None:
        """The battle goes on while a unit is inspected or dragged, so it may have fallen."""
        if self.inspected is not None and not self.battle.standing(self.inspected):
            self.inspected, self.options = None, []
        if self.carried and not self.battle.standing(self.carried.unit):
            self.put_down()
        if self.battle.over:
            self.put_down()
            self.inspected, self.pointed = None, NOWHERE

    def press(self, spot: PointerTarget) -> None:
        before = self._held()
        self.options, self._pressed_again = [], spot.card is not None and spot.card == self.card
        if spot.card is not None:
            self.pick_up(spot.card)
        self._pressed = self.pointed = spot
        self._before_press = before

    def undo_press(self) -> None:
        """Goes back to what was held before the press, which was only a palm."""
        self.card, self.mover, self.selection, self.inspected = self._before_press
        self.carried, self._pressed, self.pointed = None, NOWHERE, NOWHERE
        self.drop_knocked_out_units()

    def drag(self, spot: PointerTarget) -> None:
        self.pointed = spot
        unit, orb = self.battle.standing(self._pressed.unit), self._pressed.orb
        if self.carried is None and unit and self._can_carry(unit):
            pulled = self.selection.pulled_by(orb, unit.orbs) if orb is not None else ()
            self.carried, self.inspected = DraggedUnit(unit.id, pulled), None

    def drop(self, spot: PointerTarget) -> Command | None:
        self.pointed = spot
        command, self.carried = self.proposal, None
        if command is None and self._pressed.card is not None:
            if self.aiming in REGROUPS and spot.side:
                self.mover = spot.unit
            else:
                self.put_down()
        return command

    def tap(self, spot: PointerTarget) -> Command | None:
        self.pointed, unit = spot, self.battle.standing(spot.unit)
        if spot.card is not None:
            if self._pressed_again and self.aiming is Aiming.NOTHING:
                return PlayCard(spot.card)
            if self._pressed_again:
                self.put_down()
        elif self.selection.splitting and unit and spot.orb is not None:
            self.selection.toggle(spot.orb, unit.orbs)
        elif command := self.proposal:
            return command
        elif self.aiming in REGROUPS and unit:
            self.mover = unit.id
        elif not self.put_down():
            self.inspected = None if spot.unit == self.inspected else spot.unit
        return None

    @property
    def _is_preparing(self) -> bool:
        return self.battle.stage is BattlePhase.PREPARING

    def _held(self) -> tuple[CardId | None, UnitId | None, SplitSelection, UnitId | None]:
        return self.card, self.mover, copy(self.selection), self.inspected

    def _can_carry(self, unit: Unit) -> bool:
        """A friend can be dragged before the magnet is ready, so that the refusal is shown."""
        is_ally = unit.side is Side.ALLY
        if self.card is None:
            return is_ally
        return self.aiming is Aiming.UNIT_AND_CELL or (is_ally and self.aiming in REGROUPS)

    def _arrangement(self) -> Command | None:
        spot, carried = self.pointed, self.carried
        if spot.side is not Side.ALLY:
            return None
        if orbs := self._orbs_leaving():
            return Split(orbs, self._if_free(spot.cell))
        if carried is None or spot.unit == carried.unit:
            return None
        if spot.unit is not None:
            return Merge(carried.unit, spot.unit)
        moves = self._is_preparing and spot.cell != self.battle.units[carried.unit].cell
        return Place(carried.unit, spot.cell) if moves and spot.cell else None

    def _aim(self) -> Aim | None:
        spot = self.pointed
        mover = self.battle.standing(self.carried.unit if self.carried else self.mover)
        match self.aiming:
            case Aiming.NOTHING if spot.side:
                return NO_AIM
            case Aiming.UNIT if spot.unit is not None:
                return Aim(spot.unit)
            case Aiming.TWO_ALLIES if mover and spot.unit not in (None, mover.id):
                return Aim(mover.id, spot.unit)
            case Aiming.UNIT_AND_CELL if mover and spot.side is mover.side and spot.cell:
                return Aim(mover.id, cell=spot.cell) if spot.cell != mover.cell else None
            case Aiming.ORBS if spot.side is Side.ALLY and self._orbs_leaving():
                orbs = self._orbs_leaving()
                owner = next(ally for ally in self.battle.allies if orbs[0] in ally.orbs)
                return Aim(owner.id, orbs=orbs, cell=self._if_free(spot.cell))
        return None

    def _orbs_leaving(self) -> tuple[OrbId, ...]:
        """None if they are dropped back on their friend, or if a tap is not on a free cell."""
        spot = self.pointed
        if self.carried:
            return () if spot.unit == self.carried.unit else self.carried.orbs
        return self.selection.orbs if spot.unit is None and self._if_free(spot.cell) else ()

    def _if_free(self, cell: Cell | None) -> Cell | None:
        return None if cell is None or self.battle.unit_at(Side.ALLY, cell) else cell
