"""Opens one entry of the packs folder. A zip is unpacked once, and its copy kept."""

import hashlib
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.content.diagnostics import ZIPS_BY_FOLDER, Location, Report
from game.content.folder_limits import is_pack
from game.content.folders import PACK_FILE, files_in, stamp_of
from game.content.pack_limits import PackRefusedError, data_files
from game.content.pack_status import InstalledPack, PackProblem, problem_from
from game.content.pack_zips import check_zip_size, unpack_zip
from game.content.packs import read_pack
from game.content.unpacking import is_zip
from game.installing.media import check_media
from game.platform.images import Images


def open_pack(
    path: Path, copies: Path, images: Images, shown_as: Path | None = None
) -> InstalledPack:
    """`copies` is the folder of unpacked zips. `shown_as` is the path for diagnostics to name."""
    report, pack, shown_as = Report(), InstalledPack(path), shown_as or path
    try:
        if is_zip(path):
            pack = _open_zip(path, shown_as, copies, images, report)
        else:
            folder = pack_folder_in(path)
            pack = _described(path, folder, report)
            if not report.errors:
                files = data_files(folder).values()
                pack = replace(pack, size=sum(file.stat().st_size for file in files))
                _check_media_once(folder, files, check_record_of(pack, copies), images, report)
    except PackRefusedError as refusal:
        report.error(Location(shown_as), refusal.code, str(refusal), refusal.help)
    except OSError:
        problem = PackProblem.CANNOT_WRITE if is_zip(path) else PackProblem.DAMAGED
        return replace(pack, problem=problem)
    errors = tuple(report.errors)
    return replace(pack, problem=problem_from(errors), errors=errors) if errors else pack


def pack_folder_in(folder: Path) -> Path:
    """Itself, or the one pack in it: Explorer's "Extract All" adds a folder around the zip's."""
    inner = [] if is_pack(folder) else files_in(folder, f"*/{PACK_FILE}")
    return inner[0].parent if len(inner) == 1 else folder


def check_record_of(pack: InstalledPack, copies: Path) -> Path:
    return copies.with_name("packs-checked") / f"pack-{pack.id}"


def _check_media_once(
    folder: Path, files: Iterable[Path], record: Path, images: Images, report: Report
) -> None:
    """Decoding is slow, so `record` keeps a digest of the files' stamps as they last passed."""
    digest = hashlib.sha256(repr(sorted(map(stamp_of, files))).encode()).digest()
    with suppress(OSError):
        if record.read_bytes() == digest:
            return
    check_media(folder, images, report)
    if not report.errors:
        with suppress(OSError):
            record.parent.mkdir(exist_ok=True)
            record.write_bytes(digest)


def _open_zip(
    path: Path, shown_as: Path, copies: Path, images: Images, report: Report
) -> InstalledPack:
    check_zip_size(path)
    status = path.stat()
    # Renaming changes none of these, so a dropped zip keeps the copy that it was checked by.
    stamp = f"{status.st_ino} {status.st_size} {status.st_mtime_ns}"
    folder = copies / hashlib.sha256(stamp.encode()).hexdigest()[:16]
    ZIPS_BY_FOLDER[folder] = shown_as
    if not folder.is_dir():
        copies.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="unfinished-", dir=copies) as staging:
            unfinished = Path(staging, "pack")
            unpack_zip(path, unfinished)
            ZIPS_BY_FOLDER[unfinished] = shown_as
            pack = _described(path, unfinished, report)
            if not report.errors:
                check_media(unfinished, images, report)
            if report.errors:
                return replace(pack, folder=None, size=status.st_size)
            try:
                unfinished.rename(folder)
            except OSError:
                # Another copy of the game, started at the same time, may have been quicker.
                if not folder.is_dir():
                    raise
    pack = _described(path, folder, report)
    return replace(pack, folder=folder, size=status.st_size)


def _described(path: Path, folder: Path, report: Report) -> InstalledPack:
    if pack := read_pack(folder, report):
        return InstalledPack(path, folder, pack.id, pack.version, pack.name)
    return InstalledPack(path)
