"""`adopt --verdicts`. tests/web/test_voice_review.py checks that the page writes these codes."""

import pytest

from audio_tools.verdicts import code_prefix, numbered_takes
from authoring.voice.options import VoiceSources
from tests.authoring.voice.workspace import IDS, results

pytestmark = pytest.mark.slow

APPROVE_FIRST_REJECT_SECOND = "g1"
"""1 + 2 * 3 is the seventh letter, and the last group has no verdict."""


def code_for(workspace, body):
    voice = VoiceSources(workspace.content, workspace.language).voice()
    return code_prefix(numbered_takes(voice)) + body


def statuses(workspace):
    return [workspace.adopted(line_id)["status"] for line_id in IDS]


def test_a_rejected_take_is_never_approved_by_default_and_is_made_again(voiced):
    code = code_for(voiced, APPROVE_FIRST_REJECT_SECOND)
    voiced.run("adopt", "--verdicts", code)
    assert statuses(voiced) == ["approved", "draft", "draft", "draft"]
    assert "1 line rejected" in voiced.run("adopt", "--approve").stdout
    assert statuses(voiced) == ["approved", "draft", "approved", "approved"]
    assert "was rejected" in voiced.run("adopt", "--ids", "count_02", status=1).stderr
    assert results(voiced.generate()) == {**dict.fromkeys(IDS, "reused"), "count_02": "generated"}
    voiced.run("adopt")
    assert voiced.adopted("count_02")["original"]["file"] == "count_02.2.wav"
    before = voiced.files()
    voiced.run("adopt", "--verdicts", code)
    assert voiced.files() == before


def test_a_verdict_can_be_reversed(voiced):
    voiced.run("adopt", "--verdicts", code_for(voiced, APPROVE_FIRST_REJECT_SECOND))
    voiced.run("adopt", "--verdicts", code_for(voiced, "e1"))
    assert statuses(voiced) == ["draft", "approved", "draft", "draft"]
    assert results(voiced.generate()) == {**dict.fromkeys(IDS, "reused"), "count_01": "generated"}


def test_a_cut_foreign_or_outdated_code_changes_nothing(voiced):
    code = code_for(voiced, "ma")
    voiced.change_line("count_02", text="셋")
    before = voiced.files()
    for words, status, cause in [
        ([code[:-1]], 1, "incomplete"),
        ([code[:9]], 1, "incomplete"),
        (["v4-0123456789ab-ma"], 1, "not for the takes in"),
        ([code], 1, "count_02: take 1 of run 0001"),
        ([code, "--approve"], 2, "cannot be combined"),
    ]:
        assert cause in voiced.run("adopt", "--verdicts", *words, status=status).stderr
    assert voiced.files() == before
