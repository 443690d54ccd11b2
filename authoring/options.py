"""What the commands have in common: finding the content, and a puzzle in it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import game
from audio_tools.shell import shell_word
from game.content.diagnostics import did_you_mean
from game.content.folder_limits import is_pack
from game.content.folders import PACK_FILE, bundled, default_content, files_in
from game.content.languages import Languages, advice_on_language
from game.content.unpacking import is_zip
from game.rules.pack_ids import BASE, unqualified

if TYPE_CHECKING:
    from game.content.expedition.sections import SectionFile
    from game.content.expedition.stages import StageFile
    from game.content.library import Content
    from game.content.puzzles import PuzzleFile

CONTENT_PROBLEM = 1
"""The exit status for a problem in the content. A wrong call gives 2."""

PACK_SCHEMAS = ".schemas"
"""A pack's copy of the schemas, for the editor. Its dot keeps it out of the zip."""

ContentOption = Annotated[
    Path | None,
    typer.Option(
        "--content",
        metavar="DIR",
        help="A content folder or a pack. [default: this pack, ./content or the bundled one]",
    ),
]
PackOption = Annotated[
    list[Path] | None,
    typer.Option("--pack", metavar="PATH", help="A pack to add to the content. Repeatable."),
]


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


FormatOption = Annotated[Format, typer.Option("--format", help="How to print.")]


def base_folder(content: Path | None, packs: Sequence[Path] | None) -> Path:
    """The content that was given, or else the default. It warns a designer who forgot to `cd`."""
    folder = content or _default_folder()
    if not (content or packs) and folder == bundled("content"):
        _note_packs_in(Path.cwd())
    return folder


@cache
def _note_packs_in(folder: Path) -> None:
    """Once, however often a command asks for its folder."""
    if packs := [path.parent.name for path in files_in(folder, f"*/{PACK_FILE}")]:
        commands = " or ".join(f"`cd {shell_word(name)}`" for name in packs)
        note = f"note: this is the game's own content; to work on a pack, first run {commands}"
        typer.echo(note, err=True)


def _default_folder() -> Path:
    """As the game's default, but a folder within a pack means that pack."""
    folder, here = default_content(), Path.cwd()
    if folder != bundled("content"):
        return folder
    for outer in (here, *here.parents):
        if is_pack(outer):
            return Path(os.path.relpath(outer))
        if os.path.lexists(outer / PACK_SCHEMAS / "pack.schema.json"):
            raise typer.BadParameter(
                f"{outer} was made as a pack, but has no {PACK_FILE}; put that file back, "
                "or copy one from a folder that `authoring new pack` makes"
            )
    return folder


def top_layer(content: Path | None, packs: list[Path] | None) -> Path:
    """The folder whose own files a command works on."""
    folder = base_folder(content, packs)
    return packs[-1] if packs and not (is_pack(folder) or is_zip(folder)) else folder


def check_writable(content: Path | None, packs: list[Path] | None) -> None:
    """A change to a zip's unpacked copy would be lost, and one to the package at an upgrade."""
    top = top_layer(content, packs)
    if is_zip(top):
        raise typer.BadParameter(f"{top} is a zip, which cannot be changed; unzip it first")
    if top.resolve().is_relative_to(Path(game.__file__).resolve().parent):
        raise typer.BadParameter(
            "this content is part of the installed package, and an upgrade would erase your work; "
            "start your own with `authoring init DIR` or `authoring new pack DIR`, "
            "and run this again in DIR"
        )


def playable_content(folder: Path | None, packs: list[Path] | None = None) -> Content:
    # Imported here, so that the voice commands and --help do not wait for all the rules.
    from game.content.library import BrokenContentError, load_content

    try:
        return load_content(base_folder(folder, packs), packs or ())
    except BrokenContentError as error:
        typer.echo(error, err=True)
        raise typer.Exit(CONTENT_PROBLEM) from None


def sections_named(name: str, content: Content) -> tuple[StageFile, list[SectionFile]] | None:
    """All the sections of the stage with this id, in order; or else the section with this id."""
    known = [id_ for file in content.stage_files for id_ in (file.stage.id, *file.sections)]
    name = content.layers.id_for(name, known)
    for file in content.stage_files:
        if file.stage.id == name:
            return file, sorted(file.sections.values(), key=lambda section: section.map.index)
    owner = next((file for file in content.stage_files if name in file.sections), None)
    return (owner, [owner.sections[name]]) if owner else None


def puzzle_named(name: str, content: Content, kinds: str) -> PuzzleFile:
    """By its id, or by its number. `kinds` names all that the command takes."""
    name = content.layers.id_for(name, [puzzle.id for puzzle in content.puzzles])
    for puzzle_file in content.puzzle_files:
        if name == puzzle_file.puzzle.id or name.lstrip("0") == str(puzzle_file.puzzle.number):
            return puzzle_file
    ids = [*(puzzle.id for puzzle in content.puzzles), *(stage.id for stage in content.stages)]
    guess = guess_at_id(name, ids, content)
    advice = guess or f"give an id, or a puzzle's number from 1 to {len(content.puzzles)}"
    raise typer.BadParameter(f'there is no {kinds} "{name}"; {advice}', param_hint="ID")


def guess_at_id(name: str, ids: Iterable[str], content: Content) -> str | None:
    """A "did you mean". A pack's own ids are compared as it writes them, without its prefix."""
    pack = BASE if "." in name else content.layers.top_pack
    return did_you_mean(name, (unqualified(pack, id_) for id_ in ids))


def checked_language(tag: str, languages: Languages, parameter: str = "--lang") -> str:
    if tag not in languages:
        message = f'there is no language "{tag}"; {advice_on_language(tag, languages)}'
        raise typer.BadParameter(message, param_hint=parameter)
    return tag
