"""Writes a language's files: all of them, or none."""

from collections.abc import Mapping
from pathlib import Path

import typer

from audio_tools.atomic_write import write_atomically
from audio_tools.errors import VoiceError
from authoring.options import CONTENT_PROBLEM


def save_files(files: Mapping[Path, bytes]) -> None:
    try:
        write_atomically(files)
    except (VoiceError, OSError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(CONTENT_PROBLEM) from None
    for path in files:
        typer.echo(f"wrote {path}")
