"""Lets a pack's zip stand wherever a folder does, by unpacking it until the process ends."""

import atexit
import os
from functools import cache
from pathlib import Path

from game.content.diagnostics import ZIPS_BY_FOLDER, Location, Report
from game.content.folders import stamp_of


def is_zip(path: Path) -> bool:
    """By its name, so that a damaged zip is reported as one."""
    return path.suffix.lower() == ".zip" and not os.path.isdir(path)  # noqa: PTH112


def as_folder(path: Path, report: Report) -> Path | None:
    """A zip's temporary copy, or None if it is refused. Any other path is returned as it is."""
    if not is_zip(path):
        return path
    from game.content.pack_limits import PackRefusedError
    from game.content.pack_zips import check_zip_size

    try:
        check_zip_size(path)
        folder = _unpacked(path.resolve(), stamp_of(path))
    except PackRefusedError as refusal:
        report.error(Location(path), refusal.code, str(refusal), refusal.help)
    except OSError as error:
        message = f"the zip cannot be unpacked into the temporary folder: {error.strerror}"
        report.error(Location(path), "unreadable", message, "make room on the disk")
    else:
        ZIPS_BY_FOLDER.setdefault(folder, path)
        return folder
    return None


@cache
def _unpacked(path: Path, stamp: tuple[int, ...]) -> Path:
    import shutil
    import tempfile

    from game.content.pack_zips import unpack_zip

    folder = Path(tempfile.mkdtemp(prefix="magnetism-pack-")).resolve()
    try:
        unpack_zip(path, folder)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
