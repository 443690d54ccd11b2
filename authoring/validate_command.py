"""`authoring validate`. It imports the checks only when run, so that other commands start fast."""

import gc
import os
import time
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from authoring.focus import Focus
from authoring.options import CONTENT_PROBLEM, ContentOption, PackOption, base_folder
from authoring.reporting import ReportFormat, written
from game.content.diagnostics import Report
from game.content.folder_limits import check_folder, is_content
from game.content.unpacking import is_zip

JOBS = min(os.cpu_count() or 1, 8)
OBJECTS_BETWEEN_COLLECTIONS = 200_000
"""Checking makes many objects and little garbage, so collecting often only costs time."""


def validate_command(
    path: Annotated[
        Path | None,
        typer.Argument(help="A content folder, a pack or its zip, or one file within it."),
    ] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Check only syntax, references and puzzles.")
    ] = False,
    style: Annotated[
        ReportFormat, typer.Option("--format", help="How to print.")
    ] = ReportFormat.TEXT,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    watch: Annotated[
        bool, typer.Option("--watch", help="Check again at each save, until Ctrl-C.")
    ] = False,
    release: Annotated[
        bool, typer.Option("--release", help="Fail on draft voices and unrecorded assets.")
    ] = False,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Prove that the game can load the content, and that it can be finished."""
    if quick and release:
        raise typer.BadParameter("--release needs the checks that --quick leaves out")
    path = _path_to_check(path, content, packs)
    if watch and any(map(is_zip, (path, *path.parents))):
        raise typer.BadParameter(
            "a zip is not edited: watch the pack's folder", param_hint="--watch"
        )
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    if content and not is_content(content) and not is_zip(content):
        check_folder(content, report := Report())
        typer.echo(written(report, style))
    elif watch and is_content((focus := Focus.on(path, packs or ())).folder):
        # One core is left free for checking the next save.
        report = _watch(focus, style, max(JOBS - 1, 1), quick=quick, release=release)
    else:
        from authoring.validation import validate

        report = validate(path, quick=quick, release=release, jobs=JOBS, packs=packs or ())
        typer.echo(written(report, style))
    if report.diagnostics if strict else report.errors:
        raise typer.Exit(CONTENT_PROBLEM)


def _path_to_check(path: Path | None, content: Path | None, packs: list[Path] | None) -> Path:
    """When both are given, the path may be relative to the content folder."""
    if path and content and is_zip(content):
        return path if path.is_relative_to(content) else content / path
    if path is None or content is None or not is_content(content):
        return path or base_folder(content, packs)
    folder = os.path.realpath(content)
    for candidate in (path, content / path):
        is_inside = Path(os.path.realpath(candidate)).is_relative_to(folder)
        if is_inside and (candidate is path or os.path.lexists(candidate)):
            return candidate
    raise typer.BadParameter(f"{path} is not in {content}", param_hint="--content")


def _watch(focus: Focus, style: ReportFormat, jobs: int, *, quick: bool, release: bool) -> Report:
    """Prints a report at each save until Ctrl-C, and returns the last one."""
    from authoring.revalidation import watch_updates
    from authoring.validation import inspections

    report = Report()
    updates = watch_updates(
        focus.folder, partial(inspections, focus, quick=quick, release=release), jobs
    )
    try:
        with closing(updates), suppress(KeyboardInterrupt):
            for report, unproven in updates:
                typer.echo(f"--- {time.strftime('%X')}, watching {focus.part}", err=True)
                typer.echo(written(report, style, unproven))
    except OSError as error:
        typer.echo(f"cannot go on watching {focus.folder}: {error}", err=True)
        raise typer.Exit(CONTENT_PROBLEM) from None
    return report
