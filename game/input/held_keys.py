"""From keys going down and up to what is held in each tick on the road."""

from collections.abc import Callable, Mapping

from game.rules.expedition.runner import Keys


class HeldKeys:
    def __init__(self, moves: Mapping[int, str]) -> None:
        """`moves` gives each key's field of `Keys`."""
        self._moves = moves
        self._down: set[int] = set()
        self._unseen: set[int] = set()

    def take_over(self, is_down: Callable[[int], bool]) -> None:
        """A direction that is still held goes on. A jump does not: its key left the last screen."""
        ways = (symbol for symbol, move in self._moves.items() if move in ("left", "right"))
        self._down = set(filter(is_down, ways))

    def press(self, symbol: int) -> None:
        self._down.add(symbol)
        self._unseen.add(symbol)

    def release(self, symbol: int) -> None:
        self._down.discard(symbol)

    def for_tick(self) -> Keys:
        """A tap that began and ended between two ticks still counts for one."""
        held, self._unseen = self._down | self._unseen, set()
        return Keys(**{self._moves[symbol]: True for symbol in held if symbol in self._moves})
