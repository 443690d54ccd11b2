"""Solves a puzzle as a player would: by real commands, until the game itself says it is done."""

from dataclasses import dataclass

from game.rules.magnets.board import MOST_ORBS
from game.rules.magnets.commands import Collect, Command, Count, Merge, Send, Solved, Split
from game.rules.magnets.hints import Advice, hint_for
from game.rules.magnets.play import Play
from game.rules.magnets.refusal import Refusal

MOST_MOVES = 3 * MOST_ORBS
"""A collect, a merge and a count for each orb. More means that a prop is blocking the moves."""


@dataclass(frozen=True)
class SolutionMove:
    before: Play
    command: Command
    after: Play

    def __str__(self) -> str:
        board = self.before.board
        match self.command:
            case Collect(orb):
                return f"collect orb {orb}"
            case Count(orb):
                return f"count orb {orb}: {len(self.after.board.counted)}"
            case Merge(orb, onto):
                move = f"merge {board.friend_of(orb).number} and {board.friend_of(onto).number}"
            case Split(chosen):
                move = f"split {len(chosen)} off {board.friend_of(chosen[0]).number}"
            case Send(orb, job):
                rescue = self.before.puzzle.rescue
                return f"send {board.friend_of(orb).number} to {rescue.JOB_NAMES[job]}"
            case other:
                move = type(other).__name__
        return f"{move}: {list(self.after.board.numbers)}"


def solve(play: Play) -> list[SolutionMove] | Refusal | None:
    """A shortest solution; or the refusal that stopped it; or None if the search finds no way."""
    moves = []
    while (hint := hint_for(play)) and hint.advice is not Advice.START_OVER:
        outcome = play.apply(hint.command)
        if isinstance(outcome, Refusal):
            return outcome
        moves.append(SolutionMove(play, hint.command, outcome.play))
        if Solved() in outcome.events:
            return moves
        if len(moves) > MOST_MOVES:
            return Refusal.NO_ROOM
        play = outcome.play
    return None
