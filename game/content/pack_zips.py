"""Reads and writes a pack's zip. A zip comes from a stranger, so all of it is checked first."""

import io
import stat
import struct
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.content.folders import PACK_FILE
from game.content.pack_limits import (
    LARGEST_PACK,
    MEGABYTE,
    MOST_FILES,
    PackRefusedError,
    check_files,
    composed_name,
    is_data,
    repeated,
    too_large,
)

LARGEST_ZIP = LARGEST_PACK + 10 * MEGABYTE
LARGEST_DIRECTORY = 4 * MEGABYTE
"""Of the zip's list of entries, which `zipfile` reads whole and makes an object for each of."""
MOST_ENTRIES, DEEPEST = 4 * MOST_FILES, 20
"""Folders and litter count too: Finder adds an entry for each file."""
CHUNK = 2**18

NAME_ENCODINGS = ("utf-8", "cp949")
"""For names without the UTF-8 flag: Finder's, and Korean Explorer's. Any other is read as CP437."""
ENCRYPTED_FLAG, UNIX = 0x1, 3
DAMAGE = (
    *(BadZipFile, zlib.error, struct.error, EOFError),
    *(ValueError, OverflowError, NotImplementedError, OSError),
)
ZIP_AGAIN = "make the zip with `authoring pack`"


class BoundedReader(io.BufferedReader):
    """Only the list of entries is read in one piece larger than `CHUNK`."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > LARGEST_DIRECTORY:
            raise too_large(f"the zip lists far more than {MOST_FILES:,} files")
        return super().read(size)


def unpack_zip(path: Path, folder: Path) -> None:
    """Writes the pack's data files into a folder, which need not exist.

    Raises `PackRefusedError` before it writes anything, or `OSError` if it cannot write.
    """
    with _opened(path) as archive:
        entries = _pack_entries(archive.infolist())
        if sum(entry.compress_size for entry in entries.values()) > path.stat().st_size:
            raise _damaged("its entries overlap")
        for name, entry in entries.items():
            if sum(map(len, _chunks(archive, entry))) != entry.file_size:
                raise _damaged(f'"{name}" is not of the size that the zip states')
        for name, entry in entries.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.writelines(_chunks(archive, entry))


def is_whole_copy(folder: Path, path: Path) -> bool:
    """Whether each file of an unpacked zip is there, at its size."""
    try:
        with _opened(path) as archive:
            entries = _pack_entries(archive.infolist()).items()
            return all((folder / name).stat().st_size == each.file_size for name, each in entries)
    except (PackRefusedError, OSError):
        return False


def write_zip(path: Path, files: Mapping[str, Path | bytes]) -> None:
    """The same files give the same bytes, whatever their dates and permissions."""
    with ZipFile(path, "w") as archive:
        for name, source in sorted(files.items()):
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = UNIX, (stat.S_IFREG | 0o644) << 16
            data = source if isinstance(source, bytes) else source.read_bytes()
            archive.writestr(entry, data, ZIP_DEFLATED)


def check_zip_size(path: Path) -> None:
    try:
        status = path.stat()
    except FileNotFoundError:
        raise PackRefusedError("not-content", "there is no such zip", "check the name") from None
    except OSError as error:
        raise _unopened(error) from None
    if not stat.S_ISREG(status.st_mode):
        raise PackRefusedError("not-content", "this is not a file", ZIP_AGAIN)
    if status.st_size > LARGEST_ZIP:
        raise too_large(f"the zip is over {LARGEST_ZIP // MEGABYTE} MB")


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    check_zip_size(path)
    try:
        file = BoundedReader(io.FileIO(path))
    except OSError as error:
        raise _unopened(error) from None
    with file:
        try:
            archive = _with_names_decoded(file)
        except DAMAGE:
            raise _damaged("it is cut short, or is not a zip") from None
        with archive:
            yield archive


def _with_names_decoded(file: BoundedReader) -> ZipFile:
    for encoding in NAME_ENCODINGS:
        with suppress(UnicodeDecodeError):
            return ZipFile(file, metadata_encoding=encoding)
    return ZipFile(file)


def _pack_entries(listed: list[ZipInfo]) -> dict[str, ZipInfo]:
    """The data files, by their names within the pack: without any folder that wraps it."""
    if len(listed) > MOST_ENTRIES:
        raise too_large(f"the zip lists far more than {MOST_FILES:,} files")
    for entry in listed:
        if entry.orig_filename.count("/") > DEEPEST:
            raise too_large(f"the zip's folders nest more than {DEEPEST} deep")
        _check_stays_inside(entry)
    named = ((PurePosixPath(entry.orig_filename), entry) for entry in listed)
    data = [(name, entry) for name, entry in named if is_data(name) and not entry.is_dir()]
    root = _root_among({name.parent for name, _ in data if name.name == PACK_FILE})
    entries: dict[str, ZipInfo] = {}
    for name, entry in data:
        if name != root and name.is_relative_to(root):
            _check_can_be_read(entry)
            within = composed_name(name.relative_to(root))
            if entries.setdefault(within, entry) is not entry:
                raise repeated(within)
    check_files({name: entry.file_size for name, entry in entries.items()})
    return entries


def _root_among(folders: set[PurePosixPath]) -> PurePosixPath:
    if not folders:
        raise PackRefusedError(
            "not-content", f"this zip is not a pack: it has no {PACK_FILE}", ZIP_AGAIN
        )
    root = min(folders, key=lambda folder: len(folder.parts))
    if not all(folder.is_relative_to(root) for folder in folders):
        raise PackRefusedError("not-content", "this zip holds several packs", "zip each by itself")
    return root


def _check_stays_inside(entry: ZipInfo) -> None:
    name = entry.orig_filename
    on_windows = PureWindowsPath(name)
    if on_windows.anchor or ".." in on_windows.parts:
        problem = "is a path outside the pack"
    elif "\\" in name:
        problem = "has a backslash, which a name in a zip may not"
    elif stat.S_ISLNK(entry.external_attr >> 16):
        problem = "is a link, which could lead outside the pack"
    else:
        return
    raise PackRefusedError("outside-folder", f'"{name}" {problem}', ZIP_AGAIN)


def _check_can_be_read(entry: ZipInfo) -> None:
    """`zipfile` bounds the memory that Deflate takes, but not that of bzip2 or LZMA."""
    if entry.flag_bits & ENCRYPTED_FLAG:
        raise PackRefusedError("unreadable", "the zip has a password", ZIP_AGAIN)
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        message = f'"{entry.filename}" is compressed by a method other than Deflate'
        raise PackRefusedError("unreadable", message, ZIP_AGAIN)


def _chunks(archive: ZipFile, entry: ZipInfo) -> Iterator[bytes]:
    """`zipfile` stops at the stated size, and then compares the checksum."""
    try:
        with archive.open(entry) as file:
            while chunk := file.read(CHUNK):
                yield chunk
    except DAMAGE:
        raise _damaged(f'"{entry.filename}" cannot be unpacked') from None


def _damaged(how: str) -> PackRefusedError:
    return PackRefusedError("unreadable", f"the zip is damaged: {how}", "get a new copy of it")


def _unopened(error: OSError) -> PackRefusedError:
    message = f"the zip cannot be read: {error.strerror}"
    return PackRefusedError("unreadable", message, "see that you may open it")
