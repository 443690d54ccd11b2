"""Keeps the top layer's `renames.json` up to date."""

import json
from collections.abc import Mapping
from dataclasses import replace

from authoring.renaming.file_changes import FileChanges
from authoring.renaming.index import ContentIndex, DefinedThing
from authoring.renaming.json_text import JsonText
from game.content.renames import RENAMES_FILE, SavedKind
from game.rules.pack_ids import qualified, unqualified

SCHEMA = "../schemas/renames.schema.json"


def update_former_ids(
    index: ContentIndex, names: Mapping[DefinedThing, str | None], changes: FileChanges
) -> None:
    """`names` has each thing's new name, or None if it is deleted. Chains are written flat."""
    path, pack = index.layers.top / RENAMES_FILE, index.top_pack
    file = JsonText.read(path) if path.exists() else _blank(index)
    data, renames = json.loads(file.text), index.content.renames
    for thing, name in names.items():
        if thing.kind not in set(SavedKind):
            continue
        entries = data["formerIds"].setdefault(thing.kind, {})
        for former in [*entries, unqualified(pack, thing.id)]:
            if renames.present(thing.kind, qualified(pack, former)) != thing.id:
                continue
            # To old saves, an id that was reused still means the thing that had it first.
            if qualified(pack, former) == thing.id and former in entries:
                continue
            if name in (None, former):
                entries.pop(former, None)
            else:
                entries[former] = name
        if not entries:
            del data["formerIds"][thing.kind]
    if data == file.data:
        return
    if data["formerIds"]:
        text = json.dumps(data, indent=2, ensure_ascii=False) + "\n"
        line_end = "\r\n" if "\r\n" in file.text else "\n"
        changes.written[path] = replace(file, text=text.replace("\n", line_end)).raw
    else:
        changes.deleted.append(path)


def _blank(index: ContentIndex) -> JsonText:
    schema = {"$schema": SCHEMA} if (index.layers.top / SCHEMA).is_file() else {}
    return JsonText(json.dumps({**schema, "schemaVersion": 1, "formerIds": {}}))
