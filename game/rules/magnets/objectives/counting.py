"""Collect every orb in the ring, as one friend, and tap each orb once."""

from collections.abc import Iterator, Set

from game.rules.magnets import moves
from game.rules.magnets.board import Board, OrbId
from game.rules.magnets.commands import Collect, Command, Count
from game.rules.magnets.hints import Advice, Hint, easiest_orb, hint_at
from game.rules.magnets.objectives.description import (
    ARROW,
    Banner,
    Description,
    Reply,
    Speech,
    chips_for,
)
from game.rules.magnets.objectives.objective import KindMismatch, Objective
from game.rules.magnets.refusal import Refusal
from game.rules.magnets.ring import RING_RADIUS, Ring
from game.rules.magnets.sums import Sum, SumForm
from game.rules.magnets.ways import Numbers, Pair, Step, Steps, Tool, way_to_any
from game.space.vector import Vec3

COLLECT_LINE = "guide_collect"
START_ANGLES = (80, 52, 108, 22, 134)
"""For each pair of loose orbs, the degrees round the ring from the camera's side."""
START_DISTANCE = RING_RADIUS + 1.6


class Counting(Objective):
    @property
    def ring(self) -> Ring:
        return self.puzzle.layout.ring

    def board_after(self, board: Board, command: Command) -> Board | Refusal:
        match command:
            case Collect(orb, facing):
                return moves.collect(board, orb, self.ring, facing, self.puzzle.layout.terrain)
            case Count(orb):
                return moves.count(board, orb)
        return super().board_after(board, command)

    def is_met(self, board: Board) -> bool:
        return super().is_met(board) and len(board.counted) == len(board.positions)

    def way_from(self, numbers: Numbers) -> Steps | None:
        """The ring merges friends even if the merge tool is withheld."""
        return way_to_any(numbers, self.accepts, self.tools | {Tool.MERGE})

    def hint(self, board: Board, hidden: Set[OrbId]) -> Hint:
        if _is_gathered(board):
            orb = easiest_orb(board.positions.keys() - set(board.counted), board, hidden)
            return Hint(Advice.COUNT, (orb,), Count(orb))
        host = self.ring.host(board)
        if board.collected == board.positions.keys() and host is None and Tool.MERGE in self.tools:
            # They have all been to the ring, so going back there would waste a move.
            return hint_at(Step(Tool.MERGE, Pair(*board.numbers[:2])), board, hidden)
        orb = easiest_orb(board.positions.keys() - (host.orbs if host else set()), board, hidden)
        return Hint(Advice.COLLECT, (orb,), Collect(orb))

    def default_spots(self) -> Iterator[Vec3]:
        """Left and right of the ring in turn; never behind it, hidden by the gathered friend."""
        for place in range(len(self.puzzle.start)):
            side = 1 if place % 2 else -1
            angle = side * START_ANGLES[place // 2] + self.puzzle.layout.camera.yaw
            yield self.ring.centre + Vec3(0.0, 0.0, START_DISTANCE).turned(angle)

    def mismatch(self) -> KindMismatch | None:
        start, total = self.puzzle.start, sum(self.puzzle.start)
        message = "a count puzzle starts with loose orbs, and gathers them into one friend"
        if len(start) != total:
            return KindMismatch("start", message, f"{[1] * total} would work")
        if not self.accepts((total,)):
            return KindMismatch("goal", message, f"{[total]} would work")
        return None

    @property
    def description(self) -> Description:
        """A total said aloud while gathering would give the count away."""
        return Description(("icons/tap",), COLLECT_LINE, says_totals=False)

    @property
    def sum(self) -> Sum:
        return Sum(SumForm.COUNT, sum(self.puzzle.start))

    def banner(self, board: Board) -> Banner:
        """The goal gets no tick for being gathered: it still has to be counted."""
        return Banner(("icons/ring", "icons/tap", ARROW), chips_for(self.puzzle.goal.numbers))

    def prompt(self, board: Board) -> Speech | None:
        return self.hint(board, frozenset()) if _is_gathered(board) else None

    def tap(self, board: Board, orb: OrbId) -> Command | Reply:
        return Count(orb) if orb in board.collected else Reply(COLLECT_LINE, puzzled=True)


def _is_gathered(board: Board) -> bool:
    return board.collected == board.positions.keys() and len(board.friends) == 1
