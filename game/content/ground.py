"""The top of a theme's island, and the marks that are painted on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from game.content.colour import Colour
from game.content.scatter import Around, Points, around_of, points_of


class MarkShape(StrEnum):
    SPOT = "spot"
    HOOP = "hoop"
    STAR = "star"
    TRAIL = "trail"


@dataclass(frozen=True)
class GroundMark:
    figure: MarkShape
    colour: Colour
    opacity: float
    width: float
    path: Points
    """Each is x, z and a share of the width. A trail joins them; other figures stand on each."""
    line: float
    """How thick a hoop is."""
    soft: bool
    around: Around


@dataclass(frozen=True)
class Ground:
    colours: tuple[Colour, ...]
    """From the middle to the edge."""
    scallops: int
    wave: float
    """How far the scallops stand out."""
    marks: tuple[GroundMark, ...]


def ground_of(entry: Mapping[str, Any]) -> Ground:
    colours = tuple(map(Colour.of, entry["colours"].split()))
    marks = tuple(map(_mark_of, entry.get("marks", ())))
    return Ground(colours, entry.get("scallops", 20), entry.get("wave", 0), marks)


def _mark_of(entry: Mapping[str, Any]) -> GroundMark:
    return GroundMark(
        figure=MarkShape(entry["figure"]),
        colour=Colour.of(entry["colour"]),
        opacity=entry.get("opacity", 1),
        width=entry["width"],
        path=points_of(entry.get("path", "0,0"), (0, 0, 1)),
        line=entry.get("line", 0.08),
        soft=entry.get("soft", False),
        around=around_of(entry),
    )
