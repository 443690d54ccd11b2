"""`authoring pack`."""

import json
import os
import tempfile
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from audio_tools.adopted import adopted_path, record_omitted_runs
from audio_tools.shell import shell_word
from authoring.options import CONTENT_PROBLEM
from authoring.phrasing import first_few, pluralize
from authoring.reporting import ReportFormat, written
from authoring.validate_command import JOBS
from game.content.diagnostics import ZIPS_BY_FOLDER, Location, Report
from game.content.folders import PACK_FILE
from game.content.pack_limits import PackRefusedError, data_files, own_files
from game.content.pack_zips import unpack_zip, write_zip
from game.content.packs import RELEASE, ContentPack, read_pack
from game.content.unpacking import is_zip
from game.platform.disk import flush_to_disk

MOST_NAMED = 5


def pack_command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A pack's folder.")],
    out: Annotated[
        Path,
        typer.Option("--out", metavar="FILE.zip", help="The zip to write. An old one is replaced."),
    ],
) -> None:
    """Validate a pack, and write the zip that families install."""
    from authoring.validation import validate

    if out.suffix.lower() != ".zip" or os.path.isdir(out):  # noqa: PTH112
        raise typer.BadParameter(
            f"{out} must be a file whose name ends in .zip", param_hint="--out"
        )
    if is_zip(folder):
        message = f"{folder} is a zip already; give the pack's folder, or check it with `validate`"
        raise typer.BadParameter(message, param_hint="DIR")
    pack = read_pack(folder, report := Report()) or _refuse(report)
    try:
        files = data_files(folder)
        report = validate(folder, jobs=JOBS)
        if report.errors:
            _refuse(report)
        _write(pack, files, out)
    except PackRefusedError as refusal:
        report.error(Location(folder), refusal.code, str(refusal), refusal.help)
        _refuse(report)
    except OSError as error:
        typer.echo(f"cannot write {out}: {error}", err=True)
        raise typer.Exit(CONTENT_PROBLEM) from None
    typer.echo(written(report, ReportFormat.TEXT))
    _tell_of_left_out(folder, {*files.values()}, out)
    size = f"{out.stat().st_size / 1000:,.0f} KB"
    typer.echo(f"wrote {out}: {pack.id} {pack.version}, {pluralize(len(files), 'file')}, {size}")
    typer.echo(
        f"next: drop it on the game's window, or run `magnetism-heroes --pack {shell_word(out)}`"
    )


def _refuse(report: Report) -> NoReturn:
    typer.echo(written(report, ReportFormat.TEXT))
    typer.echo("no zip was written")
    raise typer.Exit(CONTENT_PROBLEM)


def _write(pack: ContentPack, files: dict[str, Path], out: Path) -> None:
    """Beside the old zip first, and in its place only once the game would take it."""
    stamped = json.dumps({**pack.source.data, "release": RELEASE}, indent=2, ensure_ascii=False)
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=out.parent) as staging:
        unfinished, copy = Path(staging, "pack.zip"), Path(staging, "copy")
        omitted = _lists_of_omitted_runs(pack.folder, Path(staging, "lists"))
        write_zip(unfinished, {**files, **omitted, PACK_FILE: f"{stamped}\n".encode()})
        unpack_zip(unfinished, copy)
        ZIPS_BY_FOLDER[copy] = out
        if (report := _checked_as_installed(copy)).errors:
            _refuse(report)
        with unfinished.open("rb+") as file:
            flush_to_disk(file.fileno())
        unfinished.replace(out)


def _lists_of_omitted_runs(folder: Path, scratch: Path) -> dict[str, Path]:
    """One for each voice, so that the zip validates without the originals."""
    for voice in folder.glob("voice/*"):
        if adopted_path(voice).is_file():
            (copy := scratch / "voice" / voice.name).mkdir(parents=True)
            adopted_path(copy).write_bytes(adopted_path(voice).read_bytes())
            record_omitted_runs(copy)
    return {path.relative_to(scratch).as_posix(): path for path in scratch.rglob("*.txt")}


def _checked_as_installed(folder: Path) -> Report:
    """A file that the pack needs may be one that a zip does not carry."""
    from authoring.validation import validate
    from game.installing.media import check_media
    from game.platform.desktop.images import PillowImages

    report = validate(folder, quick=True)
    check_media(folder, PillowImages(), report)
    return report


def _tell_of_left_out(folder: Path, packed: set[Path], out: Path) -> None:
    others = (path for path in own_files(folder) if path not in packed)
    names = [
        path.relative_to(folder).as_posix() for path in others if path.resolve() != out.resolve()
    ]
    if names:
        typer.echo(f"left out, since the game does not read them: {first_few(names, MOST_NAMED)}")
