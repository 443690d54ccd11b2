"""`authoring rescues`. The rules are imported only when it runs."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from authoring.options import CONTENT_PROBLEM, ContentOption, Format, PackOption, playable_content
from authoring.phrasing import pluralize
from authoring.starting.filling import write_all

if TYPE_CHECKING:
    from game.content.library import Content
    from game.rules.magnets.objectives.rescue import Rescue


def rescues_command(
    count: Annotated[int, typer.Option(min=1, max=100_000, help="How many to draw.")] = 16,
    seed: Annotated[int, typer.Option(help="The same seed draws the same rescues.")] = 0,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            file_okay=False,
            help="Write them as puzzle files, numbered to follow the content's. Never overwrites.",
        ),
    ] = None,
    output: Annotated[Format, typer.Option("--format")] = Format.TEXT,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Draw rescues from all kinds and levels, as the game generates them."""
    from game.rules.rescues.generator import draw_rescues

    loaded = playable_content(content, packs)
    rescues = [puzzle.rescue for puzzle in draw_rescues(loaded.rescues, count, seed)]
    if out:
        _write(rescues, out, loaded)
    if output is Format.JSON:
        typer.echo(json.dumps({"rescues": [_as_json(rescue) for rescue in rescues]}))
        return
    for rescue in rescues:
        typer.echo(in_a_line(rescue))
    if out:
        typer.echo(f"wrote {pluralize(count, 'file')} in {out}; they belong in stages/puzzle/")


def in_a_line(rescue: Rescue) -> str:
    """Such as "ferry, level 2, seats 10, taken 6, from [7]: 6 + 4 = 10"."""
    given = "".join(f"{key} {number}, " for key, number in rescue.given.items())
    kind, start = rescue.puzzle.kind, list(rescue.puzzle.start)
    return f"{kind}, level {rescue.level}, {given}from {start}: {rescue.sum.text}"


def _as_json(rescue: Rescue) -> dict[str, object]:
    kind, start = rescue.puzzle.kind, rescue.puzzle.start
    return {"kind": kind, "level": rescue.level, "start": start, "answer": rescue.answer[0]}


def _write(rescues: list[Rescue], folder: Path, content: Content) -> None:
    from authoring.starting.drafts import LAST_ORDER, rescue_drafts

    if len(rescues) > (room := LAST_ORDER - len(content.puzzles)):
        message = f"puzzles are numbered up to {LAST_ORDER}, so there is room for {room} more"
        raise typer.BadParameter(message, param_hint="--count")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        typer.echo(f"cannot make {folder}: {error.strerror}", err=True)
        raise typer.Exit(CONTENT_PROBLEM) from None
    write_all(rescue_drafts(rescues, folder, content), "folder", "--out")
