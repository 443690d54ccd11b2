"""Loads a whole content folder, checking its syntax, schemas, references and puzzle totals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import groupby
from pathlib import Path

from game.content.battle.library import BattleContent, PartialBattleContent, read_battle
from game.content.chapters import CHAPTERS_FILE, Chapter
from game.content.cues import Cue, read_cues
from game.content.diagnostics import Report
from game.content.expedition.run.library import (
    ExpeditionContent,
    PartialExpeditionContent,
    read_expedition,
)
from game.content.expedition.stages import STAGES_FOLDER, StageFile, read_stages
from game.content.folders import files_in
from game.content.island import IslandFile, IslandSet, read_island, read_island_set
from game.content.languages import Languages
from game.content.layers import Layers, read_layers
from game.content.lines import lines_always_needed
from game.content.pictures import check_pictures
from game.content.props import Prop, prop_of
from game.content.puzzles import PUZZLES_FOLDER, PuzzleFile, PuzzleRegistries, read_puzzles
from game.content.registry import Registry, read_registry
from game.content.renames import Renames, read_renames
from game.content.rescues import LEVELS_FILE, read_rescue_levels
from game.content.saved_ids import saved_ids
from game.content.sets import RESCUE_SET, SetFolder, read_set
from game.content.themes import SetDesign, Theme, theme_of
from game.content.translations import Translations, read_translations
from game.content.tuning import Tuning, read_tuning
from game.content.voice import Catalog, check_captions, read_catalogs, voice_registry
from game.content.words import Words, read_words
from game.rules.battle.sheets import Name
from game.rules.expedition.stage import Stage
from game.rules.magnets.puzzle import Puzzle
from game.rules.pack_ids import pack_of
from game.rules.rescues.levels import RescueLevels


@dataclass(frozen=True)
class PartialContent:
    """The parts of a folder that loaded without errors, so that one error hides no others."""

    layers: Layers
    puzzle_files: tuple[PuzzleFile, ...]
    tuning: Tuning | None
    words: Mapping[str, Words]
    catalogs: Mapping[str, Catalog]
    cues: Mapping[Cue, Path]
    battle: PartialBattleContent
    expedition: PartialExpeditionContent
    stage_files: tuple[StageFile, ...]
    props: Registry[Prop] = field(
        default_factory=lambda: Registry("prop"), kw_only=True, compare=False
    )
    """For the sets that are read later."""
    chapters: tuple[Chapter, ...] = field(default=(), kw_only=True, compare=False, repr=False)
    pack_names: Mapping[str, Name] = field(default_factory=dict, kw_only=True, compare=False)
    """By each pack's id, with any translations."""
    translations: Translations = field(
        default_factory=Translations, kw_only=True, compare=False, repr=False
    )

    @property
    def languages(self) -> Languages:
        return self.translations.languages

    @property
    def folder(self) -> Path:
        """The top layer: the last pack, or else the folder that was asked for."""
        return self.layers.top

    @cached_property
    def stages(self) -> tuple[Stage, ...]:
        return tuple(file.stage for file in self.stage_files)

    @cached_property
    def stage_files_by_pack(self) -> Mapping[str, list[StageFile]]:
        """A run goes through the stages of the base, or else those of one pack."""
        groups = groupby(self.stage_files, lambda file: pack_of(file.stage.id))
        return {pack: list(files) for pack, files in groups}

    def stages_of(self, pack: str) -> tuple[Stage, ...]:
        return tuple(file.stage for file in self.stage_files_by_pack.get(pack, ()))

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
    renames: Renames = field(default_factory=Renames, kw_only=True)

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

    def menu_set(self) -> SetDesign:
        """The first chapter's theme, with its default props."""
        theme = self.chapters[0].theme
        return SetDesign(theme, theme.props)

    def puzzle_after(self, puzzle: Puzzle) -> Puzzle | None:
        return next((other for other in self.puzzles if other.follows(puzzle)), None)


