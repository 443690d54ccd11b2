"""Reads stage files, keeping each one's drawing so that diagnostics can point at a tile."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from game.content.codes import Code
from game.content.cues import named_music
from game.content.diagnostics import Location, Report
from game.content.document import Document
from game.content.expedition.drawing import SECTION_KEYS, Drawing, read_drawing
from game.content.expedition.scenery import check_scenery
from game.content.expedition.terrain import (
    LEGEND,
    MARKS,
    START,
    cells_walked,
    movers_of,
    spots_of,
    terrain_of,
)
from game.content.font import check_glyphs
from game.content.layers import Layers
from game.content.numbering import read_numbered
from game.content.registry import Registry
from game.rules.expedition.road import STEP_BACK
from game.rules.expedition.run.roster import Roster
from game.rules.expedition.stage import BOSS_ROOM, FIGHTS, OPENING, Spot, SpotKind, Stage
from game.rules.expedition.terrain import Tile, TileCell

MOST_MARKS = 1_000
"""Each spot needs its own route search. A shipped stage has about a tenth of this."""

LAY_GROUND = f'put "{Tile.SOLID}" directly below, with air above it'


class Landmark(NamedTuple):
    """A letter that a stage must have exactly once, and the codes of its errors."""

    noun: str
    letter: str
    section: int
    if_none: Code
    if_extra: Code
    if_misplaced: Code


THE_START = Landmark("start", START, OPENING, "no-start", "extra-start", "misplaced-start")
THE_BOSS = Landmark("boss", "B", BOSS_ROOM, "no-boss", "extra-boss", "misplaced-boss")


@dataclass(frozen=True)
class StageFile:
    stage: Stage
    drawing: Drawing = field(compare=False, repr=False)
    music: Path | None = None
    boss_music: Path | None = None

    @property
    def source(self) -> Document:
        return self.drawing.source

    def place_of(self, spot: Spot) -> Location:
        """The location of the spot's letter in the terrain."""
        return self.drawing.place_of(spot.cell)


def read_stages(
    folder: Path, letters: frozenset[str] | None, rosters: Registry[Roster], report: Report
) -> list[StageFile]:
    """The stages of a content folder whose terrain has no errors, in order."""
    documents = read_numbered(folder / "stages" / "expedition", "stage", "no-stages", report)
    layers, files = Layers.of(folder), []
    for document in documents:
        check_scenery(folder, document)
        rosters.take(document, ("roster",))
        for language in document.data["name"] if letters else ():
            check_glyphs(document, ("name", language), letters or frozenset())
        music = named_music(document, "music", layers)
        boss_music = named_music(document, "bossMusic", layers)
        if file := stage_file_of(document):
            files.append(replace(file, music=music, boss_music=boss_music))
    return sorted(files, key=lambda file: file.stage.number)


def stage_file_of(document: Document) -> StageFile | None:
    """None if anything is wrong with its terrain, which is then reported."""
    before = document.report.setbacks
    drawing = read_drawing(document, LEGEND)
    if drawing is None or not _check_mark_count(drawing):
        return None
    spots, movers = _with_numbers(drawing, spots_of(drawing)), movers_of(drawing)
    start = _exactly_one(drawing, drawing.find(START), THE_START)
    bosses = [spot.cell for spot in spots if spot.kind is SpotKind.BOSS]
    if _exactly_one(drawing, bosses, THE_BOSS) is None or start is None:
        return None
    data = document.data
    stage = Stage(
        id=data["id"],
        number=data["number"],
        name=data["name"],
        scenery=data["scenery"],
        terrain=terrain_of(drawing),
        start=start,
        sections=drawing.sections,
        spots=tuple(spots),
        movers=tuple(movers),
        roster=data["roster"],
    )
    _check_ground(stage, drawing)
    return StageFile(stage, drawing) if document.report.setbacks == before else None


def _check_mark_count(drawing: Drawing) -> bool:
    marks = drawing.find(MARKS)
    if len(marks) > MOST_MARKS:
        message = f"a stage holds at most {MOST_MARKS:,} spots, movers, tracks and patrols"
        advice = f"this is the first too many, of {len(marks):,}"
        drawing.error(marks[MOST_MARKS], "too-large", message, advice)
    return len(marks) <= MOST_MARKS


