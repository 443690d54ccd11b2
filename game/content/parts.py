"""The rounded shapes that a prop is put together from."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from game.content.colour import Colour
from game.content.scatter import Around, Points, around_of, points_of
from game.space.vector import Vec3


class Form(StrEnum):
    BALL = "ball"
    BOX = "box"
    LATHE = "lathe"
    TUBE = "tube"
    ARCH = "arch"
    STAR = "star"
    CROWN = "crown"
    PETALS = "petals"
    CLOUD = "cloud"


class Ink(NamedTuple):
    colour: Colour | None
    """None takes the paint that the prop is given where it is placed."""
    tone: int = 0
    """How many steps lighter than the paint, or darker if negative."""


@dataclass(frozen=True)
class Dots:
    """Small bumps spread evenly over a part: a toadstool's spots, berries, pebbles."""

    count: int
    width: float
    ink: Ink
    rise: float
    """Height as a share of width."""


@dataclass(frozen=True)
class Part:
    """The schema says what each field means to each form."""

    form: Form
    inks: tuple[Ink, ...]
    size: Vec3
    at: Vec3
    tilt: Vec3
    path: Points
    rounding: float
    width: float
    sides: int
    count: int
    wave: float
    gloss: float
    glow: float
    halo: float
    dots: Dots | None
    copies: Points
    around: Around


def part_of(entry: Mapping[str, Any]) -> Part:
    return Part(
        form=Form(entry["form"]),
        inks=tuple(map(_ink_of, entry["colours"].split())),
        size=Vec3(*entry.get("size", (1, 1, 1))),
        at=Vec3(*entry.get("at", (0, 0, 0))),
        tilt=Vec3(*entry.get("tilt", (0, 0, 0))),
        path=points_of(entry.get("path", "0,0 0.5,0 0.5,1 0,1"), (0, 0, 0, 1)),
        rounding=entry.get("round", 0.1),
        width=entry.get("width", 0.2),
        sides=entry.get("sides", 12),
        count=entry.get("count", 5),
        wave=entry.get("wave", 0),
        gloss=entry.get("gloss", 0),
        glow=entry.get("glow", 0),
        halo=entry.get("halo", 0),
        dots=_dots_of(entry["dots"]) if "dots" in entry else None,
        copies=points_of(entry.get("copies", "0,0"), (0, 0, 0, 1, 0)),
        around=around_of(entry),
    )


def _dots_of(entry: Mapping[str, Any]) -> Dots:
    return Dots(entry["count"], entry["width"], _ink_of(entry["colour"]), entry.get("rise", 0.2))


def _ink_of(word: str) -> Ink:
    """`#ff8800`, `paint`, `paint+2` or `paint-3`."""
    if word.startswith("#"):
        return Ink(Colour.of(word))
    return Ink(None, int(word.removeprefix("paint") or 0))
