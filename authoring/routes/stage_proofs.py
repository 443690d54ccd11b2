"""Proves each section of a stage once, and each join, using the cache and other processes."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, product
from multiprocessing import get_context
from multiprocessing.pool import Pool
from operator import methodcaller
from typing import NamedTuple

from authoring.routes.cache import cached_moves, cached_proof, key_of, store_moves, store_proof
from authoring.routes.faults import RouteFault, RouteFaultKind, RouteProof
from authoring.routes.joins import SEAM_COLUMNS, prove_join
from authoring.routes.links import MAX_SEARCH_TICKS
from authoring.routes.move_cache import MoveRecords
from authoring.routes.proofs import prove
from game.rules.expedition.stage import BOSS_ROOM, OPENING, SectionMap

FEWEST_FOR_A_POOL = 3
"""Starting other processes takes about as long as proving one section."""
JOINS_AT_A_TIME = 3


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
        name = " ".join(each.id for each in self.maps)
        return _cached(self.key, name, partial(prove, *self))


class JoinTask(NamedTuple):
    left: SectionTask
    right: SectionTask
    proofs: tuple[RouteProof, RouteProof]
    """Of the two sections."""

    @property
    def maps(self) -> tuple[SectionMap, ...]:
        return self.left.maps + self.right.maps

    @property
    def key(self) -> str:
        return key_of(self.left.key, self.right.key)

    def proof(self) -> RouteProof:
        """One section's joins share their stored moves, since many stay within that section."""
        search = partial(prove_join, self.maps, self.proofs, self.left.max_ticks)
        return _cached(self.key, f"after {self.maps[0].id}", search)


class StageFault(NamedTuple):
    fault: RouteFault
    maps: tuple[SectionMap, ...]
    """The sections that its cells are in."""


def faults_of(task: ProofTask) -> list[StageFault]:
    """A stage with one layout may draw anything across its seams, and is then proved whole."""
    sections = task.sections
    found = [StageFault(fault, each.maps) for each in sections for fault in each.proof().faults]
    has_side_way = False
    for join in _joins_of(task):
        proof = join.proof()
        found += (StageFault(fault, join.maps) for fault in proof.faults)
        has_side_way |= bool(proof.ground)
    is_in_doubt = not sections or any(has_side_way or _is_at_a_seam(each) for each in found)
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
            _prove_in(pool, missing)
            joins = (join for task in tasks for join in _joins_of(task))
            # Neighbours in this list share their moves, so they go to the same process.
            _prove_in(pool, [join for join in joins if not cached_proof(join.key)], JOINS_AT_A_TIME)
    return list(map(faults_of, tasks))


def search_pool(count: int, *, low_priority: bool = False) -> Pool:
    """A pool of worker processes. They are spawned, because forking with threads is unsafe."""
    return get_context("spawn").Pool(count, _init_worker, (low_priority,))


def _init_worker(low_priority: bool) -> None:
    # Ctrl-C is sent to every process, and only the parent should handle it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if low_priority and sys.platform != "win32":
        os.nice(10)


def _prove_in(pool: Pool, tasks: Sequence[SectionTask | JoinTask], at_a_time: int = 1) -> None:
    proofs = pool.imap(methodcaller("proof"), tasks, at_a_time)
    for task, proof in zip(tasks, proofs, strict=True):
        store_proof(task.key, proof)


def _joins_of(task: ProofTask) -> Iterator[JoinTask]:
    """Of each pair whose sections can both be crossed."""
    sections = {each.maps[0]: each for each in task.sections}
    for lefts, rights in pairwise(task.choices) if sections else ():
        for one, other in product(lefts, rights):
            left, right = sections[one], sections[other]
            proofs = left.proof(), right.proof()
            if all(proof.ground for proof in proofs):
                yield JoinTask(left, right, proofs)


def _is_at_a_seam(found: StageFault) -> bool:
    fault, maps = found
    if len(maps) > 1 or fault.kind in (RouteFaultKind.NO_ENTRANCE, RouteFaultKind.NO_EXIT):
        return True
    (section,), column = maps, fault.at.cell.column
    is_near_start = section.index != OPENING and column < SEAM_COLUMNS
    return is_near_start or (
        section.index != BOSS_ROOM and column >= section.terrain.width - SEAM_COLUMNS
    )


def _cached(key: str, moves_name: str, search: Callable[[MoveRecords], RouteProof]) -> RouteProof:
    if (proof := cached_proof(key)) is None:
        with _garbage_collection_paused():
            records = cached_moves(moves_name)
            store_proof(key, proof := search(records))
            store_moves(moves_name, records)
    return proof


@contextmanager
def _garbage_collection_paused() -> Iterator[None]:
    """A search keeps most of what it makes until it ends, so collecting only costs time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