def _exactly_one(drawing: Drawing, cells: list[TileCell], mark: Landmark) -> TileCell | None:
    noun, key = mark.noun, SECTION_KEYS[mark.section]
    in_right_section = [cell for cell in cells if drawing.section_of(cell).index == mark.section]
    if not cells:
        advice = f'put a "{mark.letter}" on the ground in "{key}"'
        drawing.source.key_error(("terrain", key), mark.if_none, f"the stage has no {noun}", advice)
        return None
    chosen = (in_right_section or cells)[0]
    if not in_right_section:
        drawing.error(chosen, mark.if_misplaced, f'the {noun} belongs in "{key}"', "move it there")
    for cell in set(cells) - {chosen}:
        other = drawing.place_of(chosen)
        message = f"a stage has one {noun}, and there is another at {other.line}:{other.column}"
        drawing.error(cell, mark.if_extra, message, "keep only one")
    return chosen if in_right_section else None


def _with_numbers(drawing: Drawing, spots: list[Spot]) -> list[Spot]:
    written = drawing.source.data["gates"]
    gates = [spot for spot in spots if spot.kind is SpotKind.GATE]
    for gate in gates[len(written) :]:
        advice = 'add one, such as {"numbers": [2, 3]}'
        drawing.error(gate.cell, "gate-mismatch", 'this gate has no entry in "gates"', advice)
    for index in range(len(gates), len(written)):
        message = 'the terrain has no "G" for this gate'
        drawing.source.error(("gates", index), "gate-mismatch", message, "draw one, or remove this")
    numbered = {
        gate: replace(gate, numbers=tuple(entry["numbers"]), spare_moves=entry.get("spareMoves"))
        for gate, entry in zip(gates, written, strict=False)
    }
    return [numbered.get(spot, spot) for spot in spots]


def _check_ground(stage: Stage, drawing: Drawing) -> None:
    """The party is placed at the start, fights, gates and the door, so each needs ground."""
    _check_spawn(stage, drawing, stage.start, "the start")
    for spot in stage.spots:
        if spot.kind in FIGHTS:
            _check_foe(stage, drawing, spot)
    for gate in stage.gates:
        approach = range(gate.column - STEP_BACK, gate.column + 1)
        if not all(stage.terrain.is_safe(column, gate.row) for column in approach):
            message = f"a gate needs level ground under it and for {STEP_BACK} tiles to its left"
            drawing.error(gate.cell, "no-ground", message, LAY_GROUND)
    doorstep = TileCell(stage.door.column + 1, stage.door.row)
    if not stage.terrain.is_safe(*doorstep):
        message = "the boss room's second column needs ground, for when the door has shut"
        drawing.error(doorstep, "no-ground", message, LAY_GROUND)


def _check_foe(stage: Stage, drawing: Drawing, foe: Spot) -> None:
    if _check_spawn(stage, drawing, foe.cell, f"this {foe.kind}"):
        unsafe = [cell for cell in cells_walked(foe) if not stage.terrain.is_safe(*cell)]
        if unsafe:
            drawing.error(unsafe[0], "no-ground", "this patrol walks off the ground", "shorten it")


def _check_spawn(stage: Stage, drawing: Drawing, cell: TileCell, name: str) -> bool:
    if _is_walled_in(stage, cell):
        drawing.error(cell, "spawn-in-wall", f"{name} is inside a wall", "move it into the open")
    elif not stage.terrain.is_safe(*cell):
        advice = f'put it directly above a "{Tile.SOLID}" or a "{Tile.LEDGE}"'
        drawing.error(cell, "no-ground", f"{name} has nothing to stand on", advice)
    else:
        return True
    return False


def _is_walled_in(stage: Stage, cell: TileCell) -> bool:
    """A spot's own tile is always air, so this looks at the tiles beside and above it."""
    column, row = cell
    return all(
        stage.terrain.at(*beside) is Tile.SOLID or not 0 <= beside[0] < stage.terrain.width
        for beside in ((column - 1, row), (column + 1, row), (column, row + 1))
    )
