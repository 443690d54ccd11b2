"""Searches several stages at once, each in a process of its own."""

import os
import signal
import sys
from collections.abc import Sequence
from multiprocessing import get_context
from multiprocessing.pool import Pool

from authoring.routes.search import MOST_TICKS
from authoring.routes.survey import Survey, survey
from game.rules.expedition.stage import Stage


def surveys_of(stages: Sequence[Stage], jobs: int) -> list[Survey]:
    if min(jobs, len(stages)) == 1:
        return [survey(stage, MOST_TICKS) for stage in stages]
    # Later stages are longer, so starting them first leaves no core idle at the end.
    with searchers(min(jobs, len(stages))) as pool:
        return pool.map(survey, stages[::-1], chunksize=1)[::-1]


def searchers(count: int, *, patient: bool = False) -> Pool:
    """A pool of worker processes. They are spawned, because forking with threads is unsafe."""
    return get_context("spawn").Pool(count, _init_worker, (patient,))


def _init_worker(patient: bool) -> None:
    # Ctrl-C is sent to every process, and only the parent should handle it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if patient and sys.platform != "win32":
        os.nice(10)
