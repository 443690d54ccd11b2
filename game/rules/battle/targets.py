"""Whom an effect reaches. Ties go to the earlier slot."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.rules.battle.battle import Battle
from game.rules.battle.commands import NO_AIM, Aim
from game.rules.battle.effects import Target
from game.rules.battle.grid import ALLY, BACK, CELLS, FRONT, LANES, MIDDLE_LANE, Row
from game.rules.battle.unit import Unit, UnitId

DISTANCES = [
    [
        {cell: abs(cell.lane - lane) + LANES * (cell.row != row) for cell in CELLS}
        for lane in range(LANES)
    ]
    for row in Row
]
"""By row and lane, how far each cell is from there. The whole row is nearer than the other."""


@dataclass(slots=True)
class Use:
    """One use of a card, an intent or a trigger: who uses it, and how it is aimed."""

    user: Unit | None = None
    """None for a card, a perk or a battlefield, which are used from the party's side."""
    aim: Aim = NO_AIM
    friend: Unit | None = None
    """The friend that set a trigger off."""
    foe: Unit | None = None
    """The foe that set a trigger off."""
    parts: tuple[Unit, ...] = ()
    """The friends of each split or pass so far, or of the one that set a trigger off."""
    struck: tuple[UnitId, ...] = ()
    """The foes whose questions have counted this action."""
    answered: tuple[UnitId, ...] = ()
    """Those of them whose wards stay, and let this action through."""


Finder = Callable[[Battle, Use], list[Unit]]


def targets_of(battle: Battle, target: Target, use: Use) -> list[Unit]:
    return FINDERS[target](battle, use)


def friend_of(battle: Battle, use: Use) -> Unit | None:
    """The friend that set the trigger off; else the one that acts; else the one aimed at."""
    unit = use.friend or use.user
    if unit is None and use.aim.unit is not None:
        unit = battle.units.get(use.aim.unit)
    return unit if unit and unit.sheet.number else None


def twins_of(battle: Battle, friend: Unit) -> list[Unit]:
    return _others_of(battle, friend.sheet.number, friend)


def _others_of(battle: Battle, number: int | None, friend: Unit) -> list[Unit]:
    found = []
    for ally in battle.allies:
        if ally.sheet.number == number and ally is not friend:
            found.append(ally)
    return found


def _that_friend(battle: Battle, use: Use) -> list[Unit]:
    friend = friend_of(battle, use)
    return [friend] if friend and friend.hp else []


def _twins(battle: Battle, use: Use) -> list[Unit]:
    friend = friend_of(battle, use)
    return _others_of(battle, friend.sheet.number, friend) if friend else []


def _next_step(battle: Battle, use: Use) -> list[Unit]:
    friend = friend_of(battle, use)
    return _others_of(battle, (friend.sheet.number or 0) + 1, friend) if friend else []


def _both_parts(battle: Battle, use: Use) -> list[Unit]:
    return [unit for unit in dict.fromkeys(use.parts) if unit.hp]


def _that_foe(battle: Battle, use: Use) -> list[Unit]:
    return [use.foe] if use.foe and use.foe.hp else []


def _chosen(battle: Battle, use: Use) -> list[Unit]:
    chosen = battle.standing(use.aim.unit)
    return [chosen] if chosen else []


def _chosen_row(battle: Battle, use: Use) -> list[Unit]:
    chosen = battle.standing(use.aim.unit)
    if chosen is None:
        return []
    return [unit for unit in battle.side(chosen.side) if unit.cell.row is chosen.cell.row]


def _itself(battle: Battle, use: Use) -> list[Unit]:
    return [use.user] if use.user and _allies(battle, use) else []


def _allies(battle: Battle, use: Use) -> list[Unit]:
    return battle.allies if use.user is None or use.user.side is ALLY else battle.foes


def _foes(battle: Battle, use: Use) -> list[Unit]:
    return battle.foes if use.user is None or use.user.side is ALLY else battle.allies


