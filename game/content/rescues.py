"""Reads the rescues' levels from `rescues.json`, and the keys of a puzzle file that is a rescue."""

import json
from pathlib import Path
from typing import Any

from game.content.diagnostics import Report
from game.content.document import Document
from game.content.layers import Layers
from game.content.schema import schema_named
from game.rules.magnets.board import MOST_ORBS, MOST_RESCUE_ORBS
from game.rules.magnets.objectives.rescue import RescueSetup, Support
from game.rules.magnets.puzzle import RESCUE_KINDS, Kind, Puzzle
from game.rules.rescues.levels import KindLevels, RescueLevel, RescueLevels, facts_at

LEVELS_FILE = "rescues.json"

NOT_IN_A_RESCUE = {
    ("goal",): 'its answer follows from "given" and "start"',
    ("tools",): "the child can always merge and split",
    ("demo",): "each kind has its own demonstration",
    ("layout", "ring"): "friends are sent to the job",
    ("layout", "camera"): "all rescues share one fixed view",
}

USUAL_WHOLES = range(2, MOST_ORBS + 1)
WHOLES = {
    Kind.PEEK: range(1, MOST_ORBS + 1),
    Kind.SHARE: range(2, MOST_RESCUE_ORBS + 1),
    Kind.TEEN: range(MOST_ORBS + 1, MOST_RESCUE_ORBS + 1),
}


def read_rescue_levels(layers: Layers, puzzles: int, report: Report) -> RescueLevels | None:
    """A kind that would open after a puzzle which the folder lacks opens after its last."""
    before, document = report.setbacks, layers.read(LEVELS_FILE, "rescues", report)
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


def rescue_of(document: Document, number: int, levels: RescueLevels | Path) -> Puzzle | None:
    """The rescue in a puzzle file, without its layout. `levels` is their file, if it has errors."""
    data, kind = document.data, Kind(document.data["kind"])
    if isinstance(levels, Path):
        document.report.wait(document.path, levels)
        return None
    checks = (_check_keys(document), _check_given(document, kind), _check_start(document))
    if not _check_has_level(document, kind, levels) or not all(checks):
        return None
    given = tuple(data["given"][key] for key in RESCUE_KINDS[kind].GIVEN)
    support = levels.support_of(kind, data["level"])
    setup = RescueSetup(data["level"], support, given, data.get("animal"))
    puzzle = Puzzle.of_rescue(document.id, number, kind, tuple(data["start"]), setup)
    if mismatch := puzzle.rescue.mismatch():
        at = (mismatch.key,) if mismatch.key in data else ("given", mismatch.key)
        document.error(at, "bad-rescue", mismatch.message, mismatch.advice)
        return None
    return puzzle


def _check_keys(document: Document) -> bool:
    misplaced = list(filter(document.has, NOT_IN_A_RESCUE))
    for at in misplaced:
        advice = f"remove it: {NOT_IN_A_RESCUE[at]}"
        document.key_error(at, "unknown-key", f'a rescue has no "{at[-1]}"', advice)
    return not misplaced


def _check_given(document: Document, kind: Kind) -> bool:
    keys, given = RESCUE_KINDS[kind].GIVEN, document.data.get("given", {})
    fields = schema_named("puzzle")["properties"]["given"]["properties"]
    example = json.dumps({key: fields[key]["examples"][0] for key in keys})
    advice = f'for example, "given": {example}' if keys else 'remove "given": the start says it all'
    if extra := [key for key in given if key not in keys]:
        message = f'a {kind} rescue is not given "{extra[0]}"'
        document.key_error(("given", extra[0]), "unknown-key", message, advice)
    elif missing := [key for key in keys if key not in given]:
        message = f'a {kind} rescue must be given "{missing[0]}"'
        document.error(("given",), "missing-key", message, advice)
    return set(given) == set(keys)


def _check_start(document: Document) -> bool:
    total = sum(document.data["start"])
    if total > MOST_RESCUE_ORBS:
        message = f"the start has {total} orbs, but a rescue's board holds {MOST_RESCUE_ORBS}"
        advice = f"take {total - MOST_RESCUE_ORBS} or more away"
        document.error(("start",), "too-many-orbs", message, advice)
    return total <= MOST_RESCUE_ORBS


def _check_has_level(document: Document, kind: Kind, levels: RescueLevels) -> bool:
    level, known = document.data.get("level"), levels.levels_of(kind)
    advice = f"{kind} has levels 1 to {known[-1]}, in {LEVELS_FILE}"
    if level is None:
        document.error((), "missing-key", '"level" is missing', f'add "level": 1; {advice}')
    elif level not in known:
        document.error(("level",), "out-of-range", f"there is no level {level}", advice)
    return level in known
