"""What a folder takes from the bundled content, what it never takes, and where errors point."""

import json
import shutil

import pytest

from authoring.validation import validate
from game.content.cues import Cue
from game.content.diagnostics import Report
from game.content.folders import bundled
from game.content.layers import Layers
from game.content.library import load_content
from game.content.words import Language, Word
from tests.game.content.battle.test_loading import change
from tests.release1.test_content import FIXTURE

BUNDLED = bundled("content")


@pytest.fixture
def folder(tmp_path):
    """A small folder that differs from the bundled content in nearly every file."""
    shutil.unpack_archive(FIXTURE, tmp_path)
    return tmp_path / "content"


def rename_key(path, old, new):
    path.write_text(path.read_text("utf-8").replace(f'"{old}"', f'"{new}"', 1), "utf-8")


def drop_line(folder, name):
    path = folder / "voice/en/catalog.json"
    clips = json.loads(path.read_bytes())["clips"]
    change(path, "/clips", [clip for clip in clips if clip["id"] != name])


def problems(path):
    return validate(path, quick=True).diagnostics


def test_the_bundled_content_has_nothing_underneath(monkeypatch, folder):
    assert Layers.of(BUNDLED / ".." / "content").below is None
    monkeypatch.setattr("game.content.layers.bundled", lambda name: folder)
    change(folder / "text/en.json", "/strings/title", None)
    change(folder / "settings.json", "/timing/glide", None)
    (folder / "art/buttons/help.png").unlink()
    drop_line(folder, "welcome")
    codes = {found.code for found in problems(folder)}
    # The folder is release 1's, so it also lacks whole files, such as rescues.json.
    assert codes == {
        "unknown-text",
        "missing-key",
        "unknown-picture",
        "unknown-voice",
        "missing-file",
    }


def test_the_topmost_file_is_found(folder):
    layers = Layers.of(folder)
    assert layers.find("props/pebble.json") == folder / "props/pebble.json"
    assert layers.find("props/tree.json") == BUNDLED / "props/tree.json"
    assert layers.find("props/none.json") == folder / "props/none.json"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "schema", "pointer"),
    [
        ("text/ko.json", "text", ("strings", "title")),
        ("text/battle/en.json", "battle-text", ("names", "ward")),
        ("text/run/en.json", "run-text", ("moments",)),
        ("settings.json", "settings", ("handling", "orbitSpeed")),
        ("settings.json", "settings", ("costumes", 3, "cape")),
        ("battle.json", "battle", ("rage",)),
        ("expedition.json", "expedition", ("stumble",)),
        ("sound/cues.json", "cues", ("cues", "sfx_hit")),
    ],
)
def test_a_missing_key_is_the_bundled_one(folder, name, schema, pointer):
    change(folder / name, "/" + "/".join(map(str, pointer)), None)
    own, base = (
        Layers.of(each).read(name, schema, Report(), texts=name.startswith("text"))
        for each in (folder, BUNDLED)
    )
    assert (own.value(pointer), own.file_of(pointer)) == (base.value(pointer), BUNDLED / name)
    assert problems(folder) == []


def test_a_missing_file_or_folder_is_the_bundled_one(folder, content):
    for name in ("text", "sound", "art/buttons", "voice/en"):
        shutil.rmtree(folder / name)
    change(folder / "stages/puzzle/02.json", "/intro", None)
    loaded = load_content(folder)
    assert (loaded.words, loaded.cues) == (content.words, content.cues)
    assert loaded.layers.picture("buttons/help") == BUNDLED / "art/buttons/help.png"
    assert validate(folder).errors == []


def test_a_sound_or_clip_comes_from_the_layer_that_names_it(folder):
    change(folder / "sound/cues.json", "/cues/sfx_hit", None)
    shutil.copy(folder / "sound/plop.wav", folder / "sound/sfx_hit.wav")
    drop_line(folder, "welcome")
    (folder / "voice/en/clips/locked.wav").unlink()
    loaded = load_content(folder)
    lines = loaded.catalogs[Language.ENGLISH].lines
    assert loaded.cues[Cue.SFX_HIT] == BUNDLED / "sound/sfx_hit.wav"
    assert lines["welcome"].clip == BUNDLED / "voice/en/clips/welcome.wav"
    assert lines["locked"].clip == folder / "voice/en/clips/locked.wav"


