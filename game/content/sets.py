"""Sets that have a folder of their own in `sets/`. Each is read only when it is first shown."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.content.diagnostics import Report
from game.content.folders import files_in
from game.content.layers import Layers
from game.content.props import Prop, prop_of
from game.content.reading import read_document
from game.content.registry import Registry, read_registry
from game.content.themes import SetDesign, theme_of


@dataclass(frozen=True)
class SetFolder:
    design: SetDesign
    props: Mapping[str, Prop]
    """Its own and the common ones, for a scene to pose."""


def read_set(layers: Layers, name: str, report: Report) -> SetFolder | None:
    """`sets/NAME/NAME.json` is its theme, and `sets/NAME/props/` has its own props."""
    before, props = report.setbacks, Registry[Prop]("prop")
    for folder in reversed(layers.folders):
        # The common props are reported on when the content is loaded.
        for path, problems in ((folder, Report()), (folder / "sets" / name, report)):
            found = read_registry(path / "props", "prop", prop_of, problems)
            props.things |= found.things
            props.files |= found.files
    document = read_document(layers.find(f"sets/{name}/{name}.json"), "theme", report)
    theme = theme_of(document, props) if document else None
    if theme is None or report.setbacks != before:
        return None
    return SetFolder(SetDesign(theme, theme.props), props.valid)


def check_sets(layers: Layers, report: Report) -> None:
    """Reads each set that the top layer has a file of."""
    sets = layers.top / "sets"
    names = {path.relative_to(sets).parts[0] for path in files_in(sets, "*/**/*.json")}
    for name in sorted(names):
        read_set(layers, name, report)
