import re
import sys

from typer.testing import CliRunner

from audio_tools.engines.installation import install_advice
from audio_tools.engines.machine import find_machine
from audio_tools.errors import BadTakeError
from audio_tools.generation import MAX_ATTEMPTS
from authoring.cli import make_app
from tests.language_packs import add_language
from tests.packs import write_pack


def outcomes(result):
    return re.findall(r"^\w+ +(ok|FAILED|skipped)", result.stdout, re.MULTILINE)


def test_each_check_is_reported_and_nothing_is_written(workspace, fake_engine):
    before = workspace.files()
    result = workspace.run("doctor")
    assert outcomes(result) == ["ok"] * 5
    assert re.search(r"guide_collect: [\d.]+ s of sound in [\d.]+ s", result.stdout)
    assert (len(fake_engine.said), workspace.files()) == (1, before)


def test_a_missing_extra_skips_the_rest(workspace, monkeypatch):
    monkeypatch.setitem(sys.modules, "qwen_tts", None)
    result = workspace.run("doctor", status=1)
    assert outcomes(result) == ["FAILED", *["skipped"] * 4]
    assert f"machine     {find_machine()}\n" in result.stdout
    assert install_advice("voice", find_machine()) in result.stdout


def test_a_model_that_cannot_speak_fails(workspace, fake_engine):
    def runs_away(_sound):
        raise BadTakeError("ran away")

    workspace.change_line("guide_collect", text="모아 봐!")
    fake_engine.failures["모아 봐!"] = [runs_away] * MAX_ATTEMPTS
    assert outcomes(workspace.run("doctor", status=1)) == [*["ok"] * 4, "FAILED"]


def test_a_pack_with_no_lines_yet_can_try_the_machine(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "qwen_tts", None)
    command = ["voice", "doctor", "--content", str(write_pack(tmp_path / "snow"))]
    assert outcomes(CliRunner().invoke(make_app("voice"), command)) == ["FAILED", *["skipped"] * 4]


def test_a_packs_own_language_with_no_lines_is_asked_for_a_catalog(tmp_path):
    add_language(pack := write_pack(tmp_path / "snow"), "es")
    command = ["voice", "doctor", "--lang", "es", "--content", str(pack)]
    result = CliRunner().invoke(make_app("voice"), command)
    assert (result.exit_code, "catalog.json" in result.output) == (1, True), result.output
