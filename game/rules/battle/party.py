"""The party: a magnet board, a cell for each friend, and the health of each orb."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.rules.battle.grid import CELLS, Cell
from game.rules.battle.refusal import Refusal
from game.rules.magnets import moves
from game.rules.magnets.board import MOST_ORBS, Board, Friend, OrbId
from game.rules.magnets.bodies import standing
from game.rules.magnets.refusal import Refusal as MagnetRefusal
from game.space.vector import Vec3

FEWEST_ORBS = 3
MOST_FRIENDS = len(CELLS)

CIRCLE_RADIUS = 3.8
"""On the party's board friends stand in a circle, wide enough that no two are ever touching."""

CACHE_SIZE = 4096
"""Magnets take milliseconds to settle, and forecasts repeat the same few merges and splits."""


@dataclass(frozen=True)
class Party:
    """What goes into a battle, and what comes out of it."""

    board: Board
    cells: Mapping[Friend, Cell]
    health: Mapping[OrbId, int]

    @classmethod
    def of(cls, numbers: Sequence[int], orb_health: int, cells: Sequence[Cell] = CELLS) -> Party:
        """Unhurt friends of these numbers, each in the next of the cells. Orbs count from 1."""
        if not 0 < len(numbers) <= len(set(cells[: len(numbers)])):
            raise ValueError(f"a party has 1 to {MOST_FRIENDS} friends, each in a cell of its own")
        if min(numbers) < 1 or sum(numbers) > MOST_ORBS:
            raise ValueError(f"a party has at most {MOST_ORBS} orbs, and no empty friend")
        friends = _friends_of(tuple(numbers))
        board = board_of(friends)
        placed = dict(zip(friends, cells, strict=False))
        return cls(board, placed, dict.fromkeys(board.positions, orb_health))


@lru_cache(CACHE_SIZE)
def _friends_of(numbers: tuple[int, ...]) -> tuple[Friend, ...]:
    orbs = iter(range(1, sum(numbers) + 1))
    return tuple(Friend(frozenset(next(orbs) for _ in range(size))) for size in numbers)


@lru_cache(CACHE_SIZE)
def board_of(friends: tuple[Friend, ...]) -> Board:
    """Each friend in its number's own shape. Only cells matter in battle, not these places."""
    bodies = []
    for place, friend in enumerate(friends):
        angle = math.tau * place / MOST_FRIENDS
        feet = Vec3(math.cos(angle), 0.0, math.sin(angle)) * CIRCLE_RADIUS
        bodies.append(standing(sorted(friend.orbs), feet))
    return Board().regrouped(*bodies)


@lru_cache(CACHE_SIZE)
def merged(friends: tuple[Friend, ...], orb: OrbId, onto: OrbId) -> Board | Refusal:
    owners = _owners_of((orb, onto), friends)
    return _with_regrouped(friends, owners, _merged_alone(owners, orb, onto))


@lru_cache(CACHE_SIZE)
def parted(friends: tuple[Friend, ...], chosen: tuple[OrbId, ...]) -> Board | Refusal:
    owners = _owners_of(chosen, friends)
    return _with_regrouped(friends, owners, _parted_alone(owners, chosen))


def orbs_to_split(health: Mapping[OrbId, int], size: int) -> tuple[OrbId, ...]:
    """The healthiest orb leaves and the next healthiest stays, so that both friends have health."""
    orbs = sorted(health, key=health.__getitem__, reverse=True)
    return tuple(sorted((orbs[:1] + orbs[2:])[:size]))


def spread(health: Mapping[OrbId, int], orbs: Iterable[OrbId], total: int) -> dict[OrbId, int]:
    """The orbs' health once it adds up to `total`.

    Each point lost comes off the healthiest orb, and each point gained goes to the weakest, so no
    orb is emptied while another has health to spare.
    """
    shares = {orb: health[orb] for orb in sorted(orbs)}
    change = total - sum(shares.values())
    step, pick = (1, min) if change > 0 else (-1, max)
    while change:
        # The orbs that are level with the first in line take a point each, in order.
        level = pick(shares.values())
        in_line = [orb for orb, share in shares.items() if share == level][: abs(change)]
        rounds = abs(change) // len(shares) if len(in_line) == len(shares) else 1
        for orb in in_line:
            shares[orb] += step * rounds
        change -= step * rounds * len(in_line)
    return shares


# The magnet rules get only the friends involved, so that one cached result serves every party.


@lru_cache(CACHE_SIZE)
def _merged_alone(owners: tuple[Friend, ...], orb: OrbId, onto: OrbId) -> Board | MagnetRefusal:
    return moves.merge(board_of(owners), orb, onto)


@lru_cache(CACHE_SIZE)
def _parted_alone(owners: tuple[Friend, ...], chosen: tuple[OrbId, ...]) -> Board | MagnetRefusal:
    return moves.split(board_of(owners), chosen)


def _owners_of(orbs: tuple[OrbId, ...], friends: tuple[Friend, ...]) -> tuple[Friend, ...]:
    return tuple(friend for friend in friends if not friend.orbs.isdisjoint(orbs))


def _with_regrouped(
    friends: tuple[Friend, ...], owners: tuple[Friend, ...], outcome: Board | MagnetRefusal
) -> Board | Refusal:
    if not isinstance(outcome, Board):
        return Refusal[outcome.name]
    after = [*outcome.friends, *(friend for friend in friends if friend not in owners)]
    after.sort(key=lambda friend: min(friend.orbs))
    return board_of(tuple(after)) if len(after) <= MOST_FRIENDS else Refusal.GRID_FULL
