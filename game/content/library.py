"""Loads a whole content folder, checking its syntax, schemas, references and puzzle totals."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

from game.content.battle.library import BattleContent, PartialBattleContent, read_battle
from game.content.cues import Cue, read_cues
from game.content.diagnostics import Report
from game.content.expedition.run.library import (
    ExpeditionContent,
    PartialExpeditionContent,
    read_expedition,
)
from game.content.expedition.stages import StageFile, read_stages
from game.content.folder_limits import check_folder
from game.content.folders import files_in
from game.content.font import check_glyphs, drawable_letters, font_path
from game.content.island import IslandFile, IslandSet, read_island, read_island_set
from game.content.layers import Layers
from game.content.lines import lines_always_needed
from game.content.pictures import check_pictures
from game.content.props import Prop, prop_of
from game.content.puzzles import PuzzleFile, PuzzleRegistries, read_puzzles
from game.content.registry import Registry, read_registry
from game.content.rescues import LEVELS_FILE, read_rescue_levels
from game.content.sets import RESCUE_SET, SetFolder, read_set
from game.content.themes import SetDesign, Theme, theme_of
from game.content.tuning import Tuning, read_tuning
from game.content.voice import Catalog, check_captions, read_layered_catalog
from game.content.words import Language, Words, read_words
from game.rules.expedition.stage import Stage
from game.rules.magnets.puzzle import Puzzle
from game.rules.rescues.levels import RescueLevels


@dataclass(frozen=True)
class PartialContent:
    """The parts of a folder that loaded without errors, so that one error hides no others."""

    layers: Layers
    puzzle_files: tuple[PuzzleFile, ...]
    tuning: Tuning | None
    words: Mapping[Language, Words]
    catalogs: Mapping[Language, Catalog]
    cues: Mapping[Cue, Path]
    battle: PartialBattleContent
    expedition: PartialExpeditionContent
    stage_files: tuple[StageFile, ...]
    props: Registry[Prop] = field(
        default_factory=lambda: Registry("prop"), kw_only=True, compare=False
    )
    """The top layer's, for the sets that are read later."""

    @property
    def folder(self) -> Path:
        """The folder that was asked for, which is the top layer."""
        return self.layers.top

    @cached_property
    def stages(self) -> tuple[Stage, ...]:
        return tuple(file.stage for file in self.stage_files)

    @cached_property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(puzzle_file.puzzle for puzzle_file in self.puzzle_files)


@dataclass(frozen=True)
class Content(PartialContent):
    """A folder with no error in it."""

    tuning: Tuning
    battle: BattleContent
    expedition: ExpeditionContent
    gate_theme: Theme
    rescues: RescueLevels
    island: IslandFile

    @cached_property
    def rescue_set(self) -> SetFolder:
        """Read when first needed, to keep the start quick. Raises `BrokenContentError`."""
        report = Report()
        if found := read_set(self.layers, RESCUE_SET, report, self.props):
            return found
        raise BrokenContentError(report)

    @cached_property
    def island_set(self) -> IslandSet:
        """As `rescue_set`."""
        report = Report()
        if found := read_island_set(self.layers, self.island, report, self.props):
            return found
        raise BrokenContentError(report if report.errors else self.island.source.report)

    def file_of(self, puzzle: Puzzle) -> PuzzleFile:
        return next(
            puzzle_file for puzzle_file in self.puzzle_files if puzzle_file.puzzle.id == puzzle.id
        )

    def menu_set(self, puzzle: Puzzle | None = None) -> SetDesign:
        """A puzzle's theme with the theme's default props; by default the first puzzle's."""
        theme = self.file_of(puzzle or self.puzzles[0]).set_design.theme
        return SetDesign(theme, theme.props)

    def puzzle_after(self, puzzle: Puzzle) -> Puzzle | None:
        return next((other for other in self.puzzles if other.number == puzzle.number + 1), None)


