"""Tests the MBROLA engine against a fake `mbrola` program."""

import os

import pytest

from tests.audio_tools.sounds import encode_audio, hum

pytestmark = pytest.mark.linux  # The fake is a shell script.


@pytest.fixture
def fake_mbrola(tmp_path, monkeypatch):
    """A function that installs the fake, and returns the `generate` arguments that use it."""

    def install(warning=""):
        (tmp_path / "hn1").write_bytes(b"diphones")
        (tmp_path / "said.au").write_bytes(
            encode_audio(hum(0.6, rate=16_000).samples, 16_000, form="AU")
        )
        script = f'#!/bin/sh\ncd "{tmp_path}"\ncat > score\ncat said.au\necho "{warning}" >&2\n'
        (tmp_path / "mbrola").write_text(script)
        (tmp_path / "mbrola").chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
        return ("--profile", "draft", "--model-dir", tmp_path, "--ids", "count_02")

    return install


def test_a_respelling_is_spoken_and_causes_a_new_take(workspace, fake_mbrola, tmp_path):
    draft = fake_mbrola()
    workspace.run("generate", *draft)
    workspace.change_line("count_02", pronounced="뚤")
    (clip,) = workspace.generate(*draft, "--takes", 3)["clips"]
    assert (clip["result"], clip["wav"]["sampleRate"]) == ("generated", 16_000)
    assert "t_> " in (tmp_path / "score").read_text()


def test_a_warning_is_a_failure(workspace, fake_mbrola):
    output = workspace.run("generate", *fake_mbrola("Warning: n_}-i unknown"), status=1).stderr
    assert 'n_}-i unknown); respell it in "pronounced"' in output
    assert not list(workspace.folder.rglob("*.wav"))


def test_a_digit_must_be_spelt_out(workspace, fake_mbrola):
    workspace.change_line("count_02", text="2개")
    assert (
        "'2' is not a Hangul syllable" in workspace.run("generate", *fake_mbrola(), status=1).stderr
    )


def test_a_missing_program_is_named(workspace, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    output = workspace.run("generate", "--profile", "draft", status=1).stderr
    assert "apt-get install mbrola mbrola-hn1" in output


def test_a_draft_needs_no_original_and_is_not_replaced_for_lack_of_one(
    workspace, fake_mbrola, tmp_path
):
    draft = fake_mbrola()
    workspace.run("generate", *draft)
    workspace.run("adopt")
    adopted = workspace.adopted("count_02")
    workspace.original(adopted).unlink()
    assert "0 errors, 0 warnings" in workspace.run("validate", "--ids", "count_02").stdout
    workspace.run("review", "--ids", "count_02", "--out", tmp_path / "page.html")
    assert "cannot be read" not in (tmp_path / "page.html").read_text("utf-8")
    workspace.run("generate", *draft)
    workspace.run("adopt")
    assert workspace.adopted("count_02") == adopted


def test_a_lost_draft_with_no_original_must_be_generated_again(workspace, fake_mbrola):
    workspace.run("generate", *fake_mbrola())
    workspace.run("adopt")
    workspace.original(workspace.adopted("count_02")).unlink()
    workspace.clip("count_02").unlink()
    output = workspace.run("validate", "--ids", "count_02", status=1).stdout
    assert "generate --lang ko --ids count_02 --profile draft`, then adopt it" in output