@pytest.mark.parametrize(
    ("name", "pointer", "value", "code"),
    [
        ("units/wisp.json", "/art", "foes/fox", "unknown-picture"),
        ("sound/cues.json", "/cues/sfx_hit/file", "sfx_hit.wav", "unknown-sound"),
        ("stages/puzzle/01.json", "/theme", "garden", "unknown-theme"),
        ("stages/puzzle/01.json", "/intro", "intro_13", "unknown-voice"),
        ("stages/expedition/01.json", "/scenery", "bamboo", "unknown-scenery"),
        ("battle.json", "/practiceDeck/0", "yawn", "unknown-card"),
        ("battle.json", "/schemaVersion", None, "missing-key"),
        ("expedition.json", "/headStart/effects/0/type", None, "missing-key"),
    ],
)
def test_what_is_never_taken(folder, name, pointer, value, code):
    change(folder / name, pointer, value)
    assert [(each.place.file, each.code) for each in validate(folder, quick=True).errors] == [
        (folder / name, code)
    ]


@pytest.mark.parametrize(
    ("name", "key", "typo"),
    [
        ("text/en.json", "title", "titel"),
        ("text/battle/en.json", "followUps", "followups"),
        ("settings.json", "tapSlop", "tapSlope"),
        ("sound/cues.json", "sfx_hit", "sfx_hti"),
        ("voice/en/catalog.json", "welcome", "wellcome"),
    ],
)
def test_a_misspelt_key_is_not_hidden_by_the_bundled_one(folder, name, key, typo):
    rename_key(folder / name, key, typo)
    (found,) = problems(folder)
    assert (found.place.file, found.help) == (folder / name, f'did you mean "{key}"?')
    assert typo in found.place.source


def test_a_spare_text_that_only_resembles_a_missing_one_does_not_stop_the_game(folder, content):
    rename_key(folder / "text/en.json", "title", "old_title")
    english = Language.ENGLISH
    assert load_content(folder).words[english](Word.TITLE) == content.words[english](Word.TITLE)
    assert [(each.code, each.help) for each in problems(folder)] == [
        ("unused", 'did you mean "title"?')
    ]


@pytest.mark.parametrize(
    ("name", "key"),
    [("settings.json", "gateTheme"), ("battle.json", "lesson"), ("battle.json", "practiceDeck")],
)
def test_a_taken_setting_that_names_what_the_folder_lacks_is_one_error(folder, name, key):
    change(folder / name, f"/{key}", None)
    (found,) = validate(folder / name, quick=True).errors
    assert found.place.file == folder / name
    assert f'"{key}" is left out' in found.message


def test_a_taken_setting_that_clashes_is_reported_where_it_would_be_written(folder):
    change(folder / "battle.json", "/speed", {"least": 101})
    (found,) = problems(folder)
    assert (found.place.file, found.place.pointer) == (folder / "battle.json", "/speed")
    assert "/speed/most is left out" in found.help


def test_a_middle_layer_wins_over_the_bottom_one(folder, tmp_path):
    change(folder / "text/en.json", "/strings/book", None)
    layers = Layers((tmp_path / "top", folder, BUNDLED))
    document = layers.read("text/en.json", "text", Report(), texts=True)
    assert document.file_of(("strings", "title")) == folder / "text/en.json"
    assert document.file_of(("strings", "book")) == BUNDLED / "text/en.json"


def test_a_folder_with_nothing_of_its_own_does_not_pass(tmp_path):
    (tmp_path / "stages").mkdir()
    assert {"no-puzzles", "no-stages"} <= {found.code for found in problems(tmp_path)}
