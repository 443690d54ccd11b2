"""Help: one move that is possible now, and lies on a shortest way to the goal."""

from __future__ import annotations

from collections.abc import Iterable, Set
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from game.rules.magnets.board import Board, Friend, OrbId
from game.rules.magnets.commands import Command, Merge, Split
from game.rules.magnets.ways import Pair, Step, Tool

if TYPE_CHECKING:
    from game.rules.magnets.play import Play


class Advice(Enum):
    FIND = auto()
    COLLECT = auto()
    COUNT = auto()
    MERGE = auto()
    SPLIT = auto()
    START_OVER = auto()
    """The goal is out of reach: a tool is withheld, a gate lacks moves, or a plate is too full."""
    SEND = auto()


@dataclass(frozen=True)
class Hint:
    advice: Advice
    orbs: tuple[OrbId, ...]
    """The orbs to point at."""
    command: Command
    """The suggested move. Help never makes it; the validator does."""
    pair: Pair | None = None
    """The numbers to be merged or split."""


def hint_for(play: Play, hidden: Set[OrbId] = frozenset()) -> Hint | None:
    """The next move, with orbs in sight preferred to `hidden` ones. Free play has none."""
    hint = play.objective.hint(play.board, hidden)
    if hint is None:
        return None
    for orb in hint.orbs:
        needs_this_orb = hint.advice is Advice.COUNT
        if hidden >= ({orb} if needs_this_orb else play.board.friend_of(orb).orbs):
            return Hint(Advice.FIND, (orb,), hint.command)
    return hint


def hint_at(step: Step, board: Board, hidden: Set[OrbId] = frozenset()) -> Hint:
    pair = step.pair
    if step.tool is Tool.SPLIT:
        friend = board.friend_of(easiest_orb(_orbs_of(pair.whole, board.friends), board, hidden))
        chosen = tuple(_easiest_first(friend.orbs, board, hidden)[: pair.smaller])
        return Hint(Advice.SPLIT, chosen, Split(chosen), pair)
    orb = easiest_orb(_orbs_of(pair.smaller, board.friends), board, hidden)
    others = board.without(board.friend_of(orb)).friends
    onto = easiest_orb(_orbs_of(pair.larger, others), board, hidden)
    return Hint(Advice.MERGE, (orb, onto), Merge(orb, onto), pair)


def _orbs_of(number: int, friends: Iterable[Friend]) -> list[OrbId]:
    return [orb for friend in friends if friend.number == number for orb in friend.orbs]


def _easiest_first(orbs: Iterable[OrbId], board: Board, hidden: Set[OrbId]) -> list[OrbId]:
    """Orbs in sight, from the top down, as one would take them off a pile."""
    return sorted(orbs, key=lambda orb: (orb in hidden, -round(board.positions[orb].y, 1), orb))


def easiest_orb(orbs: Iterable[OrbId], board: Board, hidden: Set[OrbId]) -> OrbId:
    return _easiest_first(orbs, board, hidden)[0]
