"""Turns fingers on the road's controls into the moves held in each tick."""

from game.platform.events import PointerId
from game.rules.expedition.runner import Keys

DIRECTIONS = ("left", "right")


class RoadTouches:
    """A move is a field of `Keys`. The newest finger wins, so a resting one blocks nothing."""

    def __init__(self) -> None:
        self._moves: dict[PointerId, str] = {}
        """The oldest first."""
        self._begun_since_tick: list[str] = []
        self._was_jumping = False

    @property
    def held(self) -> set[str]:
        return _with_one_direction(list(self._moves.values()))

    def move_of(self, pointer: PointerId) -> str | None:
        return self._moves.get(pointer)

    def hold(self, pointer: PointerId, move: str | None) -> None:
        """With no move, the finger has lifted or slid off."""
        if move != self._moves.get(pointer):
            self._moves.pop(pointer, None)
            if move:
                self._moves[pointer] = move
                self._begun_since_tick.append(move)

    def clear(self) -> None:
        self._moves, self._begun_since_tick = {}, []

    def for_tick(self) -> Keys:
        """A tap that began and ended between two ticks still counts for one."""
        begun, self._begun_since_tick = self._begun_since_tick, []
        moves = _with_one_direction([*self._moves.values(), *begun])
        if self._was_jumping and "jump" in begun:
            # A jump starts only after a tick without one.
            moves.remove("jump")
            self._begun_since_tick.append("jump")
        self._was_jumping = "jump" in moves
        return Keys(**dict.fromkeys(moves, True))


def _with_one_direction(moves: list[str]) -> set[str]:
    directions = [move for move in moves if move in DIRECTIONS]
    return {*(move for move in moves if move not in DIRECTIONS), *directions[-1:]}
