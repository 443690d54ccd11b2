"""How the sensible bot splits and places its party: it simulates the likeliest lineups."""

from collections import Counter
from dataclasses import dataclass

from authoring.simulation.judgement import WARD, Judge, coming_wards
from authoring.simulation.sparring import nearest_first
from game.rules.battle.arrivals import begin
from game.rules.battle.battle import Battle
from game.rules.battle.commands import Command, Merge, Place, Split
from game.rules.battle.encounter import Encounter
from game.rules.battle.grid import CELLS, LANES, Cell
from game.rules.battle.party import Party, spread
from game.rules.battle.play import refusal_of
from game.rules.battle.unit import Unit
from game.rules.magnets.ways import Numbers

LOOKS_AHEAD = 7
SPLITS_TRIED = 4
MOST_TURNS_PLANNED = 12
COMING_WARD_WITH_MAGNET = 0.2
"""How much a later ward counts, when the party can regroup for it without a card."""


@dataclass(frozen=True)
class Lineup:
    numbers: Numbers
    """Largest first."""
    in_front: int = LANES

    @property
    def cells(self) -> tuple[Cell, ...]:
        return CELLS[: self.in_front] + CELLS[LANES:]


def next_arrangement(battle: Battle, lineup: Lineup) -> Command | None:
    """One merge, split or placing towards the lineup. None once the party stands in it."""
    allies = sorted(battle.allies, key=lambda ally: -len(ally.orbs))
    command = _regrouping(allies, lineup.numbers) or _placing(allies, lineup)
    return command if command and refusal_of(battle, command) is None else None


def best_lineup(battle: Battle, judge: Judge) -> Lineup:
    """It does not depend on how the party stands now."""
    splits = nearest_first((sum(len(ally.orbs) for ally in battle.allies),))
    health = sum(spawn.sheet.hp for wave in battle.waves for spawn in wave)
    turns = min(health / max(*map(judge.pace, splits), 1), MOST_TURNS_PLANNED)
    weight = COMING_WARD_WITH_MAGNET if battle.settings.regroup_turns else 1.0

    def prospects(numbers: Numbers, turns: float) -> float:
        worth = judge.pace(numbers) * turns
        for asked, behind in coming_wards(battle):
            worth -= weight * behind * (judge.ward(asked, numbers) - WARD[0])
        return worth

    def worth_of(lineup: Lineup) -> float:
        simulated = judge.worth_after(_standing_as(lineup, battle), LOOKS_AHEAD)
        return simulated + prospects(lineup.numbers[::-1], turns / 2)

    ranked = sorted(splits, key=lambda each: judge.wards(battle, each) - prospects(each, turns))
    numbers = max((Lineup(each[::-1]) for each in ranked[:SPLITS_TRIED]), key=worth_of).numbers
    fronts = range(min(len(numbers), LANES), max(len(numbers) - LANES, 1) - 1, -1)
    lineups = [Lineup(numbers, in_front) for in_front in fronts]
    return max(lineups, key=worth_of) if lineups[1:] else lineups[0]


def _standing_as(lineup: Lineup, battle: Battle) -> Battle:
    """The same fight from its start, with no cards."""
    party = Party.of(lineup.numbers, battle.settings.orb_health, lineup.cells)
    health = spread(party.health, party.health, sum(ally.hp for ally in battle.allies))
    encounter = Encounter("", battle.waves, battle.battlefield)
    return begin(
        battle.rulebook, encounter, 0, Party(party.board, party.cells, health), aids=battle.aids
    )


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
