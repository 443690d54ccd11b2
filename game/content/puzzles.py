"""Reads puzzle files: the `Puzzle` for the rules, and its set, intro and demonstration."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from game.content.chapters import Chapter, plan_chapters
from game.content.diagnostics import Report
from game.content.document import Document
from game.content.layers import Layers
from game.content.numbering import read_series
from game.content.props import PlacedProp, Prop, placed_props
from game.content.registry import Registry
from game.content.rescues import rescue_of
from game.content.themes import SetDesign, Theme
from game.content.translations import Translations
from game.content.voice import Line
from game.rules.battle.sheets import Name
from game.rules.magnets.board import MOST_ORBS, Goal
from game.rules.magnets.puzzle import ALL_TOOLS, Demo, Kind, Layout, Puzzle, Tool
from game.rules.magnets.ring import Ring
from game.rules.rescues.levels import RescueLevels
from game.space.terrain import Terrain
from game.space.vector import Vec3

PUZZLES_FOLDER = "stages/puzzle"


@dataclass(frozen=True)
class PuzzleFile:
    puzzle: Puzzle
    set_design: SetDesign
    intro: str | None
    demo: Demo | None
    source: Document = field(compare=False, repr=False)


@dataclass(frozen=True)
class PuzzleRegistries:
    """The themes, props, voice lines and rescue levels that a puzzle file can refer to."""

    themes: Registry[Theme]
    props: Registry[Prop]
    lines: Registry[Line]
    """Those of every language: an intro need be in only one."""
    rescues: RescueLevels | Path
    """If the levels have errors, their file."""


def read_puzzles(
    layers: Layers,
    registries: PuzzleRegistries,
    translations: Translations,
    pack_names: Mapping[str, Name],
    report: Report,
) -> tuple[tuple[PuzzleFile, ...], tuple[Chapter, ...]]:
    """The puzzles that loaded without errors, numbered in order, and their chapters."""
    files, chapters, numbers = [], [], count(1)
    for series in read_series(layers, PUZZLES_FOLDER, "puzzle", "no-puzzles", report):
        for plan in plan_chapters(series, layers, registries.themes, translations, report):
            read = [
                _puzzle_file(series.document(id_), number, registries)
                for id_, number in zip(plan.ids, numbers, strict=False)
                if id_ in series.documents
            ]
            if own := [file for file in read if file]:
                theme = plan.theme or own[0].set_design.theme
                name = plan.name or pack_names.get(series.layer.pack, {})
                chapters.append(Chapter(tuple(file.puzzle for file in own), theme, name))
                files += own
    return tuple(files), tuple(chapters)


def _puzzle_file(
    document: Document, number: int, registries: PuzzleRegistries
) -> PuzzleFile | None:
    data = document.data
    is_rescue = Kind(data["kind"]).is_rescue
    if is_rescue:
        puzzle = rescue_of(document, number, registries.rescues)
    else:
        puzzle = _puzzle_of(document, number)
    has_its_spots = _check_spots(document)
    set_design = _set_design(document, registries)
    intro = None
    if "intro" in data:
        registries.lines.take(document, ("intro",))
        intro = registries.lines.id_at(document, ("intro",))
    if puzzle is None or not has_its_spots or set_design is None:
        return None
    prop_names = {placed.prop.name for placed in (*set_design.props, *set_design.theme.dressing)}
    scenery = [
        registries.themes.files[set_design.theme.name],
        *map(registries.props.files.__getitem__, prop_names),
    ]
    document.rests_on(("layout",), scenery)
    written = data.get("layout", {})
    layout = Layout(
        spots=tuple(Vec3(*spot) for spot in written.get("spots", ())),
        ring=Ring(Vec3(*written["ring"])) if "ring" in written else Layout().ring,
        camera=replace(puzzle.layout.camera, **written.get("camera", {})),
        terrain=_terrain_of(set_design.props) if is_rescue else set_design.terrain,
    )
    demo = Demo(data["demo"]) if "demo" in data else None
    return PuzzleFile(replace(puzzle, layout=layout), set_design, intro, demo, document)


def _puzzle_of(document: Document, number: int) -> Puzzle | None:
    data = document.data
    misplaced = [key for key in ("level", "given", "animal") if key in data]
    for key in misplaced:
        message = f'a {data["kind"]} puzzle has no "{key}"'
        document.key_error((key,), "unknown-key", message, "only a rescue has one; remove it")
    if "goal" not in data:
        advice = 'add "goal": the numbers wanted, in any order, with the same total as the start'
        document.error((), "missing-key", '"goal" is missing', advice)
        return None
    if not _check_totals(document) or misplaced:
        return None
    tools = frozenset(map(Tool, data.get("tools", ALL_TOOLS)))
    start, goal = tuple(data["start"]), Goal(*data["goal"])
    return Puzzle(document.id, number, Kind(data["kind"]), start, goal, tools)


def _terrain_of(props: tuple[PlacedProp, ...]) -> Terrain:
    """A rescue is drawn on a set of its own, without the theme's dressing."""
    return Terrain(tuple(solid for placed in props for solid in placed.solids))


def _set_design(document: Document, registries: PuzzleRegistries) -> SetDesign | None:
    theme = registries.themes.take(document, ("theme",))
    if "props" not in document.data.get("layout", {}):
        # A theme's own props would stand where a rescue has its job and its friends.
        is_rescue = Kind(document.data["kind"]).is_rescue
        return SetDesign(theme, () if is_rescue else theme.props) if theme else None
    props = placed_props(document, ("layout", "props"), registries.props)
    return SetDesign(theme, props) if theme and props is not None else None


def _check_totals(document: Document) -> bool:
    start, goal = document.data["start"], document.data["goal"]
    if sum(start) > MOST_ORBS:
        message = f"the start has {_orbs(start)}, but a board holds {MOST_ORBS}"
        document.error(
            ("start",), "too-many-orbs", message, "take some from the start and the goal"
        )
        return False
    if sum(start) != sum(goal):
        message = f"the goal has {_orbs(goal)} but the start has {sum(start)}"
        advice = "splitting and merging never change the total"
        advice += f"; {_with_total(goal, sum(start))} would work"
        document.error(("goal",), "total-mismatch", message, advice)
        return False
    return True


def _orbs(numbers: list[int]) -> str:
    total = "1 orb" if sum(numbers) == 1 else f"{sum(numbers)} orbs"
    return f"{total} ({' + '.join(map(str, numbers))})" if len(numbers) > 1 else total


def _with_total(goal: list[int], total: int) -> list[int]:
    """The goal with its first number changed to give the total, dropping any that must go."""
    rest = goal[1:]
    while sum(rest) >= total:
        rest.pop(0)
    return [total - sum(rest), *rest]


def _check_spots(document: Document) -> bool:
    start, spots = document.data["start"], document.data.get("layout", {}).get("spots")
    if spots is None or len(spots) == len(start):
        return True
    message = f'"spots" lists {len(spots)} but "start" lists {len(start)}'
    document.error(("layout", "spots"), "layout-mismatch", message, "give one spot to each friend")
    return False
