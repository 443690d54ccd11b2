import re
import shutil
import subprocess
import sys

import pytest

from game.content.folders import bundled
from tests.audio_tools.sounds import encode_audio, hum
from tests.authoring.voice.workspace import IDS, VoiceWorkspace

pytestmark = pytest.mark.slow

HEAVY = {"torch", "qwen_tts", "numpy", "soundfile", "jinja2", "rich", "arcade", "pyglet"}

DAMAGE = {
    "missing": (lambda path: path.unlink(), "missing-wav"),
    "empty": (lambda path: path.write_bytes(b""), "bad-wav"),
    "truncated": (lambda path: path.write_bytes(path.read_bytes()[:-999]), "bad-wav"),
    "text": (lambda path: path.write_bytes(b"oid sha256:0123"), "bad-wav"),
    "nan": (
        lambda path: path.write_bytes(encode_audio([float("nan")], 44_100, "FLOAT")),
        "bad-wav",
    ),
    "edited": (lambda path: path.write_bytes(path.read_bytes()[:-1] + b"\x01"), "wrong-hash"),
}


def diagnostics_in(result):
    """Each diagnostic's code, and the first id that it names."""
    return re.findall(r'(?:error|warning)\[([\w-]+)\]: [^"\n]*"(\w+)"', result.stdout)


def test_the_summary_says_how_many_ids_were_checked(voiced, fake_engine):
    assert voiced.run("validate").stdout == "ko: checked all 4 ids: 0 errors, 0 warnings\n"
    assert "only 1 of 4 ids" in voiced.run("validate", "--ids", "praise_1").stdout
    assert voiced.run("generate", "--validate-only").stdout == voiced.run("validate").stdout
    assert (fake_engine.loads, len(voiced.manifests())) == (0, 1)


@pytest.mark.parametrize("kind", DAMAGE)
@pytest.mark.parametrize("which", ["clip", "original"])
def test_a_damaged_wav_is_reported_once_by_id(voiced, kind, which):
    damage, code = DAMAGE[kind]
    original = voiced.original(voiced.adopted("count_02"))
    damage(voiced.clip("count_02") if which == "clip" else original)
    result = voiced.run("validate", status=1)
    assert diagnostics_in(result) == [(code, "count_02")]
    assert f"the {which} of" in result.stdout
    voiced.run("validate", "--ids", "count_01")


@pytest.mark.parametrize("which", ["clip", "original"])
def test_swapped_wavs_are_each_reported_with_the_line_they_contain(voiced, which):
    one, two = (
        voiced.clip(line_id) if which == "clip" else voiced.original(voiced.adopted(line_id))
        for line_id in ("count_01", "count_02")
    )
    first, second = one.read_bytes(), two.read_bytes()
    one.write_bytes(second)
    two.write_bytes(first)
    output = voiced.run("validate", status=1).stdout
    assert f'the {which} of "count_01" holds the sound of "count_02"' in output
    assert f'the {which} of "count_02" holds the sound of "count_01"' in output


def test_a_clip_in_the_wrong_format_is_reported_with_both_formats(voiced):
    voiced.clip("praise_1").write_bytes(hum().as_wav("FLOAT"))
    output = voiced.run("validate", status=1).stdout
    assert "is mono, 32-bit float, 24000 Hz, not mono, 16-bit PCM, 24000 Hz" in output
    voiced.clip("praise_1").write_bytes(hum(rate=8_000).as_wav("PCM_16"))
    assert "8000 Hz, not mono, 16-bit PCM, 44100 Hz" in voiced.run("validate", status=1).stdout


def test_the_suggested_commands_repair_missing_files(voiced):
    voiced.clip("count_01").unlink()
    voiced.original(voiced.adopted("count_02")).unlink()
    voiced.run("generate")
    voiced.run("adopt")
    assert diagnostics_in(voiced.run("validate")) == []


