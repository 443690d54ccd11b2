"""Sets that have a folder of their own in `sets/`. Each is read only when it is first shown."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.content.diagnostics import Report
from game.content.folders import files_in
from game.content.layers import Layers
from game.content.props import Prop, prop_of
from game.content.reading import read_document
from game.content.registry import Registry, read_registry
from game.content.themes import SetDesign, theme_of

RESCUE_SET = "rescue"


@dataclass(frozen=True)
class SetFolder:
    design: SetDesign
    props: Mapping[str, Prop]
    """Its own and the common ones, for a scene to pose."""


def read_set(
    layers: Layers, name: str, report: Report, common: Registry[Prop] | None = None
) -> SetFolder | None:
    """`sets/NAME/NAME.json` is its theme, and `sets/NAME/props/` has its own props.

    `common` is the top layer's `props/`, if that has been read already.
    """
    before, props, own = report.setbacks, Registry[Prop]("prop"), Path("sets", name)
    lower = (folder / part for folder in reversed(layers.folders[1:]) for part in ("", own))
    for found in (
        *map(_bundled_props, lower),
        # The problems of the common props are reported when the content is loaded.
        common or _props_in(layers.top, Report()),
        _props_in(layers.top / own, report),
    ):
        props.things |= found.things
        props.files |= found.files
    document = read_document(layers.find(f"sets/{name}/{name}.json"), "theme", report)
    theme = theme_of(document, props, layers) if document else None
    if theme is None or report.setbacks != before:
        return None
    return SetFolder(SetDesign(theme, theme.props), props.valid)


def check_sets(
    layers: Layers, report: Report, common: Registry[Prop]
) -> dict[str, SetFolder | None]:
    """Reads each set that the top layer has a file of."""
    sets = layers.top / "sets"
    names = {path.relative_to(sets).parts[0] for path in files_in(sets, "*/**/*.json")}
    return {name: read_set(layers, name, report, common) for name in sorted(names)}


def _props_in(folder: Path, report: Report) -> Registry[Prop]:
    return read_registry(folder / "props", "prop", prop_of, report)


@cache
def _bundled_props(folder: Path) -> Registry[Prop]:
    """Read once, since nobody edits a lower layer."""
    return _props_in(folder, Report())
