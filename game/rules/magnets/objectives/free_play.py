"""Play with nothing to achieve: orbs come from the supply and go back to it."""

from collections.abc import Set
from dataclasses import replace

from game.rules.magnets import moves
from game.rules.magnets.board import MOST_ORBS, Board, OrbId
from game.rules.magnets.commands import Command, Event, Return, StartOver, Supply
from game.rules.magnets.objectives.description import Banner, Chip, Speech
from game.rules.magnets.objectives.objective import Objective
from game.rules.magnets.refusal import Refusal
from game.rules.magnets.sums import Sum
from game.rules.magnets.ways import ALL_TOOLS, Numbers, Tool


class FreePlay(Objective):
    """Its puzzle is the one that was solved."""

    @property
    def tools(self) -> frozenset[Tool]:
        return ALL_TOOLS

    def board_after(self, board: Board, command: Command) -> Board | Refusal:
        match command:
            case Supply(at):
                return moves.supply(board, at, self.puzzle.layout.terrain)
            case Return(orb):
                return moves.send_back(board, orb)
            case StartOver():
                return Refusal.ALREADY_SOLVED
        return super().board_after(board, command)

    def is_dead_end(self, numbers: Numbers) -> bool:
        return False

    def judge(self, before: Board, command: Command, after: Board) -> tuple[Event, ...]:
        return ()

    def hint(self, board: Board, hidden: Set[OrbId]) -> None:
        return None

    @property
    def sum(self) -> Sum:
        return self.puzzle.objective.sum

    def banner(self, board: Board) -> Banner:
        """The solved puzzle's banner with everything ticked, for the celebration."""
        solved = self.puzzle.objective.banner(board)
        ticked = (
            replace(item, ticked=True) if isinstance(item, Chip) else item for item in solved.wanted
        )
        return Banner(solved.given, tuple(ticked))

    def prompt(self, board: Board) -> Speech:
        """It suggests taking an orb only while the board has room for one."""
        if len(board.positions) < MOST_ORBS:
            return "free_play"
        return "guide_merge" if len(board.friends) > 1 else MOST_ORBS
