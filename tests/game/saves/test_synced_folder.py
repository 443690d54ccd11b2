"""A save folder that a sync tool shares with another computer."""

import os
import sys
import tracemalloc
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.platform import disk
from game.platform.events import LARGEST_FILE
from game.saves import files
from game.saves.folder import FolderStore
from game.saves.format import decode, encode
from game.saves.importing import read_import, with_import
from game.saves.loading import BACKUP, SAVE
from game.saves.save_data import Avatar, SaveData
from game.saves.store import SaveProblem
from game.scenes.overlays import PAST_PROBLEMS, SAVE_PROBLEM_WORDS

SHARED = SaveData().choosing(Avatar.CAT)
OURS, LATER, THEIRS = map(SHARED.choosing, (Avatar.BEAR, Avatar.TIGER, Avatar.FROG))
WHOLE = encode(THEIRS)
DELIVERIES = {
    "both": {SAVE: WHOLE, BACKUP: WHOLE},
    "the save": {SAVE: WHOLE},
    "the backup first": {BACKUP: WHOLE},
    "half": {SAVE: WHOLE[:200]},
    "empty so far": {SAVE: b""},
    "from a newer version": {SAVE: b'{"schemaVersion": 999}'},
}


@pytest.fixture
def store(tmp_path):
    deliver(tmp_path, dict.fromkeys((SAVE, BACKUP), encode(SHARED)))
    with closing(FolderStore(tmp_path)) as store:
        yield store


def deliver(folder, contents):
    for name, raw in contents.items():
        (folder / name).write_bytes(raw)


def move(store, save_data):
    store.save(save_data)
    store.flush()
    return store.problem


def next_start(folder):
    with closing(FolderStore(folder)) as store:
        return store.save_data, store.problem


def conflict_copies(folder):
    return [decode(path.read_bytes()) for path in folder.glob("save.conflict-*.json")]


@pytest.mark.parametrize("has_moved", [False, True], ids=["before any move", "after a move"])
@pytest.mark.parametrize("delivery", DELIVERIES.values(), ids=DELIVERIES)
def test_what_arrives_is_left_alone_and_play_is_kept_too(tmp_path, store, delivery, has_moved):
    if has_moved:
        move(store, SHARED.choosing(Avatar.RABBIT))
    deliver(tmp_path, delivery)
    before = {name: (tmp_path / name).read_bytes() for name in (SAVE, BACKUP)}
    assert [move(store, OURS), move(store, LATER)] == [SaveProblem.REPLACED] * 2
    assert {name: (tmp_path / name).read_bytes() for name in before} == before
    assert (conflict_copies(tmp_path), list(tmp_path.glob("*.tmp"))) == ([LATER], [])


def test_a_save_that_arrives_during_a_write_is_left_alone(tmp_path, store, monkeypatch):
    move(store, OURS)
    monkeypatch.setattr(os, "fsync", lambda _: deliver(tmp_path, {SAVE: WHOLE}))
    assert move(store, LATER) is SaveProblem.REPLACED
    assert ((tmp_path / SAVE).read_bytes(), conflict_copies(tmp_path)) == (WHOLE, [LATER])


def test_the_next_start_has_theirs_and_names_ours_which_can_be_imported(tmp_path, store):
    deliver(tmp_path, DELIVERIES["both"])
    move(store, OURS)
    assert next_start(tmp_path) == (THEIRS, SaveProblem.OTHER_COPY)
    (copy,) = tmp_path.glob("save.conflict-*.json")
    merged = with_import(THEIRS, read_import(copy.read_bytes()))
    assert set(merged.profiles) == {Avatar.CAT, Avatar.BEAR, Avatar.FROG}


def test_our_own_save_coming_back_in_pieces_ends_with_no_conflict(tmp_path, store):
    move(store, OURS)
    deliver(tmp_path, {SAVE: encode(OURS)[:200]})
    assert move(store, LATER) is SaveProblem.REPLACED
    deliver(tmp_path, {SAVE: encode(OURS)})
    store.close()
    assert (next_start(tmp_path), conflict_copies(tmp_path)) == ((LATER, None), [])


@pytest.mark.parametrize(("moves", "problem"), [(2, None), (9, SaveProblem.REPLACED)])
def test_only_so_many_of_our_own_saves_are_remembered(tmp_path, store, monkeypatch, moves, problem):
    monkeypatch.setattr(files, "MOST_SEEN", 4)
    for number in range(moves):
        move(store, OURS.having_won(str(number)))
    deliver(tmp_path, {SAVE: encode(SHARED)})
    assert move(store, LATER) is problem


