"""A process that plays and saves, for a test to kill. Importing it loads the content."""

import gc
import itertools
from dataclasses import replace
from pathlib import Path

from authoring.bots import fight, idle
from benchmarks.walkover import make_easy, walkover
from game.content.folders import bundled
from game.content.library import load_content
from game.rules.expedition.run.homecoming import Homecoming
from game.rules.expedition.run.phases import Closed, Fighting, OnTheRoad
from game.rules.expedition.run.run import Run
from game.rules.expedition.runner import Keys
from game.rules.expedition.stage import PEACEFUL_STOPS
from game.rules.magnets.play import Play
from game.rules.pack_ids import pack_of
from game.saves.folder import FolderStore
from game.saves.format import decode
from game.saves.runs import RunSaver
from game.saves.store import MemoryStore
from tests.designer import EXAMPLE_PACK

CONTENT = load_content(bundled("content"), [EXAMPLE_PACK])
STAGES = (*CONTENT.stages_of("beach"), CONTENT.stages[0])
MEMORY = MemoryStore()
SAVER = RunSaver(MEMORY, CONTENT.expedition.rules, CONTENT.stages)


def first_save():
    """A child with an island, a rescue in progress, and a pack's puzzle solved and one begun."""
    save_data = decode(Path(__file__).with_name("format-2.json").read_bytes())
    solved, begun = [puzzle for puzzle in CONTENT.puzzles if pack_of(puzzle.id)][:2]
    progress = save_data.progress.with_slot(Play.begin(begun), begun.layout.camera)
    progress = replace(progress, completed=progress.completed | {solved.id})
    return replace(save_data.with_progress(progress), battles_won=frozenset({"0"}))


def number_of(save_data):
    return int(*save_data.battles_won)


def moves_after(save_data):
    """Each later save, and its run's phase. Play that is never stopped gives the same ones."""
    MEMORY.save(save_data)
    run = SAVER.resume()
    assert not isinstance(run, Homecoming), "the saved run could not go on"
    for number in itertools.count(number_of(save_data) + 1):
        if run is None or isinstance(run.phase, Closed):
            village = MEMORY.save_data.village
            stage = STAGES[village.records.runs % len(STAGES)]
            rules = CONTENT.expedition.rules
            run = Run.begin_with_drawn_roads(rules, CONTENT.stages, village, stage, seed=number)
        else:
            _move(run, number)
        SAVER.save(run)
        MEMORY.save(_numbered(MEMORY.save_data, number))
        yield MEMORY.save_data, type(run.phase)


def _move(run, number):
    if isinstance(run.phase, OnTheRoad) and number % 4 == 0:
        run.step(Keys(right=True, jump=True))
    elif isinstance(run.phase, Fighting):
        make_easy(battle := run.phase.battle)
        fight(battle, idle, battle.turn + 2)
        run.finish(battle)
    else:
        stops = sorted(PEACEFUL_STOPS, key=str)
        next(walkover(run, stops[number % len(stops)]))


def _numbered(save_data, number):
    """The number stands in several sections, so that a mix of two saves is neither."""
    child = save_data.child
    island = replace(child.island, animals={**child.island.animals, "duck": number})
    child = replace(child, island=island, rescue=replace(child.rescue, seed=number))
    save_data = save_data.with_child(save_data.playing, child)
    return replace(save_data, battles_won=frozenset({str(number)}))


def keep_saving(folder, written, sender, writes_first):
    """Sends its store's problem after that many writes, so that a slow computer gets on too."""
    gc.disable()
    store = FolderStore(folder)
    for writes, (save_data, _) in enumerate(moves_after(store.save_data)):
        if writes == writes_first:
            sender.send(store.problem)
        store.save(save_data)
        store.flush()
        assert store.problem is None
        written.value = number_of(save_data)


def _fill_caches():
    """Once, and not again in each process that is forked from this one."""
    for save_data, _ in list(itertools.islice(moves_after(first_save()), 30)):
        next(moves_after(save_data))


_fill_caches()
