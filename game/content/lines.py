"""The ids of the voice lines that the game says."""

from collections.abc import Iterator
from enum import StrEnum, auto

from game.content.pictures import ANIMALS
from game.rules.magnets.board import MOST_ORBS, MOST_RESCUE_ORBS, Board
from game.rules.magnets.commands import Missed, MissReason
from game.rules.magnets.hints import Advice, Hint
from game.rules.magnets.objectives.description import Speech
from game.rules.magnets.puzzle import RESCUE_KINDS
from game.rules.magnets.sums import Sum, SumForm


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
    FIND_PROFILE = auto()
    CHOOSE_PUZZLE = auto()
    BOOK_INTRO = auto()
    GUIDE_SEND = auto()
    GUIDE_TOO_LARGE = auto()
    GUIDE_SPLIT_BUTTON = auto()
    GUIDE_PULL = auto()
    GUIDE_UNCHOOSE = auto()
    GUIDE_HOLD = auto()
    GUIDE_FIND_RING = auto()
    GUIDE_PEEK_AGAIN = auto()
    MISS_OTHER_SIDE = auto()
    MISS_UNEQUAL = auto()
    MISS_MORE_TO_SHARE = auto()
    MISS_COUNT_WITH_ME = auto()
    RESCUES_OPEN = auto()
    DAY_DUSK = auto()
    DAY_GO_ON = auto()
    BEDTIME = auto()
    ISLAND_WELCOME = auto()
    ISLAND_NEW_ANIMAL = auto()
    ISLAND_NEW_COSTUME = auto()
    ISLAND_NEW_PROP = auto()
    ISLAND_STATUE = auto()
    ISLAND_WARDROBE = auto()
    ISLAND_DECORATE = auto()
    ISLAND_PLINTH = auto()
    ISLAND_GIFT = auto()
    STATUE_KEPT = auto()
    STATUE_FULL = auto()
    FINALE_1 = auto()
    FINALE_2 = auto()
    FINALE_3 = auto()
    NEW_STICKER = auto()
    VILLAGE_LOCKED = auto()


ENCOURAGEMENT = (Say.ENCOURAGE_1, Say.ENCOURAGE_2)

LARGEST_SPOKEN_MISS = 10


def number_line(number: int) -> str:
    return f"count_{number:02}"


def praise_line(turn: int, *, after_long_work: bool = False) -> str:
    """The short praises alternate with `turn`. "You kept going to the end" has to be earned."""
    return Say.PRAISE_3 if after_long_work else (Say.PRAISE_1, Say.PRAISE_2)[turn % 2]


def rescue_line(kind: str) -> str:
    """The opening sentence of a kind of rescue. It has no number in it."""
    return f"rescue_{kind}"


def rescue_done_line(kind: str) -> str:
    return f"rescue_{kind}_done"


def animal_line(animal: str) -> str:
    """An animal's answer to a tap."""
    return f"animal_{animal}"


def merge_line(one: int, other: int) -> str:
    """Says "six and two make eight", in the order that the screen shows."""
    return f"sum_merge_{one}_{other}"


def split_line(whole: int, part: int) -> str:
    """Says "eight splits into six and two", with `part` first."""
    return f"sum_split_{whole}_{part}"


def take_line(whole: int, taken: int) -> str:
    """Says "eight take away three leaves five". `taken` may be zero."""
    return f"sum_take_{whole}_{taken}"


def share_line(total: int, animals: int) -> str:
    """Says how many each of two or three animals gets, and what is left over."""
    return f"sum_share_{total}_{animals}"


def teen_line(total: int) -> str:
    """Says "ten and three make thirteen"."""
    return f"sum_teen_{total}"


def twin_line(number: int) -> str:
    """Says "four and four, just the same"."""
    return f"sum_twin_{number}"


def miss_line(sent: int, wanted: int) -> str:
    """Says how many are short or over. The two numbers must differ."""
    gap = abs(sent - wanted)
    if gap > LARGEST_SPOKEN_MISS:
        return Say.MISS_COUNT_WITH_ME
    return f"miss_short_{gap}" if sent < wanted else f"miss_over_{gap}"


def missed_line(missed: Missed) -> str:
    match missed.reason:
        case MissReason.OTHER_SIDE:
            return Say.MISS_OTHER_SIDE
        case MissReason.UNEQUAL:
            return Say.MISS_UNEQUAL
        case MissReason.MORE_TO_SHARE:
            return Say.MISS_MORE_TO_SHARE
        case MissReason.SHORT | MissReason.OVER:
            return miss_line(missed.sent, missed.wanted)


def sum_line(whole_sum: Sum) -> str:
    """A count, or a sum that no line says, is said as its total."""
    whole = whole_sum.whole
    match whole_sum.form, whole_sum.parts:
        case SumForm.MERGE, (one, other):
            return merge_line(one, other)
        case SumForm.SPLIT | SumForm.REGROUP, (part, _):
            return split_line(whole, part)
        case SumForm.SPLIT, (one, other, third) if one == other == third:
            return share_line(whole, 3)
        case SumForm.SHARE, shares:
            return share_line(whole, len(shares))
        case SumForm.TAKE, (taken, _):
            return take_line(whole, taken)
        case SumForm.TEEN, _:
            return teen_line(whole)
        case SumForm.TWIN, _:
            return twin_line(whole)
    return number_line(whole)


def split_help_line(whole: int, chosen: int) -> str:
    """Says "tap two of the five orbs". Help chooses at most half of them."""
    return f"guide_split_{whole}_{chosen}"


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
            return split_help_line(board.friend_of(hint.orbs[0]).number, len(hint.orbs))
        case Advice.START_OVER:
            return Say.ENCOURAGE_1
        case Advice.SEND:
            return Say.GUIDE_SEND


def line_of(speech: Speech, board: Board) -> str:
    """The id of the line for something that an objective wants said."""
    if isinstance(speech, Hint):
        return help_line(speech, board)
    return number_line(speech) if isinstance(speech, int) else speech


def lines_always_needed() -> Iterator[str]:
    yield from Say
    yield from map(number_line, range(1, MOST_RESCUE_ORBS + 1))


def lines_of_rescues() -> Iterator[str]:
    """The other lines that any rescue, or a rescued animal, can ask for."""
    for kind in RESCUE_KINDS:
        yield from (rescue_line(kind), rescue_done_line(kind))
    yield from map(animal_line, ANIMALS)
    for number in range(1, MOST_ORBS + 1):
        yield from (twin_line(number), teen_line(MOST_ORBS + number))
        yield from (merge_line(part, number) for part in range(1, MOST_ORBS + 1))
        yield from (take_line(number, taken) for taken in range(number))
        yield from (split_line(number, part) for part in range(1, number))
        yield from (split_help_line(number, part) for part in range(1, number // 2 + 1))
    for gap in range(1, LARGEST_SPOKEN_MISS + 1):
        yield from (miss_line(0, gap), miss_line(gap, 0))
    for animals in (2, 3):
        yield from (share_line(total, animals) for total in range(animals, MOST_RESCUE_ORBS + 1))
