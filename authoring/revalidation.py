"""`--watch`: an answer for each saved edit, and another when its routes have been searched."""

from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing.pool import Pool
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

from authoring.checks.reachability import report_survey
from authoring.routes.survey import Survey, survey
from authoring.routes.surveying import searchers
from authoring.validation import Inspection
from authoring.watching import edits_in
from game.content.diagnostics import Report
from game.rules.expedition.stage import Stage

WatchMessage = tuple[Stage, Survey] | BaseException | None
"""A search has ended; or something has failed on another thread; or a file has been saved."""


class Answer(NamedTuple):
    report: Report
    unproven: int
    """How many stages' routes the report does not cover yet."""


class Prover:
    """Searches in the background, and remembers what it found for each stage that is unchanged."""

    def __init__(self, jobs: int, tell: Callable[[WatchMessage], None]) -> None:
        self.found: dict[Stage, Survey] = {}
        self._jobs, self._tell = jobs, tell
        self._begun: set[Stage] = set()
        self._pool: Pool | None = None

    def work_on(self, stages: Sequence[Stage]) -> None:
        wanted = set(stages) - self.found.keys()
        if wanted and self._begun - self.found.keys() - wanted:
            # A search of a stage that has since been edited would hold up the one that matters.
            self.stop()
        for stage in wanted - self._begun:
            self._pool = self._pool or searchers(self._jobs, patient=True)
            self._pool.apply_async(_surveyed, [stage], {}, self._tell, self._tell)
            self._begun.add(stage)

    def stop(self) -> None:
        if self._pool:
            self._pool.terminate()
        self._pool, self._begun = None, set()


def answers(
    folder: Path, inspect: Callable[[], Inspection], jobs: int
) -> Generator[Answer, None, None]:
    """One at once, and then more for as long as they are asked for."""
    news: SimpleQueue[WatchMessage] = SimpleQueue()
    stop, prover = Event(), Prover(jobs, news.put)
    watcher = Thread(target=_watch, args=(folder, stop, news.put), daemon=True)
    watcher.start()
    try:
        while True:
            yield from _answers_until_saved(inspect(), prover, news)
    finally:
        stop.set()
        prover.stop()
        watcher.join()


def _answers_until_saved(
    inspection: Inspection, prover: Prover, news: SimpleQueue[WatchMessage]
) -> Generator[Answer, None, None]:
    stages = [file.stage for file in inspection.unproven]
    answer = _answer_to(inspection, prover)
    yield answer
    prover.work_on(stages)
    is_saved = False
    while not (is_saved and news.empty()):
        match _next_of(news):
            case None:
                is_saved = True
            case BaseException() as failure:
                raise failure
            case (stage, found):
                prover.found[stage] = found
        if answer.unproven and not is_saved and prover.found.keys() >= set(stages):
            yield (answer := _answer_to(inspection, prover))


def _next_of(news: SimpleQueue[WatchMessage]) -> WatchMessage:
    """On Windows, Ctrl-C cannot end a wait that has no limit."""
    while True:
        with suppress(Empty):
            return news.get(timeout=0.25)


def _answer_to(inspection: Inspection, prover: Prover) -> Answer:
    proven = [file for file in inspection.unproven if file.stage in prover.found]
    for file in proven:
        report_survey(file, prover.found[file.stage])
    return Answer(inspection.report, len(inspection.unproven) - len(proven))


def _surveyed(stage: Stage) -> tuple[Stage, Survey]:
    return stage, survey(stage)


def _watch(folder: Path, stop: Event, tell: Callable[[WatchMessage], None]) -> None:
    try:
        for _ in edits_in(folder, stop):
            tell(None)
    except OSError as failure:
        tell(failure)
