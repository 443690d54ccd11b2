"""Runs the checks over a content folder, or over all that touches one file of it.

The checks that `--quick` leaves out are imported only when they run, so that it starts fast.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from authoring.checks.puzzles import check_puzzle
from authoring.checks.strays import check_stage_ids, check_stray_files
from authoring.focus import Focus
from authoring.languages.coverage import check_coverage
from game.content.diagnostics import Location, Report, did_you_mean
from game.content.expedition.stages import StageFile
from game.content.folders import files_in
from game.content.island import ISLAND_FILE, ISLAND_SET, island_set_of, read_island_set
from game.content.library import Content, PartialContent, read_partial_content
from game.content.puzzles import PuzzleFile
from game.content.sets import check_sets

if TYPE_CHECKING:
    from authoring.routes.stage_proofs import ProofTask

SETS = ("props", "themes", "settings.json")


@dataclass(frozen=True)
class Inspection:
    """The result of every check but reachability, which takes seconds and so runs apart."""

    focus: Focus
    found: Report
    """The report for the whole folder. The reachability check adds to it."""
    parts: PartialContent | None = None
    unproven: tuple[StageFile, ...] = ()
    is_whole: bool = True
    """False if only the quick checks have run so far."""

    @property
    def report(self) -> Report:
        return self.focus.narrowed(self.found)

    def proof_tasks(self) -> "list[ProofTask]":
        """One for each of `unproven`."""
        if not (self.parts and self.unproven):
            return []
        from authoring.checks.reachability import proof_tasks

        tasks = proof_tasks(self.parts.stage_files, self.parts.expedition.rules)
        return [tasks[file.stage.id] for file in self.unproven]


def validate(
    folder: Path,
    *,
    quick: bool = False,
    release: bool = False,
    jobs: int = 1,
    packs: Sequence[Path] = (),
) -> Report:
    """All that is wrong in a content folder or a pack, or that touches one part of it.

    `quick` runs only the checks of syntax, references, puzzles and solvability. With more than one
    of `jobs`, the routes are searched in other processes. `packs` are added to the folder.
    """
    inspection = inspect(Focus.on(folder, packs), quick=quick, release=release)
    if inspection.unproven:
        from authoring.checks.reachability import report_route_faults
        from authoring.routes.stage_proofs import faults_of_all

        faults = faults_of_all(inspection.proof_tasks(), jobs)
        for file, found in zip(inspection.unproven, faults, strict=True):
            report_route_faults(file, found)
    return inspection.report


def inspect(focus: Focus, *, quick: bool, release: bool) -> Inspection:
    *_, last = inspections(focus, quick=quick, release=release)
    return last


def inspections(focus: Focus, *, quick: bool, release: bool) -> Iterator[Inspection]:
    """The last is whole. If the quick checks find an error, one comes before the slow checks."""
    report = Report()
    exists = focus.is_whole or _check_exists(focus, report)
    parts = read_partial_content(focus.folder, report, focus.packs) if exists else None
    if parts is None:
        yield Inspection(focus, report)
        return
    check_stage_ids(parts, report)
    if isinstance(parts, Content):
        check_coverage(parts, report)
    if not focus.is_within("sections"):
        _check_sets_and_island(parts, report)
    for folder in focus.folders:
        check_stray_files(folder, report, parts.languages)
    played = [
        each for each in parts.puzzle_files if focus.holds(each.source.path) or focus.is_in(*SETS)
    ]
    valid = [puzzle_file for puzzle_file in played if check_puzzle(puzzle_file)]
    if quick:
        yield Inspection(focus, report, parts)
        return
    unproven = tuple(_stages_to_prove(parts, focus))
    if unproven and focus.narrowed(report).errors:
        yield Inspection(focus, report, parts, unproven, is_whole=False)
    _run_slow_checks(parts, valid, focus, report, release=release)
    yield Inspection(focus, report, parts, unproven)


def _check_sets_and_island(parts: PartialContent, report: Report) -> None:
    sets = check_sets(parts.layers, report, parts.props)
    has_island = not parts.layers.having(ISLAND_FILE).is_inherited(ISLAND_FILE)
    if isinstance(parts, Content) and has_island:
        if ISLAND_SET not in sets:
            read_island_set(parts.layers, parts.island, report, parts.props)
        elif island_set := sets[ISLAND_SET]:
            island_set_of(parts.island, island_set)


def _stages_to_prove(parts: PartialContent, focus: Focus) -> Iterator[StageFile]:
    """A pack that replaces a stage or a roster may change the orbs that reach the later ones."""
    rosters = parts.expedition.rosters.files
    for files in parts.stage_files_by_pack.values():
        is_changed = False
        for file in files:
            is_held = any(map(focus.holds, file.paths))
            roster = rosters.get(file.stage.roster)
            is_changed |= focus.is_whole and (is_held or bool(roster and focus.holds(roster)))
            if is_held or is_changed:
                yield file


def _check_exists(focus: Focus, report: Report) -> bool:
    """Lists each folder, so that a name in the wrong letter case is missing on every system."""
    found = focus.folder
    for name in focus.part.relative_to(focus.folder).parts:
        names = [path.name for path in files_in(found, "*")]
        if name not in names:
            advice = did_you_mean(name, names) or f"give a file of {focus.folder}, or the folder"
            report.error(
                Location(focus.part), "missing-file", f'the content has no "{name}"', advice
            )
            return False
        found /= name
    if found.is_dir() and not files_in(found, "**/*.*"):
        advice = f"give a file of {focus.folder}, or the folder"
        report.error(Location(found), "not-content", "there is nothing here to check", advice)
    return not report.errors


def _run_slow_checks(
    parts: PartialContent, puzzles: list[PuzzleFile], focus: Focus, report: Report, *, release: bool
) -> None:
    _check_stages(parts, focus)
    if focus.is_within("sections"):
        return
    _check_battles(parts, focus, report)
    _check_puzzles(parts, puzzles, report)
    if focus.is_in("sound"):
        from authoring.checks.cues import check_cues

        check_cues(parts, report)
    _check_voices_and_assets(parts, focus, report, release=release)


def _check_stages(parts: PartialContent, focus: Focus) -> None:
    from authoring.checks.deeds import check_deeds
    from authoring.checks.stages import check_stages
    from authoring.checks.tale_spots import check_tale_spots

    def is_wanted(file: StageFile) -> bool:
        return not focus.is_within("sections") or any(map(focus.holds, file.paths))

    for files in parts.stage_files_by_pack.values():
        check_stages(files, parts.expedition, is_wanted)
    check_tale_spots(parts)
    check_deeds(parts)


def _check_battles(parts: PartialContent, focus: Focus, report: Report) -> None:
    from authoring.checks.battle import check_battle

    check_battle(parts.battle)
    if not focus.is_within("stages"):
        from authoring.checks.fights import check_fights
        from authoring.checks.legibility import check_legible
        from authoring.checks.power import check_power

        check_legible(parts, report)
        check_power(parts)
        check_fights(parts, focus.holds)


def _check_puzzles(parts: PartialContent, puzzles: list[PuzzleFile], report: Report) -> None:
    from authoring.checks.intros import check_intro

    for puzzle_file in parts.puzzle_files:
        check_intro(puzzle_file, parts.catalogs)
    for puzzle_file in puzzles:
        from authoring.checks.findability import check_findable
        from authoring.checks.standing import check_standing

        check_standing(puzzle_file)
        if parts.tuning:
            puzzle_file.source.rests_on(("layout", "spots"), [parts.tuning.source.path])
            check_findable(puzzle_file, parts.tuning.camera)
        else:
            report.wait(puzzle_file.source.path, parts.layers.find("settings.json"))


def _check_voices_and_assets(
    parts: PartialContent, focus: Focus, report: Report, *, release: bool
) -> None:
    has_assets = focus.is_in("assets.json") or focus.part.suffix != ".json"
    if not (has_assets or focus.is_in("voice", "stages/puzzle")):
        return
    from authoring.checks.assets import check_assets
    from authoring.checks.voice import check_voice

    for layer in (each for each in parts.layers.defining if each.folder in focus.folders):
        voices = check_voice(parts, report, release=release, layer=layer)
        if has_assets:
            check_assets(layer.folder, voices, report, release=release)
