"""Reads stage files, keeping each section's drawing so that diagnostics can point at a tile."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.content.battle.lists import entries_at
from game.content.cues import named_music
from game.content.diagnostics import Location, Report
from game.content.document import Document
from game.content.expedition.drawing import SECTION_KEYS, Drawing, DrawnSection, read_drawing
from game.content.expedition.scenery import read_sceneries, scenery_of
from game.content.expedition.sections import SectionFile, section_file_of, sections_in
from game.content.expedition.terrain import LEGEND
from game.content.layers import Layers
from game.content.numbering import by_number, read_series
from game.content.registry import Registry, read_registry
from game.content.translations import Translations
from game.rules.expedition.run.roster import Roster
from game.rules.expedition.stage import Spot, Stage
from game.rules.expedition.terrain import TileCell, TileMap

STAGES_FOLDER = "stages/expedition"


@dataclass(frozen=True)
class StageFile:
    stage: Stage
    drawing: Drawing = field(compare=False, repr=False)
    """Of the stage's own three sections."""
    sections: Mapping[str, SectionFile] = field(compare=False, repr=False)
    """All that it may have, by id."""
    music: Path | None = None
    boss_music: Path | None = None

    @property
    def source(self) -> Document:
        return self.drawing.source

    @property
    def paths(self) -> set[Path]:
        """Its own file, and those of its further sections."""
        return {section.source.path for section in self.sections.values()}

    def place_of(self, spot: Spot) -> Location:
        """The location of the letter of a spot of `stage`."""
        return self.drawing.place_of(spot.cell)

    def place_in(self, laid_out: Stage, cell: TileCell) -> Location:
        """The location of a cell of any layout of the stage."""
        section = laid_out.section_at(cell.column)
        own_cell = TileCell(cell.column - section.columns.start, cell.row)
        return self.sections[section.id].place_of(own_cell)


def read_stages(
    layers: Layers, translations: Translations | None, rosters: Registry[Roster], report: Report
) -> list[StageFile]:
    """The stages whose terrain has no errors, in order: the base's, and then each pack's."""
    sections = read_registry(layers, "sections", "section", section_file_of, report)
    # Unlike the other kinds, a content folder need not have any.
    sections.folder = None
    files, sceneries = [], read_sceneries(layers)
    owners: dict[str, Path] = {}
    for number, document in _numbered(layers, report):
        scenery = scenery_of(document, sceneries, layers)
        rosters.take(document, ("roster",))
        name = translations.name(document, ("name",)) if translations else document.data["name"]
        music = named_music(document, "music", layers)
        boss_music = named_music(document, "bossMusic", layers)
        if file := stage_file_of(document, _named_sections(document, sections, owners)):
            roster = rosters.id_at(document, ("roster",))
            stage = replace(file.stage, number=number, scenery=scenery, roster=roster, name=name)
            files.append(replace(file, stage=stage, music=music, boss_music=boss_music))
    sections.warn_of_unused(report, *layers.paths(STAGES_FOLDER))
    return files


def _numbered(layers: Layers, report: Report) -> Iterator[tuple[int, Document]]:
    """Each pack's stages are a run of their own, and so are numbered from 1."""
    for series in read_series(layers, STAGES_FOLDER, "stage", "no-stages", report):
        for place, (written, id_) in enumerate(by_number(series), start=1):
            yield place if series.layer.pack else written, series.document(id_)


def stage_file_of(document: Document, further: Sequence[SectionFile] = ()) -> StageFile | None:
    """None if anything is wrong with its terrain, which is then reported."""
    data = document.data
    id_ = document.known_as or data["id"]
    blocks = tuple(
        DrawnSection(f"{id_}.{key}", index, ("terrain", key), ("mechanisms", key))
        for index, key in enumerate(SECTION_KEYS)
    )
    drawing = read_drawing(document, blocks, LEGEND)
    own = sections_in(drawing) if drawing else None
    if drawing is None or own is None:
        return None
    if further and sum(map(_report_overhangs, own)):
        return None
    files = {file.map.id: file for file in (*own, *further)}
    choices = tuple(
        tuple(file.map for file in files.values() if file.map.index == block.index)
        for block in blocks
    )
    blank = Stage(
        id=id_,
        number=data["number"],
        name=data["name"],
        scenery=data["scenery"],
        terrain=TileMap(()),
        start=TileCell(0, 0),
        sections=(drawing.sections[0], drawing.sections[1], drawing.sections[2]),
        spots=(),
        roster=data["roster"],
        choices=choices,
    )
    return StageFile(blank.made_of([file.map for file in own]), drawing, files)


def _named_sections(
    document: Document, sections: Registry[SectionFile], owners: dict[str, Path]
) -> list[SectionFile]:
    """Those that have no errors. `owners` gathers the stage file that first named each."""
    files = []
    for pointer in entries_at(document, ("sections",)):
        name, file = sections.id_at(document, pointer), sections.take(document, pointer)
        if file and name in owners:
            document.rests_on(pointer, [owners[name]])
            message = f"{owners[name].name} already names this section"
            document.error(pointer, "duplicate-id", message, "copy its file under another name")
        elif file:
            owners[name] = document.path
            file.source.rests_on((), [document.path])
            files.append(file)
    return files


def _report_overhangs(section: SectionFile) -> int:
    for cell in (overhangs := section.map.overhangs):
        message = "this reaches into the next section, which is not the same in every run"
        advice = "keep its track, patrol or approach within its own section"
        section.source.report.error(section.place_of(cell), "bad-join", message, advice)
    return len(overhangs)
