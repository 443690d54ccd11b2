"""`authoring uses`, `authoring mv` and `authoring rm`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from authoring.new_ids import check_spelling
from authoring.options import (
    CONTENT_PROBLEM,
    ContentOption,
    PackOption,
    base_folder,
    check_writable,
)
from authoring.phrasing import pluralize
from authoring.renaming.choosing import kind_and_name, things_named, things_to_change, unknown_id
from authoring.renaming.file_changes import FileChanges, applying
from authoring.renaming.index import ContentIndex, read_index
from authoring.renaming.kinds import ASSET_KINDS
from authoring.renaming.moving import changes_to_rename
from authoring.renaming.obstacles import NAMED_BY_CODE_MESSAGE, ChangeRefusedError, listed
from authoring.renaming.removing import changes_to_remove
from game.content.diagnostics import shown_path
from game.content.library import BrokenContentError
from game.rules.pack_ids import unqualified

ID_HELP = "An id. Write KIND:ID, as in stage:outskirts, if two kinds have it."
IdArgument = Annotated[str, typer.Argument(metavar="ID", help=ID_HELP)]
KindOption = Annotated[
    str | None, typer.Option("--kind", metavar="KIND", help="puzzle, stage, unit, trait and so on.")
]


def uses_command(
    typed: IdArgument,
    kind: KindOption = None,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """List each place that names a puzzle, a foe, a card or anything else with an id."""
    kind, name = kind_and_name(typed, kind)
    with _reporting_problems():
        index = read_index(base_folder(content, packs), packs or ())
    things = things_named(index, kind, name)
    for thing in things:
        _print_uses(index, thing.kind, thing.id, f"{thing}, in {shown_path(thing.file)}")
        if thing.is_named_by_code:
            typer.echo(NAMED_BY_CODE_MESSAGE)
    assets = [
        (each.kind, each.id)
        for each in index.references
        if each.kind in ASSET_KINDS and kind in (None, each.kind)
        if name in (each.id, unqualified(index.top_pack, each.id))
    ]
    for its_kind, id_ in dict.fromkeys(assets):
        _print_uses(index, its_kind, id_, f'the {its_kind} "{id_}"')
    if not things and not assets:
        if kind not in ASSET_KINDS:
            raise unknown_id(index, kind, name)
        typer.echo(f'no file names a {kind} "{name}"')


def mv_command(
    old: Annotated[str, typer.Argument(metavar="OLD", help=ID_HELP)],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Lower-case letters, digits and _.")],
    kind: KindOption = None,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Rename a thing everywhere, and record its former id so that saves follow."""
    kind, name = kind_and_name(old, kind)
    with _reporting_problems():
        index = _writable_index(content, packs)
        things = things_to_change(index, kind, name)
        new = unqualified(index.top_pack, new.removeprefix(f"{things[0].kind}:"))
        check_spelling(things[0].kind, new, "NEW")
        _apply(changes_to_rename(index, dict.fromkeys(things, new)), index)
    typer.echo(f'renamed {" and ".join(map(str, things))} to "{new}"')


def rm_command(
    typed: IdArgument,
    kind: KindOption = None,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Delete a thing that nothing needs, or list what is in the way."""
    kind, name = kind_and_name(typed, kind)
    with _reporting_problems():
        index = _writable_index(content, packs)
        things = things_to_change(index, kind, name)
        # A stage's roster stays if another stage has it too.
        things[1:] = (each for each in things[1:] if len(index.uses_of(each.kind, each.id)) == 1)
        _apply(changes_to_remove(index, things), index)
    typer.echo(f"removed {' and '.join(map(str, things))}")


@contextmanager
def _reporting_problems() -> Iterator[None]:
    try:
        yield
    except BrokenContentError as error:
        message = f"{error}\nfix these errors first: a broken file hides what it names"
    except ChangeRefusedError as error:
        message = f"{error}\nnothing was changed"
    except OSError as error:
        message = f"cannot change {error.filename or 'the content'}: {error.strerror}"
    else:
        return
    typer.echo(message, err=True)
    raise typer.Exit(CONTENT_PROBLEM)


def _print_uses(index: ContentIndex, kind: str, id_: str, heading: str) -> None:
    lines = listed(index.uses_of(kind, id_)).splitlines()
    typer.echo("\n".join([f"{heading}: {pluralize(len(lines), 'reference')}", *lines]))


def _writable_index(content: Path | None, packs: list[Path] | None) -> ContentIndex:
    check_writable(content, packs)
    return read_index(base_folder(content, packs), packs or ())


def _apply(changes: FileChanges, index: ContentIndex) -> None:
    """Undoes the changes unless the content still loads. Prints them, and any new warnings."""
    layers = index.layers
    with applying(changes, layers.top):
        try:
            after = read_index(layers.base, layers.pack_folders)
        except BrokenContentError as error:
            raise ChangeRefusedError(f"that would leave these errors:\n{error}") from None
    for path in changes.paths:
        if path in changes.moved:
            typer.echo(f"moved {path} to {changes.moved[path]}")
        else:
            typer.echo(f"{'deleted' if path in changes.deleted else 'wrote'} {path}")
    known = {
        (changes.moved.get(each.place.file, each.place.file), each.code)
        for each in index.report.diagnostics
    }
    for warning in after.report.diagnostics:
        if (warning.place.file, warning.code) not in known:
            typer.echo(warning)
