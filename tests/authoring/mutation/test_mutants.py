"""Each mutant of the shipped content gets a located diagnostic, or else loads and plays.

The environment variable MUTANTS sets how many of each sort are tried, for a longer hunt.
"""

import os
import shutil
from pathlib import Path

import pytest

from authoring.focus import Focus
from authoring.validation import inspect
from game.content.battle.scenarios import read_scenario
from game.content.diagnostics import Report
from game.content.expedition.stages import stage_file_of
from game.content.folders import bundled
from game.content.library import Content, read_content
from game.rules.battle.scenario import play_out
from tests.authoring.mutation.mutants import (
    CHANGES,
    KINDS,
    PACK_KINDS,
    mutant_of,
    pack_to_mutate,
    redrawn,
    schema_of,
)
from tests.authoring.mutation.playing import play_by_the_rules, play_in_the_window, run_along

pytestmark = pytest.mark.slow

SEEDS = range(int(os.environ.get("MUTANTS", "1")))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return shutil.copytree(bundled("content"), tmp_path_factory.mktemp("mutants") / "content")


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = pack_to_mutate(tmp_path_factory.mktemp("mutants") / "words")
    assert not inspect(Focus.on(folder), quick=True, release=False).report.diagnostics
    return folder


def judge(mutant, folder):
    """The content if the game takes it, and whether the file passes all but the route search."""
    inspection = inspect(Focus(folder, mutant.path), quick=False, release=False)
    report = inspection.report
    for found in report.diagnostics:
        assert found.message and found.help, found
        if found.place.source:
            lines = found.place.file.read_text(encoding="utf-8").splitlines()
            assert lines[found.place.line - 1] == found.place.source
            assert found.place.column <= len(found.place.source)
        else:
            assert found.place.file.is_relative_to(folder), found
    content = inspection.parts if isinstance(inspection.parts, Content) else None
    assert content or report.errors, "the game refuses what validate passes"
    return content, not report.errors


@pytest.mark.parametrize("change", CHANGES, ids=lambda change: change.__name__)
@pytest.mark.parametrize("kind", KINDS | PACK_KINDS)
def test_a_mutant_is_reported_or_plays(request, kind, change):
    folder = request.getfixturevalue("pack" if kind in PACK_KINDS else "folder")
    for mutant in filter(None, (mutant_of(folder, kind, change, seed) for seed in SEEDS)):
        print(mutant)
        with mutant.saved():
            content, is_valid = judge(mutant, folder)
            if content:
                play_by_the_rules(mutant, content, is_valid=is_valid)


@pytest.mark.window
@pytest.mark.parametrize("kind", ["prop", "settings", "unit", "card", "roster"])
def test_a_mutant_that_loads_can_be_played_on_screen(folder, window, kind):
    played = 0
    for seed in range(100, 100 + 20 * len(SEEDS)):
        mutant = mutant_of(folder, kind, CHANGES[2], seed)
        print(mutant)
        with mutant.saved():
            if content := read_content(folder, Report()):
                play_in_the_window(mutant, content, window)
                played += 1
        if played == len(SEEDS):
            return
    pytest.fail("too few mutants loaded")


@pytest.mark.parametrize("change", CHANGES, ids=lambda change: change.__name__)
def test_a_mutant_scenario_is_reported_or_plays(content, tmp_path, change):
    shutil.copytree(Path(__file__).parents[1] / "scenarios", tmp_path, dirs_exist_ok=True)
    for seed in range(10 * len(SEEDS)):
        print(mutant := mutant_of(tmp_path, "scenario", change, seed))
        with mutant.saved():
            written = read_scenario(mutant.path, content.battle, report := Report())
        assert play_out(written.scenario).events if written else report.errors
        assert all(found.place.source and found.help for found in report.diagnostics)


def test_a_stage_with_a_few_tiles_redrawn_is_reported_or_plays(content):
    played = 0
    for seed in range(30 * len(SEEDS)):
        document = redrawn(content.stage_files[seed % len(content.stages)].source, seed)
        if file := stage_file_of(document):
            run_along(file.stage)
            played += 1
        assert bool(file) != bool(document.report.errors)
        assert all(found.place.source and found.help for found in document.report.errors)
    assert played


def test_each_shipped_file_is_of_a_kind_that_is_mutated():
    shipped = bundled("content")
    mutated = {path for pattern in KINDS.values() for path in shipped.glob(pattern)}
    assert mutated == set(shipped.rglob("*.json"))


def test_each_schema_of_content_has_mutants():
    schemas = {path.name.partition(".")[0] for path in bundled("schemas").iterdir()}
    assert schemas - set(map(schema_of, KINDS | PACK_KINDS)) == {"common", "save", "scenario"}
