import errno
import io
import json
import shutil
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from PIL import Image

from game.content.folders import bundled
from game.content.library import BrokenContentError
from game.content.pack_status import PackProblem
from game.installing import loading, opening
from game.installing.folder import PacksFolder
from game.platform.desktop.images import PillowImages
from tests.packs import PUZZLE, in_folder, pack_files, zipped

BROKEN = {"theme": "nowhere"}


@pytest.fixture
def start(tmp_path):
    return lambda *given: PacksFolder(tmp_path / "data", PillowImages(), bundled("content"), given)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data" / "packs"


def playing(packs):
    return [(pack.id, pack.version) for pack in packs.content.layers.packs]


def problems(packs):
    return {pack.path.name: pack.problem for pack in packs.packs if pack.problem}


def files_under(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


def png_that_cannot_be_decoded():
    Image.new("RGBA", (8, 8)).save(file := io.BytesIO(), "PNG")
    raw, chunk = file.getvalue(), b"IDATnoise"
    data = struct.pack(">I", 5) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return raw[: raw.index(b"IDAT") - 4] + data + raw[-12:]


def test_broken_packs_are_left_out_by_where_the_errors_are(start, folder, monkeypatch):
    zipped(folder / "good.zip", pack_files("good"))
    in_folder(folder / "extracted" / "plain", pack_files("plain"))
    zipped(folder / "a.zip", pack_files("a", BROKEN))
    in_folder(folder / "b", pack_files("b", BROKEN))
    zipped(folder / "new.zip", pack_files("new", {"schemaVersion": 2}))
    zipped(
        folder / "png.zip", pack_files("png") | {"art/icons/star.png": png_that_cannot_be_decoded()}
    )
    (folder / "cut.zip").write_bytes(b"PK")
    loads, load = [], loading.load_content
    monkeypatch.setattr(loading, "load_content", lambda *given: loads.append(1) or load(*given))
    packs = start()
    assert playing(packs) == [("good", "1.0"), ("plain", "1.0")]
    assert problems(packs) == {
        "a.zip": PackProblem.BROKEN,
        "b": PackProblem.BROKEN,
        "new.zip": PackProblem.NEWER,
        "png.zip": PackProblem.DAMAGED,
        "cut.zip": PackProblem.DAMAGED,
    }
    assert len(loads) == 2


def test_a_broken_set_is_found_at_the_start(start, folder):
    zipped(folder / "set.zip", pack_files() | {"sets/rescue/rescue.json": b"{"})
    assert problems(start()) == {"set.zip": PackProblem.BROKEN}


def test_a_pack_that_makes_the_loader_fail_is_found(start, folder, monkeypatch, content):
    for id_ in "abcde":
        in_folder(folder / id_, pack_files(id_))
    monkeypatch.setattr(
        loading, "load_content", lambda _, packs: [][0] if folder / "d" in packs else content
    )
    assert problems(start()) == {"d": PackProblem.BROKEN}


def test_an_error_in_a_given_pack_is_not_blamed_on_an_installed_one(start, folder, tmp_path):
    zipped(folder / "good.zip", pack_files("good"))
    with pytest.raises(BrokenContentError, match="nowhere"):
        start(in_folder(tmp_path / "mine", pack_files("mine", BROKEN)))


def test_of_one_id_the_highest_version_that_works_is_used(start, folder):
    zipped(folder / "a.zip", pack_files(version="1.10"))
    zipped(folder / "b.zip", pack_files(version="1.9"))
    zipped(folder / "c.zip", pack_files(puzzle=BROKEN, version="2"))
    packs = start()
    assert playing(packs) == [("beach", "1.10")]
    assert problems(packs) == {"b.zip": PackProblem.SUPERSEDED, "c.zip": PackProblem.BROKEN}


def test_a_newer_drop_replaces_the_older_and_is_unpacked_once(start, folder, tmp_path, monkeypatch):
    zipped(folder / "by hand.zip", pack_files())
    packs = start()
    assert not packs.add(zipped(tmp_path / "new.zip", pack_files(version="1.1"))).problem
    assert packs.add(zipped(tmp_path / "old.zip", pack_files())).problem is PackProblem.OLDER
    monkeypatch.delattr(opening, "unpack_zip")
    assert playing(start()) == [("beach", "1.1")]
    assert len([*folder.iterdir()]) == len([*folder.with_name("packs-unpacked").iterdir()]) == 1


def test_a_refused_drop_leaves_nothing_and_keeps_the_older(start, folder, tmp_path, monkeypatch):
    zipped(folder / "beach.zip", pack_files())
    packs, before = start(), files_under(folder.parent)
    broken = zipped(tmp_path / "broken.zip", pack_files(puzzle=BROKEN, version="2"))
    assert packs.add(broken).problem is PackProblem.BROKEN
    assert (
        packs.add(in_folder(tmp_path / "photos", {"a.png": b""})).problem is PackProblem.NOT_A_PACK
    )

    def fill_disk(_source, target):
        target.write_bytes(b"PK")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", fill_disk)
    assert packs.add(broken).problem is PackProblem.CANNOT_WRITE
    assert files_under(folder.parent) == before
    assert playing(packs) == [("beach", "1.0")]


KILLED = """
import os, sys
from pathlib import Path
from game.content.folders import bundled
from game.installing.folder import PacksFolder
from game.platform.desktop.images import PillowImages
packs = PacksFolder(Path(sys.argv[1]), PillowImages(), bundled("content"))
Path.replace = lambda *_: os._exit(0)
packs.add(Path(sys.argv[2]))
sys.exit(1)
"""


def test_a_kill_during_a_replacement_leaves_the_older(start, folder, tmp_path):
    zipped(folder / "beach.zip", pack_files())
    newer = zipped(tmp_path / "new.zip", pack_files(version="2"))
    command = [sys.executable, "-c", KILLED, folder.parent, newer]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[2])
    assert playing(start()) == [("beach", "1.0")]
    assert [*folder.iterdir()] == [folder / "beach.zip"]


def test_a_zip_that_cannot_be_unpacked_there_says_so(start, folder):
    zipped(folder / "beach.zip", pack_files())
    folder.with_name("packs-unpacked").touch()
    assert problems(start()) == {"beach.zip": PackProblem.CANNOT_WRITE}


def test_a_copy_that_a_power_cut_emptied_is_unpacked_again(start, folder):
    zipped(folder / "beach.zip", pack_files())
    (start().packs[0].folder / PUZZLE).write_bytes(b"")
    assert playing(start()) == [("beach", "1.0")]


def test_a_switch_lasts_and_removing_a_link_spares_its_folder(start, folder, tmp_path):
    work = in_folder(tmp_path / "work", pack_files())
    folder.mkdir(parents=True)
    (folder / "beach").symlink_to(work)
    packs = start()
    packs.switch(packs.packs[0], on=False)
    packs = start()
    assert playing(packs) == []
    packs.remove(packs.packs[0])
    assert files_under(folder.parent) == set()
    assert json.loads((work / "pack.json").read_bytes())


def test_a_start_with_no_packs_writes_nothing(start, tmp_path):
    assert start().packs == ()
    assert not any(tmp_path.iterdir())
