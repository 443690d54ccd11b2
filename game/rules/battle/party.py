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
        orbs = iter(range(1, sum(numbers) + 1))
        friends = tuple(Friend(frozenset(next(orbs) for _ in range(size))) for size in numbers)
        board = board_of(friends)
        placed = dict(zip(friends, cells, strict=False))
        return cls(board, placed, dict.fromkeys(board.positions, orb_health))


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
    board = moves.merge(board_of(friends), orb, onto)
    return board_of(board.friends) if isinstance(board, Board) else Refusal[board.name]


@lru_cache(CACHE_SIZE)
def parted(friends: tuple[Friend, ...], chosen: tuple[OrbId, ...]) -> Board | Refusal:
    board = moves.split(board_of(friends), chosen)
    if not isinstance(board, Board):
        return Refusal[board.name]
    return board_of(board.friends) if len(board.friends) <= MOST_FRIENDS else Refusal.GRID_FULL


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
    if change and min(shares.values()) == max(shares.values()):
        # Orbs that are level stay level through each whole round of points.
        rounds = change // len(shares) if change > 0 else -(-change // len(shares))
        shares = {orb: share + rounds for orb, share in shares.items()}
        change -= rounds * len(shares)
    for _ in range(change):
        shares[min(shares, key=shares.__getitem__)] += 1
    for _ in range(-change):
        shares[max(shares, key=shares.__getitem__)] -= 1
    return shares
