import json
import os
import shutil
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from authoring.checks.deeds import check_deeds
from authoring.cli import make_app
from game.content.diagnostics import Report
from game.content.folders import bundled
from game.content.library import read_content
from game.content.packs import RELEASE
from tests.packs import PUZZLE, in_folder, pack_files, zipped


def authoring(*arguments):
    return CliRunner().invoke(make_app(arguments[0]), list(map(str, arguments)))


@pytest.fixture
def beach(tmp_path):
    return in_folder(tmp_path / "beach", pack_files())


def test_the_zip_has_only_data_and_is_the_same_each_time(beach):
    in_folder(beach, dict.fromkeys([".git/a.json", "pack.json~", "art/Thumbs.db", "make.py"], b""))
    out = beach / "beach.zip"
    result = authoring("pack", beach, "--out", out)
    assert result.exit_code == 0, result.output
    assert "make.py" in result.output
    first = out.read_bytes()
    os.utime(beach / PUZZLE, (10**9, 10**9))
    assert authoring("pack", beach, "--out", out).exit_code == 0
    assert out.read_bytes() == first
    with ZipFile(out) as archive:
        assert archive.namelist() == ["chapters.json", "pack.json", PUZZLE]
        assert json.loads(archive.read("pack.json"))["release"] == RELEASE


def test_a_zip_is_not_packed_again_and_is_named_in_its_uses(tmp_path):
    packed = zipped(tmp_path / "beach.zip", pack_files())
    assert "a zip already" in authoring("pack", packed, "--out", tmp_path / "again.zip").output
    heading, line = authoring("uses", "shells", "--pack", packed).output.splitlines()
    assert str(packed / PUZZLE) in heading
    assert line.startswith(f"{packed / 'chapters.json'}:")


def test_a_folder_within_a_pack_means_the_pack(beach, monkeypatch):
    monkeypatch.chdir(beach / "stages" / "puzzle")
    assert authoring("solve", "shells").output.startswith("beach.shells")


@pytest.mark.parametrize(
    ("arguments", "is_noted"),
    [((), True), (("--content", "beach"), False), (("--pack", "beach"), False)],
)
def test_a_command_run_beside_a_pack_says_that_it_is_not_in_it(
    beach, monkeypatch, arguments, is_noted
):
    monkeypatch.chdir(beach.parent)
    result = authoring("validate", "--quick", *arguments)
    assert (result.exit_code, result.stderr.count("`cd beach`")) == (0, is_noted)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["solve", "shels"], 'did you mean "shells"?'),
        (["solve", "beach.shels"], 'did you mean "beach.shells"?'),
        (["play", "shels"], 'did you mean "shells"?'),
        (["preview", "shels", "--out", "x.png"], 'did you mean "shells"?'),
        (["preview", "puzzle:shels", "--out", "x.png"], 'did you mean "shells"?'),
        (["preview", "puzle:shells", "--out", "x.png"], 'did you mean "puzzle"?'),
        (["new", "puzzel", "sled"], 'did you mean "puzzle"?'),
        (["new", "foe", "yeti"], 'a foe is a "unit"'),
        (["new", "x", "yeti"], "choose from pack, puzzle"),
    ],
)
def test_a_slip_in_a_packs_folder_gets_advice(beach, monkeypatch, arguments, advice):
    monkeypatch.chdir(beach)
    result = authoring(*arguments)
    assert (result.exit_code, advice in result.stderr) == (2, True)


def test_voice_validate_checks_only_the_languages_that_a_pack_has(beach, monkeypatch):
    in_folder(beach, {"voice/en/catalog.json": {"clips": [{"id": "hello", "text": "Hello!"}]}})
    monkeypatch.chdir(beach / "stages")
    output = authoring("voice", "validate").output
    assert "en: checked" in output and "ko" not in output.replace(str(beach), "")


def test_a_pack_that_lost_its_pack_file_does_not_pass_as_the_bundled_content(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    authoring("new", "pack", ".")
    (tmp_path / "pack.json").unlink()
    result = authoring("validate", "--quick")
    assert (result.exit_code, "has no pack.json" in result.output) == (2, True)


@pytest.mark.parametrize(("record", "codes"), [("clears", ["impossible-deed"]), ("runs", [])])
def test_a_packs_ending_cannot_wait_for_a_clear(beach, record, codes):
    words = {"ko": "끝", "en": "The End"}
    ending = {"name": words, "opens": {"record": record, "atLeast": 1}, "pages": [{"text": words}]}
    (beach / "story.json").write_text(json.dumps({"schemaVersion": 1, "endings": [ending]}))
    check_deeds(read_content(beach, report := Report()))
    assert [found.code for found in report.diagnostics] == codes


def test_a_voice_validates_without_its_originals(beach, tmp_path):
    source, voice = bundled("content") / "voice" / "ko", beach / "voice" / "ko"
    catalog, adopted = (
        json.loads((source / f"{n}.json").read_bytes()) for n in ("catalog", "adopted")
    )
    catalog.pop("patterns", None)
    catalog["clips"] = [clip for clip in catalog["clips"] if clip["id"] == "count_01"]
    adopted["clips"] = {"count_01": adopted["clips"]["count_01"]}
    files = {"catalog.json": catalog, "adopted.json": adopted}
    in_folder(voice, {name: json.dumps(data).encode() for name, data in files.items()})
    in_folder(voice, {"clips/count_01.wav": (source / "clips" / "count_01.wav").read_bytes()})
    for profile in source.glob("*-profile.json"):
        shutil.copy(profile, voice)
    run = adopted["clips"]["count_01"]["original"]["run"]
    in_folder(voice, {"generated/left-out.txt": run.encode(), "generated/other/take.wav": b""})
    result = authoring("pack", beach, "--out", out := tmp_path / "beach.zip")
    assert result.exit_code == 0, result.output
    with ZipFile(out) as archive:
        assert [n for n in archive.namelist() if "generated" in n] == [
            "voice/ko/generated/left-out.txt"
        ]
    result = authoring("validate", out)
    assert result.exit_code == 0 and "missing-run" not in result.output


@pytest.mark.parametrize(
    "files",
    [pack_files(puzzle={"goal": [4]}), {"art/unused/a.png": b"x"}, {"a" * 130 + ".txt": b""}],
)
def test_a_pack_that_the_game_would_refuse_leaves_the_old_zip(beach, tmp_path, files):
    (out := tmp_path / "beach.zip").write_bytes(b"old")
    result = authoring("pack", in_folder(beach, files), "--out", out)
    assert (result.exit_code, out.read_bytes()) == (1, b"old")
    assert "no zip was written" in result.output and ".unfinished" not in result.output
    assert sorted(tmp_path.iterdir()) == [beach, out]


def test_new_does_not_write_into_a_zips_temporary_copy(tmp_path):
    result = authoring("new", "puzzle", "x", "--content", zipped(tmp_path / "a.zip", pack_files()))
    assert result.exit_code == 2 and "unzip it first" in result.output


def test_validate_names_the_zip_and_the_file_in_it(tmp_path):
    path = zipped(tmp_path / "beach.zip", pack_files(puzzle={"theme": "nowhere"}))
    for arguments in ([path], [path / PUZZLE], ["--content", path], ["--pack", path]):
        result = authoring("validate", "--quick", *arguments)
        assert result.exit_code == 1
        assert result.output.startswith(f"{path / PUZZLE}:"), result.output
