import hashlib
import json
import signal
import sys
import unicodedata

import numpy as np
import pytest
import soundfile

from audio_tools.errors import BadTakeError
from audio_tools.generation import MAX_ATTEMPTS
from audio_tools.sound import Sound
from tests.audio_tools.sounds import first_part
from tests.authoring.voice.workspace import IDS, results

pytestmark = pytest.mark.slow


def runs_away(_sound):
    raise BadTakeError("ran away")


def is_nan(sound):
    return Sound(sound.samples * np.float32("nan"), sound.rate)


def is_silent(sound):
    return Sound(sound.samples * 0, sound.rate)


def is_cut(sound):
    return first_part(sound, 0.6)


def is_cut_late(sound):
    return first_part(sound, 0.8)


def is_interrupted(_sound):
    signal.raise_signal(signal.SIGINT)


def test_a_run_loads_the_model_once_and_its_manifest_matches_the_files(workspace, fake_engine):
    manifest = workspace.generate()
    assert fake_engine.loads == 1
    assert (manifest["scope"], results(manifest)) == ("all", dict.fromkeys(IDS, "generated"))
    for clip in manifest["clips"]:
        path, wav = workspace.original(clip), clip["wav"]
        assert wav["sha256"] == hashlib.sha256(path.read_bytes()).hexdigest()
        assert (wav["sampleRate"], wav["samples"]) == (24_000, soundfile.info(path).frames)
    assert workspace.content.parent.name not in json.dumps(manifest, ensure_ascii=False)


def test_ids_choose_the_lines_and_the_manifest_says_so(workspace, fake_engine):
    manifest = workspace.generate("--ids", "count_02, count_01,count_02")
    assert manifest["scope"] == list(results(manifest)) == ["count_02", "count_01"]


def test_the_first_run_pins_the_revision_and_says_so(workspace, fake_engine):
    assert f"pinned qwen-profile.json to revision {'a' * 40}" in workspace.run("generate").stderr
    assert workspace.read("qwen-profile.json")["modelRevision"] == "a" * 40
    fake_engine.revision = "b" * 40
    assert "is pinned to revision aaaa" in workspace.run("generate", "--takes", 2, status=1).stderr


def test_a_rerun_reuses_everything_and_loads_no_model(voiced, fake_engine):
    manifest = voiced.generate()
    assert results(manifest) == dict.fromkeys(IDS, "reused")
    assert (fake_engine.loads, fake_engine.said, manifest["device"]) == (0, [], None)
    assert len(list(voiced.folder.glob("generated/*/*.wav"))) == len(IDS)


def test_a_changed_sentence_regenerates_that_clip_alone(voiced, fake_engine):
    voiced.change_line("praise_1", text="참 잘했어!")
    before = voiced.files()
    assert results(voiced.generate()) == {**dict.fromkeys(IDS, "reused"), "praise_1": "generated"}
    assert fake_engine.said == [("참 잘했어!", 42)]
    assert before.items() <= voiced.files().items()


