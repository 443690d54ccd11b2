"""`authoring battle`. It imports the rules only when run, so that other commands start fast."""

from pathlib import Path
from typing import Annotated

import typer

from authoring.options import (
    CONTENT_PROBLEM,
    ContentOption,
    Format,
    FormatOption,
    PackOption,
    base_folder,
)


def battle_command(
    path: Annotated[Path, typer.Argument(metavar="FILE", help="A scenario file.")],
    form: FormatOption = Format.TEXT,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Print a scenario's timeline, and fail if it is not what the file expects."""
    from authoring.timeline import run_scenario

    if not run_scenario(path, base_folder(content, packs), form, packs or ()):
        raise typer.Exit(CONTENT_PROBLEM)
