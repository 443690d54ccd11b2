"""Groups the stops of a drawing into forks, one for each signpost."""

from dataclasses import replace
from itertools import combinations

from game.content.expedition.drawing import Drawing
from game.rules.expedition.stage import Spot, SpotKind

FEWEST_STOPS, MOST_STOPS = 2, 3
STOPS_APART = 3
"""Columns or rows between two stops, so that a party at one is well clear of the other."""


def with_forks(drawing: Drawing, spots: list[Spot]) -> list[Spot]:
    """The spots, with each stop given the signpost before it in its section."""
    forks: dict[Spot, list[Spot]] = {}
    signpost, linked = None, list(spots)
    for spot in spots:
        if spot.kind is SpotKind.SIGNPOST:
            signpost, forks[spot] = spot, []
        elif spot.is_stop and signpost and signpost.section == spot.section:
            forks[signpost].append(spot)
            linked[spot.index] = replace(spot, fork=signpost.index)
        elif spot.is_stop:
            message = f"this {spot.kind} is a stop of a fork, but no signpost comes before it"
            drawing.error(spot.cell, "bad-fork", message, 'put an "S" to its left, in this section')
    for signpost, stops in forks.items():
        _check_fork(drawing, signpost, stops)
    return linked


def _check_fork(drawing: Drawing, signpost: Spot, stops: list[Spot]) -> None:
    if not FEWEST_STOPS <= len(stops) <= MOST_STOPS:
        message = f"a fork has {FEWEST_STOPS} or {MOST_STOPS} stops, and this has {len(stops)}"
        advice = "its stops are the e, $, C and ! up to the next signpost or the section's end"
        drawing.error(signpost.cell, "bad-fork", message, advice)
        return
    for one, other in combinations(stops, 2):
        if max(other.column - one.column, abs(other.row - one.row)) < STOPS_APART:
            message = f"this {other.kind} is so near the {one.kind} that a party may touch both"
            advice = f"put them at least {STOPS_APART} columns or {STOPS_APART} rows apart"
            drawing.error(other.cell, "bad-fork", message, advice)
