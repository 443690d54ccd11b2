"""Loads and checks the content after an edit, giving playable content, problems, or both."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from pathlib import Path

from authoring.checks.battle import check_battle
from authoring.checks.findability import check_findable
from authoring.checks.puzzles import check_puzzle
from authoring.checks.reachability import proof_tasks
from authoring.checks.stages import check_stages
from authoring.live.subject import Subject, SubjectKind, stage_file_for, subjects_in
from authoring.routes.stage_proofs import ProofTask
from game.content.codes import Code
from game.content.diagnostics import Diagnostic, Location, Report, Severity
from game.content.expedition.stages import StageFile
from game.content.library import Content, read_content
from game.content.sets import check_sets

GONE: dict[SubjectKind, Code] = {
    SubjectKind.PUZZLE: "unknown-puzzle",
    SubjectKind.STAGE: "missing-file",
    SubjectKind.ENCOUNTER: "unknown-encounter",
    SubjectKind.UNIT: "unknown-unit",
    SubjectKind.CARD: "unknown-card",
    SubjectKind.SECTION: "unknown-section",
}


@dataclass(frozen=True)
class ReloadResult:
    content: Content | None
    """None if the game would refuse it, or if the subject is gone from it."""
    problems: tuple[Diagnostic, ...]
    stage: tuple[StageFile, ProofTask] | None = None
    """The subject's stage, if it has one whose routes are still to be proved."""

    def with_more(self, problems: list[Diagnostic]) -> "ReloadResult":
        return replace(self, problems=_errors_first([*self.problems, *problems]), stage=None)


def read(
    folder: Path, subject: Subject, home: Path, edited: Set[Path], packs: Sequence[Path] = ()
) -> ReloadResult:
    """`home` is the subject's last known file.

    Every error that stops the game loading is reported. The further checks are reported only for
    the subject and the edited files; `authoring validate` covers the rest of the folder.
    """
    report = Report()
    try:
        content = read_content(folder, report, packs)
        if content:
            check_sets(content.layers, report, content.props)
    except OSError as error:
        # A file can go between being listed and being read, as when a branch is switched.
        return unreadable(Path(error.filename or folder), error, "save any file to try again")
    if content is None or report.errors:
        return ReloadResult(None, tuple(report.errors))
    files = subjects_in(content)
    if subject not in files:
        return ReloadResult(None, (_gone(subject, home, files),))
    watched = {files[subject], *edited}
    stage, unproven = stage_file_for(subject, content), None
    if stage:
        watched |= {*stage.paths, content.expedition.sources[stage.stage.roster].path}
        unproven = stage, proof_tasks(content.stage_files, content.expedition.rules)[stage.stage.id]
    for puzzle_file in content.puzzle_files:
        if puzzle_file.source.path in watched and check_puzzle(puzzle_file):
            check_findable(puzzle_file, content.tuning.camera)
    if subject.kind is not SubjectKind.PUZZLE:
        check_battle(content.battle)
        for of_one_pack in content.stage_files_by_pack.values():
            check_stages(of_one_pack, content.expedition)
    problems = [found for found in report.diagnostics if found.place.file in watched]
    return ReloadResult(content, _errors_first(problems), unproven)


def unreadable(path: Path, error: OSError, advice: str) -> ReloadResult:
    message = f"this cannot be read: {error.strerror or error}"
    return ReloadResult(
        None, (Diagnostic(Location(path), Severity.ERROR, "unreadable", message, advice),)
    )


def _gone(subject: Subject, home: Path, files: dict[Subject, Path]) -> Diagnostic:
    advice = "bring it back, or start `authoring play` again with another id"
    for other, file in files.items():
        if file == home:
            advice = f"change the id back, or run `authoring play {other.id}`"
    message = f"there is no {subject} any more"
    return Diagnostic(Location(home), Severity.ERROR, GONE[subject.kind], message, advice)


def _errors_first(problems: list[Diagnostic]) -> tuple[Diagnostic, ...]:
    return tuple(sorted(problems, key=lambda found: found.severity is not Severity.ERROR))
