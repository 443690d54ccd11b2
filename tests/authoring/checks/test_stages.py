"""The stage check, on the shipped stages with one value changed."""

import shutil
from dataclasses import replace

import pytest

from authoring.checks.stages import check_stages
from authoring.validation import validate
from game.content.diagnostics import Report, Severity
from game.content.expedition.run.library import read_expedition
from game.content.expedition.stages import stage_file_of
from game.content.layers import Layers
from game.content.reading import read_document
from game.rules.expedition.stage import BUILD_UP, SpotKind
from tests.game.content.battle.test_loading import change

FIRST, SECOND = "stages/expedition/01.json", "stages/expedition/02.json"
OUTSKIRTS, BAMBOO = "rosters/outskirts.json", "rosters/bamboo.json"


@pytest.fixture
def folder(content, tmp_path):
    for part in ("rosters", "text/run", "art/items", "art/traits", "stages/expedition"):
        shutil.copytree(content.folder / part, tmp_path / part)
    for name in ("expedition.json", "perks.json"):
        shutil.copy(content.folder / name, tmp_path)
    return tmp_path


@pytest.fixture
def check(folder, content):
    def check(first_stage=lambda stage: stage, **units):
        report, registries = Report(), content.battle.registries
        registry = replace(registries.units, things={**registries.units.things, **units})
        battle = replace(content.battle, registries=replace(registries, units=registry))
        paths = sorted((folder / "stages/expedition").iterdir())
        first, *others = (stage_file_of(read_document(path, "stage", report)) for path in paths)
        files = [replace(first, stage=first_stage(first.stage)), *others]
        check_stages(files, read_expedition(Layers((folder,)), battle, None, report))
        return report.diagnostics

    return check


def turning(old, new):
    """Makes the build-up's spots of one kind into another."""

    def changed(stage):
        spots = (
            replace(spot, kind=new) if (spot.kind, spot.section) == (old, BUILD_UP) else spot
            for spot in stage.spots
        )
        return replace(stage, spots=tuple(spots))

    return changed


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
    assert [each.code for each in check()] == ["gate-shut"]


def test_a_missing_elite_and_a_spare_one_break_the_template(check):
    (missing,) = errors(check(turning(SpotKind.ELITE, SpotKind.COIN)))
    assert (missing.code, missing.place.pointer) == ("off-template", "/terrain/buildUp")
    spare = errors(check(turning(SpotKind.ITEM, SpotKind.ELITE)))
    assert [each.message for each in spare] == ['"buildUp" holds at most 2 elites']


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
