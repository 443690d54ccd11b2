"""Fills in what one layer's file leaves out, from the same file of the layers below."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.content.diagnostics import nearest, typos_of
from game.content.document import Document
from game.content.positions import Pointer
from game.content.schema import MOST_FAULTS, validator_for

LISTS_BY_NUMBER = ("costumes",)
"""Lists whose nth entry has the same role in every layer."""

LISTS_ADDED_TO = ("neverOffered",)
"""Lists that a pack adds to. It replaces any other whole."""


def missing_keys(document: Document, schema: str) -> Iterator[Pointer]:
    """The keys that the schema requires, except those that seem to be there but misspelt."""
    missing: dict[Pointer, list[str]] = {}
    unknown: dict[Pointer, list[str]] = {}
    for error in validator_for(schema).iter_errors(document.data):
        at, details = tuple(error.instance_path), error.kind.as_dict()
        if error.schema_path[-1] == "required":
            missing.setdefault(at, []).append(str(details["property"]))
        elif isinstance(keys := details.get("unexpected"), list):
            unknown[at] = [str(key) for key in keys[:MOST_FAULTS]]
    for at, absent in missing.items():
        if any(isinstance(step, int) for step in at) and at[0] not in LISTS_BY_NUMBER:
            continue
        withheld = {nearest(key, absent) for key in unknown.get(at, ())}
        # A file that exists must say which format it is in.
        withheld |= {"schemaVersion"} if document.text else set()
        yield from ((*at, key) for key in absent if key not in withheld)


def missing_texts(document: Document, lower: Document) -> Iterator[Pointer]:
    """The texts that the lower layer has, except those that seem to be there but misspelt."""
    for section, texts in lower.data.items():
        own = document.value((section,)) if document.has((section,)) else None
        if isinstance(own, dict) and isinstance(texts, dict):
            absent = [key for key in texts if key not in own]
            misspelt = typos_of(absent, [key for key in own if key not in texts][:MOST_FAULTS])
            yield from ((section, key) for key in absent if key not in misspelt)


def merged(document: Document, lower: Document, missing: list[Pointer]) -> Document:
    inherited: dict[Pointer, Path] = {}
    for pointer in filter(lower.has, missing):
        document.value(pointer[:-1])[pointer[-1]] = lower.value(pointer)
        inherited[pointer] = lower.file_of(pointer)
        depth = len(pointer)
        inherited |= {at: file for at, file in lower.inherited.items() if at[:depth] == pointer}
    return replace(document, inherited=inherited, packs={**lower.packs, **document.packs})


def merged_into_pack(document: Document, lower: Document) -> Document:
    """With every key that it lacks, whether the schema requires it or not."""
    if not isinstance(document.data, dict):
        return document
    absent = [at for at in _absent_keys(document.data, lower.data, ()) if at != ("schemaVersion",)]
    document = merged(document, lower, absent)
    inherited = dict(document.inherited)
    for key in LISTS_ADDED_TO:
        own = document.data.get(key)
        if isinstance(own, list) and (key,) not in inherited:
            for index, entry in enumerate(lower.data.get(key, ())):
                inherited[key, len(own)] = lower.file_of((key, index))
                own.append(entry)
    return replace(document, inherited=inherited)


def _absent_keys(own: Any, lower: Any, at: Pointer) -> Iterator[Pointer]:
    if isinstance(own, dict) and isinstance(lower, dict):
        for key, inner in lower.items():
            yield from _absent_keys(own[key], inner, (*at, key)) if key in own else [(*at, key)]
    elif isinstance(own, list) and isinstance(lower, list) and at[-1] in LISTS_BY_NUMBER:
        for index, entries in enumerate(zip(own, lower, strict=False)):
            yield from _absent_keys(*entries, (*at, index))
