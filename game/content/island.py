"""`island.json`: where things stand on the child's island, and the schedule of gifts."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.content.codes import Code
from game.content.colour import Colour
from game.content.diagnostics import Report, did_you_mean
from game.content.document import Document
from game.content.layers import Layers
from game.content.pictures import ANIMALS, COSTUMES
from game.content.props import Prop, painted_prop
from game.content.registry import Registry
from game.content.sets import SetFolder, read_set
from game.content.themes import SetDesign
from game.rules.island.plan import Gift, GiftKind, IslandPlan
from game.space.vector import Vec3

ISLAND_FILE = "island.json"
ISLAND_SET = "island"
PLINTH_PROP = "plinth"

FRIEND_RADIUS, PLINTH_RADIUS = 1.0, 0.72
"""The ground that each keeps free of props."""

UNKNOWN_GIFT: dict[GiftKind, Code] = {
    GiftKind.ANIMAL: "unknown-picture",
    GiftKind.COSTUME: "unknown-picture",
    GiftKind.PROP: "unknown-prop",
    GiftKind.PLINTH: "unknown-prop",
}


class Obstacle(NamedTuple):
    """Something that stands on the island, taken as an upright cylinder."""

    at: Vec3
    radius: float
    height: float


@dataclass(frozen=True)
class IslandFile:
    source: Document
    plan: IslandPlan
    scenery: tuple[Obstacle, ...]
    friends: tuple[Vec3, ...]
    plinths: Mapping[str, Vec3]


@dataclass(frozen=True)
class IslandProp:
    prop: Prop
    paint: Colour
    scale: float
    radius: float
    height: float


@dataclass(frozen=True)
class IslandSet:
    design: SetDesign
    props: Mapping[str, IslandProp]
    """By their ids in the schedule."""
    plinth: Prop


def read_island(layers: Layers, report: Report) -> IslandFile | None:
    """It is needed for every rescue, so it leaves the props' own files to `read_island_set`."""
    before, document = report.setbacks, layers.read(ISLAND_FILE, "island", report)
    if document is None:
        return None
    data = document.data
    scenery = tuple(
        Obstacle(_place(patch["at"]), patch["radius"], patch["height"])
        for patch in data["reserved"]
    )
    friends = tuple(map(_place, data["friends"]))
    plinths = {name: _place(at) for name, at in data["plinths"].items()}
    reserved = (
        *((each.at, each.radius) for each in scenery),
        *((at, FRIEND_RADIUS) for at in friends),
        *((at, PLINTH_RADIUS) for at in plinths.values()),
    )
    footprints = {name: entry["radius"] for name, entry in data["props"].items()}
    plan = IslandPlan(tuple(_schedule(document)), data["radius"], footprints, reserved)
    if report.setbacks != before:
        return None
    return IslandFile(document, plan, scenery, friends, plinths)


def read_island_set(
    layers: Layers, island: IslandFile, report: Report, common: Registry[Prop] | None = None
) -> IslandSet | None:
    """`report` gets the problems of the set's own files. `island.source` reports its own."""
    folder = read_set(layers, ISLAND_SET, report, common)
    return island_set_of(island, folder) if folder else None


def island_set_of(island: IslandFile, folder: SetFolder) -> IslandSet | None:
    registry, props = Registry[Prop]("prop", dict(folder.props)), {}
    entries = island.source.data["props"]
    for name, entry in entries.items():
        if found := painted_prop(island.source, ("props", name, "prop"), registry):
            prop, (paint, *_) = found
            props[name] = IslandProp(prop, paint, entry["scale"], entry["radius"], entry["height"])
    if len(props) < len(entries):
        return None
    return IslandSet(folder.design, props, folder.props[PLINTH_PROP])


def _place(at: Sequence[float]) -> Vec3:
    return Vec3(at[0], 0.0, at[1])


def _schedule(document: Document) -> Iterator[tuple[int, Gift]]:
    known: dict[GiftKind, Collection[str]] = {
        GiftKind.ANIMAL: ANIMALS,
        GiftKind.COSTUME: COSTUMES,
        GiftKind.PROP: document.data["props"],
        GiftKind.PLINTH: document.data["plinths"],
    }
    days: dict[Gift, int] = {}
    for index, entry in enumerate(document.data["gifts"]):
        for gift in (Gift(kind, entry[kind]) for kind in GiftKind if kind in entry):
            pointer, choices = ("gifts", index, gift.kind.value), known[gift.kind]
            if gift.id not in choices:
                advice = did_you_mean(gift.id, choices) or "choose from " + ", ".join(choices)
                message = f'there is no {gift.kind} "{gift.id}"'
                document.error(pointer, UNKNOWN_GIFT[gift.kind], message, advice)
            elif gift in days:
                message = f'"{gift.id}" already arrives on day {days[gift]}'
                document.error(pointer, "duplicate-id", message, "give each gift once")
            else:
                days[gift] = entry["day"]
                yield entry["day"], gift
    if not any(gift.kind is GiftKind.ANIMAL and day == 1 for gift, day in days.items()):
        message = "no animal arrives on day 1, so there would be nobody to rescue"
        document.error(("gifts",), "missing-key", message, 'add {"day": 1, "animal": "duck"}')
