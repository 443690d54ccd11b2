"""Whatever goes wrong with the disk or the process, the next start has the old state or the new."""

import errno
import io
import itertools
import multiprocessing
import os
import random
import shutil
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from game.saves.files import read_folder
from game.saves.folder import FolderStore
from game.saves.format import decode
from game.saves.loading import BACKUP, SAVE
from game.saves.store import SaveProblem
from tests.game.saves.saving_process import OLD, keep_saving, numbered

NEW = numbered(1)
OPERATIONS = [
    (io, "open"),
    *((os, name) for name in ("open", "close", "fsync", "mkdir", "rename", "replace", "stat")),
]


class Disk:
    """Calls `before` ahead of each file operation. A write is two: each half of its bytes."""

    def __init__(self, before):
        self.before = before

    def watching(self, name, operation):
        def watched(*arguments, **options):
            self.before(name)
            result = operation(*arguments, **options)
            return Writer(result, self) if isinstance(result, io.BufferedWriter) else result

        return watched


class Writer:
    def __init__(self, file, disk):
        self.file, self.disk = file, disk

    def write(self, raw):
        for half in (raw[: len(raw) // 2], raw[len(raw) // 2 :]):
            self.disk.before("write")
            self.file.write(half)
            self.file.flush()

    def __getattr__(self, name):
        return getattr(self.file, name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.file.close()


@contextmanager
def disk(before):
    with pytest.MonkeyPatch.context() as patch:
        for module, name in OPERATIONS:
            patch.setattr(module, name, Disk(before).watching(name, getattr(module, name)))
        yield


def sound(folder):
    with closing(FolderStore(folder)) as store:
        store.save(OLD)


def damaged(folder):
    sound(folder)
    (folder / SAVE).write_bytes(b"{")


def unbacked(folder):
    sound(folder)
    (folder / BACKUP).unlink()


def play(folder):
    store = FolderStore(folder)
    began_with = store.save_data
    store.save(NEW)
    store.flush()
    return store, began_with


def next_start(folder):
    with closing(FolderStore(folder)) as store:
        return store.save_data


STARTS = pytest.mark.parametrize("prepare", [sound, damaged, unbacked])


@STARTS
def test_a_kill_between_any_two_steps_leaves_the_old_state_or_the_new(tmp_path, prepare):
    """What a kill leaves is the folder as it then stands, so each moment is copied."""
    folder, moments, steps = tmp_path / "저장", [], []
    prepare(folder)

    def copy(step):
        if not moments or moments[-1] is not None:
            moments.append(None)
            moments[-1] = shutil.copytree(folder, tmp_path / str(len(moments)))
            steps.append(step)

    with disk(copy):
        store, _ = play(folder)
    store.close()
    states = [next_start(moment) for moment in moments]
    assert {"open", "write", "fsync", "replace"} <= set(steps)
    assert [state for state, _ in itertools.groupby(states)] == [OLD, NEW]


@pytest.mark.slow
@STARTS
@pytest.mark.parametrize("cause", [errno.ENOSPC, errno.EROFS, errno.EACCES, errno.EIO])
@pytest.mark.parametrize("lasts", [False, True], ids=["once", "from then on"])
def test_each_operation_failing_in_turn_loses_nothing(tmp_path, prepare, cause, lasts):
    problems = set()
    for failing_call in itertools.count():
        folder, count = tmp_path / str(failing_call), itertools.count()
        prepare(folder)

        def fail(step, count=count, failing_call=failing_call):
            number = next(count)
            if step != "close" and (number == failing_call or (lasts and number > failing_call)):
                raise OSError(cause, os.strerror(cause))

        with disk(fail):
            store, began_with = play(folder)
        problem, on_disk = store.problem, read_folder(folder).save_data
        store.close()
        problems.add(problem)
        if problem is SaveProblem.UNREADABLE:
            assert next_start(folder) == OLD
        else:
            assert began_with == OLD
            assert on_disk == NEW or (on_disk, problem) == (OLD, SaveProblem.FAILED)
            assert next_start(folder) == NEW, "closing tries again"
        if next(count) <= failing_call:
            break
    assert SaveProblem.FAILED in problems


def test_a_read_only_folder_is_played_from_and_says_that_it_cannot_save(tmp_path):
    def refuse_to_write(step):
        if step in ("mkdir", "write", "replace"):
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    sound(tmp_path)
    with disk(refuse_to_write):
        store, began_with = play(tmp_path)
        store.close()
    assert (began_with, store.save_data, store.problem) == (OLD, NEW, SaveProblem.FAILED)
    assert next_start(tmp_path) == OLD


HARMS = {
    "cut": lambda raw, at: raw[:at],
    "zeroed from": lambda raw, at: raw[:at].ljust(len(raw), b"\0"),
    "a byte lost": lambda raw, at: raw[:at] + raw[at + 1 :],
    "a low bit flipped": lambda raw, at: raw[:at] + bytes([raw[at] ^ 2]) + raw[at + 1 :],
    "a high bit flipped": lambda raw, at: raw[:at] + bytes([raw[at] ^ 128]) + raw[at + 1 :],
}


@pytest.mark.slow
@pytest.mark.parametrize("harm", HARMS.values(), ids=HARMS)
def test_harm_at_any_byte_of_the_save_changes_nothing_in_the_state(tmp_path, harm):
    sound(tmp_path)
    raw = (tmp_path / SAVE).read_bytes()
    for at in range(len(raw)):
        (tmp_path / SAVE).write_bytes(harm(raw, at))
        assert read_folder(tmp_path).save_data == OLD, raw[max(at - 20, 0) : at + 1]


KILLS = 500


@pytest.mark.slow
def test_kills_at_random_moments_lose_nothing_that_was_written(tmp_path):
    """Each process carries on from what the last one left, and says which writes have finished."""
    chance, folder, amid_a_write = random.Random(8), tmp_path / "저장 폴더", 0
    processes = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
    if os.name == "posix":
        processes.set_forkserver_preload([keep_saving.__module__])
    written = processes.RawValue("q", 0)
    sound(folder)
    for _ in range(KILLS):
        started, sender = processes.Pipe(duplex=False)
        saver = processes.Process(target=keep_saving, args=(folder, written, sender))
        saver.start()
        sender.close()
        assert started.recv() is None, "no trouble, the last one's lock included"
        time.sleep(chance.uniform(0, 0.015))
        saver.kill()
        saver.join()
        amid_a_write += any(folder.glob("*.tmp"))
        found = read_folder(folder)
        assert found.problem is None
        assert found.save_data in (numbered(written.value), numbered(written.value + 1))
        written.value = found.save_data.village.coins
    assert (written.value > 20, amid_a_write > 20) == (True, True)
    assert decode(Path(folder, BACKUP).read_bytes()).village.coins <= written.value
