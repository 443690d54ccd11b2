"""Whatever goes wrong with the disk or the process, the next start has the old state or the new."""

import errno
import importlib
import itertools
import json
import multiprocessing
import os
import random
import shutil
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.rules.expedition.run.phases import Closed, Draft, Fighting, OnTheRoad
from game.saves.files import read_folder
from game.saves.folder import FolderStore
from game.saves.format import decode
from game.saves.loading import BACKUP, SAVE
from game.saves.store import SaveProblem
from tests.faulty_disk import disk


@pytest.fixture(scope="module")
def saving_process():
    """It is slow to import, so that waits until a test needs it."""
    return importlib.import_module("tests.game.saves.saving_process")


@pytest.fixture(scope="module")
def saves(saving_process):
    """The last save of a run, and the one that ends it."""
    moves = itertools.pairwise(saving_process.moves_after(saving_process.first_save()))
    return next((old, new) for (old, _), (new, phase) in moves if phase is Closed)


def sound(folder, old):
    with closing(FolderStore(folder)) as store:
        store.save(old)


def damaged(folder, old):
    sound(folder, old)
    (folder / SAVE).write_bytes(b"{")


def unbacked(folder, old):
    sound(folder, old)
    (folder / BACKUP).unlink()


def play(folder, new):
    store = FolderStore(folder)
    began_with = store.save_data
    store.save(new)
    store.flush()
    return store, began_with


def next_start(folder):
    with closing(FolderStore(folder)) as store:
        return store.save_data


STARTS = pytest.mark.parametrize("prepare", [sound, damaged, unbacked])


@STARTS
def test_a_kill_between_any_two_steps_leaves_the_old_state_or_the_new(tmp_path, saves, prepare):
    """What a kill leaves is the folder as it then stands, so each moment is copied."""
    old, new = saves
    folder, moments, steps = tmp_path / "저장", [], []
    prepare(folder, old)

    def copy(step):
        if not moments or moments[-1] is not None:
            moments.append(None)
            moments[-1] = shutil.copytree(folder, tmp_path / str(len(moments)))
            steps.append(step)

    with disk(copy):
        store, _ = play(folder, new)
    store.close()
    states = [next_start(moment) for moment in moments]
    assert {"open", "write", "fsync", "replace"} <= set(steps)
    assert [state for state, _ in itertools.groupby(states)] == [old, new]


@pytest.mark.slow
@STARTS
@pytest.mark.parametrize("cause", [errno.ENOSPC, errno.EROFS, errno.EACCES, errno.EIO])
@pytest.mark.parametrize("lasts", [False, True], ids=["once", "from then on"])
def test_each_operation_failing_in_turn_loses_nothing(tmp_path, saves, prepare, cause, lasts):
    old, new = saves
    problems = set()
    for failing_call in itertools.count():
        folder, count = tmp_path / str(failing_call), itertools.count()
        prepare(folder, old)

        def fail(step, count=count, failing_call=failing_call):
            number = next(count)
            if step != "close" and (number == failing_call or (lasts and number > failing_call)):
                raise OSError(cause, os.strerror(cause))

        with disk(fail):
            store, began_with = play(folder, new)
        problem, on_disk = store.problem, read_folder(folder).save_data
        store.close()
        problems.add(problem)
        if problem is SaveProblem.UNREADABLE:
            assert next_start(folder) == old
        else:
            assert began_with == old
            assert on_disk == new or (on_disk, problem) == (old, SaveProblem.FAILED)
            assert next_start(folder) == new, "closing tries again"
        if next(count) <= failing_call:
            break
    assert SaveProblem.FAILED in problems


def test_a_read_only_folder_is_played_from_and_says_that_it_cannot_save(tmp_path, saves):
    old, new = saves

    def refuse_to_write(step):
        if step in ("mkdir", "write", "replace"):
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    sound(tmp_path, old)
    with disk(refuse_to_write):
        store, began_with = play(tmp_path, new)
        store.close()
    assert (began_with, store.save_data, store.problem) == (old, new, SaveProblem.FAILED)
    assert next_start(tmp_path) == old


HARMS = {
    "cut": lambda raw, at: raw[:at],
    "zeroed from": lambda raw, at: raw[:at].ljust(len(raw), b"\0"),
    "a byte lost": lambda raw, at: raw[:at] + raw[at + 1 :],
    "a low bit flipped": lambda raw, at: raw[:at] + bytes([raw[at] ^ 2]) + raw[at + 1 :],
    "a high bit flipped": lambda raw, at: raw[:at] + bytes([raw[at] ^ 128]) + raw[at + 1 :],
}


@pytest.mark.slow
@pytest.mark.parametrize("harm", HARMS.values(), ids=HARMS)
def test_harm_at_any_byte_of_the_save_changes_nothing_in_the_state(tmp_path, saves, harm):
    """Every byte of a small save, and a sample of those of one with a run."""
    small = decode(Path(__file__).with_name("format-1.json").read_bytes())
    for old, step in ((small, 1), (saves[0], 101)):
        sound(folder := tmp_path / str(step), old)
        raw = (folder / SAVE).read_bytes()
        for at in range(0, len(raw), step):
            (folder / SAVE).write_bytes(harm(raw, at))
            assert read_folder(folder).save_data == old, raw[max(at - 20, 0) : at + 1]


KILLS, RUNS = (500 if os.name == "posix" else 50), 3
"""Windows cannot fork, so each of its processes has to load the content."""


def values_of(save_data):
    """The keys in a run's text may come in any order."""
    runs = {
        avatar: replace(run, state=json.loads(run.state)) for avatar, run in save_data.runs.items()
    }
    return replace(save_data, runs=runs)


@pytest.mark.slow
def test_kills_at_random_moments_lose_nothing_that_was_written(tmp_path, saving_process):
    """Each process resumes the run that the last one left, and says which writes have finished.

    What it leaves must be a save of play that was never stopped, so no coin is doubled or lost.
    """
    chance, folder, amid_a_write = random.Random(8), tmp_path / "저장 폴더", 0
    processes = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
    if os.name == "posix":
        processes.set_forkserver_preload([saving_process.__name__])
    written, number_of = processes.RawValue("q", 0), saving_process.number_of
    sound(folder, first := saving_process.first_save())
    moves, unstopped, killed_in = saving_process.moves_after(first), [(first, None)], []
    while len(killed_in) < KILLS or [phase for _, phase in unstopped].count(Closed) < RUNS:
        started, sender = processes.Pipe(duplex=False)
        arguments = (folder, written, sender, chance.randrange(2))
        saver = processes.Process(target=saving_process.keep_saving, args=arguments)
        saver.start()
        sender.close()
        assert started.recv() is None, "no trouble, the last one's lock included"
        time.sleep(chance.uniform(0, 0.008))
        saver.kill()
        saver.join()
        amid_a_write += any(folder.glob("*.tmp"))
        found = read_folder(folder)
        number = number_of(found.save_data)
        assert found.problem is None and number - written.value in (0, 1)
        unstopped += itertools.islice(moves, number + 1 - len(unstopped))
        save_data, phase = unstopped[number]
        assert values_of(found.save_data) == values_of(save_data)
        killed_in.append(phase)
        written.value = number
    assert {OnTheRoad, Fighting, Draft} <= set(killed_in) and amid_a_write > KILLS // 25
    assert number_of(decode(Path(folder, BACKUP).read_bytes())) <= written.value
