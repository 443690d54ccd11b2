import json
import os
import re
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.content.words import Language
from game.rules.magnets.commands import Collect, Count, Merge, Split, Supply
from game.rules.magnets.progress import Progress
from game.rules.magnets.puzzle import Demo
from game.saves.folder import FolderStore
from game.saves.format import decode, encode
from game.saves.loading import BACKUP, SAVE
from game.saves.migrations import VERSION
from game.saves.save_data import Avatar, Preferences, SaveData
from game.saves.store import SaveProblem
from game.space.camera import Camera
from game.space.vector import Vec3
from tests.boards import after

FORMAT_1 = Path(__file__).with_name("format-1.json")
CAT = SaveData().choosing(Avatar.CAT)
BEAR = CAT.choosing(Avatar.BEAR)


def saved(folder, save_data):
    with closing(FolderStore(folder)) as store:
        store.save(save_data)


def reopened(folder):
    with closing(FolderStore(folder)) as store:
        return store.save_data, store.problem


def test_two_unfinished_puzzles_and_a_free_play_restore_independently(content, tmp_path):
    counting, mixed, solved = (content.puzzles[number - 1] for number in (4, 29, 6))
    scripts = {
        counting.id: [Collect(1), Collect(3), Count(3)],
        mixed.id: [Split((1,), Vec3(0, 3, 2))],
        solved.id: [Merge(1, 2), Supply(Vec3(1, 2, 3))],
    }
    progress, left = Progress().having_seen(Demo.MERGE).helped_with(mixed).helped_with(counting), {}
    for yaw, puzzle in enumerate((counting, mixed, solved)):
        play, camera = progress.resume(puzzle)[0], Camera(yaw * 50.5, 30, 22)
        for command in scripts[puzzle.id]:
            progress, play = progress.after(play.apply(command), camera), after(play, command)
        left[puzzle.id] = play, camera
    preferences = Preferences(Language.ENGLISH, 0.4, 0.2, 0.0, True, True)
    save_data = replace(BEAR.with_progress(progress), preferences=preferences)

    saved(tmp_path / "저장 폴더", save_data)
    restored, problem = reopened(tmp_path / "저장 폴더")

    assert (restored, problem) == (save_data, None)
    assert restored.progress.resume(counting) == left[counting.id]
    assert restored.progress.resume(counting)[0].board.counted == (3,)
    assert restored.progress.resume(mixed) == left[mixed.id]
    assert restored.progress.resume_free_play(content.puzzles) == left[solved.id]
    assert restored.profiles[Avatar.CAT] == Progress()


def test_a_save_of_format_1_opens_whole():
    raw = FORMAT_1.read_bytes()
    save_data = decode(raw)
    assert save_data.progress.slots["puzzle_04"].board.counted == (3,)
    assert save_data.preferences.keys == ("j", "l", "z", "k")
    written, original = json.loads(encode(save_data)), json.loads(raw)
    for each in (written, original):
        del each["schemaVersion"], each["checksum"], each["preferences"]["keys"]
    assert written["profiles"]["bear"]["playground"].pop("helped") == [
        {"sum": {"form": "merge", "whole": 7, "parts": [2, 5], "before": []}, "times": 1}
    ]
    del original["profiles"]["bear"]["playground"]["helped"]
    for profile in written["profiles"].values():
        assert profile.pop("child") is None
    assert written == original
    assert decode(by_hand(raw)) == save_data


def by_hand(raw):
    """As somebody who edits the file leaves it: with no checksum."""
    return re.sub(rb',\s*"checksum": "\w+"', b"", raw)


def test_a_save_may_be_reformatted_or_with_no_checksum_edited():
    data = json.loads(encode(BEAR))
    assert decode(json.dumps(data, indent="\t", sort_keys=True).encode("utf-16")) == BEAR
    assert decode(by_hand(encode(BEAR)).replace(b'"playing": "bear"', b'"playing": "cat"')) == (
        BEAR.choosing(Avatar.CAT)
    )


def with_twin_friends(raw):
    data = json.loads(by_hand(FORMAT_1.read_bytes()))
    data["profiles"]["bear"]["playground"]["slots"][0]["friends"].append([1])
    return json.dumps(data).encode()