@pytest.mark.parametrize(
    "change",
    [
        {"instruct": "속삭여 주세요."},
        {"speaker": "Serena"},
        {"seed": 7},
        {"dtype": "float32"},
        {"generationParameters": {"temperature": 0.5}},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_changed_profile_makes_all_stale_and_regenerates_all(voiced, change):
    voiced.change("qwen-profile.json", **change)
    output = voiced.run("validate").stdout
    assert all(f'the clip of "{line_id}" is stale' in output for line_id in IDS)
    assert results(voiced.generate()) == dict.fromkeys(IDS, "generated")


def test_a_new_revision_regenerates_all(voiced, fake_engine):
    fake_engine.revision = "b" * 40
    voiced.change("qwen-profile.json", modelRevision=None)
    assert results(voiced.generate()) == dict.fromkeys(IDS, "generated")


def test_edits_that_do_not_affect_the_sound_regenerate_nothing(voiced):
    voiced.change("qwen-profile.json", device="cuda:1")
    voiced.change_line("count_01", usage="Reworded.", pronounced="하나아")
    voiced.change_line("count_02", text=unicodedata.normalize("NFD", "둘"))
    catalog = voiced.folder / "catalog.json"
    catalog.write_bytes(catalog.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    assert results(voiced.generate()) == dict.fromkeys(IDS, "reused")


def test_a_damaged_original_is_made_again_and_not_overwritten(voiced):
    original = voiced.original(voiced.adopted("count_02"))
    original.write_bytes(b"damaged")
    assert results(voiced.generate()) == {**dict.fromkeys(IDS, "reused"), "count_02": "generated"}
    assert original.read_bytes() == b"damaged"


def test_further_takes_each_have_a_seed_of_their_own(voiced, fake_engine):
    clips = voiced.generate("--ids", "count_01", "--takes", 3)["clips"]
    assert [(clip["take"], clip["result"]) for clip in clips] == [
        (1, "reused"),
        (2, "generated"),
        (3, "generated"),
    ]
    assert fake_engine.said == [("하나", 43), ("하나", 44)]


@pytest.mark.parametrize(
    ("failure", "message"),
    [(runs_away, "ran away"), (is_nan, "NaN"), (is_silent, "silent"), (is_cut, "ends abruptly")],
)
def test_a_failed_attempt_is_retried(workspace, fake_engine, failure, message):
    fake_engine.failures["하나"] = [failure]
    (clip,) = workspace.generate("--ids", "count_01")["clips"]
    assert (clip["take"], clip["effectiveSettings"]["seed"]) == (2, 43)
    assert message in clip["discarded"][0]
    assert list(workspace.folder.glob("generated/*/*.wav")) == [workspace.original(clip)]


def test_if_every_attempt_is_cut_off_the_best_is_saved_and_flagged(workspace, fake_engine):
    fake_engine.failures["하나"] = [is_cut, is_cut_late, runs_away, is_cut]
    output = workspace.run("generate", "--ids", "count_01").stderr
    assert "listen: take 2 of count_01 ends abruptly" in output


def test_a_line_that_always_fails_leaves_no_wav_and_a_rerun_tries_new_seeds(workspace, fake_engine):
    fake_engine.failures["둘"] = [runs_away] * MAX_ATTEMPTS
    manifest = workspace.generate(status=1)
    assert results(manifest) == {**dict.fromkeys(IDS, "generated"), "count_02": "failed"}
    assert not list(workspace.folder.glob("generated/*/count_02*"))
    assert 'error[failed-take]: "count_02" failed' in workspace.run("validate", status=1).stdout
    assert "count_02: it failed in run" in workspace.run("adopt", status=1).stderr
    fake_engine.said.clear()
    workspace.run("generate")
    assert fake_engine.said == [("둘", 42 + MAX_ATTEMPTS)]
    workspace.run("adopt")
    assert "0 errors, 0 warnings" in workspace.run("validate").stdout


def test_ctrl_c_keeps_finished_takes_and_a_rerun_resumes(voiced, fake_engine):
    voiced.change("qwen-profile.json", seed=7)
    before = voiced.files()
    fake_engine.failures["둘"] = [is_interrupted]
    assert "interrupted" in voiced.run("generate", status=130).stderr
    assert before.items() <= voiced.files().items()
    stopped = voiced.manifests()[-1]
    assert {path.name for path in stopped.parent.iterdir()} == {"manifest.json", "count_01.1.wav"}
    output = voiced.run("validate", "--manifest", stopped, status=1).stdout
    assert 'no take of "count_02"' in output
    assert results(voiced.generate()) == {**dict.fromkeys(IDS, "generated"), "count_01": "reused"}


@pytest.mark.parametrize("writes_left", [0, 1, 2, 3])
def test_a_full_disk_registers_no_partial_wav(voiced, fill_disk, writes_left):
    voiced.change("qwen-profile.json", seed=7)
    before = voiced.files()
    fill_disk(writes_left)
    assert "No space left on device" in voiced.run("generate", status=1).stderr
    after = voiced.files()
    assert before.items() <= after.items()
    new = {path.name for path in after.keys() - before.keys() if not path.name.startswith("0002")}
    assert new == (set() if writes_left < 2 else {"manifest.json", "count_01.1.wav"})
    fill_disk(99)
    assert results(voiced.generate())["count_01"] == ("generated" if writes_left < 2 else "reused")


@pytest.mark.parametrize(
    ("words", "output"),
    [
        (["--ids", "count_01,guide_colect"], 'did you mean "guide_collect"?'),
        (["--ids", ","], "at least one id"),
        (["--profile", "drafts"], 'did you mean "draft"?'),
        (["--takes", "0"], "--takes"),
        (["--device", "gpu"], "neither cpu nor a GPU"),
        (["--profile", "draft", "--device", "cuda:0"], "runs on the CPU"),
        (["--model-dir", "nowhere"], "does not exist"),
        (["--manifest", __file__], "it needs --validate-only"),
    ],
)
def test_a_usage_error_exits_2_and_changes_nothing(voiced, fake_engine, words, output):
    before = voiced.files()
    assert output in voiced.run("generate", *words, status=2).stderr
    assert (voiced.files(), fake_engine.loads) == (before, 0)


@pytest.mark.parametrize(
    ("change", "output"),
    [
        ({"id": "count_01"}, '[duplicate-id]: "count_01" is already the id'),
        ({"text": ""}, '[bad-text]: "text" cannot be ""'),
        ({"text": " \t"}, "[bad-text]"),
        ({"id": "../escape"}, "[bad-text]"),
    ],
)
def test_a_bad_catalog_exits_1_and_changes_nothing(voiced, fake_engine, change, output):
    voiced.change_line("count_02", **change)
    before = voiced.files()
    assert output in voiced.run("generate", status=1).stderr
    assert (voiced.files(), fake_engine.loads) == (before, 0)


@pytest.mark.parametrize(
    ("change", "output"),
    [
        ({"generationParameters": {"temprature": 1}}, 'did you mean "temperature"?'),
        ({"generationParameters": {"seed": 1}}, 'there is no key "seed"'),
        ({"modelId": "C:\\models\\qwen"}, "--model-dir"),
        ({"modelRevision": "main"}, "whole commit hash"),
        ({"dtype": None}, '"dtype" cannot be null'),
    ],
)
def test_a_setting_that_qwen_would_silently_ignore_or_misread_is_refused(workspace, change, output):
    workspace.change("qwen-profile.json", **change)
    assert output in workspace.run("generate", status=1).stderr


def test_a_missing_extra_is_reported_and_no_other_engine_is_used(workspace, monkeypatch):
    monkeypatch.setitem(sys.modules, "qwen_tts", None)
    before = workspace.files()
    assert "authoring voice import DIR" in workspace.run("generate", status=1).stderr
    assert workspace.files() == before


def test_a_catalog_and_a_profile_can_be_outside_the_voice_folder(workspace, fake_engine, tmp_path):
    catalog = (workspace.folder / "catalog.json").rename(tmp_path / "lines.json")
    profile = (workspace.folder / "qwen-profile.json").rename(tmp_path / "mine.json")
    assert workspace.generate("--catalog", catalog, "--profile", profile)["profile"] == "mine.json"
    workspace.run("adopt", "--catalog", catalog)
    checked = workspace.run(
        "generate", "--validate-only", "--catalog", catalog, "--profile", profile
    )
    assert "all 4 ids: 0 errors, 0 warnings" in checked.stdout


def test_validate_only_checks_one_manifest(workspace, fake_engine):
    manifest = workspace.generate("--ids", "count_01", "--device", "mps")
    words = ("generate", "--validate-only", "--manifest", *workspace.manifests())
    assert "only 1 of 4 ids: 0 errors" in workspace.run(*words).stdout
    workspace.original(manifest["clips"][0]).unlink()
    assert "missing-wav" in workspace.run(*words, status=1).stdout


def test_a_profile_can_name_apples_gpu(workspace, fake_engine):
    workspace.change("qwen-profile.json", device="mps")
    assert results(workspace.generate("--ids", "count_01")) == {"count_01": "generated"}
