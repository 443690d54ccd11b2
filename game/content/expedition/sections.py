"""Reads the sections that a file draws: the three of a stage's file, or one in `sections/`."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.content.codes import Code
from game.content.diagnostics import Location
from game.content.document import Document
from game.content.expedition.drawing import SECTION_KEYS, Drawing, DrawnSection, read_drawing
from game.content.expedition.forks import with_forks
from game.content.expedition.ground import check_ground
from game.content.expedition.mechanisms import MechanismReader
from game.content.expedition.terrain import LEGEND, MARKS, START, movers_of, spots_of, terrain_of
from game.rules.expedition.stage import BOSS_ROOM, OPENING, SectionMap, Spot, SpotKind
from game.rules.expedition.terrain import TileCell, TileMap

MOST_MARKS = 1_000
"""Each spot needs its own route search. A shipped stage has about a tenth of this."""
BOSS_ROOM_COLUMNS, BOSS_ROOM_ROWS = 20, 15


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
class SectionFile:
    """A section, and where it is drawn."""

    map: SectionMap
    drawing: Drawing = field(compare=False, repr=False)
    block: DrawnSection
    first_column: int
    """In the drawing."""

    @property
    def source(self) -> Document:
        return self.drawing.source

    def place_of(self, cell: TileCell) -> Location:
        """The location of one of the section's own cells."""
        return self.drawing.place_of(TileCell(self.first_column + cell.column, cell.row))


def section_file_of(document: Document) -> SectionFile | None:
    """Reads a file of `sections/`. None if it has errors, which are then reported."""
    index = SECTION_KEYS.index(document.data["kind"])
    rows = document.data["terrain"]
    if index == BOSS_ROOM and (len(rows) > BOSS_ROOM_ROWS or len(rows[0]) > BOSS_ROOM_COLUMNS):
        message = f"a boss room is at most {BOSS_ROOM_COLUMNS} columns by {BOSS_ROOM_ROWS} rows"
        document.key_error(("terrain",), "out-of-range", message, "it must fit on one screen")
        return None
    block = DrawnSection(document.id, index, ("terrain",))
    drawing = read_drawing(document, (block,), LEGEND)
    files = sections_in(drawing) if drawing else None
    return files[0] if files else None


def sections_in(drawing: Drawing) -> list[SectionFile] | None:
    """None if anything is wrong with the drawing, which is then reported."""
    report = drawing.source.report
    before = report.setbacks
    if not _check_mark_count(drawing):
        return None
    spots = with_forks(drawing, _with_gate_numbers(drawing, spots_of(drawing)))
    movers, terrain = movers_of(drawing), terrain_of(drawing)
    if not all([_check_landmark(drawing, THE_START), _check_landmark(drawing, THE_BOSS)]):
        return None
    start = _cell_of(drawing, THE_START)
    check_ground(drawing, terrain, start, spots)
    if report.setbacks != before:
        return None
    files = []
    for block, section in zip(drawing.blocks, drawing.sections, strict=True):
        columns, height = section.columns, len(drawing.source.value(block.rows))
        own = [spot for spot in spots if spot.column in columns]
        section_map = SectionMap(
            block.id,
            block.index,
            TileMap(tuple(row[columns.start : columns.stop] for row in terrain.rows[:height])),
            start if block.index == OPENING else None,
            tuple(spot.moved(-columns.start, -own[0].index) for spot in own),
            tuple(each.moved(-columns.start) for each in movers if each.column in columns),
        )
        section_map = MechanismReader(drawing, block, columns.start, section_map).read()
        files.append(SectionFile(section_map, drawing, block, columns.start))
    return files if report.setbacks == before else None


def _check_mark_count(drawing: Drawing) -> bool:
    marks = drawing.find(MARKS)
    if len(marks) > MOST_MARKS:
        message = f"a file holds at most {MOST_MARKS:,} spots, movers, tracks and patrols"
        advice = f"this is the first too many, of {len(marks):,}"
        drawing.error(marks[MOST_MARKS], "too-large", message, advice)
    return len(marks) <= MOST_MARKS


def _cell_of(drawing: Drawing, mark: Landmark) -> TileCell | None:
    """The first of the landmark's letters in the section that it belongs in."""
    cells = drawing.find(mark.letter)
    return next((cell for cell in cells if drawing.section_of(cell).index == mark.section), None)


def _check_landmark(drawing: Drawing, mark: Landmark) -> bool:
    """Reports each fault, and returns whether the drawing can be read any further."""
    noun, key, cells = mark.noun, SECTION_KEYS[mark.section], drawing.find(mark.letter)
    home = next((block for block in drawing.blocks if block.index == mark.section), None)
    if not cells:
        if home:
            advice = f'put a "{mark.letter}" on the ground in "{home.rows[-1]}"'
            whole = "stage" if len(drawing.blocks) > 1 else "section"
            drawing.source.key_error(home.rows, mark.if_none, f"the {whole} has no {noun}", advice)
        return home is None
    chosen = _cell_of(drawing, mark)
    if chosen is None:
        advice = "move it there" if home else 'remove it, or change "kind"'
        drawing.error(cells[0], mark.if_misplaced, f'the {noun} belongs in "{key}"', advice)
    for cell in set(cells) - {chosen or cells[0]}:
        other = drawing.place_of(chosen or cells[0])
        message = f"a stage has one {noun}, and there is another at {other.line}:{other.column}"
        drawing.error(cell, mark.if_extra, message, "keep only one")
    return chosen is not None


def _with_gate_numbers(drawing: Drawing, spots: list[Spot]) -> list[Spot]:
    written = drawing.source.data.get("gates", [])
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
