"""Themes, and the set that a theme and some props make together."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from game.content.colour import Colour
from game.content.cues import named_music
from game.content.document import Document
from game.content.ground import Ground, ground_of
from game.content.layers import Layers
from game.content.props import PlacedProp, Prop, placed_props
from game.content.registry import Registry
from game.content.sky import Sky, sky_of
from game.space.terrain import Terrain


@dataclass(frozen=True)
class Theme:
    name: str
    props: tuple[PlacedProp, ...]
    """The default props, for the menus and for any puzzle that places none."""
    dressing: tuple[PlacedProp, ...]
    """Props that every puzzle has: the island's underside, a fence, the flowers round the rim."""
    ground: Ground
    sky: Sky
    sunlight: Colour
    ambient: Colour
    """The light on whatever the sun does not reach."""
    shadow: Colour
    """The tint of the friends' contact shadows on the ground."""
    bounce: Colour
    """The light that the ground reflects."""
    music: Path | None = field(default=None, compare=False, repr=False)
    """Not compared, so that a change of music bakes nothing again."""

    def __hash__(self) -> int:
        return hash(self.name)


@dataclass(frozen=True)
class SetDesign:
    theme: Theme
    props: tuple[PlacedProp, ...]

    @cached_property
    def terrain(self) -> Terrain:
        standing = (*self.props, *self.theme.dressing)
        return Terrain(tuple(solid for placed in standing for solid in placed.solids))


def theme_of(document: Document, props: Registry[Prop], layers: Layers) -> Theme | None:
    data = document.data
    own = placed_props(document, ("props",), props)
    dressing = placed_props(document, ("dressing",), props) if "dressing" in data else ()
    music = named_music(document, "music", layers)
    if own is None or dressing is None:
        return None
    light = {name: Colour.of(code) for name, code in data["light"].items()}
    ground, sky = ground_of(data["ground"]), sky_of(data["sky"])
    return Theme(document.id, own, dressing, ground, sky, **light, music=music)
