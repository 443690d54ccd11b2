import json
import shutil
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from typer.testing import CliRunner

from authoring.checks.battle import check_battle
from authoring.checks.stages import check_stages
from authoring.cli import make_app
from authoring.validation import validate
from game.content.diagnostics import Report
from game.content.folders import bundled
from game.content.library import read_content
from tests.packs import write_pack

pytestmark = pytest.mark.slow


@pytest.fixture
def new(content_copy):
    def new(*arguments):
        command = ["new", *arguments, "--content", str(content_copy)]
        return CliRunner().invoke(make_app(), command, catch_exceptions=False)

    return new


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json")}


def test_each_kind_starts_valid_with_no_warning(new, content_copy):
    before = files_of(content_copy)
    for kind in ("puzzle", "card", "unit", "encounter", "stage"):
        name = f"{kind}_with_a_long_name_".ljust(48, "x")
        done = new(kind, name)
        assert (done.exit_code, f"`authoring play {name} --content " in done.output) == (0, True)
    after = files_of(content_copy)
    assert before.items() < after.items()
    for path in after.keys() - before.keys():
        assert validate(path).diagnostics == []
        assert max(map(len, path.read_text("utf-8").splitlines()[2:])) <= 100


@pytest.mark.parametrize("kept", [1, 3])
def test_stage_after_stage_meets_the_balance_guides(new, content_copy, kept):
    for path in sorted(content_copy.glob("stages/expedition/*.json"))[kept:]:
        path.unlink()
    for name in ("one", "two"):
        assert new("stage", name).exit_code == 0
    content = read_content(content_copy, report := Report())
    check_battle(content.battle)
    check_stages(content.stage_files, content.expedition)
    assert [stage.id for stage in content.stages[kept:]] == ["one", "two"]
    assert [found for found in report.diagnostics if found.code != "unused"] == []


def test_the_schema_resolves_with_or_without_a_copy_beside_the_content(new, content_copy):
    def schema_of(name):
        new("card", name)
        return json.loads((content_copy / "cards" / f"{name}.json").read_bytes())["$schema"]

    assert Path(url2pathname(urlparse(schema_of("one")).path)).is_file()
    shutil.copytree(bundled("schemas"), content_copy.with_name("schemas"))
    assert schema_of("two") == "../../schemas/card.schema.json"


def test_a_file_that_has_the_next_number_for_its_name_is_kept(new, content_copy):
    puzzles = content_copy / "stages/puzzle"
    kept = (puzzles / "30.json").rename(puzzles / "31.json").read_bytes()
    assert new("puzzle", "pond").exit_code == 0
    assert (puzzles / "31.json").read_bytes() == kept
    assert json.loads((puzzles / "31_pond.json").read_bytes())["number"] == 31


def test_refusals_say_why_and_write_nothing(new, content_copy):
    shutil.copy(content_copy / "rosters/pass.json", content_copy / "rosters/spare.json")
    before = files_of(content_copy)
    for arguments, says in {
        ("puzzle", "31"): '"puzzle_31" would work',
        ("card", "Snow Ball.json"): '"snow_ball" would work',
        ("card", "../snowball"): '"snowball" would work',
        ("card", "눈덩이"): "lower-case English letters",
        ("card", ""): "lower-case English letters",
        ("card", "x" * 49): "the most is 48",
        ("card", "aux"): "Windows",
        ("card", "wisp"): "taken by the unit",
        ("puzzle", "puzzle_13"): "13.json",
        ("stage", "spare"): "spare.json exists already",
        ("foe", "mole"): '"unit"',
    }.items():
        done = new(*arguments)
        assert (done.exit_code, says in done.output) == (2, True), done.output
    assert files_of(content_copy) == before


def test_a_pack_gets_a_party_a_tale_and_perks(tmp_path):
    def new(*arguments):
        command = ["new", *arguments, "--content", str(tmp_path)]
        return CliRunner().invoke(make_app("new"), command, catch_exceptions=False)

    write_pack(tmp_path := tmp_path / "snow")
    for asked in ("party skiers", "tale frost", "item mitten", "trait warm", "item scarf"):
        assert new(*asked.split()).exit_code == 0
    assert "taken by the trait" in new("item", "warm").output
    rules = read_content(tmp_path, report := Report()).expedition.rules
    assert report.diagnostics == []
    assert list(rules.items)[-2:] == ["snow.mitten", "snow.scarf"]
    assert (rules.traits["snow.warm"].ranks, list(rules.parties)[-1]) == (2, "snow.skiers")
    assert "snow.frost" in rules.tales


def test_content_of_release_1_gets_its_first_party_and_tale(tmp_path):
    shutil.unpack_archive(Path(__file__).parents[2] / "release1" / "content.zip", tmp_path)
    for kind in ("party", "tale", "item", "trait"):
        command = ["new", kind, f"my_{kind}", "--content", str(tmp_path / "content")]
        assert CliRunner().invoke(make_app("new"), command).exit_code == 0
    assert validate(tmp_path / "content", quick=True).diagnostics == []


def test_broken_content_is_reported_first(new, edit, content_copy):
    edit("stages/puzzle/13.json", goal=[3, 3])
    done = new("puzzle", "pond")
    assert (done.exit_code, "total-mismatch" in done.output) == (1, True)
    assert not (content_copy / "stages/puzzle/31.json").exists()
