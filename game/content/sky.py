"""The sky behind a theme's island: a gradient, and decorations such as clouds."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from game.content.colour import Colour


class Motif(StrEnum):
    CLOUD = "cloud"
    RAINBOW = "rainbow"
    SPARKLE = "sparkle"
    MOON = "moon"
    GLOW = "glow"


@dataclass(frozen=True)
class SkyDecoration:
    """Heights and widths are in half windows: at the first view, 1 is the top and -1 the bottom."""

    motif: Motif
    colours: tuple[Colour, ...]
    opacity: float
    bearing: float
    """Degrees to the right of straight ahead."""
    height: float
    width: float
    count: int
    """Copies, spread all the way round."""
    stray: float
    """How far above or below a copy may wander."""


@dataclass(frozen=True)
class Sky:
    colours: tuple[Colour, ...]
    """From the top down."""
    sights: tuple[SkyDecoration, ...]
    """The farthest first."""


def sky_of(entry: Mapping[str, Any]) -> Sky:
    colours = tuple(map(Colour.of, entry["colours"].split()))
    return Sky(colours, tuple(map(_sight_of, entry.get("sights", ()))))


def _sight_of(entry: Mapping[str, Any]) -> SkyDecoration:
    return SkyDecoration(
        motif=Motif(entry["motif"]),
        colours=tuple(map(Colour.of, entry["colours"].split())),
        opacity=entry.get("opacity", 1),
        bearing=entry.get("bearing", 0),
        height=entry["height"],
        width=entry["width"],
        count=entry.get("count", 1),
        stray=entry.get("stray", 0),
    )
