"""Orbs in the air between the party and a plate."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.content.colour import Colour
from game.render.easing import arc, smooth
from game.render.road.plates import slot_of
from game.render.road.tail import BEAD
from game.render.road.view import RoadView, between
from game.rules.expedition.fixtures import Plate
from game.rules.expedition.terrain import RoadPoint

HOP_SECONDS, RETURN_SECONDS, RETURN_GAP_SECONDS = 0.22, 0.34, 0.08
HOP_HEIGHT = 0.9


@dataclass
class OrbFlight:
    plate: Plate
    place: int
    start: RoadPoint | None
    """Where it left the party. None for an orb that is coming back."""
    age: float = 0.0
    """Negative while it waits for its turn."""

    @property
    def share(self) -> float:
        return self.age / (HOP_SECONDS if self.start else RETURN_SECONDS)


class OrbFlights:
    def __init__(self) -> None:
        self._flights: list[OrbFlight] = []

    @property
    def returning(self) -> int:
        return sum(flight.start is None for flight in self._flights)

    def bound_for(self, plate: Plate) -> int:
        return sum(bool(flight.start) and flight.plate == plate for flight in self._flights)

    def send(self, plate: Plate, place: int, start: RoadPoint) -> None:
        self._flights.append(OrbFlight(plate, place, start))

    def bring_back(self, plates: Sequence[Plate]) -> None:
        """One orb from each of these, the last to be left first."""
        self._flights = [each for each in self._flights if each.plate not in plates]
        remaining = Counter(plates)
        for turn, plate in enumerate(plates):
            remaining[plate] -= 1
            age = -turn * RETURN_GAP_SECONDS
            self._flights.append(OrbFlight(plate, remaining[plate], None, age))

    def advance(self, seconds: float) -> list[OrbFlight]:
        """Returns those that have just landed."""
        for flight in self._flights:
            flight.age += seconds
        landed = [flight for flight in self._flights if flight.share >= 1]
        self._flights = [flight for flight in self._flights if flight.share < 1]
        return landed

    def draw(self, view: RoadView, tail_end: RoadPoint, colour: Colour) -> None:
        for flight in self._flights:
            slot = slot_of(flight.plate, flight.place)
            start, end = (flight.start, slot) if flight.start else (slot, tail_end)
            x, y = between(start, end, smooth(flight.share))
            at = view.point_of(x, y + HOP_HEIGHT * arc(flight.share))
            view.canvas.orb(colour, at, view.units(BEAD * 1.12))
