"""`--watch`: a report after each save, and another when the routes have been searched."""

from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing.pool import Pool
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

from authoring.checks.reachability import report_route_search
from authoring.routes.stage_search import StageReachability, search_pool, search_stage
from authoring.validation import Inspection
from authoring.watching import edits_in
from game.content.diagnostics import Report
from game.rules.expedition.stage import Stage

WatchMessage = tuple[Stage, StageReachability] | BaseException | None
"""A finished search, an exception from another thread, or None when a file was saved."""


class WatchUpdate(NamedTuple):
    report: Report
    unproven: int
    """How many stages' routes the report does not cover yet."""


class RouteSearchPool:
    """Searches for routes in the background, and caches the result for each unchanged stage."""

    def __init__(self, jobs: int, post: Callable[[WatchMessage], None]) -> None:
        self.found: dict[Stage, StageReachability] = {}
        self._jobs, self._post = jobs, post
        self._started: set[Stage] = set()
        self._pool: Pool | None = None

    def work_on(self, stages: Sequence[Stage]) -> None:
        wanted = set(stages) - self.found.keys()
        if wanted and self._started - self.found.keys() - wanted:
            # A search of a stage that has since been edited would hold up the one that matters.
            self.stop()
        for stage in wanted - self._started:
            self._pool = self._pool or search_pool(self._jobs, low_priority=True)
            self._pool.apply_async(_searched, [stage], {}, self._post, self._post)
            self._started.add(stage)

    def stop(self) -> None:
        if self._pool:
            self._pool.terminate()
        self._pool, self._started = None, set()


def watch_updates(
    folder: Path, inspect: Callable[[], Inspection], jobs: int
) -> Generator[WatchUpdate, None, None]:
    """Yields one update at once, then one after each save or finished search, until closed."""
    messages: SimpleQueue[WatchMessage] = SimpleQueue()
    stop, searches = Event(), RouteSearchPool(jobs, messages.put)
    watcher = Thread(target=_watch, args=(folder, stop, messages.put), daemon=True)
    watcher.start()
    try:
        while True:
            yield from _updates_until_saved(inspect(), searches, messages)
    finally:
        stop.set()
        searches.stop()
        watcher.join()


def _updates_until_saved(
    inspection: Inspection, searches: RouteSearchPool, messages: SimpleQueue[WatchMessage]
) -> Generator[WatchUpdate, None, None]:
    stages = [file.stage for file in inspection.unproven]
    update = _update_for(inspection, searches)
    yield update
    searches.work_on(stages)
    is_saved = False
    while not (is_saved and messages.empty()):
        match _next_message(messages):
            case None:
                is_saved = True
            case BaseException() as failure:
                raise failure
            case (stage, found):
                searches.found[stage] = found
        if update.unproven and not is_saved and searches.found.keys() >= set(stages):
            yield (update := _update_for(inspection, searches))


def _next_message(messages: SimpleQueue[WatchMessage]) -> WatchMessage:
    """On Windows, Ctrl-C cannot end a wait that has no timeout."""
    while True:
        with suppress(Empty):
            return messages.get(timeout=0.25)


def _update_for(inspection: Inspection, searches: RouteSearchPool) -> WatchUpdate:
    proven = [file for file in inspection.unproven if file.stage in searches.found]
    for file in proven:
        report_route_search(file, searches.found[file.stage])
    return WatchUpdate(inspection.report, len(inspection.unproven) - len(proven))


def _searched(stage: Stage) -> tuple[Stage, StageReachability]:
    return stage, search_stage(stage)


def _watch(folder: Path, stop: Event, post: Callable[[WatchMessage], None]) -> None:
    try:
        for _ in edits_in(folder, stop):
            post(None)
    except OSError as failure:
        post(failure)
