"""The packs folder: what is in it, and adding, switching and removing a pack.

What opens zips is imported only when there is a pack, so that a start with none is no slower.
"""

import os
import shutil
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from game.content.diagnostics import Report
from game.content.folder_limits import check_links, is_pack
from game.content.folders import files_in
from game.content.library import BrokenContentError, Content, load_content
from game.content.pack_status import PROBLEMS_BY_CODE, InstalledPack, PackProblem
from game.content.unpacking import is_zip
from game.platform.disk import flush_to_disk
from game.platform.images import Images

UNFINISHED = ".unfinished-"
"""Begins the name of what is on its way into the packs folder, or out of it."""


class PacksFolder:
    """`content` is the game with every pack that is on and works. Each change loads it again."""

    def __init__(
        self,
        data_dir: Path,
        images: Images,
        base: Path,
        given: Sequence[Path] = (),
        load_alone: Callable[[Path], Content] | None = None,
    ) -> None:
        """Raises `BrokenContentError` only for the base, or for a pack that is `given`.

        `load_alone` is a quicker way to load the base when there is no pack at all.
        """
        self.path = data_dir.absolute() / "packs"
        self._copies = self.path.with_name("packs-unpacked")
        self._switches = self.path.with_name("packs-off")
        self._images, self._base, self._given = images, base, given
        self.packs: tuple[InstalledPack, ...] = ()
        if installed := self._opened():
            self._load(installed)
            self._unpack_damaged_copies_again()
        else:
            self.content = (
                load_alone(base) if load_alone and not given else load_content(base, given)
            )
        self.remove_stale_files()

    def add(self, source: Path) -> InstalledPack:
        """Keeps a zip, or a folder as a zip, if it loads beside the others. If not, says why."""
        from game.content.pack_limits import PackRefusedError

        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(
                prefix=UNFINISHED, dir=self.path, ignore_cleanup_errors=True
            ) as staging:
                incoming = Path(staging, "pack.zip")
                _copy_as_zip(source, incoming)
                return self._add_zip(incoming, source)
        except PackRefusedError as refusal:
            return InstalledPack(source, problem=PROBLEMS_BY_CODE[refusal.code])
        except OSError:
            return InstalledPack(source, problem=PackProblem.CANNOT_WRITE)
        except BrokenContentError:
            return InstalledPack(source, problem=PackProblem.CLASHES)

    def switch(self, pack: InstalledPack, on: bool) -> None:
        """Raises `OSError`."""
        if on:
            self._switch_of(pack).unlink(missing_ok=True)
        else:
            self._switches.mkdir(exist_ok=True)
            self._switch_of(pack).touch()
        self._load(self._opened())

    def remove(self, pack: InstalledPack) -> None:
        """Raises `OSError`. A folder is renamed first, so that a kill leaves no half of it."""
        from game.installing.opening import check_record_of

        if pack.path.is_dir() and not pack.path.is_symlink():
            with tempfile.TemporaryDirectory(
                prefix=UNFINISHED, dir=self.path, ignore_cleanup_errors=True
            ) as staging:
                pack.path.rename(Path(staging, "pack"))
        else:
            pack.path.unlink(missing_ok=True)
        if [each.id for each in self.packs].count(pack.id) == 1:
            for leftover in (self._switch_of(pack), check_record_of(pack, self._copies)):
                with suppress(OSError):
                    leftover.unlink()
        self._load(self._opened())

    def refresh(self) -> None:
        """Takes up what has been put in the folder by hand, or taken out."""
        if self._listing() != self._listed:
            self._load(self._opened())

    def remove_stale_files(self) -> None:
        """Call it only once no scene uses earlier content, whose files may be among them."""
        in_use = {pack.folder for pack in self.packs}
        with suppress(OSError):
            for path in (*self._copies.glob("*"), *self.path.glob(f"{UNFINISHED}*")):
                if path not in in_use:
                    self._remove_copy(path)

    def _add_zip(self, incoming: Path, source: Path) -> InstalledPack:
        from game.installing.loading import load_with_packs, version_order
        from game.installing.opening import open_pack

        new = open_pack(incoming, self._copies, self._images, source)
        if new.problem or not new.folder:
            return replace(new, path=source)
        self.refresh()
        same = [pack for pack in self.packs if pack.id == new.id]
        others = [pack for pack in self.packs if pack.id != new.id]
        working = [pack for pack in others if pack.is_loaded]
        loaded = load_with_packs(self._base, self._given, [*working, new])
        *beside, new = loaded.packs
        if not new.problem and any(pack.problem for pack in beside):
            new = replace(new, problem=PackProblem.CLASHES)
        if any(not old.problem and version_order(old) > version_order(new) for old in same):
            new = replace(new, problem=new.problem or PackProblem.OLDER)
        if new.problem:
            self._remove_copy(new.folder or incoming)
            return replace(new, path=source)

        # A folder with the same id is left, since it may be somebody's only copy of their work.
        zips = [old.path for old in same if is_zip(old.path)]
        new = replace(new, path=zips[0] if zips else self._free_path(new.id))
        self._switch_of(new).unlink(missing_ok=True)
        incoming.replace(new.path)
        for path in zips[1:]:
            with suppress(OSError):
                path.unlink()
        left = (old for old in same if old.path not in zips)
        superseded = (replace(old, is_on=True, problem=PackProblem.SUPERSEDED) for old in left)
        self.content, self._listed = loaded.content, self._listing()
        self.packs = _in_order([*others, *superseded, new])
        return new

    def _free_path(self, id_: str) -> Path:
        """No id makes a name that Windows keeps for a device, such as `con.zip`."""
        paths = (self.path / f"{id_}-pack{number or ''}.zip" for number in count())
        return next(path for path in paths if not os.path.lexists(path))

    def _listing(self) -> dict[Path, tuple[int, int]]:
        """Each zip and folder with its date and size, the oldest first."""
        stamps = {}
        with suppress(OSError):
            for path in files_in(self.path, "*"):
                with suppress(OSError):
                    if is_zip(path) or (path.is_dir() and path.name != "__MACOSX"):
                        status = path.stat()
                        stamps[path] = status.st_mtime_ns, status.st_size
        return dict(sorted(stamps.items(), key=lambda item: item[1]))

    def _opened(self) -> list[InstalledPack]:
        self._listed = self._listing()
        if not self._listed:
            return []
        from game.installing.opening import open_pack

        packs = (open_pack(path, self._copies, self._images) for path in self._listed)
        return [replace(p, is_on=not os.path.lexists(self._switch_of(p))) for p in packs]

    def _load(self, installed: Sequence[InstalledPack]) -> None:
        from game.installing.loading import load_with_packs

        loaded = load_with_packs(self._base, self._given, installed)
        self.content, self.packs = loaded.content, _in_order(loaded.packs)

    def _unpack_damaged_copies_again(self) -> None:
        """A power cut soon after unpacking can leave a copy with empty files."""
        from game.content.pack_zips import is_whole_copy

        broken = (pack for pack in self.packs if pack.errors and is_zip(pack.path))
        damaged = [p.folder for p in broken if p.folder and not is_whole_copy(p.folder, p.path)]
        for folder in damaged:
            self._remove_copy(folder)
        if damaged:
            self._load(self._opened())

    def _switch_of(self, pack: InstalledPack) -> Path:
        """An empty file, which is there while the pack is off."""
        return self._switches / f"pack-{pack.id}"

    def _remove_copy(self, folder: Path) -> None:
        """Renamed first, so that a kill leaves nothing that looks like a whole copy."""
        with suppress(OSError):
            folder = folder.rename(folder.with_suffix(".stale"))
        shutil.rmtree(folder, ignore_errors=True)


def _in_order(packs: Sequence[InstalledPack]) -> tuple[InstalledPack, ...]:
    """As the tab lists them. Switching one does not move it."""
    return tuple(sorted(packs, key=lambda pack: (pack.id, pack.path)))


def _copy_as_zip(source: Path, target: Path) -> None:
    """Raises `PackRefusedError` for the source's faults, and `OSError` for the disk's."""
    from game.content.pack_limits import PackRefusedError, data_files
    from game.content.pack_zips import check_zip_size, write_zip
    from game.installing.opening import pack_folder_in

    try:
        if is_zip(source):
            check_zip_size(source)
            shutil.copyfile(source, target)
        elif not is_pack(folder := pack_folder_in(source)):
            raise PackRefusedError("not-content", "there is no pack here", "give a pack's folder")
        elif not check_links(folder, Report()):
            raise PackRefusedError("outside-folder", "a link leads out of it", "put a copy there")
        else:
            write_zip(target, data_files(folder))
    except OSError as error:
        if error.filename and not error.filename2 and Path(error.filename) != target:
            raise PackRefusedError("unreadable", str(error), "see that you may open it") from None
        raise
    with target.open("rb+") as file:
        flush_to_disk(file.fileno())