class BrokenContentError(Exception):
    """The content has errors. The message lists them as `authoring validate` would."""

    def __init__(self, report: Report) -> None:
        super().__init__("\n".join(map(str, report.errors)))
        self.report = report


def load_content(folder: Path) -> Content:
    """The folder's content, on top of the bundled content. Raises `BrokenContentError`."""
    report = Report()
    content = read_content(folder, report)
    if content is None:
        raise BrokenContentError(report)
    return content


def read_content(folder: Path, report: Report) -> Content | None:
    """The content, if it has no errors."""
    parts = read_partial_content(folder, report)
    return parts if isinstance(parts, Content) else None


def read_partial_content(folder: Path, report: Report) -> PartialContent | None:
    """A `Content`, if the folder has no error. None if it cannot be read at all."""
    if not check_folder(folder, report):
        return None
    before, layers = report.setbacks, Layers.of(folder)
    tuning = read_tuning(layers, report)
    cues = read_cues(layers, report)
    check_pictures(layers, report)
    letters = drawable_letters(font_path(folder), report)
    words, catalogs = _read_languages(layers, letters, report)

    props = read_registry(folder / "props", "prop", prop_of, report)
    build_theme = partial(theme_of, props=props, layers=layers)
    themes = read_registry(folder / "themes", "theme", build_theme, report)
    lines = tuple(Registry("voice", dict(catalog.lines)) for catalog in catalogs.values())
    puzzles = folder / "stages" / "puzzle"
    rescues = read_rescue_levels(layers, len(files_in(puzzles)), report)
    island = read_island(layers, report)
    registries = PuzzleRegistries(themes, props, lines, rescues or layers.find(LEVELS_FILE))
    puzzle_files = tuple(read_puzzles(puzzles, registries, report))
    gate_theme = themes.take(tuning.source, ("gateTheme",)) if tuning else None
    battle = read_battle(layers, letters, report)
    expedition = read_expedition(layers, battle, letters, report)
    stages = tuple(read_stages(folder, letters, expedition.rosters, report))

    props.warn_of_unused(report, folder / "themes", puzzles)
    themes.warn_of_unused(report, puzzles, folder / "settings.json")
    battle.registries.warn_of_unused(folder, report)
    expedition.rosters.warn_of_unused(report, folder / "stages" / "expedition")
    if (
        report.setbacks == before
        and tuning
        and gate_theme
        and rescues
        and island
        and isinstance(battle, BattleContent)
        and isinstance(expedition, ExpeditionContent)
    ):
        return Content(
            layers,
            puzzle_files,
            tuning,
            words,
            catalogs,
            cues,
            battle,
            expedition,
            stages,
            gate_theme,
            rescues,
            island,
            props=props,
        )
    return PartialContent(
        layers, puzzle_files, tuning, words, catalogs, cues, battle, expedition, stages, props=props
    )


def _read_languages(
    layers: Layers, letters: frozenset[str] | None, report: Report
) -> tuple[dict[Language, Words], dict[Language, Catalog]]:
    words, catalogs = {}, {}
    for language in Language:
        if found := read_words(layers, language, report):
            words[language] = found
        if catalog := read_layered_catalog(layers, language, report):
            catalogs[language] = catalog
            for line_id in lines_always_needed():
                check_has_line(catalog, line_id, "the game says it")
    if letters:
        for found in words.values():
            for key in found.strings:
                check_glyphs(found.source, ("strings", key), letters)
        for catalog in catalogs.values():
            check_captions(catalog, letters)
    return words, catalogs


def check_has_line(catalog: Catalog, line_id: str, reason: str, *causes: Path) -> None:
    if line_id not in catalog.lines:
        place = replace(catalog.source.place_of_key(("clips",)), causes=frozenset(causes))
        advice = "add a clip with that id, then run `authoring voice generate` and `adopt`"
        message = f'there is no line "{line_id}", but {reason}'
        catalog.source.report.error(place, "unknown-voice", message, advice)
