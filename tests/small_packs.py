"""Packs of one puzzle, as folders and as zips."""

import io
import json
import warnings
from zipfile import ZIP_DEFLATED, ZipFile

PUZZLE = "stages/puzzle/shells.json"


def pack_files(id_="beach", puzzle=(), **changes):
    about = {"schemaVersion": 1, "id": id_, "version": "1.0", "name": {"ko": "바닷가", "en": id_}}
    shells = {
        "schemaVersion": 1,
        "id": "shells",
        "kind": "count",
        "start": [1, 1, 1],
        "goal": [3],
        "theme": "garden",
        "layout": {"spots": [[-3.7, 0, -0.6], [3.2, 0, -1], [-2.7, 0, 3.1]], "props": []},
    }
    chapters = {"schemaVersion": 1, "chapters": [{"theme": "garden", "puzzles": ["shells"]}]}
    files = {"pack.json": about | changes, "chapters.json": chapters, PUZZLE: shells | dict(puzzle)}
    return {name: json.dumps(data, indent=1).encode() for name, data in files.items()}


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


def in_folder(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder
