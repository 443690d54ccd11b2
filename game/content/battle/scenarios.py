"""Scenario files: scripted battles, for designers and for tests."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.content.battle.encounters import cells_for
from game.content.battle.labels import Labels, check_within
from game.content.battle.library import BattleContent
from game.content.battle.scope import Owner, Scope
from game.content.battle.script import ScriptReader, is_newcomer
from game.content.battle.summons import with_summons
from game.content.battle.triggers import triggers_of
from game.content.battle.units import UnitReader
from game.content.diagnostics import Report
from game.content.document import Document
from game.content.positions import Pointer
from game.content.reading import read_document
from game.content.registry import Registry
from game.rules.battle.grid import CELLS, Cell, Side, cells_by_slot
from game.rules.battle.scenario import Scenario, ScenarioUnit, Timeline
from game.rules.battle.settings import TieBreaker
from game.rules.battle.sheets import Sheet
from game.rules.magnets.board import MOST_ORBS
from game.rules.pack_ids import BASE


@dataclass(frozen=True)
class WrittenScenario:
    scenario: Scenario
    source: Document


def read_scenario(
    path: Path, content: BattleContent, report: Report, pack: str = BASE
) -> WrittenScenario | None:
    """It names things as a file of that pack would."""
    document = read_document(path, "scenario", report)
    if document is None:
        return None
    document = replace(document, packs={path: pack})
    data, rulebook = document.data, content.rulebook
    actors = _actors(document, content)
    script = ScriptReader(document, actors, content.cards).steps()
    expected = _expected(document, actors) if "expect" in data else None
    fields = Registry("battlefield", dict(content.battlefields))
    battlefield = fields.take(document, ("battlefield",)) if "battlefield" in data else None
    triggers = triggers_of(document, (), Scope(Owner.PERK))
    if report.errors:
        return None
    settings = replace(
        rulebook.settings,
        tie_breaker=TieBreaker(data.get("tieBreaker", rulebook.settings.tie_breaker)),
        # Never from battle.json, so that a scenario from before these rules keeps its timeline.
        regroup_turns=data.get("regroupTurns"),
        keeps_count=data.get("keepsCount", False),
        boss_patience=data.get("bossPatience"),
        played_cards_wait=False,
    )
    scenario = Scenario(
        replace(rulebook, settings=settings),
        data["turns"],
        tuple(filter(None, actors.things.values())),
        script,
        expected,
        battlefield,
        data.get("rageTurn"),
        triggers,
    )
    return WrittenScenario(scenario, document)


def _actors(document: Document, content: BattleContent) -> Registry[ScenarioUnit]:
    actors: Registry[ScenarioUnit] = Registry("unit")
    cells, orbs = _cells(document), 0
    for index, data in enumerate(document.data["units"]):
        at, name = ("units", index), data.get("id", data.get("unit", ""))
        if name in actors.things and name:
            message = f'an earlier unit is "{name}" too'
            document.error((*at, "id"), "duplicate-id", message, 'give each an "id" of its own')
        sheet = _sheet(document, at, content)
        if sheet is None or at not in cells:
            actors.things[name] = None
            continue
        check_within(document, (*at, "counter"), 0, sheet.intents[0].cycle, "that is its cycle")
        side, number = Side(data["side"]), sheet.number or 0
        if side is Side.ALLY and sheet == content.rulebook.heroes.get(number):
            orbs += number
            if orbs > MOST_ORBS:
                message = f"with this hero the party has {orbs} orbs, over {MOST_ORBS}"
                document.error(at, "too-many-orbs", message, 'with an "hp" it needs no orbs')
        elif not sheet.hp:
            sheet = replace(sheet, hp=number * content.rulebook.settings.orb_health)
        rotates = data.get("rotates", False)
        actors.things[name] = ScenarioUnit(
            name, sheet, side, cells[at], data.get("counter"), rotates
        )
    return actors


def _cells(document: Document) -> dict[Pointer, Cell]:
    cells: dict[Pointer, Cell] = {}
    for side in Side:
        units = enumerate(document.data["units"])
        places: list[Pointer] = [("units", index) for index, data in units if data["side"] == side]
        if not 0 < len(places) <= len(CELLS):
            message = f'a side has 1 to {len(CELLS)} units, but "{side}" has {len(places)}'
            document.error(("units",), "out-of-range", message, 'see the "side" of each unit')
        else:
            cells.update(zip(places, cells_for(document, places, cells_by_slot(side)), strict=True))
    return cells


def _sheet(document: Document, at: Pointer, content: BattleContent) -> Sheet | None:
    data = document.value(at)
    units: Registry[Sheet] = Registry("unit", dict(content.units))
    if "unit" in data:
        base = units.take(document, (*at, "unit"))
    else:
        needed = ("id", "intents") if "number" in data else ("id", "intents", "hp")
        missing = [key for key in needed if key not in data]
        for key in missing:
            advice = 'or name a unit of the content by "unit"'
            document.error(at, "missing-key", f'"{key}" is missing', advice)
        base = None if missing else Sheet(data["id"], ())
    # Nothing here is drawn, so any name and any picture will do.
    any_picture: Registry[Path] = Registry("picture", {data.get("art", ""): None})
    reader = UnitReader(content.rulebook.settings, Labels(None, any_picture))
    return with_summons(reader.sheet(document, at, base), document, at, units) if base else None


def _expected(document: Document, actors: Registry[ScenarioUnit]) -> Timeline:
    turns = {str(turn): turn for turn in range(document.data["turns"] + 1)}
    expected = {}
    for key, names in document.data["expect"].items():
        if key not in turns:
            message = f'"{key}" is not a turn from 0 to {len(turns) - 1}'
            document.key_error(("expect", key), "out-of-range", message, 'see "turns"')
        elif names:
            expected[turns[key]] = tuple(names)
        for index, name in enumerate(names):
            if not is_newcomer(name):
                actors.take(document, ("expect", key, index))
    return expected
