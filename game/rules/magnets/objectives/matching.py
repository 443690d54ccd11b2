"""Merge and split until the board has exactly the goal's numbers."""

from game.rules.magnets.board import Board
from game.rules.magnets.objectives.description import ARROW, Banner, Description, chips_for
from game.rules.magnets.objectives.objective import KindMismatch, Objective
from game.rules.magnets.ways import ALL_TOOLS, Tool, in_words, shortest_way

DESCRIPTIONS = {
    "merge": Description(("icons/join",), "guide_merge"),
    "split": Description(("icons/part",), "guide_split"),
    "mixed": Description(("icons/part", "icons/join"), "guide_mixed"),
}
"""By the puzzle's kind."""

KIND_BY_TOOLS = {
    frozenset({Tool.MERGE}): "merge",
    frozenset({Tool.SPLIT}): "split",
    ALL_TOOLS: "mixed",
}


class Matching(Objective):
    def mismatch(self) -> KindMismatch | None:
        """The kind must name the tools that the shortest way uses."""
        puzzle = self.puzzle
        way = shortest_way(tuple(sorted(puzzle.start)), puzzle.goal, ALL_TOOLS)
        if not way or (kind := KIND_BY_TOOLS[frozenset(step.tool for step in way)]) == puzzle.kind:
            return None
        message = f"this is not a {puzzle.kind} puzzle: its shortest way is to {in_words(way)}"
        return KindMismatch("kind", message, f'"{kind}" would fit')

    @property
    def description(self) -> Description:
        return DESCRIPTIONS[self.puzzle.kind]

    def banner(self, board: Board) -> Banner:
        wanted = chips_for(self.puzzle.goal.numbers, board.numbers)
        return Banner((*chips_for(self.puzzle.start), ARROW), wanted)
