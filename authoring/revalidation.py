"""`--watch`: a report after each save, and another when the routes have been searched."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import suppress
from multiprocessing.pool import Pool
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

from authoring.checks.reachability import report_route_faults
from authoring.routes.stage_proofs import ProofTask, StageFault, faults_of, search_pool
from authoring.validation import Inspection
from authoring.watching import edits_in
from game.content.diagnostics import Report

WatchMessage = tuple[ProofTask, list[StageFault]] | BaseException | None
"""A finished search, an exception from another thread, or None when a file was saved."""


class WatchUpdate(NamedTuple):
    report: Report
    unproven: int
    """How many stages' routes the report does not cover yet."""


class RouteSearchPool:
    """Searches for routes in the background, and caches the result for each unchanged stage."""

    def __init__(self, jobs: int, post: Callable[[WatchMessage], None]) -> None:
        self.found: dict[ProofTask, list[StageFault]] = {}
        self._jobs, self._post = jobs, post
        self._started: set[ProofTask] = set()
        self._pool: Pool | None = None

    def work_on(self, tasks: Sequence[ProofTask]) -> None:
        wanted = set(tasks) - self.found.keys()
        if wanted and self._started - self.found.keys() - wanted:
            # A search of a stage that has since been edited would hold up the one that matters.
            self.stop()
        for task in wanted - self._started:
            self._pool = self._pool or search_pool(self._jobs, low_priority=True)
            self._pool.apply_async(_searched, [task], {}, self._post, self._post)
            self._started.add(task)

    def stop(self) -> None:
        if self._pool:
            self._pool.terminate()
        self._pool, self._started = None, set()


def watch_updates(
    folder: Path, inspect: Callable[[], Iterable[Inspection]], jobs: int
) -> Generator[WatchUpdate, None, None]:
    """Yields one update at once, then one after each save or finished search, until closed."""
    messages: SimpleQueue[WatchMessage] = SimpleQueue()
    stop, searches = Event(), RouteSearchPool(jobs, messages.put)
    watcher = Thread(target=_watch, args=(folder, stop, messages.put), daemon=True)
    watcher.start()
    try:
        while True:
            for inspection in inspect():
                if inspection.is_whole:
                    yield from _updates_until_saved(inspection, searches, messages)
                else:
                    yield _update_for(inspection, searches)
    finally:
        stop.set()
        searches.stop()
        watcher.join()


def _updates_until_saved(
    inspection: Inspection, searches: RouteSearchPool, messages: SimpleQueue[WatchMessage]
) -> Generator[WatchUpdate, None, None]:
    tasks = inspection.proof_tasks()
    update = _update_for(inspection, searches)
    yield update
    searches.work_on(tasks)
    is_saved = False
    while not (is_saved and messages.empty()):
        match _next_message(messages):
            case None:
                is_saved = True
            case BaseException() as failure:
                raise failure
            case (task, found):
                searches.found[task] = found
        if update.unproven and not is_saved and searches.found.keys() >= set(tasks):
            yield (update := _update_for(inspection, searches))


def _next_message(messages: SimpleQueue[WatchMessage]) -> WatchMessage:
    """On Windows, Ctrl-C cannot end a wait that has no timeout."""
    while True:
        with suppress(Empty):
            return messages.get(timeout=0.25)


def _update_for(inspection: Inspection, searches: RouteSearchPool) -> WatchUpdate:
    tasks = zip(inspection.unproven, inspection.proof_tasks(), strict=True)
    proven = [(file, searches.found[task]) for file, task in tasks if task in searches.found]
    for file, faults in proven:
        report_route_faults(file, faults)
    return WatchUpdate(inspection.report, len(inspection.unproven) - len(proven))


def _searched(task: ProofTask) -> tuple[ProofTask, list[StageFault]]:
    return task, faults_of(task)


def _watch(folder: Path, stop: Event, post: Callable[[WatchMessage], None]) -> None:
    try:
        for _ in edits_in(folder, stop):
            post(None)
    except OSError as failure:
        post(failure)
