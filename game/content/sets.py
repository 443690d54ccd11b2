"""Sets that have a folder of their own in `sets/`. Each is read only when it is first shown."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.content.diagnostics import Report
from game.content.folders import files_in
from game.content.layers import Layers
from game.content.props import Prop, prop_of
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

    `common` is the `props/` of the base and the packs, if those have been read already.
    """
    before, props, own = report.setbacks, Registry[Prop]("prop"), f"sets/{name}/props"
    lower = layers.without_packs.folders[1:]
    for found in (
        *(_bundled_props(folder, part) for folder in lower for part in ("props", own)),
        # The problems of the common props are reported when the content is loaded.
        common or _props_in(layers, "props", Report()),
        _props_in(layers, own, report),
    ):
        props.things |= found.things
        props.files |= found.files
    document = layers.read_file(layers.find(f"sets/{name}/{name}.json"), "theme", report)
    theme = theme_of(document, props, layers) if document else None
    if theme is None or report.setbacks != before:
        return None
    return SetFolder(SetDesign(theme, theme.props), props.valid)


def check_sets(
    layers: Layers, report: Report, common: Registry[Prop]
) -> dict[str, SetFolder | None]:
    """Reads each set that the base or a pack has a file of."""
    names = {
        path.relative_to(sets).parts[0]
        for sets in layers.paths("sets")
        for path in files_in(sets, "*/**/*.json")
    }
    return {name: read_set(layers, name, report, common) for name in sorted(names)}


def _props_in(layers: Layers, folder: str, report: Report) -> Registry[Prop]:
    return read_registry(layers, folder, "prop", prop_of, report)


@cache
def _bundled_props(content: Path, folder: str) -> Registry[Prop]:
    """Read once, since nobody edits the bundled content under a folder."""
    return _props_in(Layers((content,)), folder, Report())
