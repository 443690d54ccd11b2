"""`authoring init`."""

import os
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from audio_tools.adopted import record_omitted_runs
from audio_tools.shell import shell_word
from authoring.options import CONTENT_PROBLEM
from game.content.folders import bundled, is_litter
from game.content.voice import voice_folder
from game.content.words import Language

PARTS = ("schemas", "content")
"""Side by side, which is where each file's `$schema` looks."""


def init_command(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="Where content/ and schemas/ are to go.")
    ],
) -> None:
    """Start a folder of your own, with a copy of the game's content and schemas."""
    if os.path.lexists(folder) and not os.path.isdir(folder):  # noqa: PTH112
        raise typer.BadParameter(f"{folder} is a file, not a folder", param_hint="DIR")
    for part in reversed(PARTS):
        if os.path.lexists(folder / part):
            message = f"{folder / part} exists already, and is left as it is; choose another folder"
            raise typer.BadParameter(message, param_hint="DIR")
    try:
        _make(folder)
    except OSError as error:
        typer.echo(f"cannot make {folder}: {error.strerror}; nothing was left there", err=True)
        raise typer.Exit(CONTENT_PROBLEM) from None
    typer.echo(f"wrote {folder / 'content'}, and {folder / 'schemas'} for your editor")
    cd_first = "" if folder.resolve() == Path.cwd() else f"`cd {shell_word(folder)}`, then "
    typer.echo(f"next: run {cd_first}`authoring new puzzle my_puzzle`")


def _make(folder: Path) -> None:
    """Copies to a temporary folder and then renames, so that a power cut leaves no half copy."""
    # Listed first, so that a target inside the bundled folder is not copied into itself.
    files = {Path(part, name): bundled(part) / name for part in PARTS for name in _names_in(part)}
    with ExitStack() as undo:
        for each in (*reversed(folder.parents), folder):
            if not each.is_dir():
                each.mkdir()
                undo.callback(each.rmdir)
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder) as staging:
            for name, source in files.items():
                Path(staging, name).parent.mkdir(parents=True, exist_ok=True)
                # Permissions are not copied: an installed package may be read-only.
                shutil.copyfile(source, Path(staging, name))
            for language in Language:
                record_omitted_runs(voice_folder(Path(staging, "content"), language))
            for part in PARTS:
                Path(staging, part).rename(folder / part)
                undo.callback(shutil.rmtree, folder / part)
        undo.pop_all()


def _names_in(part: str) -> list[Path]:
    """As in a wheel: without the voices' originals."""
    root = bundled(part)
    names = (path.relative_to(root) for path in root.rglob("*") if path.is_file())
    return [name for name in names if not is_litter(name) and "generated" not in name.parts]
