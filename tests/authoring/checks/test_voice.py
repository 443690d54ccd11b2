import json

import pytest

from audio_tools.hashes import hash_of_text
from authoring.checks.voice import boards_in, check_voice
from authoring.validation import validate
from game.content.diagnostics import Report
from game.content.folders import bundled
from game.content.library import read_content
from game.rules.magnets.board import Goal
from game.rules.magnets.puzzle import Kind, Puzzle, Tool

pytestmark = pytest.mark.slow


def checked(folder, release=False):
    report = Report()
    content = read_content(folder, report)
    from_loading = report.diagnostics
    check_voice(content, report, release=release)
    return [(each.code, each.message) for each in report.diagnostics if each not in from_loading]


def change_clips(path, change):
    data = json.loads(path.read_bytes())
    path.write_text(json.dumps({**data, "clips": change(data["clips"])}))


@pytest.fixture
def forget(content_copy):
    """Takes a line's clip out of the Korean voice; and the line too, or else its `required`."""

    def forget(line_id, keep_line=False):
        folder = content_copy / "voice" / "ko"
        (folder / "clips" / f"{line_id}.wav").unlink()
        change_clips(
            folder / "adopted.json",
            lambda clips: {name: clip for name, clip in clips.items() if name != line_id},
        )
        change_clips(
            folder / "catalog.json",
            lambda clips: [
                {**clip, "required": False} for clip in clips if keep_line or clip["id"] != line_id
            ],
        )

    return forget


@pytest.fixture
def readopt(content_copy):
    """Rewrites every adoption record in both languages."""

    def readopt(**values):
        for path in content_copy.glob("voice/*/adopted.json"):
            change_clips(path, lambda clips: {name: clips[name] | values for name in clips})

    return readopt


def test_the_shipped_voices_pass_with_their_originals_and_without(content_copy):
    assert checked(bundled("content")) == checked(content_copy) == []


def test_a_line_needed_only_after_a_wrong_move_must_be_in_some_layer(
    content_copy, forget, monkeypatch
):
    """No shortest way takes four off a nine, but a child can merge seven and two in puzzle 29."""
    forget("guide_split_9_4")
    assert checked(content_copy) == []
    monkeypatch.setattr("game.content.layers.bundled", lambda name: content_copy)
    ((code, message),) = checked(content_copy)
    assert code == "unknown-voice"
    assert 'there is no line "guide_split_9_4", but help says it in puzzle' in message


def test_the_lines_that_rescues_lack_are_one_error(content_copy, edit, monkeypatch):
    patterns = json.loads((content_copy / "voice/en/catalog.json").read_bytes())["patterns"]
    edit("voice/en/catalog.json", patterns=[each for each in patterns if "twin" not in each["id"]])
    monkeypatch.setattr("game.content.layers.bundled", lambda name: content_copy)
    (message,) = (message for code, message in checked(content_copy) if code == "unknown-voice")
    assert 'no line "sum_twin_1", but a rescue can ask for it, and also sum_twin_2' in message


@pytest.mark.parametrize(
    "line_id", ["guide_split_9_4", "intro_13", "count_10", "welcome", "rescue_door"]
)
def test_a_line_that_the_game_asks_for_needs_a_clip_even_if_not_required(
    content_copy, forget, line_id
):
    forget(line_id, keep_line=True)
    assert checked(content_copy) == [("no-clip", f'"{line_id}" has no adopted clip')]


def test_a_line_that_nothing_asks_for_may_go_without(content_copy):
    spare = {"id": "spare", "text": "안녕", "usage": "-", "stageIds": [], "required": False}
    change_clips(content_copy / "voice/ko/catalog.json", lambda clips: [*clips, spare])
    assert checked(content_copy) == []


def test_boards_beyond_the_goal_or_a_withheld_tool_are_not_reached():
    only_split = frozenset({Tool.SPLIT})
    assert set(boards_in(Puzzle("a", 1, Kind.SPLIT, (3,), Goal(1, 2), only_split))) == {(3,)}
    assert set(boards_in(Puzzle("b", 1, Kind.MERGE, (2, 1), Goal(3)))) == {(1, 2), (1, 1, 1)}


def test_validate_reports_a_damaged_clip_but_not_when_quick(content_copy):
    (content_copy / "voice/en/clips/count_07.wav").write_bytes(b"")
    (found,) = validate(content_copy).errors
    assert (found.code, found.message) == ("bad-wav", 'the clip of "count_07" is empty')
    assert validate(content_copy, quick=True).errors == []


@pytest.mark.parametrize(
    ("values", "fault"),
    [
        ({"engine": "mbrola", "status": "approved"}, "made by a draft engine"),
        ({"engine": "qwen", "status": "draft"}, "not approved"),
    ],
)
def test_drafts_fail_only_a_release(content_copy, readopt, values, fault):
    readopt(**values)
    assert checked(content_copy) == []
    found = [(code, message.partition(":")[0]) for code, message in checked(content_copy, True)]
    assert found == [("draft-voice", fault)] * 2


def test_approved_clips_pass_a_release_until_one_is_stale(content_copy, readopt):
    readopt(engine="qwen", status="approved")
    assert checked(content_copy, release=True) == []
    old = {"textHash": hash_of_text("한 개")}
    change_clips(
        content_copy / "voice/ko/adopted.json",
        lambda clips: {**clips, "count_01": clips["count_01"] | old},
    )
    assert ("stale-voice", "stale: count_01") in checked(content_copy, release=True)
