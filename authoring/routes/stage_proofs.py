"""Proves each section of a stage once, and each join, using the cache and other processes."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, product
from multiprocessing import get_context
from multiprocessing.pool import Pool
from typing import NamedTuple

from authoring.routes.cache import cached_proof, key_of, store_proof
from authoring.routes.faults import RouteFault, RouteFaultKind, RouteProof
from authoring.routes.joins import SEAM_COLUMNS, prove_join
from authoring.routes.links import MAX_SEARCH_TICKS
from authoring.routes.proofs import prove
from game.rules.expedition.stage import BOSS_ROOM, OPENING, SectionMap

FEWEST_FOR_A_POOL = 3
"""Starting other processes takes about as long as proving one section."""


@dataclass(frozen=True)
class ProofTask:
    """All that the proof of one stage reads."""

    choices: tuple[tuple[SectionMap, ...], ...]
    fewest: tuple[int, ...]
    """The orbs of the weakest party that enters each of the three kinds of section."""
    max_ticks: int = MAX_SEARCH_TICKS

    @property
    def sections(self) -> list["SectionTask"]:
        """Those that can be proved alone."""
        maps = (each for maps in self.choices for each in maps)
        tasks = [SectionTask((each,), self.fewest[each.index], self.max_ticks) for each in maps]
        return [] if any(task.maps[0].overhangs for task in tasks) else tasks


class SectionTask(NamedTuple):
    maps: tuple[SectionMap, ...]
    fewest: int
    max_ticks: int

    @property
    def key(self) -> str:
        return key_of(*self.maps, self.fewest, self.max_ticks)

    def proof(self) -> RouteProof:
        return _cached(self.key, partial(prove, *self))


class StageFault(NamedTuple):
    fault: RouteFault
    maps: tuple[SectionMap, ...]
    """The sections that its cells are in."""


def faults_of(task: ProofTask) -> list[StageFault]:
    """A stage with one layout may draw anything across its seams, and is then proved whole."""
    proofs = {each.maps[0]: (each, each.proof()) for each in task.sections}
    found = [StageFault(f, (each,)) for each, (_, proof) in proofs.items() for f in proof.faults]
    has_side_way = False
    for pair, proof in _joins(task, proofs):
        found += (StageFault(fault, pair) for fault in proof.faults)
        has_side_way |= bool(proof.ground)
    is_in_doubt = not proofs or any(has_side_way or _is_at_a_seam(each) for each in found)
    if is_in_doubt and all(len(maps) == 1 for maps in task.choices):
        whole = SectionTask(tuple(maps[0] for maps in task.choices), task.fewest[0], task.max_ticks)
        return [StageFault(fault, whole.maps) for fault in whole.proof().faults]
    return found


def faults_of_all(tasks: Sequence[ProofTask], jobs: int) -> list[list[StageFault]]:
    missing = [each for task in tasks for each in task.sections if not cached_proof(each.key)]
    if jobs > 1 and len(missing) >= FEWEST_FOR_A_POOL:
        # The widest go first, so that no core is idle at the end.
        missing.sort(key=lambda each: -each.maps[0].terrain.width)
        with search_pool(min(jobs, len(missing))) as pool:
            for each, proof in zip(missing, pool.imap(SectionTask.proof, missing), strict=True):
                store_proof(each.key, proof)
    return list(map(faults_of, tasks))


def search_pool(count: int, *, low_priority: bool = False) -> Pool:
    """A pool of worker processes. They are spawned, because forking with threads is unsafe."""
    return get_context("spawn").Pool(count, _init_worker, (low_priority,))


def _init_worker(low_priority: bool) -> None:
    # Ctrl-C is sent to every process, and only the parent should handle it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if low_priority and sys.platform != "win32":
        os.nice(10)


def _joins(
    task: ProofTask, proofs: dict[SectionMap, tuple[SectionTask, RouteProof]]
) -> Iterator[tuple[tuple[SectionMap, ...], RouteProof]]:
    """Of each pair whose sections can both be crossed."""
    for lefts, rights in pairwise(task.choices) if proofs else ():
        for pair in product(lefts, rights):
            (left, one), (right, other) = (proofs[each] for each in pair)
            if one.ground and other.ground:
                search = partial(prove_join, pair, (one, other), task.max_ticks)
                yield pair, _cached(key_of(left.key, right.key), search)


def _is_at_a_seam(found: StageFault) -> bool:
    fault, maps = found
    if len(maps) > 1 or fault.kind in (RouteFaultKind.NO_ENTRANCE, RouteFaultKind.NO_EXIT):
        return True
    (section,), column = maps, fault.at.cell.column
    is_near_start = section.index != OPENING and column < SEAM_COLUMNS
    return is_near_start or (
        section.index != BOSS_ROOM and column >= section.terrain.width - SEAM_COLUMNS
    )


def _cached(key: str, search: Callable[[], RouteProof]) -> RouteProof:
    if (proof := cached_proof(key)) is None:
        store_proof(key, proof := search())
    return proof
