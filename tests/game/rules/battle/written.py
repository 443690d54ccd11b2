"""Makes cards, items and units from JSON through the real loader, and battles from those."""

import json
from dataclasses import replace
from pathlib import Path

from game.content.battle.cards import card_of
from game.content.battle.labels import Labels
from game.content.battle.summons import with_summons
from game.content.battle.units import UnitReader
from game.content.diagnostics import Report
from game.content.document import Document
from game.content.expedition.run.perks import Group, perk_of
from game.content.registry import Registry
from game.content.schema import report_faults
from game.rules.battle.arrivals import begin
from game.rules.battle.commands import Aim, PlayCard, Start
from game.rules.battle.encounter import Deal, Encounter, Rulebook, Spawn
from game.rules.battle.grid import CELLS
from game.rules.battle.play import perform
from game.rules.battle.sheets import Sheet
from game.rules.battle.turns import settle
from game.rules.expedition.run.perks import aids_of
from tests.game.rules.battle.small_battles import DUMMY, RULEBOOK, sheet

NAME = {"ko": "시험", "en": "Test"}
LABELLED = {"name": NAME, "art": "any"}
LABELS = Labels(None, Registry("picture", {"any": Path()}))
IMP = replace(sheet("imp", hp=10), name={"ko": "도깨비", "en": "Imp"})
WAIT = {"type": "heal", "value": 1, "target": "self"}


def do(kind, target=None, value=None, when=None, **more):
    keys = {"type": kind, "target": target, "value": value, "if": when, **more}
    return {key: each for key, each in keys.items() if each is not None}


def on(moment, *effects, when=None, **more):
    return {"on": moment, "effects": list(effects), **({"if": when} if when else {}), **more}


def _read(schema, data, build, report):
    """Without a report to fill, any diagnostic fails the test."""
    data, found = {"schemaVersion": 1, **data}, Report() if report is None else report
    document = Document(Path("test.json"), json.dumps(data, indent=1), data, found)
    report_faults(document, schema)
    thing = None if found.errors else build(document)
    assert report is not None or not found.diagnostics, [str(each) for each in found.diagnostics]
    return thing


def written_card(*effects, report=None, **more):
    data = {"id": "test", **LABELLED, "cost": 0, **more}
    data |= {"effects": list(effects)} if effects else {}
    return _read("card", data, lambda document: card_of(document, None, LABELS), report)


def written_item(*triggers, report=None, **more):
    item = {**LABELLED, **({"triggers": list(triggers)} if triggers else {}), **more}
    data = {"items": {"charm": item}, "traits": {}, "improvements": {}}
    return _read(
        "perks", data, lambda it: perk_of(it, Group.ITEMS, "charm", "charm", LABELS), report
    )


def written_unit(*effects, report=None, cycle=3, others=(IMP,), **more):
    """A foe, or with a `number` a hero."""
    intents = [{"id": "act", "name": NAME, "cycle": cycle, "effects": list(effects or [WAIT])}]
    data = {"id": "test", **LABELLED, "intents": intents, **more}
    data |= {} if "number" in more or "hp" in more else {"hp": 999}

    def build(document):
        unit = UnitReader(None, LABELS).sheet(document, (), Sheet(more.get("id", "test"), ()))
        return with_summons(unit, document, (), Registry("unit", {it.id: it for it in others}))

    return _read("unit", data, build, report)


def battle_with(
    party, *hand, foes=(DUMMY,), items=(), heroes=(), deck=(), field=None, start=True, **settings
):
    """Friends have the ids 1, 2 and so on, in the order given. The hand's cards count from 0."""
    by_number = {**RULEBOOK.heroes, **{it.number: it for it in heroes}}
    rulebook = Rulebook(replace(RULEBOOK.settings, **settings), by_number)
    deal = Deal(tuple(deck), hand, shuffled=False, tops_up=False)
    encounter = Encounter("test", (tuple(map(Spawn, foes, CELLS)),), field, party, deal)
    battle = begin(rulebook, encounter, 0, aids=tuple(aids_of(dict.fromkeys(items, 1), False)))
    if start:
        perform(battle, Start())
    return battle


def play(battle, card, *aim):
    events = perform(battle, PlayCard(card, Aim(*aim)))
    return events + settle(battle) if isinstance(events, list) else events


def numbers(battle):
    return sorted(ally.number for ally in battle.allies)
