"""How the sensible bot splits and places its party: it simulates each lineup."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from authoring.simulation.judgement import worth_after
from game.rules.battle.arrivals import begin
from game.rules.battle.battle import Battle
from game.rules.battle.commands import Command, Merge, Place, Split
from game.rules.battle.encounter import Aid, Encounter, Rulebook
from game.rules.battle.grid import CELLS, LANES, Cell
from game.rules.battle.party import Party, spread
from game.rules.battle.play import refusal_of
from game.rules.battle.settings import Settings
from game.rules.battle.sheets import Sheet
from game.rules.battle.unit import Unit
from game.rules.magnets.puzzle import ALL_TOOLS
from game.rules.magnets.ways import Numbers, ways_from

LOOKS_AHEAD = 9
MOST_FRIENDS_TRIED = 5


@dataclass(frozen=True)
class Lineup:
    numbers: Numbers
    """Largest first."""
    in_front: int = LANES

    @property
    def cells(self) -> tuple[Cell, ...]:
        return CELLS[: self.in_front] + CELLS[LANES:]


@dataclass(frozen=True)
class LineupInputs:
    """All that the choice depends on. Regrouping does not change it, so the choice is stable."""

    settings: Settings
    heroes: tuple[Sheet, ...]
    encounter: Encounter
    aids: tuple[Aid, ...]
    orbs: int
    health: int

    def worth_of(self, lineup: Lineup) -> float:
        """Simulated with no cards, because the bot must not know their order."""
        party = Party.of(lineup.numbers, self.settings.orb_health, lineup.cells)
        party = Party(party.board, party.cells, spread(party.health, party.health, self.health))
        rulebook = Rulebook(self.settings, dict(enumerate(self.heroes, start=1)))
        battle = begin(rulebook, self.encounter, 0, party, aids=self.aids)
        return worth_after(battle, None, LOOKS_AHEAD) or 0.0


def next_arrangement(battle: Battle) -> Command | None:
    """One merge, split or placing towards the best lineup. None once the party stands in it."""
    allies = sorted(battle.allies, key=lambda ally: -len(ally.orbs))
    inputs = LineupInputs(
        battle.settings,
        tuple(sheet for _, sheet in sorted(battle.rulebook.heroes.items())),
        Encounter("", battle.waves, battle.battlefield),
        battle.aids,
        sum(len(ally.orbs) for ally in allies),
        sum(ally.hp for ally in allies),
    )
    lineup = best_lineup(inputs)
    command = _regrouping(allies, lineup.numbers) or _placing(allies, lineup)
    return command if command and refusal_of(battle, command) is None else None


@lru_cache(256)
def best_lineup(inputs: LineupInputs) -> Lineup:
    splits = [
        numbers[::-1]
        for numbers in ways_from((inputs.orbs,), ALL_TOOLS)
        if len(numbers) <= MOST_FRIENDS_TRIED
    ]
    wards = set(_wards_of(inputs.encounter))
    most = max(len(wards.intersection(numbers)) for numbers in splits)
    matching = (Lineup(numbers) for numbers in splits if len(wards.intersection(numbers)) == most)
    numbers = max(matching, key=inputs.worth_of).numbers
    fronts = range(min(len(numbers), LANES), max(len(numbers) - LANES, 1) - 1, -1)
    return max((Lineup(numbers, in_front) for in_front in fronts), key=inputs.worth_of)


def _wards_of(encounter: Encounter) -> Iterator[int]:
    for wave in encounter.waves:
        for spawn in wave:
            yield from spawn.wards


def _regrouping(allies: list[Unit], numbers: Numbers) -> Command | None:
    """Splits the next number off the largest unwanted friend, or else merges onto that friend."""
    wanted, spare = Counter(numbers), []
    for ally in allies:
        if wanted[len(ally.orbs)]:
            wanted[len(ally.orbs)] -= 1
        else:
            spare.append(ally)
    if not spare:
        return None
    number = max(wanted.elements())
    if len(spare[0].orbs) > number and len(allies) < len(CELLS):
        return Split(tuple(sorted(spare[0].orbs)[:number]))
    return Merge(spare[1].id, spare[0].id)


def _placing(allies: list[Unit], lineup: Lineup) -> Command | None:
    wanted = dict(zip(lineup.cells, lineup.numbers, strict=False))
    misplaced = [ally for ally in allies if wanted.get(ally.cell) != len(ally.orbs)]
    settled = {ally.cell for ally in allies if ally not in misplaced}
    for ally in misplaced:
        for cell, number in wanted.items():
            if number == len(ally.orbs) and cell not in settled:
                return Place(ally.id, cell)
    return None
