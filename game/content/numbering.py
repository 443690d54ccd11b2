"""Files that are played in order: each has its own id, and their numbers run from 1."""

from itertools import count
from pathlib import Path

from game.content.codes import Code
from game.content.diagnostics import Location, Report
from game.content.document import Document
from game.content.folders import files_in
from game.content.reading import read_document_leniently


def read_numbered(folder: Path, noun: str, if_none: Code, report: Report) -> list[Document]:
    """The folder's files that fit the schema named `noun`."""
    paths = files_in(folder)
    if not paths:
        advice = "the game needs at least one; copy one from its own content"
        report.error(Location(folder), if_none, f"there are no {noun}s here", advice)
    report.checked[f"{noun}s"] += len(paths)
    documents = [found for path in paths if (found := read_document_leniently(path, noun, report))]
    numbers = {document.data["number"] for document in documents}
    free = next(number for number in count(1) if number not in numbers)
    _check_unique(documents, "id", "duplicate-id", "give each an id of its own")
    _check_unique(documents, "number", "duplicate-number", f"{free} is free")
    # A file that could not be read, or that repeats a number, may be what fills a gap.
    if documents and len(numbers) == len(paths):
        _check_no_gaps(documents, noun)
    return documents


def _check_unique(documents: list[Document], key: str, code: Code, advice: str) -> None:
    owners: dict[str | int, Document] = {}
    # A copy has a longer name than its original, and it is the copy that should be changed.
    for document in sorted(documents, key=lambda document: len(document.path.name)):
        owner = owners.setdefault(document.data[key], document)
        if owner is not document:
            document.rests_on((key,), [owner.path])
            document.error((key,), code, f"{owner.path.name} has the same {key}", advice)


def _check_no_gaps(documents: list[Document], noun: str) -> None:
    """Reports only the first gap, since one mistyped number leaves two."""
    ordered = sorted(documents, key=lambda document: document.data["number"])
    for expected, document in enumerate(ordered, start=1):
        if document.data["number"] != expected:
            last = ordered[-1]
            message = f"there is no {noun} {expected}, so nothing leads to this one"
            advice = f"numbers run 1, 2, 3 and so on; the last is {last.data['number']}"
            document.rests_on(("number",), [last.path])
            document.error(("number",), "number-gap", message, f"{advice}, in {last.path.name}")
            return
