import json
import shutil
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.schema import schema_named, validator_for
from game.saves import migrations
from game.saves.files import read_folder
from game.saves.folder import FolderStore
from game.saves.format import DamagedSaveError, decode
from game.saves.loading import BACKUP, SAVE
from game.saves.migrations import VERSION, migrate
from game.saves.save_data import Avatar
from game.saves.store import SaveProblem
from tests.game.saves.test_saves import FORMAT_1, by_hand

FIXTURES = sorted(FORMAT_1.parent.glob("format-*.json"))


def edited_format_1():
    return json.loads(by_hand(FORMAT_1.read_bytes()))


def test_each_format_has_a_fixture_and_the_schema_describes_the_newest():
    versions = sorted(json.loads(path.read_bytes())["schemaVersion"] for path in FIXTURES)
    assert versions == list(range(1, VERSION + 1))
    assert schema_named("save")["properties"]["schemaVersion"]["const"] == VERSION


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_each_format_migrates_to_a_valid_save_that_opens(path):
    save = json.loads(path.read_bytes())
    migrate(save)
    validator_for("save").validate(save)
    assert decode(path.read_bytes()).progress.slots["puzzle_04"].board.counted == (3,)


@pytest.mark.parametrize(("version", "expected"), [(1, "abc"), (2, "bc"), (4, "")])
def test_only_the_later_migrations_run_and_in_order(monkeypatch, version, expected):
    chain = tuple(lambda save, name=name: save["ran"].append(name) for name in "abc")
    monkeypatch.setattr(migrations, "MIGRATIONS", chain)
    monkeypatch.setattr(migrations, "VERSION", 4)
    migrate(save := {"schemaVersion": version, "ran": []})
    assert save == {"schemaVersion": 4, "ran": list(expected)}


def test_any_key_that_format_1_could_bind_stays_bound():
    save = edited_format_1()
    save["preferences"]["keys"] = {"left": 0x2C, "right": 0xFFB6, "jump": 0xFFE1, "down": 0xE9}
    keys = decode(json.dumps(save).encode()).preferences.keys
    assert keys == ("comma", "num_6", "lshift", "key_233")


@given(
    st.sampled_from(["schemaVersion", "preferences"]),
    st.sampled_from([None, True, 0, -1, 1.5, "1", [], {}, {"keys": []}, {"keys": {"left": []}}]),
)
def test_an_old_save_of_the_wrong_shape_is_damaged(key, value):
    with pytest.raises(DamagedSaveError):
        decode(json.dumps({**edited_format_1(), key: value}).encode())


def play_in(folder, avatar):
    with closing(FolderStore(folder)) as store:
        store.save(store.save_data.choosing(avatar))
    return store


@pytest.mark.parametrize("name", [SAVE, BACKUP])
def test_the_old_file_is_kept_once(tmp_path, name):
    shutil.copy(FORMAT_1, tmp_path / name)
    play_in(tmp_path, Avatar.FROG)
    assert json.loads((tmp_path / SAVE).read_bytes())["schemaVersion"] == VERSION
    (tmp_path / SAVE).write_bytes(by_hand(FORMAT_1.read_bytes()))
    play_in(tmp_path, Avatar.TIGER)
    assert [path.read_bytes() for path in tmp_path.glob("*format*")] == [FORMAT_1.read_bytes()]


def test_opening_an_old_save_writes_nothing(tmp_path):
    shutil.copy(FORMAT_1, tmp_path / SAVE)
    FolderStore(tmp_path).close()
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [FORMAT_1.read_bytes()]


def test_an_old_save_is_not_overwritten_until_it_has_been_kept(tmp_path):
    shutil.copy(FORMAT_1, tmp_path / SAVE)
    (obstacle := tmp_path / "save.format-1.tmp").mkdir()
    assert play_in(tmp_path, Avatar.FROG).problem is SaveProblem.FAILED
    assert (tmp_path / SAVE).read_bytes() == FORMAT_1.read_bytes()
    obstacle.rmdir()
    play_in(tmp_path, Avatar.FROG)
    assert read_folder(tmp_path).save_data.playing is Avatar.FROG
