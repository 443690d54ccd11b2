"""The stage check, on the shipped stages with one value changed."""

import json
import shutil
from dataclasses import replace

import pytest

from authoring.checks.stages import check_stages
from authoring.validation import validate
from game.content.diagnostics import Report, Severity
from game.content.expedition.run.library import read_expedition
from game.content.expedition.sections import section_file_of
from game.content.expedition.stages import stage_file_of
from game.content.layers import Layers
from game.content.reading import read_document
from tests.game.content.battle.test_loading import change

FIRST, SECOND = "stages/expedition/01.json", "stages/expedition/02.json"
OUTSKIRTS, BAMBOO = "rosters/outskirts.json", "rosters/bamboo.json"


@pytest.fixture
def folder(content, tmp_path):
    for part in ("rosters", "text/run", "art/items", "art/traits", "stages/expedition"):
        shutil.copytree(content.folder / part, tmp_path / part)
    if (content.folder / "sections").exists():
        shutil.copytree(content.folder / "sections", tmp_path / "sections")
    for name in ("expedition.json", "perks.json"):
        shutil.copy(content.folder / name, tmp_path)
    return tmp_path


@pytest.fixture
def check(folder, content):
    def check(**units):
        report, registries = Report(), content.battle.registries
        registry = replace(registries.units, things={**registries.units.things, **units})
        battle = replace(content.battle, registries=replace(registries, units=registry))
        files = []
        for path in sorted((folder / "stages/expedition").iterdir()):
            document = read_document(path, "stage", report)
            names = document.data.get("sections", ())
            further = (
                read_document(folder / f"sections/{n}.json", "section", report) for n in names
            )
            files.append(stage_file_of(document, list(map(section_file_of, further))))
        check_stages(files, read_expedition(Layers((folder,)), battle, None, report))
        return report.diagnostics

    return check


def add_sections(folder, **rows):
    """Gives the first stage these further sections, each one row over level ground."""
    (folder / "sections").mkdir(exist_ok=True)
    for name, row in rows.items():
        data = {
            "schemaVersion": 1,
            "kind": "opening" if "@" in row else "bossRoom" if "B" in row else "buildUp",
            "gates": [{"numbers": [2, 3]}] * row.count("G"),
            "terrain": ["." * len(row), row, "#" * len(row)],
        }
        (folder / f"sections/{name}.json").write_text(json.dumps(data))
    change(folder / FIRST, "/sections", list(rows))


def errors(found):
    return [each for each in found if each.severity is Severity.ERROR]


def letter_at(diagnostic):
    return diagnostic.place.source[diagnostic.place.column - 1]


def test_the_shipped_stages_pass(check):
    assert check() == []


def test_a_gate_that_needs_too_many_orbs_is_an_error_at_its_letter(folder, check):
    change(folder / FIRST, "/gates/0/numbers", [3, 3])
    (error,) = check()
    assert (error.code, error.place.file, letter_at(error)) == ("gate-shut", folder / FIRST, "G")
    assert "needs 6 orbs" in error.message and "may have 5" in error.message


def test_a_gate_that_one_more_orb_would_shut_is_an_error(folder, check):
    change(folder / SECOND, "/gates/0/numbers", [1] * 6)
    (error,) = check()
    assert error.code == "gate-shut" and error.message.startswith("7 orbs cannot")


def test_a_gate_must_open_for_the_party_from_the_last_stage_even_with_a_large_kit(folder, check):
    change(folder / BAMBOO, "/kit/party", [5, 4])
    change(folder / SECOND, "/gates/0/numbers", [4, 4])
    assert [each.code for each in errors(check())] == ["gate-shut"]


def test_a_missing_elite_and_a_spare_one_break_the_template(folder, check):
    add_sections(folder, none="OO.F..S.e..C..G.", spare="OO.F.E.E.E..G..G", room="..B.")
    missing, spare = errors(check())
    assert (missing.code, missing.place.file.stem) == ("off-template", "none")
    assert spare.message == '"buildUp" holds at most 2 elites'


def test_a_gate_that_only_some_layouts_shut_is_reported_once(folder, check):
    add_sections(folder, bare="@.F.F.F.", short=".O.F.E..G.", room="..B.")
    shut = [each.place.file for each in check() if each.code == "gate-shut"]
    assert shut.count(folder / "sections/short.json") == shut.count(folder / FIRST) == 1


def test_the_elites_of_forks_do_not_count_toward_level_ups(folder, check):
    add_sections(folder, plain="OO.F.F.F.E..G.", forked="OO.F.F.F.E.S.e..e..e..G.")
    assert not [each for each in check() if each.code in ("unusual-level-ups", "off-template")]


@pytest.mark.parametrize(
    ("file", "pointer", "value", "code"),
    [
        (OUTSKIRTS, "/opening/fights/0", "wisp(4)", "unmatched-ward"),
        (OUTSKIRTS, "/boss/fights/0", "mountain_tiger(6)", "unmatched-ward"),
        (BAMBOO, "/boss/fights/0", "mountain_tiger > gumiho", "boss-count"),
        (OUTSKIRTS, "/boss/fights/0", "bulgasari", "boss-count"),
        (OUTSKIRTS, "/elites/fights/0", "mountain_tiger", "boss-count"),
        (OUTSKIRTS, "/boss/fights/0", "mountain_tiger / mask_dancer", "unannounced"),
    ],
)
def test_an_unfair_fight_is_an_error_at_its_line(folder, check, file, pointer, value, code):
    change(folder / file, pointer, value)
    assert {(each.code, each.place.pointer) for each in errors(check())} == {(code, pointer)}


def test_a_boss_needs_phases_and_announced_attacks(content, check):
    tiger = content.battle.units["mountain_tiger"]
    hasty = tuple(replace(intent, cycle=2) for intent in tiger.intents[1:])
    found = errors(check(mountain_tiger=replace(tiger, intents=hasty, phases=())))
    assert sorted(each.code for each in found) == ["boss-phases", "unannounced"]


@pytest.mark.parametrize(
    ("file", "pointer", "value", "code", "at"),
    [
        (OUTSKIRTS, "/buildUp/force", 10, "not-harder", "/buildUp"),
        (BAMBOO, "/opening/health", 10, "not-harder", "/opening"),
        (OUTSKIRTS, "/buildUp/experience", 40, "unusual-level-ups", "/buildUp/experience"),
    ],
)
def test_the_pace_only_warns(folder, check, file, pointer, value, code, at):
    change(folder / file, pointer, value)
    (found,) = check()
    assert (found.severity, found.code, found.place.pointer) == (Severity.WARNING, code, at)


@pytest.mark.slow
def test_validate_runs_the_stage_check_unless_it_is_quick(content_copy):
    change(roster := content_copy / OUTSKIRTS, "/opening/fights/0", "wisp(9)")
    assert not validate(roster, quick=True).errors
    assert "unmatched-ward" in [each.code for each in validate(roster).errors]
