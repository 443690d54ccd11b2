"""`authoring language export` and `import`."""

from pathlib import Path
from typing import Annotated

import typer

from authoring.options import (
    CONTENT_PROBLEM,
    ContentOption,
    PackOption,
    check_writable,
    checked_language,
    playable_content,
)
from game.content.diagnostics import Report

app = typer.Typer(
    help="Send a language's texts to translators as gettext PO, and take them back.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@app.command()
def export(
    tag: Annotated[str, typer.Argument(metavar="LANG", help="A language of the content.")],
    out: Annotated[Path, typer.Option("--out", metavar="FILE.po", help="The file to write.")],
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Write every text, with its translation so far, for a translator."""
    from authoring.languages.po_writing import po_of
    from authoring.languages.saving import save_files

    if out.exists() and not force:
        message = f"{out} exists, and may hold work that is not imported yet; add --force"
        raise typer.BadParameter(message, param_hint="--out")
    loaded = playable_content(content, packs)
    language = loaded.languages[checked_language(tag, loaded.languages, "LANG")]
    save_files({out: po_of(loaded, language)})


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE.po", exists=True, dir_okay=False)],
    tag: Annotated[
        str | None, typer.Option("--lang", metavar="TAG", help="[default: the file's own]")
    ] = None,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Take a file's translations into the content, or its top pack. With any error, take none."""
    from authoring.languages.importing import OUTCOMES, PoImport
    from authoring.languages.po_reading import read_po_file
    from authoring.languages.saving import save_files

    loaded, report = playable_content(content, packs), Report()
    check_writable(content, packs)
    files, summary = {}, ""
    if po := read_po_file(file, report):
        if not (tag := tag or po.tag):
            raise typer.BadParameter("the file names no language; give it", param_hint="--lang")
        language = loaded.languages[checked_language(tag, loaded.languages)]
        files = (taken := PoImport(loaded, language, po, report)).changed_files()
        summary = f"{tag}: " + ", ".join(f"{taken.counts[each]} {each}" for each in OUTCOMES)
    for found in report.diagnostics:
        typer.echo(found, err=True)
    if report.errors:
        typer.echo("nothing was imported", err=True)
        raise typer.Exit(CONTENT_PROBLEM)
    save_files(files)
    typer.echo(summary)
