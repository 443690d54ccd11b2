"""Reads `rescues.json`: each kind's levels, and when it opens."""

from typing import Any

from game.content.diagnostics import Report
from game.content.document import Document
from game.content.layers import Layers
from game.rules.magnets.board import MOST_ORBS, MOST_RESCUE_ORBS
from game.rules.magnets.objectives.rescue import Support
from game.rules.magnets.puzzle import Kind
from game.rules.rescues.levels import KindLevels, RescueLevel, RescueLevels, facts_at

USUAL_WHOLES = range(2, MOST_ORBS + 1)
WHOLES = {
    Kind.PEEK: range(1, MOST_ORBS + 1),
    Kind.SHARE: range(2, MOST_RESCUE_ORBS + 1),
    Kind.TEEN: range(MOST_ORBS + 1, MOST_RESCUE_ORBS + 1),
}


def read_rescue_levels(layers: Layers, puzzles: int, report: Report) -> RescueLevels | None:
    """A kind that would open after a puzzle which the folder lacks opens after its last."""
    before, document = report.setbacks, layers.read("rescues.json", "rescues", report)
    if document is None:
        return None
    by_kind = {
        Kind(kind): KindLevels(
            min(written["opensAfter"], puzzles),
            tuple(map(Kind, written["needs"])),
            tuple(map(_level_of, written["levels"])),
        )
        for kind, written in document.data["kinds"].items()
    }
    for kind, written in by_kind.items():
        for index, level in enumerate(written.levels):
            _check_level(document, kind, index, level)
    levels = RescueLevels(by_kind)
    _check_needs(document, levels)
    return levels if report.setbacks == before else None


def _level_of(written: dict[str, Any]) -> RescueLevel:
    return RescueLevel(
        range(written["from"], written["to"] + 1),
        Support(written["support"]),
        written.get("plates", RescueLevel.plates),
        written.get("leftOver", RescueLevel.leaves_some_over),
    )


def _check_level(document: Document, kind: Kind, index: int, level: RescueLevel) -> None:
    at, allowed = ("kinds", kind.value, "levels", index), WHOLES.get(kind, USUAL_WHOLES)
    for key in ("from", "to"):
        if (number := document.value((*at, key))) not in allowed:
            advice = f"the numbers of {kind} are from {allowed[0]} to {allowed[-1]}"
            document.error((*at, key), "out-of-range", f'"{key}" cannot be {number}', advice)
            return
    if not level.wholes:
        advice = '"from" must not be more than "to"'
    elif facts_at(kind, level):
        return
    elif kind is Kind.FERRY:
        advice = "a boat has 5 or 10 seats; include one of those"
    else:
        advice = "include a total that the plates can share"
    document.error(at, "bad-rescue", "no rescue fits this level", advice)


def _check_needs(document: Document, levels: RescueLevels) -> None:
    for kind in levels.kinds:
        needed = list(levels.needs(kind))
        for other in needed:
            needed += [further for further in levels.needs(other) if further not in needed]
        if kind in needed:
            message = f"{kind} can never open: what it needs comes back to {kind}"
            advice = "take one kind out of that circle"
            document.error(("kinds", kind.value, "needs"), "bad-rescue", message, advice)
            return