class BrokenContentError(Exception):
    """The content has errors. The message lists them as `authoring validate` would."""

    def __init__(self, report: Report) -> None:
        super().__init__("\n".join(map(str, report.errors)))
        self.report = report


def load_content(folder: Path, packs: Sequence[Path] = ()) -> Content:
    """A content folder or a pack's, with the folders of any packs. Raises `BrokenContentError`."""
    report = Report()
    content = read_content(folder, report, packs)
    if content is None:
        raise BrokenContentError(report)
    return content


def read_content(folder: Path, report: Report, packs: Sequence[Path] = ()) -> Content | None:
    """The content, if it has no errors."""
    parts = read_partial_content(folder, report, packs)
    return parts if isinstance(parts, Content) else None


def read_partial_content(
    folder: Path, report: Report, packs: Sequence[Path] = ()
) -> PartialContent | None:
    """A `Content`, if the folder has no error. None if it cannot be read at all."""
    before, layers = report.setbacks, read_layers(folder, packs, report)
    if layers is None:
        return None
    tuning = read_tuning(layers, report)
    cues = read_cues(layers, report)
    check_pictures(layers, report)
    translations = read_translations(layers, report)
    words = read_words(layers, translations, report)
    catalogs = _read_catalogs(layers, translations, report)

    props = read_registry(layers, "props", "prop", prop_of, report)
    build_theme = partial(theme_of, props=props, layers=layers)
    themes = read_registry(layers, "themes", "theme", build_theme, report)
    lines = voice_registry(layers, catalogs, translations.languages)
    rescues = read_rescue_levels(layers, len(files_in(layers.base / PUZZLES_FOLDER)), report)
    island = read_island(layers, report)
    registries = PuzzleRegistries(themes, props, lines, rescues or layers.find(LEVELS_FILE))
    pack_names = {pack.id: translations.name(pack.source, ("name",)) for pack in layers.packs}
    puzzle_files, chapters = read_puzzles(layers, registries, translations, pack_names, report)
    gate_theme = themes.take(tuning.source, ("gateTheme",)) if tuning else None
    battle = read_battle(layers, translations, report)
    expedition = read_expedition(layers, battle, translations, report)
    stages = tuple(read_stages(layers, translations, expedition.rosters, report))
    renames = read_renames(layers, saved_ids(puzzle_files, stages, battle, expedition), report)

    props.warn_of_unused(report, *layers.paths("themes", PUZZLES_FOLDER))
    themes.warn_of_unused(report, *layers.paths(PUZZLES_FOLDER, CHAPTERS_FILE, "settings.json"))
    battle.registries.warn_of_unused(layers.base, report, layers.pack_folders)
    expedition.rosters.warn_of_unused(report, *layers.paths(STAGES_FOLDER))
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
            chapters=chapters,
            pack_names=pack_names,
            renames=renames,
            translations=translations,
        )
    return PartialContent(
        layers,
        puzzle_files,
        tuning,
        words,
        catalogs,
        cues,
        battle,
        expedition,
        stages,
        props=props,
        translations=translations,
    )


def _read_catalogs(
    layers: Layers, translations: Translations, report: Report
) -> dict[str, Catalog]:
    catalogs = read_catalogs(layers, translations.languages, report)
    for language, catalog in catalogs.items():
        for line_id in () if translations.languages[language].is_added else lines_always_needed():
            check_has_line(catalog, line_id, "the game says it")
        if letters := translations.letters.get(language):
            check_captions(catalog, letters)
    return catalogs


def check_has_line(catalog: Catalog, line_id: str, reason: str, *causes: Path) -> None:
    if line_id not in catalog.lines:
        place = replace(catalog.source.place_of_key(("clips",)), causes=frozenset(causes))
        advice = "add a clip with that id, then run `authoring voice generate` and `adopt`"
        message = f'there is no line "{line_id}", but {reason}'
        catalog.source.report.error(place, "unknown-voice", message, advice)
