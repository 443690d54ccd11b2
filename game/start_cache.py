"""Keeps the game's own content on disk, checked and built, with the title's baked set.

Reading them back takes a tenth of the time that making them does. The cache is used only while no
file of the game has changed, and never for packs or for another content folder.
"""

import hashlib
import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.folders import bundled, stamp_of
from game.content.font import Fonts, fonts_of
from game.content.library import Content, load_content
from game.content.themes import SetDesign
from game.platform.desktop.cache_folder import cache_folder, read_checked, write_checked
from game.render.scenery.backdrop import bake_now
from game.render.scenery.baked import BakedSet

NOT_READ = ("__pycache__", "bundled")
"""Folders that are left out of the fingerprint. The second is listed by `bundled` instead."""


class StartData(NamedTuple):
    content: Content
    fonts: Fonts
    title_set: BakedSet


class StartCache:
    def __init__(self) -> None:
        self._path = cache_folder() / "start"
        self._cached: StartData | None = None
        self._unsaved: tuple[bytes, Content] | None = None

    def load(self, base: Path) -> Content:
        """As `load_content`."""
        if os.path.realpath(base) != os.path.realpath(bundled("content")):
            return load_content(base)
        key, data = _fingerprint(base), read_checked(self._path)
        if data and data.startswith(key):
            cached: StartData = pickle.loads(memoryview(data)[len(key) :])
            self._cached = cached
            return cached.content
        self._unsaved = key, load_content(base)
        return self._unsaved[1]

    def fonts_of(self, content: Content) -> Fonts:
        cached = self._cached
        return cached.fonts if cached and content is cached.content else fonts_of(content.layers)

    def bake(self, design: SetDesign) -> BakedSet:
        """As `bake_now`."""
        cached = self._cached
        if cached and design == cached.content.menu_set():
            return cached.title_set
        return bake_now(design)

    def save(self) -> None:
        """Saves what `load` had to make, if anything. Call it before the content is played."""
        if self._unsaved:
            key, content = self._unsaved
            data = StartData(content, self.fonts_of(content), bake_now(content.menu_set()))
            with suppress(OSError):
                write_checked(self._path, key + pickle.dumps(data))


def _fingerprint(base: Path) -> bytes:
    """The executable stands for Python's version, and for the code of a stand-alone build."""
    folders = Path(__file__).parent, bundled("schemas"), base
    stamps = [stamp for folder in folders for stamp in _stamps_in(os.fspath(folder))]
    return hashlib.sha256(repr((stamp_of(Path(sys.executable)), stamps)).encode()).digest()


def _stamps_in(folder: str) -> Iterator[tuple[object, ...]]:
    """A listing is used, since on Windows it holds the stamps, and asking for each is slow."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                status = entry.stat(follow_symlinks=False)
                yield entry.path, status.st_size, status.st_mtime_ns
            elif entry.name not in NOT_READ:
                yield from _stamps_in(entry.path)
