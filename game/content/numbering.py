"""Puzzle and stage files, which have their ids inside them and are played in order."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import count

from game.content.codes import Code
from game.content.diagnostics import Location, Report
from game.content.document import Document
from game.content.folders import files_in
from game.content.layers import Layer, Layers
from game.content.schema import schema_named
from game.rules.pack_ids import qualified


@dataclass(frozen=True)
class Series:
    """The puzzles, or the stages, that one layer adds."""

    layer: Layer
    noun: str
    documents: dict[str, Document]
    """By id, as the layer has them."""
    replacements: dict[str, Document]
    """The files of packs that take the places of some of those."""
    is_whole: bool
    """Whether all its files could be read."""

    def document(self, id_: str) -> Document:
        return self.replacements.get(id_) or self.documents[id_]


def read_series(
    layers: Layers, folder: str, noun: str, if_none: Code, report: Report
) -> list[Series]:
    """The base's files that fit the schema named `noun`, and then each pack's."""
    series: list[Series] = []
    most = schema_named(noun)["properties"]["number"]["maximum"]
    for layer in layers.defining:
        paths, place = files_in(layer.folder / folder), Location(layer.folder / folder)
        report.checked[f"{noun}s"] += len(paths)
        if not (paths or layer.pack):
            advice = "the game needs at least one; copy one from its own content"
            report.error(place, if_none, f"there are no {noun}s here", advice)
        if len(paths) > most:
            message = f"there are {len(paths):,} {noun}s here, and a folder holds at most {most}"
            report.error(place, "too-large", message, "share them out among several packs")
        read = [layers.read_file(path, noun, report) for path in paths if len(paths) <= most]
        documents = _by_id([document for document in read if document])
        is_whole, added = len(documents) == len(paths), {}
        for name, document in documents.items():
            if series and name in series[0].documents:
                series[0].replacements[name] = replace(document, known_as=name)
            else:
                id_ = qualified(layer.pack, name)
                added[id_] = replace(document, known_as=id_)
        series.append(Series(layer, noun, added, {}, is_whole))
    return series


def by_number(series: Series, listed: Collection[str] = ()) -> list[tuple[int, str]]:
    """The number and id of each file that has a number and is not listed, in order.

    The base's numbers are places, and leave no gap. A pack's only give the order of its own files.
    """
    documents = [
        document
        for id_, document in series.documents.items()
        if id_ not in listed and "number" in document.data
    ]
    numbers = {document.data["number"] for document in documents}
    free = next(number for number in count(len(listed) + 1) if number not in numbers)
    _firsts(documents, "number", "duplicate-number", f"{free} is free")
    documents.sort(key=lambda document: document.data["number"])
    # A file that could not be read, or that repeats a number, may be what fills a gap.
    if series.is_whole and len(numbers) == len(documents) and not series.layer.pack:
        _check_no_gaps(documents, len(listed), series.noun)
    return [(document.data["number"], document.id) for document in documents]


def _by_id(documents: list[Document]) -> dict[str, Document]:
    firsts = _firsts(documents, "id", "duplicate-id", "give each an id of its own")
    return {each.data["id"]: each for each in documents if firsts[each.data["id"]] is each}


def _firsts(
    documents: list[Document], key: str, code: Code, advice: str
) -> dict[str | int, Document]:
    """The owner of each value of the key. Reports the other files that have the same."""
    owners: dict[str | int, Document] = {}
    # A copy has a longer name than its original, and it is the copy that should be changed.
    for document in sorted(documents, key=lambda document: len(document.path.name)):
        owner = owners.setdefault(document.data[key], document)
        if owner is not document:
            document.rests_on((key,), [owner.path])
            document.error((key,), code, f"{owner.path.name} has the same {key}", advice)
    return owners


def _check_no_gaps(ordered: list[Document], listed: int, noun: str) -> None:
    """Reports only the first gap, since one mistyped number leaves two."""
    for highest, document in enumerate(ordered, start=listed + 1):
        if document.data["number"] > highest:
            last = ordered[-1]
            message = f"there is no {noun} {highest}, so nothing leads to this one"
            advice = f"numbers run 1, 2, 3 and so on; the last is {last.data['number']}"
            document.rests_on(("number",), [last.path])
            document.error(("number",), "number-gap", message, f"{advice}, in {last.path.name}")
            return
