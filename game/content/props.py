"""Props: the trees, clouds and pedestals that stand on a set."""

from dataclasses import dataclass
from itertools import chain, cycle

from game.content.colour import WHITE, Colour
from game.content.diagnostics import did_you_mean
from game.content.document import Document
from game.content.parts import Part, part_of
from game.content.positions import Pointer
from game.content.registry import Registry
from game.content.scatter import around_of
from game.space.solids import Ball, Box, Drum, Placement, Shape, Solid
from game.space.vector import Vec3

SHAPES: dict[str, type[Shape]] = {"ball": Ball, "box": Box, "drum": Drum}


@dataclass(frozen=True)
class Prop:
    name: str
    solids: tuple[Solid, ...]
    """Collision shapes, which block orbs and presses."""
    parts: tuple[Part, ...]
    """The visible shapes."""
    paints: tuple[tuple[str, Colour], ...]
    """The colours that it comes in, by name. The first is the default."""

    def __hash__(self) -> int:
        """A set names each prop many times over, and hashing all its parts each time is slow."""
        return hash(self.name)


@dataclass(frozen=True)
class PlacedProp:
    prop: Prop
    placement: Placement
    paint: Colour

    @property
    def solids(self) -> tuple[Solid, ...]:
        return tuple(solid.within(self.placement) for solid in self.prop.solids)


def prop_of(document: Document) -> Prop:
    data = document.data
    solids = tuple(
        Solid(SHAPES[solid["shape"]](Vec3(*solid["size"])), Placement(Vec3(*solid["at"])))
        for solid in data["solids"]
    )
    parts = tuple(map(part_of, data["parts"]))
    paints = tuple((name, Colour.of(code)) for name, code in data.get("paints", {}).items())
    return Prop(document.id, solids, parts, paints)


def placed_props(
    document: Document, pointer: Pointer, props: Registry[Prop]
) -> tuple[PlacedProp, ...] | None:
    """The list of props at the pointer, unless one of them is unknown or broken."""
    entries = document.value(pointer)
    groups = [_placed(document, (*pointer, index), props) for index in range(len(entries))]
    return tuple(chain.from_iterable(groups)) if all(groups) else None


def painted_prop(
    document: Document, pointer: Pointer, props: Registry[Prop]
) -> tuple[Prop, list[Colour]] | None:
    """For `name:paint`, the prop and that paint. For a bare name, the prop and all its paints."""
    name, _, paint = document.value(pointer).partition(":")
    prop = props.take(document, pointer, name)
    if prop is None:
        return None
    paints = dict(prop.paints)
    if paint and paint not in paints:
        advice = "choose from " + ", ".join(paints) if paints else f'it has none; write "{name}"'
        advice = did_you_mean(paint, paints) or advice
        message = f'the prop "{name}" has no paint "{paint}"'
        document.error(pointer, "unknown-paint", message, advice)
        return None
    return prop, [paints[paint]] if paint else list(paints.values()) or [WHITE]


def _placed(document: Document, pointer: Pointer, props: Registry[Prop]) -> list[PlacedProp]:
    """One entry's copies, cycling through the paints. Empty if its prop or paint is unknown."""
    entry, found = document.value(pointer), painted_prop(document, (*pointer, "prop"), props)
    if found is None:
        return []
    prop, colours = found
    written = Placement(Vec3(*entry["at"]), entry.get("turn", 0), entry.get("scale", 1))
    placements = around_of(entry).copies_of(written) if "around" in entry else [written]
    return [PlacedProp(prop, *copy) for copy in zip(placements, cycle(colours))]
