"""Small packs, as folders and as zips. A file is bytes, or the keys of JSON without the version."""

import io
import json
import shutil
import warnings
from zipfile import ZIP_DEFLATED, ZipFile

from game.content.folders import bundled
from tests.designer import EXAMPLE_PACK

SPLIT = {"kind": "split", "start": [5], "goal": [2, 3], "theme": "garden"}
PUZZLE = "stages/puzzle/shells.json"


def as_bytes(data):
    if isinstance(data, bytes):
        return data
    return json.dumps({"schemaVersion": 1, **data}, ensure_ascii=False, indent=1).encode()


def in_folder(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(data))
    return folder


def write_pack(folder, files=()):
    """Its id is the folder's name."""
    about = {"id": folder.name, "version": "1", "name": {"en": folder.name.title()}}
    return in_folder(folder, {"pack.json": about, **dict(files)})


def pack_files(id_="beach", puzzle=(), **changes):
    """Those of a pack of one puzzle."""
    about = {"id": id_, "version": "1.0", "name": {"ko": "바닷가", "en": id_}}
    shells = {
        "id": "shells",
        "kind": "count",
        "start": [1, 1, 1],
        "goal": [3],
        "theme": "garden",
        "layout": {"spots": [[-3.7, 0, -0.6], [3.2, 0, -1], [-2.7, 0, 3.1]], "props": []},
    }
    chapters = {"chapters": [{"theme": "garden", "puzzles": ["shells"]}]}
    files = {"pack.json": about | changes, "chapters.json": chapters, PUZZLE: shells | dict(puzzle)}
    return {name: as_bytes(data) for name, data in files.items()}


def zip_bytes(files, compression=ZIP_DEFLATED):
    """`files` maps names, or `ZipInfo`s, to bytes."""
    with (
        warnings.catch_warnings(action="ignore"),
        ZipFile(raw := io.BytesIO(), "w", compression) as archive,
    ):
        for name, data in files.items():
            archive.writestr(name, data)
    return raw.getvalue()


def zipped(path, files):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(zip_bytes(files))
    return path


def shipped(name, **changes):
    path = bundled("content") / name
    return json.loads(path.read_bytes()) | changes if path.suffix == ".json" else path.read_bytes()


def example_as(folder):
    """The example pack as a stranger might have made it too: all the same, but for its id."""
    shutil.copytree(EXAMPLE_PACK, folder)
    return write_pack(folder)
