import subprocess
import sys
from dataclasses import replace

import pytest

from audio_tools.adopted import AdoptionStatus, adopted_path, read_adopted
from audio_tools.profile import EngineName
from game.content.diagnostics import Report
from game.content.voice import voice_folder
from scripts.standalone import folder_hash
from scripts.verification import phases
from scripts.verification.report import phase_rows, voice_steps
from scripts.verification.results import PhaseResult

PASSES = "def test_it(): assert 1 + 1 == 2\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "faults"),
    [
        (PASSES, []),
        ("", ["no test ran"]),
        (PASSES + "def test_more(): import pytest; pytest.skip()", ["1 skipped"]),
        (PASSES + "def test_more(): assert 1 + 1 == 3", ["1 failed"]),
        ("import what_is_not_there", ["1 broke"]),
    ],
    ids=["passing", "empty", "skipping", "failing", "broken"],
)
def test_a_phase_passes_only_if_tests_ran_and_each_passed(tmp_path, source, faults):
    (tmp_path / "test_some.py").write_text(source)
    subprocess.run([sys.executable, "-m", "pytest", "--junitxml=out.xml"], cwd=tmp_path)
    result = PhaseResult("rules", "abc")
    result.count(tmp_path / "out.xml")
    assert result.faults == faults


def test_a_result_from_another_commit_is_shown_as_not_run(tmp_path):
    PhaseResult("rules", "new", tests=9).write(tmp_path)
    PhaseResult("play", "old", tests=9).write(tmp_path)
    rows = list(phase_rows("new", tmp_path))[1:]
    assert [row.split(" | ")[1] for row in rows] == ["passed", *["not run on this commit"] * 5]


def test_smoke_refuses_a_build_that_has_changed_since_it_was_made(tmp_path, monkeypatch):
    (build := tmp_path / "dist").mkdir()
    (build / "program").write_text("as built")
    PhaseResult("build", "abc", tests=3, build=folder_hash(build)).write(tmp_path)
    (build / "program").write_text("changed")
    for name, value in {"ARTIFACTS": tmp_path, "FOLDER": build}.items():
        monkeypatch.setattr(phases, name, value)
    monkeypatch.setattr(phases, "current_commit", lambda: "abc")
    result = phases.run_phase("smoke", tmp_path / "no python is needed")
    assert "not what the build phase made" in result.verdict


def test_voice_progress_is_read_from_the_adoption_records(content):
    adopted = read_adopted(adopted_path(voice_folder(content.folder, "ko")), Report())
    draft = replace(adopted["welcome"], engine=EngineName.MBROLA, status=AdoptionStatus.DRAFT)
    assert [*voice_steps([draft, draft]).values()] == ["not run", "not run"]
    mixed = [draft, replace(draft, engine=EngineName.QWEN)]
    assert [*voice_steps(mixed).values()] == ["1 of 2 clips", "not run"]
