"""Keeps proofs on disk, so that validating again searches only the sections that have changed."""

import hashlib
import json
import os
from contextlib import suppress
from dataclasses import fields
from functools import cache
from pathlib import Path

import platformdirs

from authoring.routes.faults import RouteProof
from game.rules import expedition
from game.rules.expedition.run.json_form import from_json, to_json
from game.rules.expedition.stage import SectionMap

APP_NAME = "magnetism-heroes"
FOLDER_VARIABLE = "MAGNETISM_HEROES_CACHE"
"""Names a folder to use in place of the user's cache folder."""
MOST_FILES = 4_000
"""Beyond this many, the older half is removed."""

_in_memory: dict[Path, RouteProof] = {}


def key_of(*inputs: SectionMap | int | str) -> str:
    """It changes with the inputs, except a section's id, and with the rules and the search."""
    texts = (_text_of(each) if isinstance(each, SectionMap) else repr(each) for each in inputs)
    return hashlib.sha256("\n".join([_source_digest(), *texts]).encode()).hexdigest()[:32]


def cached_proof(key: str) -> RouteProof | None:
    """A file that cannot be read counts as missing."""
    if (path := _path_of(key)) not in _in_memory:
        with suppress(OSError, ValueError, RecursionError):
            _in_memory[path] = from_json(json.loads(path.read_bytes()), RouteProof, "proof")
    return _in_memory.get(path)


def store_proof(key: str, proof: RouteProof) -> None:
    """If the folder cannot be written, only this process remembers it."""
    _in_memory[path := _path_of(key)] = proof
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}.tmp")
        partial.write_text(json.dumps(to_json(proof, RouteProof)), encoding="utf-8")
        partial.replace(path)
        if len(files := list(path.parent.iterdir())) > MOST_FILES:
            for old in sorted(files, key=os.path.getmtime)[: MOST_FILES // 2]:
                old.unlink()


def _path_of(key: str) -> Path:
    folder = os.environ.get(FOLDER_VARIABLE) or platformdirs.user_cache_path(
        APP_NAME, appauthor=False
    )
    return Path(folder) / "routes" / f"{key}.json"


def _text_of(section: SectionMap) -> str:
    named = (field.name for field in fields(section) if field.name not in ("id", "terrain"))
    return repr([list(map("".join, section.terrain.rows)), *(getattr(section, n) for n in named)])


@cache
def _source_digest() -> str:
    digest = hashlib.sha256()
    for package in (expedition.__file__, __file__):
        for path in sorted(Path(package).parent.glob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()
