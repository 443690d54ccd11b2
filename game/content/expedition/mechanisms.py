"""Reads the plates, doors, lifts and weights of one section, and which counts its spots are for."""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from game.content.codes import Code
from game.content.expedition.drawing import Drawing, DrawnSection
from game.content.expedition.terrain import LIFT, PLATE
from game.rules.expedition.fixtures import Plate, PlateDoor
from game.rules.expedition.stage import PICK_UPS, Mover, SectionMap, Spot
from game.rules.expedition.terrain import Tile, TileCell

MOST_PLATES = 4
"""The proof tries each count on each plate, in every combination."""


@dataclass(frozen=True)
class MechanismReader:
    """Cells here are the section's own."""

    drawing: Drawing
    block: DrawnSection
    first_column: int
    bare: SectionMap
    """The section without its mechanisms."""

    def read(self) -> SectionMap:
        """What is wrong is reported, and the result is then not to be used."""
        plates = self._plates()
        section = replace(
            self.bare,
            light=self._weight("light", Tile.UPDRAFT, "updraft"),
            heavy=self._weight("heavy", Tile.CRACKED, "cracked floor"),
            spots=self._spots(),
        )
        if plates is None:
            return section
        return replace(
            section, plates=plates, plate_doors=self._doors(plates), movers=self._movers()
        )

    def _written(self, key: str, default: Any) -> Any:
        source, pointer = self.drawing.source, (*self.block.mechanisms, key)
        return source.value(pointer) if source.has(pointer) else default

    def _find(self, letter: str) -> list[TileCell]:
        cells = (TileCell(c - self.first_column, row) for c, row in self.drawing.find(letter))
        return [cell for cell in cells if 0 <= cell.column < self.bare.terrain.width]

    def _error(self, cell: TileCell, code: Code, message: str, advice: str) -> None:
        self.drawing.error(
            cell._replace(column=cell.column + self.first_column), code, message, advice
        )

    def _entry_error(
        self, at: tuple[str | int, ...], code: Code, message: str, advice: str
    ) -> None:
        self.drawing.source.error((*self.block.mechanisms, *at), code, message, advice)

    @property
    def _where(self) -> str:
        """Where the section's mechanisms are written, for advice."""
        keys = self.block.mechanisms
        return f' under "{keys[0]}", "{keys[1]}"' if keys else ""

    def _weight(self, key: str, tile: Tile, noun: str) -> int | None:
        number: int | None = self._written(key, None)
        if number is None and (cells := self._find(tile)):
            message = f'this {noun} needs the section\'s number "{key}"'
            self._error(cells[0], "no-weight", message, f'add "{key}": 5{self._where}')
        return number

    def _plates(self) -> tuple[Plate, ...] | None:
        cells, entries = self._find(PLATE), self._written("plates", [])
        for cell in cells[len(entries) :]:
            advice = f'add one{self._where}, such as {{"orbs": 2, "door": 1}}, or {{}} for a basket'
            if len(entries) == MOST_PLATES:
                advice = f"a section has at most {MOST_PLATES} plates"
            self._error(cell, "bad-plate", 'this plate has no entry in "plates"', advice)
        for index in range(len(cells), len(entries)):
            message = f'the section has no "{PLATE}" for this plate'
            self._entry_error(("plates", index), "bad-plate", message, "draw one, or remove this")
        if len(cells) != len(entries):
            return None
        for index, (cell, entry) in enumerate(zip(cells, entries, strict=True)):
            if (cell.column, cell.row - 1) not in self.bare.terrain.solids:
                message = "a plate needs solid ground, since Down drops through a ledge"
                self._error(cell, "no-ground", message, f'put "{Tile.SOLID}" directly below')
            if ("orbs" in entry) != ("door" in entry or "lift" in entry):
                message = 'a plate has "orbs" and a "door" or a "lift"; a basket has none of them'
                advice = (
                    'write {"orbs": 2, "door": 1} or {"orbs": 2, "lift": 1}, or {} for a basket'
                )
                self._entry_error(("plates", index), "bad-plate", message, advice)
        return tuple(Plate(n, *cell, entries[n].get("orbs")) for n, cell in enumerate(cells))

    def _plates_of(self, key: str, cells: list[TileCell]) -> list[tuple[int, ...]]:
        """For each door or each lift, the indexes of the plates that name it."""
        named = [entry.get(key, 0) for entry in self._written("plates", [])]
        for index, number in enumerate(named):
            if number > len(cells):
                message = f"there is no {key} {number}: the section has {len(cells) or 'none'}"
                advice = f"{key}s are numbered from 1, left to right"
                self._entry_error(("plates", index, key), "bad-plate", message, advice)
        for number, cell in enumerate(cells, start=1):
            if number not in named and max(named, default=0) <= len(cells):
                advice = f'give an entry of "plates"{self._where} "{key}": {number}'
                self._error(cell, "bad-plate", f"no plate works this {key}", advice)
        numbers = range(1, len(cells) + 1)
        return [tuple(n for n, each in enumerate(named) if each == number) for number in numbers]

    def _doors(self, plates: tuple[Plate, ...]) -> tuple[PlateDoor, ...]:
        # A door is an unbroken upright line, along which a cell's row less its index is constant.
        numbered = enumerate(self._find(Tile.DOOR))
        runs = groupby(numbered, key=lambda pair: (pair[1].column, pair[1].row - pair[0]))
        columns = [[cell for _, cell in run] for _, run in runs]
        doors = []
        plates_by_door = self._plates_of("door", [cells[0] for cells in columns])
        for cells, own in zip(columns, plates_by_door, strict=True):
            column, rows = cells[0].column, range(cells[0].row, cells[-1].row + 1)
            sides = {(column > plates[n].column) - (column < plates[n].column) for n in own}
            if not {(column, rows.start - 1), (column, rows.stop)} <= self.bare.terrain.solids:
                message = "a door needs a solid tile directly above it and another below"
                self._error(cells[0], "bad-door", message, "draw it as a gap in a wall")
            elif len(sides) > 1 or 0 in sides:
                message = "a door's plates must be all to its left, or all to its right"
                self._error(cells[0], "bad-door", message, "it always opens from the other side")
            doors.append(PlateDoor(column, rows, own, max(sides, default=1)))
        return tuple(doors)

    def _movers(self) -> tuple[Mover, ...]:
        cells = set(self._find(LIFT))
        lifts = [mover for mover in self.bare.movers if (mover.column, mover.row) in cells]
        plates = self._plates_of("lift", [TileCell(lift.column, lift.row) for lift in lifts])
        worked = {
            lift: replace(lift, lift=index, plates=plates[index])
            for index, lift in enumerate(lifts)
        }
        return tuple(worked.get(mover, mover) for mover in self.bare.movers)

    def _spots(self) -> tuple[Spot, ...]:
        spots = list(self.bare.spots)
        for index, entry in enumerate(self._written("onlyFor", [])):
            (first, last), (least, most) = entry["columns"], entry["orbs"]
            optional = (spot for spot in spots if spot.kind in PICK_UPS or spot.is_stop)
            chosen = [spot for spot in optional if first <= spot.column + 1 <= last]
            if not chosen:
                message = f"there is no coin, item or stop in columns {first} to {last}"
                advice = "the section's leftmost column is 1"
                self._entry_error(("onlyFor", index, "columns"), "out-of-range", message, advice)
            if least > most:
                message, advice = "the fewest orbs must come first", f"write [{most}, {least}]"
                self._entry_error(("onlyFor", index, "orbs"), "out-of-range", message, advice)
            for spot in chosen:
                spots[spot.index] = replace(spot, only_for=range(least, most + 1))
        return tuple(spots)
