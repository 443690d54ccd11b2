import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.schema import validator_for
from game.content.words import Language
from game.rules.child import Child
from game.rules.expedition.run.village import Village
from game.saves.format import decode, encode
from game.saves.importing import ImportRefusal, read_import, replaced_by, with_import
from game.saves.save_data import Avatar, Preferences, SaveData

FIXTURES = sorted(Path(__file__).parent.glob("format-*.json"))
CAT, FROG = Avatar.CAT, Avatar.FROG


def child(avatar, name, save_data=None):
    return (save_data or SaveData()).choosing(avatar).with_child(avatar, Child().named(name))


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.name)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_of_any_format_is_imported_whole_however_it_was_saved(path, encoding):
    saved = decode(path.read_bytes())
    raw = json.dumps(json.loads(path.read_bytes()), indent=2).replace("\n", "\r\n").encode(encoding)
    expected = replace(saved, preferences=replace(saved.preferences, full_screen=False))
    assert with_import(SaveData(), read_import(raw)) == expected


def test_other_children_and_the_preferences_stay():
    here = child(FROG, "Min", child(CAT, "Ara").with_village(Village(coins=9)))
    there = replace(child(CAT, "Bo"), preferences=Preferences(Language.ENGLISH))
    merged = with_import(here, there)
    assert replaced_by(there, here) == [CAT]
    assert [merged.child_of(each).name for each in (CAT, FROG)] == ["Bo", "Min"]
    assert CAT not in merged.villages
    assert (merged.playing, merged.preferences) == (FROG, here.preferences)
    assert replaced_by(there, merged) == []


@pytest.mark.parametrize(
    ("raw", "refusal"),
    [
        (None, ImportRefusal.TOO_LARGE),
        (b"", ImportRefusal.DAMAGED),
        (b"\x89PNG\xff", ImportRefusal.DAMAGED),
        (b'{"schemaVersion": 99}', ImportRefusal.NEWER),
        (b'{"schemaVersion": 99, "a": ' + b"[" * 40 + b"]" * 40 + b"}", ImportRefusal.DAMAGED),
        (encode(SaveData()), ImportRefusal.NO_CHILDREN),
        (
            encode(replace(child(CAT, "A"), preferences=Preferences(voice=50))),
            ImportRefusal.DAMAGED,
        ),
    ],
    ids=["large", "empty", "picture", "newer", "deep", "nobody", "right checksum, wrong value"],
)
def test_what_is_refused(raw, refusal):
    assert read_import(raw) is refusal


@pytest.mark.parametrize(
    "number", ["1" + "0" * 400, "1e300", "1e999"], ids=["long", "large", "inf"]
)
def test_a_number_too_large_to_show_is_refused(number):
    save = json.loads(FIXTURES[-1].read_bytes())
    del save["checksum"]
    text, changes = re.subn('"totalSeconds": [0-9]+', f'"totalSeconds": {number}', json.dumps(save))
    assert changes and read_import(text.encode()) is ImportRefusal.DAMAGED


def test_brackets_in_a_name_are_not_nesting():
    save_data = SaveData()
    for avatar in (CAT, FROG, Avatar.OWL):
        save_data = child(avatar, '"' + "[" * 18 + "\\", save_data)
    assert read_import(encode(save_data)) == save_data


@given(st.data(), st.sampled_from([None, True, -1, 0.5, 10**12, "", "x", [], {}, [[]]]))
def test_whatever_the_content_checker_refuses_is_refused(data, wrong):
    """The save is checked by another schema library than the content, which a browser can run."""
    save = json.loads(FIXTURES[-1].read_bytes())
    del save["checksum"]
    holder, key = save, "profiles"
    while isinstance(inner := holder[key], dict | list) and inner and data.draw(st.integers(0, 9)):
        keys = list(inner) if isinstance(inner, dict) else range(len(inner))
        holder, key = inner, data.draw(st.sampled_from(keys))
    holder[key] = wrong
    imported = read_import(json.dumps(save).encode())
    assert validator_for("save").is_valid(save) or imported is ImportRefusal.DAMAGED
