"""`chapters.json`: the order of the puzzles, and the pages of the map."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.content.diagnostics import Report, did_you_mean
from game.content.document import Document
from game.content.folders import is_missing
from game.content.layers import Layers
from game.content.numbering import Series, by_number
from game.content.positions import Pointer
from game.content.references import IdReference
from game.content.registry import Registry
from game.content.themes import Theme
from game.content.translations import Translations
from game.rules.battle.sheets import Name
from game.rules.magnets.puzzle import Puzzle
from game.rules.pack_ids import qualified, unqualified

CHAPTERS_FILE = "chapters.json"

NUMBERED_IN_A_CHAPTER = 10
"""Puzzles that are in no list, and come after all that are, make chapters of this many."""


@dataclass(frozen=True)
class Chapter:
    puzzles: tuple[Puzzle, ...]
    theme: Theme
    name: Name
    """It may be empty."""


@dataclass
class ChapterPlan:
    """A chapter before its puzzles are read."""

    ids: list[str]
    theme: Theme | None = None
    name: Name = field(default_factory=dict)


def plan_chapters(
    series: Series,
    layers: Layers,
    themes: Registry[Theme],
    translations: Translations,
    report: Report,
) -> list[ChapterPlan]:
    """Every puzzle that one layer adds, once: those of its list, and those with a `number`."""
    path, plans = series.layer.folder / CHAPTERS_FILE, []
    if not is_missing(path):
        document = layers.read_file(path, "chapters", report)
        if document is None:
            # The puzzles are still checked, in any order.
            return [ChapterPlan(list(series.documents))]
        plans = _listed(document, series, themes, translations)
    listed = {id_ for plan in plans for id_ in plan.ids}
    last = [
        id_
        for number, id_ in by_number(series, listed)
        if not _inserted(series, plans, number, id_)
    ]
    for first in range(0, len(last), NUMBERED_IN_A_CHAPTER):
        plans.append(ChapterPlan(last[first : first + NUMBERED_IN_A_CHAPTER]))
    unplaced = _unplaced(series, listed)
    # A misspelt id in the list is one error, and not two.
    if not report.has_errors_in(path):
        for id_ in unplaced:
            document = series.documents[id_]
            document.rests_on(("id",), [path])
            advice = f'add "{document.data["id"]}" to the "puzzles" of a chapter in {CHAPTERS_FILE}'
            document.error(("id",), "unlisted-puzzle", "this puzzle is in no chapter", advice)
    return [plan for plan in (*plans, ChapterPlan(unplaced)) if plan.ids]


def _unplaced(series: Series, listed: set[str]) -> list[str]:
    documents = series.documents.items()
    return [id_ for id_, each in documents if id_ not in listed and "number" not in each.data]


def _listed(
    document: Document, series: Series, themes: Registry[Theme], translations: Translations
) -> list[ChapterPlan]:
    plans, pack = [], series.layer.pack
    chapters = document.data["chapters"]
    listed = {qualified(pack, name) for chapter in chapters for name in chapter["puzzles"]}
    unlisted = _unplaced(series, listed)
    seen: set[str] = set()
    for index, data in enumerate(chapters):
        at = ("chapters", index)
        theme = themes.take(document, (*at, "theme")) if "theme" in data else None
        title = translations.name(document, (*at, "name")) if "name" in data else {}
        plans.append(plan := ChapterPlan([], theme, title))
        for place, name in enumerate(data["puzzles"]):
            id_, pointer = qualified(pack, name), (*at, "puzzles", place)
            if (references := document.report.references) is not None:
                references.append(
                    IdReference("puzzle", id_, document.path, pointer, name, is_entry=True)
                )
            if id_ in seen:
                message = f'"{name}" is listed twice'
                document.error(pointer, "duplicate-id", message, "keep only one")
                continue
            seen.add(id_)
            # A file that could not be read may be this one, and is reported already.
            if id_ in series.documents or not series.is_whole:
                plan.ids.append(id_)
            elif series.documents or pack:
                _report_unknown(document, pointer, series, unlisted)
    return plans


def _report_unknown(
    document: Document, pointer: Pointer, series: Series, unlisted: Iterable[str]
) -> None:
    """An error only if it looks misspelt. The game can do without a puzzle that was deleted."""
    name, pack = document.value(pointer), series.layer.pack
    document.rests_on(pointer, [series.documents[id_].path for id_ in unlisted])
    message = f'there is no puzzle "{name}"' + (" that this pack adds" if pack else "")
    if advice := did_you_mean(name, (unqualified(pack, id_) for id_ in unlisted)):
        document.error(pointer, "unknown-puzzle", message, advice)
    else:
        document.warning(pointer, "unknown-puzzle", message, "add its file, or remove this")


def _inserted(series: Series, plans: list[ChapterPlan], number: int, id_: str) -> bool:
    """Puts a puzzle of the base at the place that its number gives, if that is within the list."""
    place = number - 1
    for plan in () if series.layer.pack else plans:
        if place < len(plan.ids):
            plan.ids.insert(place, id_)
            return True
        place -= len(plan.ids)
    return False
