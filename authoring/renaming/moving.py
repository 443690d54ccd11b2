"""Works out the changes that rename things."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from authoring.renaming.file_changes import FileChanges
from authoring.renaming.former_ids import update_former_ids
from authoring.renaming.index import ContentIndex, DefinedThing
from authoring.renaming.json_text import JsonText
from authoring.renaming.kinds import FOLDERS, NAMED_BY_CODE, PLAYED_KINDS, PROP_KINDS
from authoring.renaming.obstacles import ChangeRefusedError, check_changeable, listed, needs_of
from game.content.folders import name_of
from game.content.renames import RENAMES_FILE
from game.rules.pack_ids import qualified, unqualified


def changes_to_rename(index: ContentIndex, names: Mapping[DefinedThing, str]) -> FileChanges:
    """`names` has each thing's new id, without a pack's prefix. Raises `ChangeRefusedError`."""
    changes, pack, read = FileChanges(), index.top_pack, cache(JsonText.read)
    edits: dict[Path, list[tuple[range, str]]] = defaultdict(list)
    for thing, name in names.items():
        check_changeable(index, thing)
        _check_free(index, thing, name)
        _check_references_are_own(index, thing)
        old, file = unqualified(pack, thing.id), read(thing.file)
        if thing.key or "id" in file.data:
            spans = file.spans_of(old, thing.key or ("id",), is_key=bool(thing.key))
            edits[thing.file] += ((span, name) for span in spans)
        target = thing.file.with_stem(name)
        # A puzzle's or a stage's file may have any name, so it follows only if it can.
        is_named_for_it = not thing.key and name_of(thing.file) == old and not target.exists()
        if thing.kind in FOLDERS or is_named_for_it:
            changes.moved[thing.file] = target
        for use in needs_of(index, thing):
            spans = read(use.file).spans_of(use.written, use.pointer, is_key=use.is_key)
            new = name if use.written == old else qualified(pack, name)
            edits[use.file] += ((span, new) for span in spans)
    changes.written = {path: read(path).replacing(each).raw for path, each in edits.items()}
    update_former_ids(index, names, changes)
    return changes


def _check_free(index: ContentIndex, thing: DefinedThing, name: str) -> None:
    """In a pack, the base's ids are taken too: a file with one of them replaces the base's."""
    own = qualified(index.top_pack, name)
    if own == thing.id:
        raise ChangeRefusedError(f"{thing} has that id already")
    holder = index.content.renames.present_ids.get((thing.kind, own))
    if holder not in (None, thing.id):
        raise ChangeRefusedError(
            f'"{name}" is a former id of the {thing.kind} "{holder}", which old saves still '
            f"use; choose another id, or remove it from {index.layers.top / RENAMES_FILE}"
        )
    groups = (PROP_KINDS,) if holder else (PROP_KINDS, PLAYED_KINDS)
    kinds = next((group for group in groups if thing.kind in group), (thing.kind,))
    for other in index.things:
        if other.kind in kinds and other.id in (name, own):
            raise ChangeRefusedError(
                f'"{name}" is taken by the {other.kind} in {other.file}; choose another id'
            )
    if any(own in NAMED_BY_CODE.get(kind, ()) for kind in kinds):
        raise ChangeRefusedError(f'"{name}" is taken by a prop of the game\'s; choose another id')
    if leftovers := [use for id_ in {name, own} for use in index.uses_of(thing.kind, id_)]:
        raise ChangeRefusedError(
            f'these name another {thing.kind} "{name}"; remove them, or choose another id:\n'
            + listed(leftovers)
        )


def _check_references_are_own(index: ContentIndex, thing: DefinedThing) -> None:
    if others := [use for use in needs_of(index, thing) if not index.is_in_top_layer(use.file)]:
        raise ChangeRefusedError(
            f"{thing} is named by files that are not in {index.layers.top}, and so cannot be "
            "changed. Copy these values into its own files of the same names, and try again:\n"
            + listed(others)
        )
