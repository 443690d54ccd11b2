"""Validating one file, and that one broken file hides no errors of the others."""

import json

import pytest
from typer.testing import CliRunner

from authoring.cli import make_app
from authoring.focus import Focus
from authoring.validation import inspect, validate
from tests.language_packs import add_language, russian_pack
from tests.packs import in_folder

pytestmark = pytest.mark.slow

THIRTEEN, FOURTEEN = "stages/puzzle/13.json", "stages/puzzle/14.json"
WISP, YAWN, ROSTER = "units/wisp.json", "cards/yawn.json", "rosters/outskirts.json"
STAGE = "stages/expedition/01.json"


def run(*arguments):
    return CliRunner().invoke(
        make_app(), ["validate", *map(str, arguments)], catch_exceptions=False
    )


def reported(scratch, name=""):
    report = inspect(Focus.on(scratch.folder / name), quick=False, release=False).report
    return [
        (found.place.file.relative_to(scratch.folder).as_posix(), found.code)
        for found in report.diagnostics
    ]


def test_a_file_is_not_blamed_for_its_neighbours(scratch):
    scratch.set(THIRTEEN, "/goal", [3, 3])
    scratch.set(YAWN, "/cost", "1")
    assert reported(scratch, THIRTEEN) == [(THIRTEEN, "total-mismatch")]
    assert reported(scratch, "cards") == [(YAWN, "wrong-type")]
    assert reported(scratch, FOURTEEN) == reported(scratch, WISP) == []


def test_a_file_is_shown_the_errors_that_it_causes_elsewhere(scratch):
    scratch.set(WISP, "/ward", 9)
    scratch.set(ROSTER, "/kit/level", 30)
    assert (ROSTER, "out-of-range") in reported(scratch, ROSTER)
    assert (ROSTER, "out-of-range") not in reported(scratch, WISP)
    scratch.copy(ROSTER, ROSTER)
    assert (ROSTER, "unmatched-ward") in reported(scratch, WISP)
    scratch.set(THIRTEEN, "/id", "puzzle_14")
    assert reported(scratch, THIRTEEN) == [(FOURTEEN, "duplicate-id")]


def test_a_file_does_not_pass_while_what_it_needs_is_broken(scratch):
    scratch.write("props/balloon.json", "{")
    scratch.write("art/foes/wisp.png", "")
    assert reported(scratch, THIRTEEN) == [("props/balloon.json", "syntax")]
    assert reported(scratch, STAGE) == [("art/foes/wisp.png", "bad-picture")]
    assert reported(scratch, YAWN) == []


def test_only_the_stage_file_has_its_route_searched(scratch):
    def unproven(name):
        found = inspect(Focus.on(scratch.folder / name), quick=False, release=False)
        return [file.stage.number for file in found.unproven]

    assert (unproven(STAGE), unproven(ROSTER), unproven("stages")) == ([1], [], [1, 2, 3, 4, 5])


@pytest.mark.parametrize(
    ("within", "typed"),
    [("cards", "yawn.json"), (".", YAWN), ("units", f"../{YAWN}"), ("..", f"내 콘텐츠/./{YAWN}")],
)
def test_the_folder_is_found_from_wherever_the_command_is_run(scratch, monkeypatch, within, typed):
    scratch.set(YAWN, "/art", "cards/yarn")
    monkeypatch.chdir(scratch.folder / within)
    result = run(typed, "--format", "json")
    (found,) = json.loads(result.stdout)["diagnostics"]
    assert (result.exit_code, found["code"]) == (1, "unknown-picture")
    assert (scratch.folder / within / found["file"]).samefile(scratch.folder / YAWN)


def test_what_is_not_there_is_not_a_pass(scratch):
    scratch.path("empty").mkdir()
    for name in ("cards/Yawn.json", "cards/yawn.json/x", "empty", "x" * 5000):
        assert run(scratch.folder / name).exit_code == 1
    assert 'did you mean "yawn.json"?' in run(scratch.folder / "cards/yarn.json").stdout
    assert run("--content", scratch.folder / "cards").exit_code == 1


def test_a_path_may_be_given_from_the_content_folder(scratch):
    assert run(YAWN, "--content", scratch.folder).exit_code == 0
    assert run(__file__, "--content", scratch.folder).exit_code == 2


def test_an_error_of_each_check_comes_in_one_run_beside_broken_files(scratch):
    scratch.write("cards/red_beans.json", "{")
    scratch.write("unlocks.json", "")
    scratch.set(THIRTEEN, "/goal", [3, 3])
    scratch.set(FOURTEEN, "/kind", "merge")
    scratch.write("voice/en/clips/count_01.wav", "")
    scratch.set(WISP, "/speed", 10)
    scratch.set(STAGE, "/gates/0/numbers", [5, 5])
    scratch.copy("art/foes/wisp.png", "spare.png")
    assert sorted(code for _, code in reported(scratch)) == [
        *("bad-wav", "gate-shut", "kind-mismatch", "syntax", "syntax", "total-mismatch"),
        *("unrecorded-asset", "unusual-speed"),
    ]


@pytest.mark.parametrize(
    "name",
    [
        *(WISP, YAWN, ROSTER, STAGE, THIRTEEN, "units/hero_02.json", "props/tree.json"),
        *("battle.json", "expedition.json", "perks.json", "settings.json", "voice/ko/catalog.json"),
    ],
)
def test_a_broken_file_is_one_error_and_no_more(scratch, name):
    scratch.write(name, "{")
    assert reported(scratch) == [(name, "syntax")]


@pytest.mark.parametrize("name", ["cards", "themes", "rosters", "art/scenery"])
def test_a_missing_folder_is_one_error(scratch, name):
    scratch.remove(name)
    assert [file for file, _ in reported(scratch)] == [name]


def test_the_units_are_checked_while_their_limits_are_broken(scratch):
    scratch.write("battle.json", "{")
    scratch.set(WISP, "/art", "foes/wasp")
    assert reported(scratch) == [("battle.json", "syntax"), (WISP, "unknown-picture")]


def test_a_misspelt_key_hides_nothing_else_in_its_file(scratch):
    scratch.set(THIRTEEN, "/theme", "clod")
    scratch.set(THIRTEEN, "/goal", [3, 3])
    scratch.replace(THIRTEEN, '"goal"', '"gaol"')
    found = inspect(Focus.on(scratch.folder), quick=True, release=False).report.diagnostics
    assert [each.code for each in found] == ["unknown-key", "total-mismatch", "unknown-theme"]
    assert found[0].place.line == found[1].place.line


def test_a_languages_file_is_told_of_the_texts_that_its_plurals_break(tmp_path):
    add_language(pack := russian_pack(tmp_path / "russian"), "ru", plurals={})
    assert {each.code for each in validate(pack / "languages" / "ru.json").errors} == {"bad-plural"}
    assert {each.code for each in validate(pack / "languages").errors} == {"bad-plural"}


def test_the_languages_folder_is_not_told_of_other_files_problems(tmp_path):
    pack = in_folder(russian_pack(tmp_path / "russian"), {"cards/broken.json": b"{"})
    assert [each.code for each in validate(pack / "cards", quick=True).errors] == ["syntax"]
    assert not validate(pack / "languages", quick=True).diagnostics
