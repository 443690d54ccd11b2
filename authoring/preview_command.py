"""`authoring preview`. Drawing is imported only when it runs, to keep the other commands quick."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from authoring.options import (
    CONTENT_PROBLEM,
    ContentOption,
    PackOption,
    checked_language,
    guess_at_id,
    playable_content,
    puzzle_named,
)
from game.content.diagnostics import Report, did_you_mean
from game.content.words import Language

if TYPE_CHECKING:
    from authoring.preview_subjects import PreviewSubject, Subjects
    from game.content.library import Content

SMALLEST, LARGEST = (720, 540), (5120, 2880)


def preview_command(
    out: Annotated[Path, typer.Option("--out", metavar="FILE.png", help="The picture to write.")],
    name: Annotated[
        str | None, typer.Argument(metavar="ID", help="An id, KIND:ID, or a puzzle's number.")
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help="Contact sheets: FILE.png, FILE-2.png and so on.")
    ] = False,
    yaw: Annotated[
        int, typer.Option(min=-360, max=360, help="Degrees to turn from the first view.")
    ] = 0,
    size: Annotated[str, typer.Option(metavar="WxH", help="The window's size.")] = "1280x720",
    language: Annotated[str, typer.Option("--lang", metavar="TAG")] = Language.KOREAN.value,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Draw a puzzle, stage, section, unit, card, theme, prop or scenery, showing no window."""
    if every == (name is not None):
        raise typer.BadParameter("give either an ID or --all")
    if out.suffix.lower() != ".png":
        raise typer.BadParameter("the name must end in .png", param_hint="--out")
    pixels, loaded = _pixels(size), playable_content(content, packs)
    checked_language(language, loaded.languages)

    from authoring.preview_subjects import subjects_of

    subjects = subjects_of(loaded, report := Report())
    for problem in report.errors:
        typer.echo(problem, err=True)
    subject = _subject_named(name, subjects, loaded) if name is not None else None

    from authoring.offscreen import OffscreenRenderer
    from authoring.preview import contact_sheets, picture_of
    from game.platform.desktop.opening import NoWindowError

    try:
        renderer = OffscreenRenderer(loaded, pixels, language)
        pictures = (
            [picture_of(subject, renderer, yaw)]
            if subject
            else contact_sheets(subjects, renderer, yaw)
        )
        for number, picture in enumerate(pictures, start=1):
            path = out if number == 1 else out.with_stem(f"{out.stem}-{number}")
            path.parent.mkdir(parents=True, exist_ok=True)
            picture.save(path)
            typer.echo(path)
    except (NoWindowError, OSError) as error:
        typer.echo(f"cannot make {out}: {error}", err=True)
        raise typer.Exit(CONTENT_PROBLEM) from None


def _subject_named(name: str, subjects: Subjects, content: Content) -> PreviewSubject:
    known = subjects.by_name()
    kind, colon, typed = name.rpartition(":")
    ids = {each.removeprefix(kind + colon) for each in known if each.startswith(kind + colon)}
    if (id_ := content.layers.id_for(typed, ids)) in ids:
        return known[kind + colon + id_]
    bare = (each for each in ids if ":" not in each)
    guess = guess_at_id(typed, bare, content) if ids else did_you_mean(kind, subjects._fields)
    if guess and not name.isdigit():
        raise typer.BadParameter(f'nothing is called "{name}"; {guess}', param_hint="ID")
    return puzzle_named(name, content, "puzzle, stage, unit, card, theme, prop or scenery").puzzle


def _pixels(size: str) -> tuple[int, int]:
    if match := re.fullmatch(r"([0-9]{1,4})x([0-9]{1,4})", size):
        width, height = map(int, match.groups())
        if SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]:
            return width, height
    bounds = "from {}x{} to {}x{}".format(*SMALLEST, *LARGEST)
    raise typer.BadParameter(f"give a size such as 1280x720, {bounds}", param_hint="--size")
