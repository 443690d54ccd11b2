"""Whatever stops a change of packs, the next start has the old pack or the new, and all play."""

import errno
import itertools
import os
import shutil
from contextlib import closing, suppress
from dataclasses import replace

import pytest

from benchmarks.walkover import walkover
from game.content.folders import bundled
from game.installing import folder as packs_folder
from game.installing import loading
from game.installing.folder import PacksFolder
from game.platform.desktop.images import PillowImages
from game.rules.expedition.run.homecoming import Homecoming
from game.rules.expedition.run.phases import Reward
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.snapshot import state_of
from game.rules.magnets.play import Play
from game.saves.folder import FolderStore
from game.saves.profile import ActiveProfile
from game.saves.runs import RunSaver
from game.saves.save_data import Avatar
from tests.designer import EXAMPLE_PACK
from tests.faulty_disk import disk
from tests.packs import in_folder, pack_files, zipped
from tests.runs import VETERAN

pytestmark = pytest.mark.slow

OLD, NEW = pack_files(), pack_files(puzzle={"start": [1, 1], "goal": [2]}, version="2")


class Killed(BaseException):
    """Raised by every operation from some moment on, so that no cleaning up is done either."""


def start(data):
    return PacksFolder(data, PillowImages(), bundled("content"))


def files_of(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def add(packs, source):
    return not packs.add(source).problem


def remove(packs, _source):
    with suppress(OSError):
        packs.remove(packs.packs[0])
        return True
    return False


CHANGES = {
    "install": (lambda _: None, add, [], [NEW]),
    "replace": (lambda folder: zipped(folder / "a.zip", OLD), add, [OLD], [NEW]),
    "remove a zip": (lambda folder: zipped(folder / "a.zip", OLD), remove, [OLD], []),
    "remove a folder": (lambda folder: in_folder(folder / "a", OLD), remove, [OLD], []),
}
FAULTS = {
    "killed": (Killed, True),
    "full disk": (lambda: OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)), True),
    "locked once": (lambda: OSError(errno.EACCES, os.strerror(errno.EACCES)), False),
}


@pytest.mark.parametrize(("error", "lasts"), FAULTS.values(), ids=FAULTS)
@pytest.mark.parametrize(("prepare", "change", "before", "after"), CHANGES.values(), ids=CHANGES)
def test_a_fault_at_each_step_leaves_the_old_pack_or_the_new(
    tmp_path, monkeypatch, prepare, change, before, after, error, lasts
):
    """Loading is most of a start's time, so here the content is only each pack's files."""
    for module in (packs_folder, loading):
        monkeypatch.setattr(module, "load_content", lambda _, packs: [*map(files_of, packs)])
    monkeypatch.setattr(loading, "read_layers", lambda *_: None)
    source, outcomes = zipped(tmp_path / "new.zip", NEW), []
    for failing_call in itertools.count():
        data, count, has_succeeded = tmp_path / str(failing_call), itertools.count(), False
        prepare(data / "packs")
        packs = start(data)

        def fail(step, count=count, failing_call=failing_call):
            number = next(count)
            if step != "close" and (number == failing_call or (lasts and number > failing_call)):
                raise error()

        with disk(fail), suppress(Killed):
            has_succeeded = change(packs, source)
            packs.remove_stale_files()
        packs = start(data)
        assert packs.content in ([after] if has_succeeded else [before, after]), failing_call
        assert [pack.problem for pack in packs.packs] == [None] * len(packs.content)
        assert len([*data.glob("packs/*")]) == len(packs.content) >= len([*data.glob("*-unp*/*")])
        outcomes.append(packs.content)
        if next(count) <= failing_call:
            break
    assert before in outcomes and outcomes[-1] == after


def shells_in(content):
    return next(puzzle for puzzle in content.puzzles if puzzle.id == "beach.shells")


def test_play_in_a_pack_outlasts_its_removal_damage_and_update(tmp_path):
    packs = start(tmp_path)
    assert add(packs, EXAMPLE_PACK)
    content, zip_path = packs.content, packs.packs[0].path
    puzzle, (shore,) = shells_in(content), content.stages_of("beach")
    run = Run.begin_with_drawn_roads(content.expedition.rules, content.stages, VETERAN, shore, 1)
    next(_ for _ in walkover(run) if isinstance(run.phase, Reward))
    camera = replace(puzzle.layout.camera, yaw=77)

    def saver_of(store):
        return RunSaver(store, packs.content.expedition.rules, packs.content.stages)

    with closing(FolderStore(tmp_path)) as store:
        store.save(store.save_data.choosing(Avatar.CAT))
        profile = ActiveProfile(store)
        profile.save_progress(profile.progress.with_slot(Play.begin(puzzle), camera))
        saver_of(store).save(run)
    newer = shutil.copytree(EXAMPLE_PACK, tmp_path / "newer")
    (newer / "pack.json").write_bytes((newer / "pack.json").read_bytes().replace(b"1.0", b"2.0"))

    zip_path.write_bytes(zip_path.read_bytes()[:1000])
    packs = start(tmp_path)
    assert remove(packs, None) and not packs.content.layers.packs
    with closing(FolderStore(tmp_path)) as store:
        profile = ActiveProfile(store)
        profile.save_progress(profile.progress.helped_with(content.puzzles[0]))

    with closing(FolderStore(tmp_path)) as store:
        without_pack = saver_of(store)
        assert add(packs, newer)
        assert store.save_data.progress.resume(shells_in(packs.content))[1] == camera
        assert state_of(saver_of(store).resume()) == state_of(run)

        assert isinstance(without_pack.resume(), Homecoming), "had she gone to the village first"
        village = store.save_data.village
        assert (village.coins, village.records) == (VETERAN.coins + run.coins, run.village.records)
        assert saver_of(store).resume() is None
