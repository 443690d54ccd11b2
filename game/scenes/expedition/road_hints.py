"""Explains each new thing on the road, the first time that a run comes near one."""

from typing import NamedTuple

from game.content.pictures import Picture
from game.content.words import Word
from game.rules.expedition.run.run import Run
from game.rules.expedition.stage import SpotKind, Stage
from game.rules.expedition.terrain import Tile

BOSSES_TO_LEARN = 5
"""A player who has beaten this many, over all runs, is given no hints."""
NEAR, REACHED = 7, 2
"""Columns before a thing at which its hint is given, and at which it must have been."""


class RoadHint(NamedTuple):
    column: int
    picture: Picture
    word: Word
    orbs: int | None = None


class RoadHints:
    """It saves nothing: a hint has been given if the party is already at its thing, or past it."""

    def __init__(self, run: Run) -> None:
        self._waiting: list[RoadHint] = []
        if sum(run.starting_village.records.bosses.values()) >= BOSSES_TO_LEARN:
            return
        passed = (stage for stage in run.stages if stage.id in run.earnings.beaten)
        given = {hint.word for stage in passed for hint in _hints_of(stage)}
        reached = run.road.runner.x + REACHED if run.road.tick else 0
        hints = _hints_of(run.stage)
        self._waiting = [h for h in hints if h.word not in given and h.column >= reached]

    def due_at(self, x: float) -> RoadHint | None:
        """Each is returned once."""
        if self._waiting and self._waiting[0].column - x < NEAR:
            return self._waiting.pop(0)
        return None


def _hints_of(stage: Stage) -> list[RoadHint]:
    """For the first of each kind of thing, in order along the road."""
    terrain, hints = stage.terrain, []
    if signposts := stage.spots_of(SpotKind.SIGNPOST):
        hints.append(RoadHint(signposts[0].column, Picture.ROAD_ARROW, Word.HOW_TO_FORK))
    if not any(stage.has_mechanism_near):
        return hints
    if stage.plates:
        hints.append(RoadHint(stage.plates[0].column, Picture.DROP_DOWN, Word.HOW_TO_PLATE))
    if cell := min(terrain.cells_of(Tile.UPDRAFT), default=None):
        light = stage.section_at(cell.column).light
        hints.append(RoadHint(cell.column, Picture.ROAD_FEATHER, Word.HOW_TO_UPDRAFT, light))
    if cell := min(terrain.cells_of(Tile.CRACKED), default=None):
        heavy = stage.section_at(cell.column).heavy
        hints.append(RoadHint(cell.column, Picture.ROAD_WEIGHT, Word.HOW_TO_CRACKED_FLOOR, heavy))
    if cell := min(terrain.cells_of(Tile.IRON), default=None):
        hints.append(RoadHint(cell.column, Picture.ROAD_IRON, Word.HOW_TO_IRON))
    return sorted(hints, key=lambda hint: hint.column)
