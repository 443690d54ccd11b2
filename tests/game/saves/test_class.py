"""A save that holds a whole class."""

import json
import zlib
from contextlib import closing
from dataclasses import replace

import pytest

from benchmarks.saves import after_a_move, class_after_a_year
from game.content.schema import schema_named, validator_for
from game.rules.child import LONGEST_NAME, Child
from game.rules.island.plan import GiftKind
from game.rules.magnets.progress import Progress
from game.rules.magnets.puzzle import RESCUE_KINDS
from game.rules.magnets.sums import SumForm
from game.rules.rescues.learner import StartingPoint
from game.saves import format, loading
from game.saves.files import read_folder
from game.saves.folder import FolderStore
from game.saves.format import decode, encode
from game.saves.loading import SAVE
from game.saves.profile import ActiveProfile
from game.saves.save_data import Avatar, SaveData
from game.saves.store import MemoryStore
from tests.game.saves.test_saves import FORMAT_1, by_hand

FORMAT_2 = FORMAT_1.with_name("format-2.json")


@pytest.fixture(scope="module")
def whole_class(content):
    return class_after_a_year(content)


@pytest.fixture(scope="module")
def raw(whole_class):
    return encode(whole_class)


def test_a_year_of_daily_play_by_30_children_is_under_2_mb_and_opens_whole(whole_class, raw):
    assert len(whole_class.profiles) == 30
    assert len(raw) < 2_000_000
    assert decode(raw) == whole_class
    validator_for("save").validate(json.loads(raw))


def test_the_checksum_is_as_release_1_computes_it(raw):
    """Release 1 calls a save newer only if its checksum is right; otherwise it is damaged."""
    data = json.loads(raw, parse_float=lambda text: int(f) if (f := float(text)) % 1 == 0 else f)
    stated = data.pop("checksum")
    assert stated == f"{zlib.crc32(json.dumps(data, sort_keys=True).encode()):08x}"


def test_even_the_first_write_encodes_only_the_child_who_moved(raw, tmp_path, monkeypatch):
    (tmp_path / SAVE).write_bytes(raw)
    encoded, child_json = [], format.SECTIONS["child"]
    with closing(FolderStore(tmp_path)) as store, monkeypatch.context() as patch:
        patch.setitem(
            format.SECTIONS, "child", lambda child: encoded.append(child) or child_json(child)
        )
        patch.setattr(loading, "decode_file", None)
        store.save(moved := after_a_move(store.save_data))
        store.flush()
    assert encoded == [moved.child]
    assert (tmp_path / SAVE).read_bytes() == encode(moved)


def test_a_profile_that_is_erased_and_begun_again_has_nothing_of_the_old_one(tmp_path):
    (tmp_path / SAVE).write_bytes(FORMAT_2.read_bytes())
    with closing(FolderStore(tmp_path)) as store:
        store.save(store.save_data.erasing(Avatar.BEAR).choosing(Avatar.BEAR))
    save_data = read_folder(tmp_path).save_data
    assert (save_data.child, save_data.progress) == (Child(), Progress())


def test_a_save_of_format_2_opens_whole():
    raw = FORMAT_2.read_bytes()
    child = decode(raw).child
    assert (child.name, child.rescue.tries.misses, child.day.number) == ("하늘", 1, 2)
    assert json.loads(encode(decode(by_hand(raw)))) == json.loads(raw)


def test_a_grown_up_may_name_a_child_who_has_not_played():
    save_data = SaveData().with_child(Avatar.OWL, Child().named("하늘"))
    assert (save_data.playing, list(save_data.profiles)) == (None, [Avatar.OWL])
    assert save_data.with_child(Avatar.OWL, Child()) == SaveData({Avatar.OWL: Progress()})


def test_the_active_profile_saves_only_the_child_who_is_playing():
    store = MemoryStore(SaveData().choosing(Avatar.OWL).choosing(Avatar.CAT))
    profile, progress = ActiveProfile(store), Progress(frozenset({"puzzle_01"}))
    profile.add_play_time(7, 120)
    profile.save_child(replace(profile.child, finale_seen=True), progress)
    assert (profile.child.play_time.minutes_on(7), profile.progress) == (2, progress)
    assert list(store.save_data.children) == [Avatar.CAT]
    nobody = MemoryStore()
    ActiveProfile(nobody).add_play_time(7, 120)
    assert nobody.save_data == SaveData()


def test_the_schema_lists_what_the_code_may_write():
    schema = schema_named("save")
    parts, profiles = schema["$defs"], schema["properties"]["profiles"]
    playground = profiles["additionalProperties"]["properties"]["playground"]["properties"]
    form = playground["helped"]["items"]["properties"]["sum"]["properties"]["form"]
    gift = parts["island"]["properties"]["unseen"]["items"]["properties"]["kind"]
    assert profiles["propertyNames"]["enum"] == list(Avatar)
    assert schema["properties"]["playing"]["enum"] == [*Avatar, None]
    assert set(parts["rescueKind"]["enum"]) == set(RESCUE_KINDS)
    assert form["enum"] == [each.name.lower() for each in SumForm]
    assert gift["enum"] == list(GiftKind)
    assert parts["learner"]["properties"]["start"]["enum"] == list(StartingPoint)
    assert parts["child"]["properties"]["name"]["maxLength"] == LONGEST_NAME
