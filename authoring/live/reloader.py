"""Reads the content again after each edit, on a background thread."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread

from authoring.live.proof import RouteSearchProcess
from authoring.live.reading import ReloadResult, read, unreadable
from authoring.live.subject import Subject, subjects_in
from authoring.watching import edits_in
from game.content.library import Content

FRAME_WAIT_SECONDS = 0.1
"""While content is being read each frame waits this long, to leave it the processor."""

POLL_SECONDS = 0.2
"""How often to look for a content folder that has been removed."""


@dataclass(frozen=True)
class Reloaded:
    files: frozenset[Path]
    """The files that were saved. Empty for the first load."""
    reading: ReloadResult


@dataclass(frozen=True)
class Proved:
    """The last reload's result, with the route search's diagnostics added."""

    reading: ReloadResult


ReloadMessage = Reloaded | Proved


class Reloader:
    def __init__(self, content: Content, subject: Subject) -> None:
        """Only the top layer is watched."""
        self._folder, self._subject = content.folder, subject
        self._base, self._packs = content.layers.base, content.layers.pack_folders
        self._subject_file = subjects_in(content)[subject]
        self._edited: set[Path] = set()
        self._edits: SimpleQueue[set[Path] | None] = SimpleQueue()
        self._messages: SimpleQueue[ReloadMessage] = SimpleQueue()
        self._search: RouteSearchProcess | None = None
        self._stop, self._idle = Event(), Event()
        self._threads = [Thread(target=work, daemon=True) for work in (self._watch, self._work)]
        self._edits.put(set())
        for thread in self._threads:
            thread.start()

    def news(self) -> Iterator[ReloadMessage]:
        """The messages that have arrived since the last call."""
        self._idle.wait(FRAME_WAIT_SECONDS)
        while not self._messages.empty():
            yield self._messages.get()

    def close(self) -> None:
        self._stop.set()
        self._edits.put(None)
        for thread in self._threads:
            thread.join()

    def _watch(self) -> None:
        root = self._folder.resolve()
        try:
            self._watch_until_replaced(root)
            while not self._stop.wait(POLL_SECONDS):
                if root.is_dir():
                    self._edits.put({self._folder})
                    self._watch_until_replaced(root)
        except OSError as error:
            advice = "edits are no longer noticed; start `authoring play` again"
            self._messages.put(Reloaded(frozenset({self._folder}), unreadable(root, error, advice)))

    def _watch_until_replaced(self, root: Path) -> None:
        """A watch follows the folder that it began on, and not one put back in its place."""
        for files in edits_in(root, self._stop):
            # The loader's paths start with the folder as the designer typed it, so these must too.
            self._edits.put({self._folder / os.path.relpath(file, root) for file in files})
            if files & {root, root / "stages"} or not root.is_dir():
                return

    def _work(self) -> None:
        while (files := self._edits.get()) is not None and not self._stop.is_set():
            while not self._edits.empty() and not self._stop.is_set():
                files |= self._edits.get() or set()
            self._idle.clear()
            self._cancel_search()
            self._reload(files)
        self._cancel_search()

    def _reload(self, files: set[Path]) -> None:
        self._edited |= files
        reading = read(self._base, self._subject, self._subject_file, self._edited, self._packs)
        if reading.content:
            self._subject_file = subjects_in(reading.content)[self._subject]
        self._messages.put(Reloaded(frozenset(files), reading))
        self._idle.set()
        if reading.stage:
            self._search = RouteSearchProcess(
                *reading.stage, lambda found: self._messages.put(Proved(reading.with_more(found)))
            )

    def _cancel_search(self) -> None:
        if self._search:
            self._search.cancel()
            self._search = None
