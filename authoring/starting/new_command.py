"""`authoring new`."""

from __future__ import annotations

import re
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import game
from authoring.live.subject import SubjectKind, subjects_in
from authoring.options import CONTENT_PROBLEM, ContentOption, PackOption, playable_content, quoted
from game.content.diagnostics import did_you_mean
from game.content.folders import default_content

if TYPE_CHECKING:
    from authoring.starting.drafts import DraftFile
    from game.content.library import Content
    from game.rules.magnets.puzzle import Kind

LONGEST_ID = 48
"""The schemas allow more, which leaves room for the id of a foe's fight."""

ID = re.compile(r"[a-z][a-z0-9_]*")
DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")
"""Windows cannot hold a file with one of these names."""


def new_command(
    kind: Annotated[
        SubjectKind, typer.Argument(metavar="KIND", help="puzzle, stage, encounter, unit or card.")
    ],
    name: Annotated[
        str, typer.Argument(metavar="ID", help="Lower-case letters, digits and _: old_well.")
    ],
    content: ContentOption = None,
    rescue: Annotated[
        str | None,
        typer.Option(metavar="KIND", help="Make the puzzle a rescue: bridge, ferry and so on."),
    ] = None,
    packs: PackOption = None,
) -> None:
    """Write a starting file that is valid and plays, with shipped art. Never overwrites."""
    _check_spelling(kind, name)
    if kind is SubjectKind.SECTION:
        advice = 'copy a file of sections/, and add its name to the "sections" of a stage'
        raise typer.BadParameter(f"a section has no starting file; {advice}", param_hint="KIND")
    folder = content or default_content()
    if folder.resolve().is_relative_to(Path(game.__file__).resolve().parent):
        raise typer.BadParameter(
            "this content is part of the installed package, and an upgrade would erase your work; "
            "start your own with `authoring init DIR`, and run this again in DIR",
            param_hint="--content",
        )

    from authoring.starting.drafts import drafts_of, new_rescue

    loaded = playable_content(folder)
    _check_free(name, loaded)
    if rescue is None:
        drafts = drafts_of(kind, name, loaded)
    else:
        drafts = [new_rescue(_rescue_kind(rescue, kind, loaded), name, loaded)]
    write_all(drafts, "id", "ID")
    for draft in drafts:
        typer.echo(f"wrote {draft.path}: {draft.about}")
    where = f" --content {quoted(content)}" if content else ""
    typer.echo(f"next: run `authoring play {name}{where}`, and edit while it runs")


def _check_spelling(kind: SubjectKind, name: str) -> None:
    if not ID.fullmatch(name):
        words = re.findall(r"[a-z0-9]+", name.lower().removesuffix(".json"))
        suggestion = "_".join(words if words and words[0][0].isalpha() else [kind, *words])
        problem = "an id is lower-case English letters, digits and _, and starts with a letter"
        problem += f'; "{suggestion}" would work' if words else ""
    elif len(name) > LONGEST_ID:
        problem = f"it has {len(name)} letters, and the most is {LONGEST_ID}"
    elif DEVICES.fullmatch(name):
        problem = "Windows allows no file of that name"
    else:
        return
    raise typer.BadParameter(f'"{name}" cannot be an id: {problem}', param_hint="ID")


def _rescue_kind(name: str, subject: SubjectKind, content: Content) -> Kind:
    kinds = {kind.value: kind for kind in content.rescues.kinds}
    if subject is not SubjectKind.PUZZLE:
        raise typer.BadParameter("only a puzzle can be a rescue", param_hint="--rescue")
    if name not in kinds:
        advice = did_you_mean(name, kinds) or "choose from " + ", ".join(kinds)
        raise typer.BadParameter(f'there is no rescue "{name}"; {advice}', param_hint="--rescue")
    return kinds[name]


def _check_free(name: str, content: Content) -> None:
    """Across kinds too, so that an id alone tells `play` and `preview` what is meant."""
    for subject, file in subjects_in(content).items():
        if subject.id == name:
            message = f'"{name}" is taken by the {subject.kind} in {file}; choose another id'
            raise typer.BadParameter(message, param_hint="ID")


def write_all(drafts: list[DraftFile], noun: str, parameter: str) -> None:
    """Writes every file, or none. If one exists, it asks for another `noun` as the `parameter`."""
    with ExitStack() as undo:
        for draft in drafts:
            try:
                with draft.path.open("x", encoding="utf-8", newline="\n") as file:
                    undo.callback(draft.path.unlink)
                    file.write(draft.text)
            except FileExistsError:
                message = f"{draft.path} exists already; choose another {noun}"
                raise typer.BadParameter(message, param_hint=parameter) from None
            except OSError as error:
                typer.echo(f"cannot write {draft.path}: {error.strerror}", err=True)
                raise typer.Exit(CONTENT_PROBLEM) from None
        undo.pop_all()
