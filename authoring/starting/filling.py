"""Fills in the templates of `authoring new`, and writes the files."""

import json
import textwrap
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from string import Template

import typer

from authoring.options import CONTENT_PROBLEM, PACK_SCHEMAS
from game.content.folders import bundled

TEMPLATES = Path(__file__).with_name("templates")

LONGEST_NAME = 24
WIDTH, STEP = 100, "  "
ROOM_FOR_A_KEY = 20


@dataclass(frozen=True)
class DraftFile:
    path: Path
    data: bytes
    about: str
    """What to say of it. Nothing is said of one of several files that go together."""
    replaces: bool = False


def title_of(name: str) -> str:
    return name.replace("_", " ").title()[:LONGEST_NAME].strip()


def schema_for(path: Path, schema: str, folder: Path) -> str:
    """In a pack's own copy, or in `schemas/` beside the content; or else the package's."""
    name, up = f"{schema}.schema.json", "../" * (len(path.relative_to(folder).parts) - 1)
    for copy in (PACK_SCHEMAS, "../schemas"):
        if (folder.resolve() / copy / name).is_file():
            return f"{up}{copy}/{name}"
    return (bundled("schemas") / name).as_uri()


def filled(template: str, values: Mapping[str, object]) -> bytes:
    """The line of a value that is None is left out."""
    lines = (TEMPLATES / f"{template}.json.txt").read_text("utf-8").splitlines(keepends=True)
    absent = [f"${name}" for name, value in values.items() if value is None]
    kept = "".join(line for line in lines if not any(blank in line for blank in absent))
    texts = {name: _formatted(value, STEP) for name, value in values.items()}
    return Template(kept).substitute(texts).encode()


def write_all(drafts: list[DraftFile], noun: str, parameter: str) -> None:
    """Writes every file, or none. If one exists, it asks for another `noun` as the `parameter`."""
    with ExitStack() as undo:
        for draft in drafts:
            try:
                _write(draft, undo)
            except FileExistsError:
                message = f"{draft.path} exists already; choose another {noun}"
                raise typer.BadParameter(message, param_hint=parameter) from None
            except OSError as error:
                typer.echo(f"cannot write {draft.path}: {error.strerror}", err=True)
                raise typer.Exit(CONTENT_PROBLEM) from None
        undo.pop_all()


def _write(draft: DraftFile, undo: ExitStack) -> None:
    for folder in reversed(draft.path.parents):
        if not folder.exists():
            folder.mkdir()
            undo.callback(folder.rmdir)
    path = draft.path.with_name(f".{draft.path.name}") if draft.replaces else draft.path
    with path.open("wb" if draft.replaces else "xb") as file:
        undo.callback(path.unlink, missing_ok=True)
        file.write(draft.data)
    if draft.replaces:
        path.replace(draft.path)


def _formatted(value: object, margin: str) -> str:
    """JSON on one line if it fits. If not, each key or phrase gets a line, and ids share lines."""
    flat, inner = json.dumps(value, ensure_ascii=False), margin + STEP
    if len(margin) + ROOM_FOR_A_KEY + len(flat) <= WIDTH or not isinstance(value, dict | list):
        return flat
    if isinstance(value, dict):
        members = (f'{inner}"{key}": {_formatted(each, inner)}' for key, each in value.items())
        return "{\n" + ",\n".join(members) + f"\n{margin}}}"
    if any(" " in str(each) for each in value):
        body = ",\n".join(inner + _formatted(each, inner) for each in value)
    else:
        body = textwrap.fill(flat[1:-1], WIDTH, initial_indent=inner, subsequent_indent=inner)
    return f"[\n{body}\n{margin}]"
