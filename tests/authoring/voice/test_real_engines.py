"""The real packages, unmocked: `qwen-tts` on a tiny checkpoint, Piper, and Whisper."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from audio_tools.generation import MAX_ATTEMPTS
from audio_tools.sound import Sound
from game.content.folders import bundled
from tests.authoring.voice.workspace import IDS, VoiceWorkspace, results

pytestmark = pytest.mark.voice

COMMIT = "0123456789abcdef0123456789abcdef01234567"


@pytest.fixture(scope="module")
def tiny_qwen():
    pytest.importorskip("qwen_tts", reason="run `python scripts/test.py --voice`")
    from tests.authoring.voice import tiny_qwen

    return tiny_qwen


@pytest.fixture(scope="module")
def checkpoint(tiny_qwen, tmp_path_factory):
    return tiny_qwen.build(tmp_path_factory.mktemp("모델 폴더"))


@pytest.fixture
def hub_cache(tmp_path):
    return tmp_path / "hub"


@pytest.fixture
def run_in_subprocess(workspace, hub_cache):
    """Runs the command as a designer does, with no GPU, no network and a hub cache of its own."""

    def run_in_subprocess(*words, status=0):
        machine = {"HF_HUB_CACHE": str(hub_cache), "HF_HUB_OFFLINE": "1", "PYTHONUTF8": "1"}
        done = subprocess.run(
            [sys.executable, "-m", "authoring", "voice", *words, "--content", workspace.content],
            env={**os.environ, **machine, "CUDA_VISIBLE_DEVICES": ""},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run_in_subprocess


def on_cpu(checkpoint):
    return ("--model-dir", checkpoint, "--device", "cpu")


def test_qwen_goes_from_a_hub_snapshot_to_adopted_clips(
    workspace, checkpoint, hub_cache, run_in_subprocess
):
    model = hub_cache / "models--Qwen--Qwen3-TTS-12Hz-1.7B-CustomVoice"
    shutil.copytree(checkpoint, model / "snapshots" / COMMIT)
    (model / "refs").mkdir()
    (model / "refs" / "main").write_text(COMMIT)
    first = run_in_subprocess("generate", "--ids", "count_01,guide_collect", "--device", "cpu")
    assert f"pinned qwen-profile.json to revision {COMMIT}" in first.stderr
    assert [Path(line) for line in first.stdout.splitlines()] == workspace.manifests()

    # The hub's main branch changes, but the pinned snapshot is still the one loaded.
    (model / "refs" / "main").write_text("f" * 40)
    assert (
        "2 generated, 2 reused, 0 failed" in run_in_subprocess("generate", "--device", "cpu").stderr
    )

    shutil.rmtree(model)
    assert "4 reused, 0 failed; no model was loaded" in run_in_subprocess("generate").stderr
    workspace.run("adopt")
    assert "all 4 ids: 0 errors, 0 warnings" in workspace.run("validate").stdout


def test_the_settings_that_qwen_really_used_are_recorded(workspace, checkpoint, tiny_qwen):
    workspace.change("qwen-profile.json", generationParameters={"top_k": 30}, attention="eager")
    manifest = workspace.generate("--ids", "count_01", *on_cpu(checkpoint))
    (clip,) = manifest["clips"]
    assert (manifest["packages"]["qwen-tts"], manifest["device"]) == ("0.1.1", "cpu")
    assert clip["wav"]["sampleRate"] == 24_000
    expected = {
        "text": "하나.",
        "speaker": "Sohee",
        "instruct": workspace.read("qwen-profile.json")["instruct"],
        "seed": 41 + clip["take"],
        "top_k": 30,
        "temperature": tiny_qwen.DEFAULT_TEMPERATURE,
        "repetition_penalty": 1.05,
    }
    assert expected.items() <= clip["effectiveSettings"].items()


def test_a_qwen_take_depends_on_its_seed_and_not_on_the_lines_before_it(workspace, checkpoint):
    def last_take(ids):
        shutil.rmtree(workspace.folder / "generated", ignore_errors=True)
        clip = workspace.generate("--ids", ids, *on_cpu(checkpoint))["clips"][-1]
        return Sound.read(workspace.original(clip)).samples

    alone = last_take("count_02")
    assert np.array_equal(alone, last_take("praise_1,count_02"))
    workspace.change("qwen-profile.json", seed=700)
    assert not np.array_equal(alone, last_take("count_02"))


@pytest.mark.parametrize(
    ("flaw", "output"),
    [
        ({"end_logit": -50}, "ran away"),
        ({"nan_part": "codec"}, "has samples that are NaN"),
        ({"nan_part": "talker"}, "stopped with an error"),
    ],
)
def test_a_flawed_qwen_model_gives_failed_takes(workspace, tiny_qwen, tmp_path, flaw, output):
    flawed = tiny_qwen.build(tmp_path / "flawed", **flaw)
    (clip,) = workspace.generate("--ids", "count_01", *on_cpu(flawed), status=1)["clips"]
    assert (clip["result"], clip["error"].count(output)) == ("failed", MAX_ATTEMPTS)
    assert not list(workspace.folder.rglob("*.wav"))


@pytest.mark.parametrize(
    ("change", "output"),
    [
        ({"speaker": "Sohi"}, 'no speaker "Sohi"\n  help: did you mean "sohee"?'),
        ({"language": "Klingon"}, 'no language "Klingon"'),
    ],
)
def test_speaker_and_language_are_checked_against_the_model(workspace, checkpoint, change, output):
    workspace.change("qwen-profile.json", **change)
    before = workspace.files()
    assert output in workspace.run("generate", *on_cpu(checkpoint), status=1).stderr
    assert workspace.files() == before


def test_an_incomplete_model_is_reported_and_not_pinned(workspace, checkpoint, tmp_path):
    half, before = shutil.copytree(checkpoint, tmp_path / "half"), workspace.files()
    weights = half / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:9_999])
    assert "does not load" in workspace.run("generate", *on_cpu(half), status=1).stderr
    weights.unlink()
    assert "has no *.safetensors" in workspace.run("generate", *on_cpu(half), status=1).stderr
    assert workspace.files() == before


@pytest.mark.usefixtures("tiny_qwen")
def test_a_missing_gpu_and_a_missing_model_are_reported_separately(workspace, run_in_subprocess):
    before = workspace.files()
    assert "there is no cuda:0" in run_in_subprocess("generate", status=1).stderr
    assert (
        "cannot be downloaded" in run_in_subprocess("generate", "--device", "cpu", status=1).stderr
    )
    failed = re.findall(
        r"^(\w+) +FAILED", run_in_subprocess("doctor", status=1).stdout, re.MULTILINE
    )
    assert failed == ["device", "snapshot"]
    assert workspace.files() == before


def test_doctor_generates_one_real_line(workspace, checkpoint):
    output = workspace.run("doctor", *on_cpu(checkpoint)).stdout
    assert re.search(r"generation +ok .* s of sound in .* GiB", output)


def test_piper_says_english_that_whisper_understands(workspace):
    pytest.importorskip("piper", reason="run `python scripts/test.py --voice`")
    english = VoiceWorkspace(workspace.content, "en")
    assert results(english.generate("--profile", "draft")) == dict.fromkeys(IDS, "generated")
    english.run("adopt")
    english.change_line("guide_collect", text="Take two away from five!")
    output = english.run("validate", "--asr", "--ids", "guide_collect,praise_1").stdout
    misheard = re.findall(r'Whisper hears "(\w+)" as "(.*?)"', output)
    assert [(line_id, "into the ring" in heard) for line_id, heard in misheard] == [
        ("guide_collect", True)
    ]


@pytest.mark.usefixtures("tiny_qwen")
@pytest.mark.parametrize("language", ["ko", "en"])
def test_whisper_hears_each_shipped_number_word(language):
    numbers = ",".join(f"count_{number:02}" for number in range(1, 11))
    output = (
        VoiceWorkspace(bundled("content"), language)
        .run("validate", "--asr", "--ids", numbers)
        .stdout
    )
    assert "heard 10 of 10 lone words right" in output
