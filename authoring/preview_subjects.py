"""All that `authoring preview` can draw, by kind and id."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from game.content.diagnostics import Report
from game.content.expedition.scenery import Piece, read_sceneries
from game.content.folders import files_in
from game.content.library import Content
from game.content.pictures import check_set
from game.content.props import Prop
from game.content.registry import read_registry
from game.content.sets import read_set
from game.content.themes import Theme, theme_of
from game.rules.battle.cards import Card
from game.rules.battle.sheets import Sheet
from game.rules.expedition.stage import SectionMap, Stage
from game.rules.magnets.puzzle import Puzzle


class Scenery(NamedTuple):
    name: str


PreviewSubject = Puzzle | Sheet | Card | Stage | SectionMap | Theme | Prop | Scenery


class Subjects(NamedTuple):
    """The fields are the kinds, in the order in which a bare id is looked up."""

    stage: Mapping[str, Stage]
    unit: Mapping[str, Sheet]
    card: Mapping[str, Card]
    section: Mapping[str, SectionMap]
    puzzle: Mapping[str, Puzzle]
    theme: Mapping[str, Theme]
    prop: Mapping[str, Prop]
    scenery: Mapping[str, Scenery]

    def by_name(self) -> dict[str, PreviewSubject]:
        """Each as `kind:id`, and the first of each id by that alone."""
        named: dict[str, PreviewSubject] = {}
        for kind, subjects in self._asdict().items():
            for name, subject in subjects.items():
                named[f"{kind}:{name}"] = subject
                named.setdefault(name, subject)
        return named


def subjects_of(content: Content, report: Report) -> Subjects:
    """With themes and scenery that nothing uses yet. What is broken is reported, and left out."""
    layers = content.layers
    build = partial(theme_of, props=content.props, layers=layers)
    themes = {file.set_design.theme.name: file.set_design.theme for file in content.puzzle_files}
    themes |= read_registry(layers, "themes", "theme", build, report).valid
    props = dict(content.props.valid)
    sets = {path.name for each in layers.folders for path in files_in(each / "sets", "*/")}
    for name in sorted(sets):
        if found := read_set(layers, name, report, content.props):
            themes.setdefault(name, found.design.theme)
            own = (each for each in found.props.values() if each != props.get(each.name))
            props |= {
                f"{name}/{each.name}" if each.name in props else each.name: each for each in own
            }
    sceneries = {stage.scenery for stage in content.stages}
    for name, folder in read_sceneries(layers).valid.items():
        before = report.setbacks
        if name not in sceneries:
            check_set(folder, list(Piece), report)
        sceneries |= {name} if report.setbacks == before else set()
    return Subjects(
        {stage.id: stage for stage in content.stages},
        content.battle.units,
        content.battle.cards,
        {each.id: each for stage in content.stages for maps in stage.choices for each in maps},
        {puzzle.id: puzzle for puzzle in content.puzzles},
        themes,
        props,
        {name: Scenery(name) for name in sorted(sceneries)},
    )