DAMAGE = {
    "empty": lambda raw: b"",
    "cut": lambda raw: raw[: len(raw) // 2],
    "zeroed": lambda raw: bytes(len(raw)),
    "not text": lambda raw: b"\xff\xfe\xfd" + raw,
    "another digit": lambda raw: raw.replace(b'"music": 0.6', b'"music": 0.7'),
    "another version": lambda raw: raw.replace(b'"schemaVersion": ', b'"schemaVersion": 9'),
    "a list": lambda raw: b"[]",
    "deep": lambda raw: b"[" * 100_000,
    "NaN": lambda raw: raw.replace(b'"music": 0.6', b'"music": NaN'),
    "wrong type": lambda raw: by_hand(raw).replace(b'"completed": []', b'"completed": 3'),
    "a pair over ten": lambda raw: by_hand(raw).replace(b'"made": []', b'"made": [[9, 9]]'),
    "an orb in two friends": with_twin_friends,
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_kept_aside_and_the_last_good_one_restored(tmp_path, damage):
    saved(tmp_path, BEAR)
    damaged = damage((tmp_path / SAVE).read_bytes())
    (tmp_path / SAVE).write_bytes(damaged)
    assert reopened(tmp_path) == (BEAR, SaveProblem.RESTORED)
    assert [path.read_bytes() for path in tmp_path.glob("*damaged*")] == [damaged]
    assert reopened(tmp_path) == (BEAR, None)


def test_with_no_good_copy_play_starts_afresh_and_no_damaged_file_is_lost(tmp_path):
    for attempt in "ab":
        for name in (SAVE, BACKUP):
            (tmp_path / name).write_text(attempt + name)
        assert reopened(tmp_path) == (SaveData(), SaveProblem.LOST)
    assert len({path.read_text() for path in tmp_path.glob("*damaged*")}) == 4


def test_a_newer_save_is_never_overwritten(tmp_path):
    (tmp_path / SAVE).write_text(newer := json.dumps({"schemaVersion": VERSION + 1}))
    saved(tmp_path, CAT)
    assert reopened(tmp_path)[1] is SaveProblem.NEWER
    assert [path.read_text() for path in tmp_path.glob("*.json")] == [newer]


def test_of_two_copies_the_one_that_is_played_first_saves_and_the_other_says_so(tmp_path):
    saved(tmp_path, CAT)
    with closing(FolderStore(tmp_path)) as idle:
        with closing(FolderStore(tmp_path)) as played:
            played.save(BEAR)
            played.flush()
            idle.save(CAT.choosing(Avatar.FROG))
            idle.flush()
            assert (played.problem, idle.problem) == (None, SaveProblem.IN_USE)
            assert reopened(tmp_path) == (BEAR, None)
        # The lock is free now, but this copy never saw the other's progress.
        idle.save(CAT.choosing(Avatar.TIGER))
        idle.flush()
        assert idle.problem is SaveProblem.REPLACED
    assert reopened(tmp_path) == (BEAR, SaveProblem.OTHER_COPY)


def test_a_copy_that_was_shut_out_saves_once_the_other_has_gone(tmp_path):
    with closing(FolderStore(tmp_path)) as first:
        first.save(CAT)
        first.flush()
        second = FolderStore(tmp_path)
        second.save(BEAR)
        second.flush()
        assert second.problem is SaveProblem.IN_USE
    second.close()
    assert reopened(tmp_path) == (BEAR, None)


def test_a_state_that_could_not_be_read_back_is_never_written(tmp_path):
    saved(tmp_path, CAT)
    with closing(FolderStore(tmp_path)) as store:
        store.save(replace(BEAR, preferences=Preferences(voice=float("nan"))))
        store.flush()
        assert store.problem is SaveProblem.FAILED
    assert reopened(tmp_path) == (CAT, None)


def test_a_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with closing(FolderStore(tmp_path / "file" / "saves")) as store:
        store.save(CAT)
    # Windows reports a path through a file as missing, so only the first write fails.
    assert store.problem is (SaveProblem.FAILED if os.name == "nt" else SaveProblem.UNREADABLE)


def test_a_stuck_disk_holds_up_nobody_and_the_latest_state_wins(tmp_path, monkeypatch):
    disk = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk.wait(30))
    with closing(FolderStore(tmp_path)) as store:
        for save_data in (CAT, BEAR, CAT, BEAR):
            store.save(save_data)
        assert not (tmp_path / SAVE).exists()
        disk.set()
    assert reopened(tmp_path) == (BEAR, None)


def test_erasing_a_profile_leaves_the_others():
    assert BEAR.erasing(Avatar.BEAR) == SaveData({Avatar.CAT: Progress()}, playing=None)
    assert BEAR.erasing(Avatar.CAT).playing is Avatar.BEAR
