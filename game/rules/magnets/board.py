"""The board: which orbs there are, where they lie, and which friends they make."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from game.space.vector import Vec3

MOST_ORBS = 10
"""In a friend, and on any board but a rescue's."""

MOST_RESCUE_ORBS = 20

OrbId = int
Body = Mapping[OrbId, Vec3]
"""Some orbs, and where their centres are."""


@dataclass(frozen=True)
class Friend:
    orbs: frozenset[OrbId]

    @property
    def number(self) -> int:
        return len(self.orbs)


@dataclass(frozen=True, init=False)
class Goal:
    """The numbers wanted on the board, in any order: `Goal(2, 2)` is not `Goal(4)`."""

    numbers: tuple[int, ...]

    def __init__(self, *numbers: int) -> None:
        object.__setattr__(self, "numbers", tuple(sorted(numbers)))


@dataclass(frozen=True)
class Board:
    """Immutable. Making a board that breaks a rule below raises `ValueError`."""

    positions: Body = field(default_factory=dict)
    friends: tuple[Friend, ...] = ()
    collected: frozenset[OrbId] = frozenset()
    counted: tuple[OrbId, ...] = ()
    """In the order they were tapped."""
    most_orbs: int = field(default=MOST_ORBS, compare=False, repr=False)

    def __post_init__(self) -> None:
        members = sorted(orb for friend in self.friends for orb in friend.orbs)
        if len(self.positions) > self.most_orbs:
            raise ValueError(f"a board holds at most {self.most_orbs} orbs")
        if any(friend.number > MOST_ORBS for friend in self.friends):
            raise ValueError(f"a friend has at most {MOST_ORBS} orbs")
        if members != sorted(self.positions) or not all(friend.orbs for friend in self.friends):
            raise ValueError("each orb must be in exactly one friend, and no friend empty")
        if not set(self.counted) <= self.collected <= self.positions.keys():
            raise ValueError("only orbs on the board are collected, and only those are counted")
        if len(set(self.counted)) != len(self.counted):
            raise ValueError("an orb is counted once")
        # One order for friends, so that equal boards compare equal however they came about.
        ordered = sorted(self.friends, key=lambda friend: min(friend.orbs))
        object.__setattr__(self, "friends", tuple(ordered))

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(sorted(friend.number for friend in self.friends))

    def matches(self, goal: Goal) -> bool:
        return self.numbers == goal.numbers

    def friend_of(self, orb: OrbId) -> Friend:
        return next(friend for friend in self.friends if orb in friend.orbs)

    def body_of(self, orbs: Iterable[OrbId]) -> Body:
        return {orb: self.positions[orb] for orb in sorted(orbs)}

    def without(self, *friends: Friend) -> Board:
        """The board without these friends, or their collected and counted marks."""
        gone = frozenset().union(*(friend.orbs for friend in friends))
        return Board(
            self.body_of(self.positions.keys() - gone),
            tuple(friend for friend in self.friends if friend not in friends),
            self.collected - gone,
            tuple(orb for orb in self.counted if orb not in gone),
            self.most_orbs,
        )

    def regrouped(self, *bodies: Body) -> Board:
        """The board with each body as one friend, in place of the friends its orbs were in."""
        placed = {orb: centre for body in bodies for orb, centre in body.items()}
        untouched = (friend for friend in self.friends if friend.orbs.isdisjoint(placed))
        return replace(
            self,
            positions={**self.positions, **placed},
            friends=(*untouched, *(Friend(frozenset(body)) for body in bodies)),
        )
