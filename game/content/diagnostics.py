"""Problems found in content: where, why, and what would be right."""

import difflib
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from game.content.codes import Code
from game.content.references import IdReference

LONGEST_MESSAGE = 600
"""Longer messages are cut, since they quote what the designer wrote."""

ALIKE, NEARLY_THE_SAME = 0.6, 0.8
"""difflib ratios: enough to suggest a name, and enough to be sure of a typo."""

SHOWN_AROUND = 60
"""Characters shown either side of a problem, so that a minified file does not fill the screen."""

TAB = "    "
INVISIBLE_CATEGORIES = ("Cc", "Cf", "Cs", "Zl", "Zp")
"""The categories of characters that a terminal would obey or drop, rather than show."""

JOINING_JAMO = range(0x1160, 0x1200)
"""The vowels and finals of a decomposed syllable, which are drawn within its first letter."""

NEWER_RELEASE = "made for a newer release"

ZIPS_BY_FOLDER: dict[Path, Path] = {}
"""The zip that each unpacked copy is of. A diagnostic names the zip, and the file within it."""


def shown_path(path: Path) -> Path:
    for folder, zip_file in ZIPS_BY_FOLDER.items():
        if path.is_relative_to(folder):
            return zip_file / path.relative_to(folder)
    return path


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True)
class Location:
    file: Path
    line: int = 1
    column: int = 1
    pointer: str = ""
    source: str = ""
    """The text of the line, if the problem is in a particular one."""
    length: int = 1
    causes: frozenset[Path] = field(default=frozenset(), compare=False, repr=False)
    """The other files that this value depends on, and that may have caused the problem."""


@dataclass(frozen=True)
class Diagnostic:
    place: Location
    severity: Severity
    code: Code
    message: str
    help: str

    def __str__(self) -> str:
        place = self.place
        where = printable(f"{shown_path(place.file)}:{place.line}:{place.column}")
        return "\n".join(
            [
                f"{where}: {self.severity}[{self.code}]: {self.message}",
                *excerpt(place.source, place.line, place.column, place.length),
                f"  help: {self.help}",
            ]
        )

    def as_json(self) -> dict[str, str | int]:
        return {
            "file": shown_path(self.place.file).as_posix(),
            "line": self.place.line,
            "column": self.place.column,
            "pointer": self.place.pointer,
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            "help": self.help,
        }


@dataclass
class Report:
    """Collects every problem of one run, each once."""

    checked: Counter[str] = field(default_factory=Counter)
    setbacks: int = 0
    """Counts errors and calls of `wait`.

    A reader compares it before and after reading something, to learn whether that is usable.
    """
    waiting_on: dict[Path, set[Path]] = field(default_factory=dict)
    """For each file that could not be checked in full, the broken files that it needs."""
    coverage: dict[str, dict[str, tuple[int, int]]] = field(default_factory=dict)
    """For each language and kind of text: how many it has, and how many there are."""
    _found: dict[Diagnostic, None] = field(default_factory=dict)
    references: list[IdReference] | None = field(default=None, kw_only=True, repr=False)
    """If it is a list, the loader adds each id that it looks up, perhaps more than once."""

    def error(self, place: Location, code: Code, message: str, help: str) -> None:
        self.add(Diagnostic(place, Severity.ERROR, code, _shortened(message), _shortened(help)))

    def warning(self, place: Location, code: Code, message: str, help: str) -> None:
        self.add(Diagnostic(place, Severity.WARNING, code, _shortened(message), _shortened(help)))

    def add(self, found: Diagnostic) -> None:
        self._found[found] = None
        self.setbacks += found.severity is Severity.ERROR

    def wait(self, file: Path, broken: Path) -> None:
        """Records that `file` cannot be checked in full until `broken` is fixed.

        It adds no diagnostic, since the error is reported in the broken file.
        """
        self.waiting_on.setdefault(file, set()).add(broken)
        self.setbacks += 1

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda d: (d.place.file, d.place.line, d.place.column))

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.severity is Severity.ERROR]

    def has_errors_in(self, *places: Path) -> bool:
        """In any of these files or folders."""
        return any(each.place.file.is_relative_to(at) for each in self.errors for at in places)


def nearest(name: str, known: Iterable[str], likeness: float = ALIKE) -> str | None:
    by_folded = {option.casefold(): option for option in known}
    matches = difflib.get_close_matches(name.casefold(), by_folded, n=1, cutoff=likeness)
    return by_folded[matches[0]] if matches else None


def typos_of(missing: Collection[str], unknown: Iterable[str]) -> dict[str, str]:
    """For each missing name that one of the unknown names very nearly spells, that name."""
    return {meant: name for name in unknown if (meant := nearest(name, missing, NEARLY_THE_SAME))}


def did_you_mean(name: str, known: Iterable[str]) -> str | None:
    guess = nearest(name, known)
    return f'did you mean "{guess}"?' if guess else None


def _shortened(text: str) -> str:
    for folder, zip_file in ZIPS_BY_FOLDER.items():
        text = text.replace(str(folder), str(zip_file))
    half = LONGEST_MESSAGE // 2
    return printable(text if len(text) <= LONGEST_MESSAGE else f"{text[:half]} ... {text[-half:]}")


def excerpt(source: str, line: int, column: int, length: int) -> list[str]:
    """The source line as a terminal shows it, and a line of carets under the problem."""
    if not source.strip():
        return []
    start = column - 1
    first, last = max(start - SHOWN_AROUND, 0), start + 2 * SHOWN_AROUND
    before = "..." * (first > 0) + _shown(source[first:start])
    marked = _shown(source[start : min(start + length, last)])
    after = _shown(source[start + length : last]) + "..." * (last < len(source))
    carets = " " * _terminal_width(before) + "^" * max(_terminal_width(marked), 1)
    return [f"  {line} | {before}{marked}{after}", f"  {' ' * len(str(line))} | {carets}"]


def printable(text: str) -> str:
    """With each invisible character written as a JSON escape."""
    if text.isprintable():
        return text
    return "".join(
        f"\\u{ord(letter):04x}" if unicodedata.category(letter) in INVISIBLE_CATEGORIES else letter
        for letter in text
    )


def _shown(text: str) -> str:
    """Composed, because terminals disagree on how wide a decomposed syllable is."""
    return printable(unicodedata.normalize("NFC", text.replace("\t", TAB)))


def _terminal_width(text: str) -> int:
    return sum(map(_width_of_letter, text))


def _width_of_letter(letter: str) -> int:
    if unicodedata.category(letter) in ("Mn", "Me") or ord(letter) in JOINING_JAMO:
        return 0
    return 2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1


# The name in release 1, which other programs may import.
Place = Location
