"""Warns of an intro whose words do not fit its puzzle: other numbers, or the other move.

Words that can mean something else are let through. "Split it in two" counts friends, and so may
"one". A language that `INTRO_WORDS` lacks is not checked.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from authoring.phrasing import as_sum
from game.content.puzzles import PuzzleFile
from game.content.voice import Catalog
from game.rules.magnets.puzzle import Kind, Puzzle


@dataclass(frozen=True)
class IntroWords:
    """A language's number words, and regular expressions for its other words."""

    numbers: Mapping[str, int]
    number: str
    """Matches a number where it is meant as one. `NUMBER` stands for any word or digits."""
    between: str
    """What stands between two numbers of one list."""
    merging: str
    splitting: str
    changing: str
    """Said of a change whose start is named before its goal."""
    first_step: str
    """Said of a move that does not reach the goal by itself."""
    negation: str


def _counted(words: str) -> dict[str, int]:
    return {word: number for number, word in enumerate(words.split(), start=1)}


KOREAN_UNITS = _counted("하나 둘 셋 넷 다섯 여섯 일곱 여덟 아홉")
KOREAN_PARTICLES = (
    "이?랑|과|와|하고|을|를|이|가|은|는|으?로|에서|에게|한테|에|의|도|만|씩|이?야|이에요|예요|이?면"
)
INTRO_WORDS: Mapping[str, IntroWords] = {
    "en": IntroWords(
        _counted(
            "one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
            "fifteen sixteen seventeen eighteen nineteen twenty"
        ),
        number=(
            r"(?<!this )(?<!that )(?<!take )(?<!give )(?<!move )(?<!puzzle )\b(NUMBER)s?\b"
            r"(?![ -](?:times|moves|steps|ways|hands|fingers|years?|more|friends|parts|groups)\b)"
        ),
        between=r"\s*(?:,|,? and|,? plus|\+)\s*(?:an? )?",
        merging=r"\b(?:join|merge|combine)\b(?! (?:us|me|in)\b)|\btogether to make\b",
        splitting=r"\b(?:split|divide|apart)\b",
        changing=r"\b(?:turn|change)\b.*\binto\b",
        first_step=r"\b(?:first|then|start|begin)\b",
        negation=r"n['\u2019]t\b|\b(?:not|never|without)\b",
    ),
    "ko": IntroWords(
        {
            **KOREAN_UNITS,
            **{f"열{word}": 10 + number for word, number in KOREAN_UNITS.items()},
            **_counted("한 두 세 네"),
            "열": 10,
            "스물": 20,
        },
        # Alone, 한, 두, 세, 네 and 열 are other words too.
        number=(
            r"(?<!\w)(?![한두세네](?! ?개)|열 (?!개))(NUMBER)(?: ?개)?"
            rf"(?:{KOREAN_PARTICLES})?(?!\w)(?! (?:번|가지|살|더|옮|떼))"
        ),
        between=r"(?:(?<=[랑과와고])|\s*(?:,|\+|더하기|그리고))\s*",
        merging=r"모아|모으|모여|합치|합쳐|합해|합하|[랑과와] \w+로 \w+[을를] 만들",
        splitting=r"갈라|가르(?![쳐치친칠])|나누|나눠|쪼개",
        changing=r"[을를] .*로 바[꾸꿔]",
        first_step=r"먼저|우선|다음|그리고|부터",
        negation=r"말고|지 마|지 않|면 안",
    ),
}


def check_intro(puzzle_file: PuzzleFile, catalogs: Mapping[str, Catalog]) -> None:
    """Warns once, with the first language in which the intro does not fit."""
    source = puzzle_file.source
    for language, catalog in catalogs.items():
        line, wording = catalog.lines.get(puzzle_file.intro or ""), INTRO_WORDS.get(language)
        if line and wording and (fault := fault_of(line.text, wording, puzzle_file.puzzle)):
            source.rests_on(("intro",), [line.folder / catalog.source.path.name])
            message = f'this line {fault}: "{line.text}" ({language})'
            advice = 'name a line that fits, change its text, or leave "intro" out'
            source.warning(("intro",), "intro-mismatch", message, advice)
            return


def fault_of(text: str, wording: IntroWords, puzzle: Puzzle) -> str | None:
    text = text.lower()
    if re.search(wording.negation, text):
        return None
    start, goal = sorted(puzzle.start), sorted(puzzle.goal.numbers)
    task = f"the puzzle goes from {as_sum(start)} to {as_sum(goal)}"
    lists = list(_lists_of_numbers(text, wording))
    for said in lists:
        if not _fits(said, puzzle):
            return f"says {' and '.join(map(str, said))}, but {task}"
    merges, splits = (re.search(verbs, text) for verbs in (wording.merging, wording.splitting))
    if splits and not merges and puzzle.kind in (Kind.COUNT, Kind.MERGE):
        return f"says to split, but {task}"
    if merges and not splits and puzzle.kind is Kind.SPLIT:
        return f"says to join, but {task}"
    if bool(merges) != bool(splits) and (bond := _bond_of(lists)):
        before, after = (bond, [sum(bond)]) if merges else ([sum(bond)], bond)
        misses = Counter(after) - Counter(goal) and not re.search(wording.first_step, text)
        if Counter(before) - Counter(start) or misses:
            return f"goes from {as_sum(before)} to {as_sum(after)}, but {task}"
    if re.search(wording.changing, text) and list(map(sorted, lists)) == [goal, start]:
        return f"has it the wrong way round, as {task}"
    return None


def _lists_of_numbers(text: str, wording: IntroWords) -> Iterator[list[int]]:
    """Of "join two and two to make four": [2, 2], and then [4]."""
    words = "|".join((*sorted(wording.numbers, key=len, reverse=True), "[0-9]{1,4}"))
    found = list(re.finditer(wording.number.replace("NUMBER", words), text))
    numbers = [wording.numbers.get(each[1]) or int(each[1]) for each in found]
    said, between = numbers[:1], re.compile(wording.between)
    for (before, after), number in zip(pairwise(found), numbers[1:], strict=True):
        if not between.fullmatch(text, before.end(), after.start()):
            yield said
            said = []
        said.append(number)
    if said:
        yield said


def _bond_of(lists: list[list[int]]) -> list[int] | None:
    """The parts, if all that is said is some parts and their whole."""
    if len(lists) != 2:
        return None
    whole, parts = sorted(lists, key=len)
    return parts if parts[1:] and whole == [sum(parts)] else None


def _fits(said: list[int], puzzle: Puzzle) -> bool:
    start, goal, total = puzzle.start, puzzle.goal.numbers, sum(puzzle.start)
    if said[2:] and said == list(range(1, len(said) + 1)):
        return True  # "One, two, three, go!"
    given = puzzle.setup.given if puzzle.setup else ()
    known = Counter((*start, *goal, *given)) | Counter([total, sum(goal)])
    if not said[1:]:
        return said[0] in (*known, 1, len(start), len(goal))
    # A list names some of the start, some of the goal, or all of both.
    if puzzle.setup or sorted(said) == sorted((*start, *goal)):
        return not Counter(said) - known
    return any(not Counter(said) - Counter(friends) for friends in (start, goal))
