"""Changes to the party between battles: health, new orbs and regrouping."""

import itertools
from collections.abc import Callable, Mapping

from game.rules.battle.grid import CELLS, Cell
from game.rules.battle.party import Party
from game.rules.magnets.board import Board, OrbId


def with_health(party: Party, change: Callable[[int], int]) -> Party:
    health = {orb: change(hp) for orb, hp in party.health.items()}
    return Party(party.board, party.cells, health)


def with_orb(party: Party, health: int) -> Party:
    """The new orb stands alone if a cell is free, and otherwise joins the smallest friend."""
    members = health_by_cell(party)
    free = [cell for cell in CELLS if cell not in members]
    cell = free[0] if free else min(members, key=lambda cell: len(members[cell]))
    return _party_of({**members, cell: [*members.get(cell, ()), health]})


def renumbered(party: Party) -> Party:
    """The same friends, with their orbs numbered from 1, one friend after another.

    That is how a puzzle numbers them, so a gate's board and the party agree on which orb is which.
    """
    return _party_of(health_by_cell(party))


def arranged_as(party: Party, board: Board) -> Party:
    """Each friend of the board takes a cell that one of its orbs stood in, if it can."""
    stood_in = {orb: cell for friend, cell in party.cells.items() for orb in friend.orbs}
    placed: dict[Cell, frozenset[OrbId]] = {}
    # Unchanged friends choose first, so they stay where they were.
    for friend in sorted(board.friends, key=lambda each: (each not in party.cells, -each.number)):
        preferred = (*(stood_in[orb] for orb in sorted(friend.orbs)), *CELLS)
        placed[next(cell for cell in preferred if cell not in placed)] = friend.orbs
    return _party_of({cell: [party.health[orb] for orb in sorted(placed[cell])] for cell in placed})


def health_by_cell(party: Party) -> dict[Cell, list[int]]:
    """The health of each orb of the friend in each cell."""
    return {
        cell: [party.health[orb] for orb in sorted(friend.orbs)]
        for friend, cell in party.cells.items()
    }


def _party_of(members: Mapping[Cell, list[int]]) -> Party:
    """The inverse of `health_by_cell`, with the largest friend first."""
    cells = sorted(members, key=lambda cell: (-len(members[cell]), CELLS.index(cell)))
    party = Party.of([len(members[cell]) for cell in cells], 0, cells)
    health = itertools.chain.from_iterable(members[cell] for cell in cells)
    return Party(party.board, party.cells, dict(enumerate(health, start=1)))
