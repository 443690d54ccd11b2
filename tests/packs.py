"""Small packs, written from dictionaries."""

import json
import shutil

from game.content.folders import bundled
from tests.designer import EXAMPLE_PACK

SPLIT = {"kind": "split", "start": [5], "goal": [2, 3], "theme": "garden"}


def write_pack(folder, files=()):
    """Its id is the folder's name. A file is bytes, or the keys of JSON without the version."""
    about = {"id": folder.name, "version": "1", "name": {"en": folder.name.title()}}
    for name, data in {"pack.json": about, **dict(files)}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        is_json = isinstance(data, dict)
        (folder / name).write_bytes(
            json.dumps({"schemaVersion": 1, **data}).encode() if is_json else data
        )
    return folder


def shipped(name, **changes):
    path = bundled("content") / name
    return json.loads(path.read_bytes()) | changes if path.suffix == ".json" else path.read_bytes()


def example_as(folder):
    """The example pack as a stranger might have made it too: all the same, but for its id."""
    shutil.copytree(EXAMPLE_PACK, folder)
    return write_pack(folder)
