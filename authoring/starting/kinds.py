"""What `authoring new` can start."""

from enum import StrEnum, auto


class NewKind(StrEnum):
    PACK = auto()
    PUZZLE = auto()
    THEME = auto()
    PROP = auto()
    CARD = auto()
    UNIT = auto()
    BOSS = auto()
    ENCOUNTER = auto()
    STAGE = auto()
    SECTION = auto()
    SCENERY = auto()
    LANGUAGE = auto()


NAMED_IN = {
    NewKind.THEME: 'the "theme" of a puzzle or a chapter',
    NewKind.PROP: 'the "props" of a theme or a puzzle',
    NewKind.SECTION: 'the "sections" of a stage',
    NewKind.SCENERY: 'the "scenery" of a stage',
}
"""The kinds that are not played until another file names them."""
