"""Works out the changes that delete things."""

import json
from collections.abc import Sequence
from pathlib import Path

from authoring.renaming.file_changes import FileChanges
from authoring.renaming.former_ids import update_former_ids
from authoring.renaming.index import ContentIndex, DefinedThing
from authoring.renaming.json_text import JsonText
from authoring.renaming.obstacles import ChangeRefusedError, check_changeable, listed, needs_of
from game.content.chapters import CHAPTERS_FILE
from game.content.folders import files_in
from game.content.positions import Pointer


def changes_to_remove(index: ContentIndex, things: Sequence[DefinedThing]) -> FileChanges:
    """Raises `ChangeRefusedError`, with what still needs one of them."""
    changes = FileChanges(deleted=[thing.file for thing in things if not thing.key])
    entries = [(thing.file, thing.key) for thing in things if thing.key]
    for thing in things:
        check_changeable(index, thing)
        uses = [use for use in needs_of(index, thing) if use.file not in changes.deleted]
        own = [use for use in uses if use.is_entry and index.is_in_top_layer(use.file)]
        if in_the_way := [use for use in uses if not use.is_entry]:
            raise ChangeRefusedError(
                f"{thing} is still needed; take it out of these first:\n{listed(in_the_way)}"
            )
        entries += ((use.file, use.pointer) for use in own)
    files: dict[Path, JsonText] = {}
    # From the end, so that the places in a list stay true.
    for path, pointer in sorted(entries, reverse=True):
        files[path] = _without(files.get(path) or JsonText.read(path), path, pointer)
    for puzzle in index.content.puzzles:
        if any((thing.kind, thing.id) == ("puzzle", puzzle.id) for thing in things):
            files |= _renumbered_catalogs(index, puzzle.number)
    changes.written = {path: file.raw for path, file in files.items()}
    update_former_ids(index, dict.fromkeys(things), changes)
    return changes


def _renumbered_catalogs(index: ContentIndex, gone: int) -> dict[Path, JsonText]:
    """A voice line's `stageIds` are puzzles' numbers, and the later puzzles move up by one."""
    catalogs = {}
    for path in files_in(index.layers.top / "voice", "*/catalog.json"):
        before = file = JsonText.read(path)
        numbers = {
            at: (entry.value, json.loads(file.text[entry.value.start : entry.value.stop]))
            for at, entry in file.entries.items()
            if at[-2:-1] == ("stageIds",)
        }
        file = file.replacing((span, str(int(n) - 1)) for span, n in numbers.values() if n > gone)
        for at in reversed([at for at, (_, number) in numbers.items() if number == gone]):
            file = file.without(at)
        if file != before:
            catalogs[path] = file
    return catalogs


def _without(file: JsonText, path: Path, pointer: Pointer) -> JsonText:
    """A chapter goes with its last puzzle."""
    empties_chapter = path.name == CHAPTERS_FILE and len(file.siblings_of(pointer)) == 1
    return file.without(pointer[:-2] if empties_chapter else pointer)
