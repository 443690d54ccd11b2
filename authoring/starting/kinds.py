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
    PARTY = auto()
    TALE = auto()
    ITEM = auto()
    TRAIT = auto()
    LANGUAGE = auto()


ADVICE_ON_OTHER_WORDS = {
    "foe": 'a foe is a "unit", or a "boss"',
    "chapter": 'a chapter is a list in chapters.json, and a pack\'s first "puzzle" starts one',
    "rescue": 'a rescue is a "puzzle" with --rescue KIND',
}
"""For words of the game that are not kinds."""

NAMED_IN = {
    NewKind.THEME: 'the "theme" of a puzzle or a chapter',
    NewKind.PROP: 'the "props" of a theme or a puzzle',
    NewKind.SECTION: 'the "sections" of a stage',
    NewKind.SCENERY: 'the "scenery" of a stage',
}
"""The kinds that are not played until another file names them."""

MET_AT = {
    NewKind.PARTY: "the choice of a party",
    NewKind.TALE: "a fork of the road",
    NewKind.ITEM: "a chest or a boss's reward",
    NewKind.TRAIT: "the shrine",
}
"""The kinds that are in the game at once, but that `authoring play` cannot start at."""