def _in_row(units: list[Unit], row: Row) -> list[Unit]:
    """The other row stands in for one that is empty."""
    return [unit for unit in units if unit.cell.row == row] or units


def _front_allies(battle: Battle, use: Use) -> list[Unit]:
    return _in_row(_allies(battle, use), FRONT)


def _front_foes(battle: Battle, use: Use) -> list[Unit]:
    return _in_row(_foes(battle, use), FRONT)


def _back_foes(battle: Battle, use: Use) -> list[Unit]:
    return _in_row(_foes(battle, use), BACK)


def _facing(battle: Battle, use: Use, row: Row = FRONT) -> list[Unit]:
    """The foe of that row that is nearest the user's lane; of the other row if it is empty."""
    foes = _foes(battle, use)
    if len(foes) <= 1:
        return foes
    distances = DISTANCES[row][MIDDLE_LANE if use.user is None else use.user.cell.lane]
    nearest, least = foes[0], 2 * LANES
    for foe in foes:
        if (distance := distances[foe.cell]) == 0:
            return [foe]
        if distance < least:
            nearest, least = foe, distance
    return [nearest]


def _back_foe(battle: Battle, use: Use) -> list[Unit]:
    return _facing(battle, use, BACK)


def _lane_foes(battle: Battle, use: Use) -> list[Unit]:
    facing = _facing(battle, use)
    return [foe for foe in _foes(battle, use) if foe.cell.lane == facing[0].cell.lane]


# The next three are loops, because `min` with a key takes several times as long.


def _weakest_foe(battle: Battle, use: Use) -> list[Unit]:
    weakest = None
    for foe in _foes(battle, use):
        if weakest is None or foe.hp < weakest.hp:
            weakest = foe
    return [weakest] if weakest else []


def _weakest_ally(battle: Battle, use: Use) -> list[Unit]:
    weakest, least = None, math.inf
    for ally in _allies(battle, use):
        if (share := ally.hp / ally.max_hp) < least:
            weakest, least = ally, share
    return [weakest] if weakest else []


def _soonest_foe(battle: Battle, use: Use) -> list[Unit]:
    soonest = None
    for foe in _foes(battle, use):
        if soonest is None or foe.counter < soonest.counter:
            soonest = foe
    return [soonest] if soonest else []


def _latest_ally(battle: Battle, use: Use) -> list[Unit]:
    others = [ally for ally in _allies(battle, use) if ally is not use.user]
    return [max(others, key=lambda ally: ally.counter)] if others else []


AMONG_FOES: dict[Target, Finder] = {
    Target.FRONT_FOE: _facing,
    Target.BACK_FOE: _back_foe,
    Target.WEAKEST_FOE: _weakest_foe,
    Target.SOONEST_FOE: _soonest_foe,
    Target.FRONT_FOES: _front_foes,
    Target.BACK_FOES: _back_foes,
    Target.LANE_FOES: _lane_foes,
    Target.ALL_FOES: _foes,
}

AMONG_ALLIES: dict[Target, Finder] = {
    Target.SELF: _itself,
    Target.WEAKEST_ALLY: _weakest_ally,
    Target.LATEST_ALLY: _latest_ally,
    Target.FRONT_ALLIES: _front_allies,
    Target.ALL_ALLIES: _allies,
}

FINDERS: dict[Target, Finder] = {
    **AMONG_FOES,
    **AMONG_ALLIES,
    Target.CHOSEN_FOE: _chosen,
    Target.CHOSEN_MINION: _chosen,
    Target.CHOSEN_ALLY: _chosen,
    Target.CHOSEN_UNIT: _chosen,
    Target.CHOSEN_FOE_ROW: _chosen_row,
    Target.CHOSEN_ALLY_ROW: _chosen_row,
    Target.THAT_FRIEND: _that_friend,
    Target.TWIN: _twins,
    Target.NEXT_STEP: _next_step,
    Target.BOTH_PARTS: _both_parts,
    Target.THAT_FOE: _that_foe,
}
