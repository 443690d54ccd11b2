"""Whom an effect reaches. Ties go to the earlier slot."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter

from game.rules.battle.battle import Battle
from game.rules.battle.commands import NO_AIM, Aim
from game.rules.battle.effects import AREAS, Target
from game.rules.battle.grid import ALLY, FOE, MIDDLE_LANE
from game.rules.battle.unit import Unit, UnitId


@dataclass(slots=True)
class Use:
    """Who uses an effect, and how it is aimed."""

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


_HEALTH = attrgetter("hp")

Pick = Callable[[list[Unit], Unit | None], list[Unit]]
"""Picks targets for a user from the units of one side, of which there is at least one."""


def targets_of(battle: Battle, target: Target, use: Use) -> list[Unit]:
    user = use.user
    if pick := AMONG_FOES.get(target):
        wants_allies = user is not None and user.side is FOE
    elif find := INVOLVED.get(target):
        return find(battle, use)
    elif pick := AMONG_ALLIES.get(target):
        wants_allies = user is None or user.side is ALLY
    else:
        return _chosen(battle, target, use)
    units = battle.allies if wants_allies else battle.foes
    return pick(units, user) if units else []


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


def _chosen(battle: Battle, target: Target, use: Use) -> list[Unit]:
    chosen = battle.standing(use.aim.unit)
    if chosen is None:
        return []
    if target in AREAS:
        return [unit for unit in battle.side(chosen.side) if unit.cell.row is chosen.cell.row]
    return [chosen]


def _itself(units: list[Unit], user: Unit | None) -> list[Unit]:
    return [user] if user else []


def _everyone(units: list[Unit], user: Unit | None) -> list[Unit]:
    return units


def _front_row(units: list[Unit], user: Unit | None) -> list[Unit]:
    """With nobody in front of it, the back row is the front."""
    return [unit for unit in units if not unit.cell.row] or units


def _back_row(units: list[Unit], user: Unit | None) -> list[Unit]:
    return [unit for unit in units if unit.cell.row] or units


def _facing(units: list[Unit], user: Unit | None) -> list[Unit]:
    """Whoever is in the user's own lane, or the nearest to it."""
    if len(units) == 1:
        return units
    lane = user.cell.lane if user else MIDDLE_LANE
    for unit in units:
        if unit.cell.lane == lane:
            return [unit]
    return [min(units, key=lambda unit: abs(unit.cell.lane - lane))]


def _in_front(units: list[Unit], user: Unit | None) -> list[Unit]:
    return units if len(units) == 1 else _facing(_front_row(units, user), user)


def _at_the_back(units: list[Unit], user: Unit | None) -> list[Unit]:
    return _facing(_back_row(units, user), user)


def _lane(units: list[Unit], user: Unit | None) -> list[Unit]:
    (first,) = _in_front(units, user)
    return [unit for unit in units if unit.cell.lane == first.cell.lane]


def _least_health(units: list[Unit], user: Unit | None) -> list[Unit]:
    return [min(units, key=_HEALTH)]


def _most_hurt(units: list[Unit], user: Unit | None) -> list[Unit]:
    return [min(units, key=lambda unit: unit.hp / unit.max_hp)]


def _soonest(units: list[Unit], user: Unit | None) -> list[Unit]:
    return [min(units, key=lambda unit: unit.counter)]


def _latest_other(units: list[Unit], user: Unit | None) -> list[Unit]:
    others = [unit for unit in units if unit is not user]
    return [max(others, key=lambda unit: unit.counter)] if others else []


AMONG_FOES: dict[Target, Pick] = {
    Target.FRONT_FOE: _in_front,
    Target.BACK_FOE: _at_the_back,
    Target.WEAKEST_FOE: _least_health,
    Target.SOONEST_FOE: _soonest,
    Target.FRONT_FOES: _front_row,
    Target.BACK_FOES: _back_row,
    Target.LANE_FOES: _lane,
    Target.ALL_FOES: _everyone,
}

AMONG_ALLIES: dict[Target, Pick] = {
    Target.SELF: _itself,
    Target.WEAKEST_ALLY: _most_hurt,
    Target.LATEST_ALLY: _latest_other,
    Target.FRONT_ALLIES: _front_row,
    Target.ALL_ALLIES: _everyone,
}

INVOLVED: dict[Target, Callable[[Battle, Use], list[Unit]]] = {
    Target.THAT_FRIEND: _that_friend,
    Target.TWIN: _twins,
    Target.NEXT_STEP: _next_step,
    Target.BOTH_PARTS: _both_parts,
    Target.THAT_FOE: _that_foe,
}
