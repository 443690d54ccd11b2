"""Every definition in some content, and every reference that the loader followed to one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from authoring.checks.strays import check_stage_ids
from authoring.renaming.kinds import FOLDERS, NAMED_BY_CODE, PERK_GROUPS, SET_PROPS
from game.content.diagnostics import Report
from game.content.expedition.run.perks import PERKS_FILE
from game.content.island import ISLAND_SET, read_island_set
from game.content.layers import Layers
from game.content.library import BrokenContentError, Content, read_content
from game.content.positions import Pointer
from game.content.references import IdReference
from game.content.sets import RESCUE_SET, read_set
from game.rules.pack_ids import qualified


@dataclass(frozen=True)
class DefinedThing:
    kind: str
    id: str
    file: Path
    """The topmost that defines it."""
    key: Pointer = ()
    """Where it is, in a file that defines many."""

    def __str__(self) -> str:
        return f'the {self.kind} "{self.id}"'

    @property
    def is_named_by_code(self) -> bool:
        return self.id in NAMED_BY_CODE.get(self.kind, ())


@dataclass(frozen=True)
class ContentIndex:
    content: Content
    things: tuple[DefinedThing, ...]
    references: tuple[IdReference, ...]
    report: Report

    @property
    def layers(self) -> Layers:
        return self.content.layers

    @property
    def top_pack(self) -> str:
        return self.layers.top_pack

    def uses_of(self, kind: str, id_: str) -> list[IdReference]:
        return [each for each in self.references if (each.kind, each.id) == (kind, id_)]

    def is_in_top_layer(self, file: Path) -> bool:
        layers = self.layers
        return file.is_relative_to(layers.top) and layers.pack_holding(file) == self.top_pack


def read_index(folder: Path, packs: Sequence[Path] = ()) -> ContentIndex:
    """Raises `BrokenContentError`, since a file with errors hides its references."""
    references: list[IdReference] = []
    report = Report(references=references)
    content = read_content(folder, report, packs)
    if content is None:
        raise BrokenContentError(report)
    check_stage_ids(content, report)
    for name in SET_PROPS:
        first = len(references)
        _read_set(content, name, report)
        own = content.layers.named_files(FOLDERS[SET_PROPS[name]])
        references[first:] = (
            each._replace(kind=SET_PROPS[name]) if each.id in own else each
            for each in references[first:]
        )
    if report.errors:
        raise BrokenContentError(report)
    things = {(thing.kind, thing.id): thing for thing in _things_in(content)}
    return ContentIndex(content, tuple(things.values()), tuple(dict.fromkeys(references)), report)


def _read_set(content: Content, name: str, report: Report) -> None:
    if name == ISLAND_SET:
        read_island_set(content.layers, content.island, report, content.props)
    else:
        read_set(content.layers, RESCUE_SET, report, content.props)


def _things_in(content: Content) -> Iterator[DefinedThing]:
    layers, rules = content.layers, content.expedition.rules
    for puzzle_file in content.puzzle_files:
        yield DefinedThing("puzzle", puzzle_file.puzzle.id, puzzle_file.source.path)
    for stage_file in content.stage_files:
        yield DefinedThing("stage", stage_file.stage.id, stage_file.source.path)
    for kind, folder in FOLDERS.items():
        for id_, path in layers.named_files(folder).items():
            yield DefinedThing(kind, id_, path)
    for document in layers.read_each(PERKS_FILE, "perks", Report()):
        for kind, group in PERK_GROUPS.items():
            for name in document.data.get(group, ()):
                own = qualified(document.pack_at(()), name)
                id_ = own if own in getattr(rules, group) else name
                yield DefinedThing(kind, id_, document.path, (group, name))
