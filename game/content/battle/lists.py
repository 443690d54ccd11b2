"""Reads the lists of battle and run files. A list that is left out is empty."""

from game.content.document import Document
from game.content.positions import Pointer
from game.content.registry import Registry, Thing


def entries_at(document: Document, at: Pointer) -> list[Pointer]:
    """A pointer to each entry of the list."""
    count = len(document.value(at)) if document.has(at) else 0
    return [(*at, index) for index in range(count)]


def all_named(document: Document, at: Pointer, registry: Registry[Thing]) -> tuple[Thing, ...]:
    """The definition of each id in the list. An unknown id is reported, and left out."""
    return tuple(filter(None, [registry.take(document, each) for each in entries_at(document, at)]))