def test_only_a_required_line_must_have_a_clip(workspace, fake_engine):
    workspace.run("generate", "--ids", "count_01,count_02")
    workspace.run("adopt")
    workspace.change_line("praise_1", required=False)
    assert diagnostics_in(workspace.run("validate", status=1)) == [("no-clip", "guide_collect")]


def test_a_changed_text_is_one_warning_and_the_clip_stays(voiced):
    voiced.change_line("praise_1", text="참 잘했어!")
    assert diagnostics_in(voiced.run("validate")) == [("stale", "praise_1")]
    assert voiced.clip("praise_1").is_file()


def test_one_run_is_checked_within_its_own_scope(workspace, fake_engine):
    (clip,) = workspace.generate("--ids", "count_02")["clips"]
    one_run = ("validate", "--manifest", workspace.manifests()[0])
    assert "only 1 of 4 ids: 0 errors" in workspace.run(*one_run).stdout
    lacking = workspace.run(*one_run, "--ids", "count_01", status=1)
    assert diagnostics_in(lacking) == [("missing-take", "count_01")]
    workspace.change("qwen-profile.json", instruct="빠르게")
    workspace.original(clip).unlink()
    assert diagnostics_in(workspace.run(*one_run, status=1)) == [
        ("stale", "count_02"),
        ("missing-wav", "count_02"),
    ]


def test_a_manifest_outside_its_run_folder_is_a_usage_error(voiced, tmp_path):
    moved = shutil.copy(voiced.manifests()[0], tmp_path)
    assert "must be at voice/" in voiced.run("validate", "--manifest", moved, status=2).stderr


def test_a_broken_record_stops_every_command_and_is_not_written_over(voiced):
    (voiced.folder / "adopted.json").write_text("<<<<<<< HEAD")
    before = voiced.files()
    for command in ("validate", "generate", "adopt", "review"):
        assert "adopted.json:1:1: error[syntax]" in voiced.run(command, status=1).output
    assert voiced.files() == before


def test_a_manifest_cannot_point_outside_its_run(voiced):
    (manifest,) = voiced.manifests()
    manifest.write_bytes(manifest.read_bytes().replace(b"count_01.1.wav", b"../../x.1.wav"))
    assert "error[bad-text]" in voiced.run("validate", status=1).stdout


def test_a_renamed_run_folder_is_an_error(voiced):
    run = voiced.manifests()[0].parent
    run.rename(run.with_name("best"))
    assert "error[misplaced-run]" in voiced.run("validate", status=1).stdout


def test_without_originals_the_clips_alone_are_checked(voiced):
    shutil.rmtree(voiced.manifests()[0].parent)
    assert voiced.run("validate").stdout.count("warning[missing-run]") == 1
    shutil.rmtree(voiced.folder / "generated")
    assert "0 errors, 0 warnings" in voiced.run("validate").stdout
    voiced.clip(IDS[0]).unlink()
    assert diagnostics_in(voiced.run("validate", status=1)) == [("missing-wav", IDS[0])]


def test_a_clip_whose_line_is_gone_is_a_warning(voiced):
    voiced.change("catalog.json", clips=voiced.read("catalog.json")["clips"][:-1])
    assert diagnostics_in(voiced.run("validate")) == [("unused", "praise_1")]


def test_a_folder_that_is_not_content_fails(tmp_path):
    assert "there is no folder" in VoiceWorkspace(tmp_path).run("validate", status=1).stderr


def test_the_shipped_voices_pass_without_importing_anything_heavy():
    command = ["-X", "importtime", "-m", "authoring", "voice", "validate"]
    done = subprocess.run(
        [sys.executable, *command, "--content", bundled("content")], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "audio_tools.verification" in imported
    assert not imported & HEAVY
    passed = re.findall(r"(\w+): checked all \d+ ids: 0 errors, 0 warnings", done.stdout)
    assert passed == ["ko", "en"]
