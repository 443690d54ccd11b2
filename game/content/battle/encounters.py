"""Encounter and battlefield files."""

from dataclasses import dataclass

from game.content.battle.cards import deal_of
from game.content.battle.effects import effects_of
from game.content.battle.labels import Labels, id_of
from game.content.battle.lists import entries_at
from game.content.battle.scope import Owner, Scope
from game.content.document import Document
from game.content.positions import Pointer
from game.content.registry import Registry
from game.rules.battle.cards import Card
from game.rules.battle.encounter import Battlefield, Encounter, Spawn, Wave
from game.rules.battle.grid import CELLS, Cell
from game.rules.battle.party import FEWEST_ORBS
from game.rules.battle.sheets import Sheet
from game.rules.magnets.board import MOST_ORBS

LANE_NAMES = ("top", "middle", "bottom")
NAME_A_FOE = 'name a unit that has "hp" and no "number"'


def name_of_cell(cell: Cell) -> str:
    return f"{cell.row.name.lower()} {LANE_NAMES[cell.lane]}"


CELL_NAMES = {name_of_cell(cell): cell for cell in sorted(CELLS)}


@dataclass(frozen=True)
class EncounterReader:
    labels: Labels
    units: Registry[Sheet]
    cards: Registry[Card]
    battlefields: Registry[Battlefield]
    practice_deck: tuple[Card, ...]

    def file(self, document: Document) -> Encounter:
        data = document.data
        check_party(document, ("party",))
        return Encounter(
            id_of(document),
            tuple(self._wave(document, at) for at in entries_at(document, ("waves",))),
            self.battlefields.take(document, ("battlefield",)) if "battlefield" in data else None,
            tuple(data["party"]),
            deal_of(document, self.cards, self.practice_deck),
            data.get("order"),
            self.labels.name(document, ()),
            self.labels.name(document, (), "hint"),
        )

    def _wave(self, document: Document, at: Pointer) -> Wave:
        places = entries_at(document, at)
        spawns = []
        for here, cell in zip(places, cells_for(document, places, list(CELLS)), strict=True):
            sheet = self.units.take(document, (*here, "unit"))
            if sheet and sheet.number:
                document.error((*here, "unit"), "not-a-foe", f"{sheet.id} is a hero", NAME_A_FOE)
            elif sheet:
                spawns.append(Spawn(sheet, cell, document.value(here).get("ward")))
        return tuple(spawns)


def check_party(document: Document, at: Pointer) -> None:
    """The list at the pointer has the numbers of a party's friends."""
    if not FEWEST_ORBS <= (orbs := sum(document.value(at))) <= MOST_ORBS:
        message = f"a party has {FEWEST_ORBS} to {MOST_ORBS} orbs, not {orbs}"
        document.error(at, "out-of-range", message, "[2, 1] is two friends, of 3 orbs")


def cells_for(document: Document, places: list[Pointer], cells: list[Cell]) -> list[Cell]:
    """The cell that each unit names, or else the first free one of `cells`."""
    named: dict[Pointer, Cell] = {}
    for at in places:
        if name := document.value(at).get("cell"):
            if CELL_NAMES[name] in named.values():
                advice = 'name another, or leave "cell" out for the first that is free'
                document.error((*at, "cell"), "cell-taken", "an earlier unit stands here", advice)
            named[at] = CELL_NAMES[name]
    free = (cell for cell in cells if cell not in named.values())
    return [named.get(at) or next(free) for at in places]


def battlefield_of(document: Document, labels: Labels) -> Battlefield:
    seconds = document.data.get("turnSeconds")
    if seconds and seconds[0] > seconds[1]:
        message = "the shorter time comes first"
        document.error(("turnSeconds",), "out-of-range", message, f"{seconds[::-1]} would work")
    return Battlefield(
        id_of(document),
        (seconds[0], seconds[1]) if seconds else None,
        document.data.get("speedPercent", Battlefield.speed_percent),
        effects_of(document, (), Scope(Owner.BATTLEFIELD)),
        labels.name(document, ()),
    )
