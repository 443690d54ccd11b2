"""Keeps proofs and moves on disk, so that validating again repeats little.

A proof spares the search of a section that has not changed. In one that has, the moves of its last
proofs spare most of the simulation.
"""

import json
from contextlib import suppress
from dataclasses import fields
from functools import cache
from pathlib import Path

from authoring.disk_cache import digest_of_sources, key_from, trim
from authoring.routes.faults import RouteProof
from authoring.routes.move_cache import MoveRecord, MoveRecords
from game.platform.desktop.cache_folder import (
    cache_folder,
    read_checked,
    write_checked,
    write_whole,
)
from game.rules.expedition.run.json_form import from_json, to_json
from game.rules.expedition.stage import SectionMap

MOST_MOVES = 12_000
"""Of one section, or of its joins. Those that were used longest ago are left out."""
MOST_MOVE_BYTES = 64_000_000
"""Of all sections and joins. Beyond this, the oldest files are removed."""

_in_memory: dict[Path, RouteProof] = {}


def key_of(*inputs: SectionMap | int | str) -> str:
    """It changes with the inputs, except a section's id, and with the rules and the search."""
    texts = (_text_of(each) if isinstance(each, SectionMap) else repr(each) for each in inputs)
    return key_from(_source_digest(), *texts)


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
        write_whole(path, json.dumps(to_json(proof, RouteProof)).encode())
        trim(path.parent)


def cached_moves(name: str) -> MoveRecords:
    """Those last stored under the name. A file that is damaged counts as missing."""
    text = read_checked(_moves_path_of(name)) or b"[]"
    return {key: list(map(MoveRecord._make, each)) for key, each in json.loads(text)}


def store_moves(name: str, records: MoveRecords) -> None:
    text = json.dumps(list(records.items())[-MOST_MOVES:], separators=(",", ":")).encode()
    with suppress(OSError):
        write_checked(path := _moves_path_of(name), text)
        files, size = {each: each.stat() for each in path.parent.iterdir()}, 0
        for file in sorted(files, key=lambda each: -files[each].st_mtime_ns):
            if (size := size + files[file].st_size) > MOST_MOVE_BYTES:
                file.unlink()


def _path_of(key: str) -> Path:
    return cache_folder() / "routes" / f"{key}.json"


def _moves_path_of(name: str) -> Path:
    return cache_folder() / "moves" / key_of(name)


def _text_of(section: SectionMap) -> str:
    named = (field.name for field in fields(section) if field.name not in ("id", "terrain"))
    return repr([list(map("".join, section.terrain.rows)), *(getattr(section, n) for n in named)])


@cache
def _source_digest() -> str:
    return digest_of_sources("game/rules/expedition/*.py", "authoring/routes/*.py")
