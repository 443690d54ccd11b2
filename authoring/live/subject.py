"""The puzzle, stage, section, encounter, unit or card that a designer has asked to play."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.content.expedition.stages import StageFile
    from game.content.library import Content


class SubjectKind(StrEnum):
    """In the order that they are tried, when two kinds share an id."""

    PUZZLE = auto()
    STAGE = auto()
    ENCOUNTER = auto()
    UNIT = auto()
    CARD = auto()
    SECTION = auto()


@dataclass(frozen=True)
class Subject:
    kind: SubjectKind
    id: str

    def __str__(self) -> str:
        return f'{self.kind} "{self.id}"'


def subjects_in(content: Content) -> dict[Subject, Path]:
    """All that can be played, and the file of each."""
    battle = content.battle
    files = {
        Subject(SubjectKind.PUZZLE, each.puzzle.id): each.source.path
        for each in content.puzzle_files
    }
    files |= {
        Subject(SubjectKind.STAGE, each.stage.id): each.source.path for each in content.stage_files
    }
    registries = {
        SubjectKind.ENCOUNTER: battle.encounters,
        SubjectKind.UNIT: battle.units,
        SubjectKind.CARD: battle.cards,
    }
    for kind, names in registries.items():
        files |= {Subject(kind, name): battle.sources[kind, name].path for name in names}
    for file in content.stage_files:
        sections = file.sections.items()
        files |= {Subject(SubjectKind.SECTION, name): each.source.path for name, each in sections}
    return files


def stage_file_for(subject: Subject, content: Content) -> StageFile | None:
    """The stage itself, or the one that the section belongs to."""
    for file in content.stage_files:
        is_section = subject.kind is SubjectKind.SECTION and subject.id in file.sections
        if is_section or subject == Subject(SubjectKind.STAGE, file.stage.id):
            return file
    return None


def subject_named(name: str, content: Content) -> Subject | None:
    """By its id or its file; or a puzzle, by its number."""
    for puzzle in content.puzzles:
        if name.lstrip("0") == str(puzzle.number):
            return Subject(SubjectKind.PUZZLE, puzzle.id)
    named, files = Path(name).absolute(), subjects_in(content)
    id_ = content.layers.id_for(name, [subject.id for subject in files])
    for subject, file in files.items():
        if id_ == subject.id or (named.name == file.name and named.resolve() == file.resolve()):
            return subject
    return None