@pytest.mark.parametrize("locked", [SAVE, BACKUP])
def test_a_file_that_is_locked_for_many_moves_causes_no_conflict(store, monkeypatch, locked):
    def refusing(source, target, rename=os.replace):
        if Path(target).name == locked:
            raise PermissionError
        rename(source, target)

    monkeypatch.setattr(files, "MOST_SEEN", 4)
    monkeypatch.setattr(files, "RETRY_WAITS", ())
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", refusing)
        problems = {move(store, OURS.having_won(str(number))) for number in range(9)}
    assert (problems, move(store, LATER)) == ({SaveProblem.FAILED}, None)


def test_files_that_a_tool_has_removed_are_written_again(tmp_path, store):
    move(store, OURS)
    for name in (SAVE, BACKUP):
        (tmp_path / name).unlink()
    assert (move(store, LATER), next_start(tmp_path)) == (None, (LATER, None))


@pytest.mark.parametrize(
    "name",
    [
        "save (Mina's conflicted copy 2026-03-01).json",
        "save (철수의 충돌된 사본 2026-03-01).json",
        "save-LAPTOP-4F2K.json",
        "save.sync-conflict-20260301-101500-ABCDEFG.json",
        "save 2.json",
        "save.backup (1).json",
        "save.damaged-1.json",
    ],
)
def test_a_conflict_copy_is_reported_if_it_is_whole_and_differs(tmp_path, store, name):
    problems = []
    for raw in (encode(SHARED), WHOLE[:200], WHOLE):
        deliver(tmp_path, {name: raw})
        problems.append(next_start(tmp_path)[1])
    assert problems == [None, None, SaveProblem.OTHER_COPY]
    assert (move(store, OURS), (tmp_path / name).read_bytes()) == (None, WHOLE)


def test_another_computers_lock_and_temporary_files_block_nothing(tmp_path, store):
    deliver(tmp_path, {"save.lock": b"4242\nLAPTOP\n", "save.tmp": WHOLE[:200]})
    assert (move(store, OURS), next_start(tmp_path)) == (None, (OURS, None))


@pytest.mark.linux
def test_with_the_lock_file_removed_two_copies_still_lose_nothing(tmp_path, store):
    move(store, OURS)
    (tmp_path / "save.lock").unlink()
    with closing(FolderStore(tmp_path)) as second:
        assert (move(second, THEIRS), move(store, LATER)) == (None, SaveProblem.REPLACED)
    assert (next_start(tmp_path)[0], conflict_copies(tmp_path)) == (THEIRS, [LATER])


def test_each_problem_has_words_and_another_copy_does_not_interrupt_play():
    assert set(SAVE_PROBLEM_WORDS) == set(SaveProblem)
    assert SaveProblem.OTHER_COPY in PAST_PROBLEMS


@pytest.mark.parametrize(("refusals", "problem"), [(2, None), (3, SaveProblem.FAILED)])
def test_a_refused_rename_is_tried_again_a_few_times(store, monkeypatch, refusals, problem):
    answers = iter([PermissionError] * refusals)

    def refusing(*paths, rename=os.replace):
        if error := next(answers, None):
            raise error
        rename(*paths)

    monkeypatch.setattr(files, "RETRY_WAITS", (0, 0))
    monkeypatch.setattr(os, "replace", refusing)
    assert move(store, OURS) is problem


def test_macos_is_asked_to_empty_the_drives_cache(store, monkeypatch):
    calls = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: calls.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    move(store, OURS)
    assert calls[:2] == [51, 51]


def test_a_huge_save_is_set_aside_without_being_read(tmp_path):
    deliver(tmp_path, {BACKUP: encode(SHARED), SAVE: b"["})
    os.truncate(tmp_path / SAVE, size := 5 * LARGEST_FILE)
    tracemalloc.start()
    try:
        assert next_start(tmp_path) == (SHARED, SaveProblem.RESTORED)
        assert tracemalloc.get_traced_memory()[1] < 3 * LARGEST_FILE
    finally:
        tracemalloc.stop()
    assert (tmp_path / "save.damaged-1.json").stat().st_size == size


def test_a_state_too_large_to_read_back_is_not_written(tmp_path, store):
    huge = replace(OURS, battles_won=frozenset({"x" * LARGEST_FILE}))
    assert (move(store, huge), next_start(tmp_path)) == (SaveProblem.FAILED, (SHARED, None))
