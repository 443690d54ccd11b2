import json

import pytest

from audio_tools.voice import read_voice
from authoring.checks.assets import check_assets, matches
from authoring.checks.shipped import shipped_digests
from authoring.validation import validate
from game.content.diagnostics import Report
from game.content.folders import bundled
from scripts.record_assets import digests_in
from tests.packs import write_pack

pytestmark = pytest.mark.slow


@pytest.fixture
def checked(content, content_copy):
    def checked(release=False):
        report = Report()
        voices = {
            language: read_voice(content_copy / "voice" / language, catalog, report)
            for language, catalog in content.catalogs.items()
        }
        check_assets(content_copy, voices, report, release=release)
        return report.diagnostics

    return checked


@pytest.fixture
def records(content_copy, edit):
    """The shipped records, with none of them a draft."""
    shipped = json.loads((content_copy / "assets.json").read_bytes())["assets"]
    final = [{**record, "status": "final"} for record in shipped]
    edit("assets.json", assets=final)
    return final


def kinds(diagnostics):
    return [(found.severity, found.code) for found in diagnostics]


@pytest.mark.parametrize(
    ("pattern", "name", "expected"),
    [
        ("art/**/*.png", "art/a.png", True),
        ("art/**/*.png", "art/x/y/a.png", True),
        ("art/**", "art/x/a.svg", True),
        ("art/*.png", "art/x/a.png", False),
        ("art/*.png", "Art/a.png", False),
        ("sound/뽁 [1].wav", "sound/뽁 [1].wav", True),
    ],
)
def test_patterns(pattern, name, expected):
    assert matches(pattern, name) is expected


def test_the_shipped_content_has_every_record_and_only_drafts_hold_back_a_release():
    found = validate(bundled("content"), release=True).errors
    assert {each.code for each in found} <= {"draft-voice", "draft-asset"}


@pytest.mark.usefixtures("records")
def test_a_file_with_no_record_fails_only_a_release(content_copy, checked):
    assert checked(release=True) == []
    for name in ("pop.WAV", "._pop.wav", "notes.txt"):
        (content_copy / "sound" / name).write_bytes(b"")
    assert kinds(checked()) == [("warning", "unrecorded-asset")]
    (found,) = checked(release=True)
    assert (found.severity, found.message) == ("error", "there is no record of pop.WAV")


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("yeti.png", "move it to a folder of art/"),
        ("art/yeti.png", "move it to a folder of art/"),
        ("yeti.JPG", "export it as a PNG to a folder of art/"),
        ("bell.mp3", "export it as WAV or Ogg Vorbis to sound/"),
        ("voice/ko/hello.wav", "`authoring voice import`"),
        ("art/foes/yeti.png", "add one to assets.json"),
        ("voice/ko/clips/hello.wav", "add one to assets.json"),
    ],
)
def test_a_file_in_the_wrong_folder_is_to_be_moved_and_not_recorded(tmp_path, name, advice):
    check_assets(write_pack(tmp_path / "snow", {name: b""}), {}, report := Report(), release=False)
    assert [advice in found.help for found in report.diagnostics] == [True]


def test_a_draft_fails_only_a_release(records, edit, checked):
    edit("assets.json", assets=[{**records[0], "status": "draft"}, *records[1:]])
    assert checked() == []
    (found,) = checked(release=True)
    assert (found.code, found.place.pointer) == ("draft-asset", "/assets/0/status")


@pytest.mark.usefixtures("records")
def test_one_engines_record_does_not_cover_a_clip_of_another_engine(content_copy, edit, checked):
    clips = json.loads((content_copy / "voice/ko/adopted.json").read_bytes())["clips"]
    clips["count_01"]["engine"] = "recording"
    edit("voice/ko/adopted.json", clips=clips)
    (found,) = checked()
    assert found.message == "there is no record of count_01.wav"
    assert '"voiceEngine": "recording"' in found.help


def test_a_pattern_that_matches_nothing_is_a_warning(records, edit, checked):
    edit("assets.json", assets=[*records, {**records[0], "files": ["art/gone.png"]}])
    assert kinds(checked()) == [("warning", "unused")]


@pytest.mark.parametrize(
    "change",
    [{"files": ["../secret.png"]}, {"files": ["/art/*"]}, {"licence": ""}, {"date": "25/12/2026"}],
)
def test_a_bad_record_is_one_error(records, edit, checked, change):
    edit("assets.json", assets=[{**records[0], **change}, *records[1:]])
    assert kinds(checked()) == [("error", "bad-text")]


def test_no_records_at_all_is_one_message(content_copy, checked):
    (content_copy / "assets.json").unlink()
    assert kinds(checked()) == [("warning", "unrecorded-asset")]
    assert kinds(checked(release=True)) == [("error", "unrecorded-asset")]


def test_a_shipped_record_does_not_cover_ones_own_file(content_copy, records, edit, checked):
    own = [
        *("art/cards/yawn.png", "art/foes/gull.png", "art/items/shell.svg"),
        *("fonts/BMJUA.ttf", "sound/music/title.ogg", "sound/sfx_splash.wav"),
    ]
    for name in own:
        (content_copy / name).write_bytes(b"my own")
    found = checked(release=True)
    assert [each.place.file for each in found] == [content_copy / name for name in own]
    assert all(each.code == "unrecorded-asset" and "own maker" in each.help for each in found)
    edit("assets.json", assets=[*records, {**records[0], "files": ["**/*.*"], "maker": "Mina"}])
    assert checked(release=True) == []


def test_every_shipped_file_and_record_has_its_digest():
    unlisted = digests_in(bundled("content")) - shipped_digests()
    assert not unlisted, "run `python scripts/record_assets.py`"
