"""The ids of the voice lines that the game says."""

from collections.abc import Iterator
from enum import StrEnum, auto

from game.rules.magnets.board import MOST_ORBS, Board
from game.rules.magnets.hints import Advice, Hint
from game.rules.magnets.objectives.description import Speech


class Say(StrEnum):
    """Lines that the game, or an objective, asks for by id. Every voice must have them."""

    GUIDE_COLLECT = auto()
    GUIDE_COUNT = auto()
    GUIDE_MERGE = auto()
    GUIDE_SPLIT = auto()
    GUIDE_MIXED = auto()
    GUIDE_FIND = auto()
    GUIDE_UNCOUNTED = auto()
    GUIDE_CHOOSE = auto()
    PRAISE_1 = auto()
    PRAISE_2 = auto()
    PRAISE_3 = auto()
    ENCOURAGE_1 = auto()
    ENCOURAGE_2 = auto()
    NEXT_PUZZLE = auto()
    ALL_DONE = auto()
    FREE_PLAY = auto()
    PUT_AWAY = auto()
    BOARD_FULL = auto()
    LOCKED = auto()
    WELCOME = auto()
    CHOOSE_PROFILE = auto()
    CHOOSE_PUZZLE = auto()
    BOOK_INTRO = auto()


PRAISE = (Say.PRAISE_1, Say.PRAISE_2, Say.PRAISE_3)
ENCOURAGEMENT = (Say.ENCOURAGE_1, Say.ENCOURAGE_2)


def number_line(number: int) -> str:
    return f"count_{number:02}"


def help_line(hint: Hint, board: Board) -> str:
    match hint.advice:
        case Advice.FIND:
            return Say.GUIDE_FIND
        case Advice.COLLECT:
            return Say.GUIDE_COLLECT
        case Advice.COUNT:
            return Say.GUIDE_UNCOUNTED if board.counted else Say.GUIDE_COUNT
        case Advice.MERGE:
            return Say.GUIDE_MERGE
        case Advice.SPLIT:
            return f"guide_split_{board.friend_of(hint.orbs[0]).number}_{len(hint.orbs)}"
        case Advice.START_OVER:
            return Say.ENCOURAGE_1


def line_of(speech: Speech, board: Board) -> str:
    """The id of the line for something that an objective wants said."""
    if isinstance(speech, Hint):
        return help_line(speech, board)
    return number_line(speech) if isinstance(speech, int) else speech


def lines_always_needed() -> Iterator[str]:
    yield from Say
    yield from map(number_line, range(1, MOST_ORBS + 1))
