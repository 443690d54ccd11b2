import hashlib
import json

import pytest

from audio_tools.wav import WavInfo
from tests.audio_tools.sounds import hum
from tests.authoring.voice.workspace import IDS

pytestmark = pytest.mark.slow


def test_adopting_records_a_draft_with_its_hash_and_its_original(voiced):
    for line_id in IDS:
        record, raw = voiced.adopted(line_id), voiced.clip(line_id).read_bytes()
        assert (record["status"], record["sha256"]) == ("draft", hashlib.sha256(raw).hexdigest())
        assert WavInfo.of(raw).format == "mono, 16-bit PCM, 24000 Hz"
        assert (
            WavInfo.of(voiced.original(record).read_bytes()).sha256 == record["original"]["sha256"]
        )
        assert "to -20.0 LUFS" in " ".join(record["edits"])


def test_adopting_again_changes_nothing(voiced):
    voiced.run("generate")
    before = voiced.files()
    assert voiced.run("adopt").stdout == "4 lines unchanged\n"
    assert voiced.files() == before


def test_approval_applies_only_to_the_exact_file(voiced):
    heard = voiced.clip("count_01").read_bytes()
    voiced.run("generate", "--takes", 2)
    voiced.run("adopt", "--ids", "count_01", "--approve")
    assert voiced.clip("count_01").read_bytes() == heard
    assert [voiced.adopted(line_id)["status"] for line_id in IDS[:2]] == ["approved", "draft"]
    voiced.run("adopt", "--ids", "count_01", "--take", 2)
    assert voiced.clip("count_01").read_bytes() != heard
    assert voiced.adopted("count_01")["status"] == "draft"


def test_a_chosen_take_survives_adopting_the_rest(voiced):
    voiced.run("generate", "--takes", 2)
    voiced.run("adopt", "--ids", "count_02", "--take", 2)
    voiced.run("generate")
    voiced.run("adopt", "--approve")
    record = voiced.adopted("count_02")
    assert (record["original"]["file"], record["status"]) == ("count_02.2.wav", "approved")


def test_an_approved_clip_is_replaced_only_if_listed_in_ids(voiced, tmp_path):
    voiced.run("adopt", "--approve")
    (tmp_path / "mine.wav").write_bytes(hum(0.6).as_wav("PCM_16"))
    voiced.run("import", "count_01", tmp_path / "mine.wav")
    assert "1 line left alone" in voiced.run("adopt").stdout
    assert voiced.adopted("count_01")["engine"] == "qwen"
    voiced.run("adopt", "--ids", "count_01")
    assert voiced.adopted("count_01")["engine"] == "recording"
    voiced.run("adopt", "--ids", "count_01", "--run", 1)
    assert voiced.adopted("count_01")["engine"] == "qwen"


def test_a_lost_clip_is_mastered_again_and_keeps_its_approval(voiced):
    voiced.run("adopt", "--approve")
    before = voiced.files()
    voiced.clip("praise_1").unlink()
    voiced.run("adopt")
    assert voiced.files() == before


def test_a_stale_take_cannot_be_approved(voiced):
    voiced.change_line("count_02", text="셋")
    output = voiced.run("adopt", "--approve", status=1).stderr
    assert "count_02: take 1 of run 0001" in output
    assert "its text has changed" in output
    assert voiced.adopted("count_01")["status"] == "draft"


def test_one_damaged_original_stops_the_whole_adoption(voiced):
    voiced.change("qwen-profile.json", seed=7)
    voiced.original(voiced.generate()["clips"][-1]).write_bytes(b"damaged")
    before = voiced.files()
    assert "praise_1: " in voiced.run("adopt", status=1).stderr
    assert voiced.files() == before


def test_silence_is_rejected_even_if_its_hash_matches(workspace, fake_engine):
    manifest = workspace.generate("--ids", "count_01")
    silence = hum(peak=0).as_wav("FLOAT")
    workspace.original(manifest["clips"][0]).write_bytes(silence)
    manifest["clips"][0]["wav"] = WavInfo.of(silence).as_json()
    workspace.manifests()[0].write_text(json.dumps(manifest))
    assert "is silent" in workspace.run("adopt", status=1).stderr


@pytest.mark.parametrize("writes_left", [0, 2, len(IDS)])
def test_a_full_disk_leaves_every_clip_as_it_was(voiced, fill_disk, writes_left):
    voiced.change("qwen-profile.json", seed=7)
    voiced.run("generate")
    before = voiced.files()
    fill_disk(writes_left)
    assert "No space left on device" in voiced.run("adopt", status=1).stderr
    assert voiced.files() == before


@pytest.mark.parametrize(
    ("words", "status", "output"),
    [
        (["--ids", "count_1"], 2, 'did you mean "count_01"?'),
        (["--run", "9"], 2, "the runs are: 0001-qwen"),
        (["--ids", "count_01", "--take", "9"], 1, "no take 9 of it, only 1"),
    ],
)
def test_an_unknown_id_run_or_take_is_an_error(voiced, words, status, output):
    assert output in voiced.run("adopt", *words, status=status).stderr


def test_adopting_with_no_takes_fails(workspace):
    assert "4 lines without a take" in workspace.run("adopt", status=1).stdout
    assert (
        "count_01: it has no take" in workspace.run("adopt", "--ids", "count_01", status=1).stderr
    )
