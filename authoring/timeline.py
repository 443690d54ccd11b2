"""Plays a scenario file through the game's rules, and prints its timeline."""

import json
import re
from collections.abc import Sequence
from dataclasses import fields
from enum import Enum, StrEnum
from pathlib import Path

import typer

from authoring.options import Format
from game.content.battle.encounters import name_of_cell
from game.content.battle.library import BattleContent, read_battle
from game.content.battle.scenarios import WrittenScenario, read_scenario
from game.content.diagnostics import Report
from game.content.layers import read_layers
from game.rules.battle.commands import Aim
from game.rules.battle.events import Acted, Event, Fizzled, Flipped
from game.rules.battle.grid import Cell
from game.rules.battle.scenario import ScenarioResult, play_out
from game.rules.battle.sheets import Intent

TYPE_NAMES: dict[type[Event], str] = {Acted: "act", Fizzled: "fizzle", Flipped: "flip"}
"""Any other event is named by its class, in camel case."""

UNIT_FIELDS = ("unit", "source", "by", "absorbed", "newcomer", "receiver", "other")


def run_scenario(path: Path, folder: Path, form: Format, packs: Sequence[Path] = ()) -> bool:
    """Prints what happened and what is wrong. Returns True if there was no error."""
    report = Report()
    written = _read(path, folder, packs, report)
    events: list[dict[str, object]] = []
    if written:
        result = play_out(written.scenario)
        _check_steps(written, result)
        _check_expectations(written, result)
        events = [_as_json(turn, event, result) for turn, event in result.events]
    if form is Format.JSON:
        diagnostics = [found.as_json() for found in report.diagnostics]
        typer.echo(json.dumps({"events": events, "diagnostics": diagnostics}))
    else:
        lines = [*filter(None, map(_as_text, events)), *map(str, report.diagnostics)]
        as_expected = written and written.scenario.expected is not None and not report.errors
        typer.echo("\n".join([*lines, "as expected"] if as_expected else lines))
    return not report.errors


def _read(
    path: Path, folder: Path, packs: Sequence[Path], report: Report
) -> WrittenScenario | None:
    """Reports only the content's errors: its warnings are left to `authoring validate`."""
    layers = read_layers(folder, packs, report)
    if layers is None:
        return None
    about_content = Report()
    content = read_battle(layers, None, about_content)
    for found in about_content.errors:
        report.add(found)
    if not isinstance(content, BattleContent):
        return None
    return read_scenario(path, content, report, layers.top_pack)


def _check_steps(written: WrittenScenario, result: ScenarioResult) -> None:
    for place, refusal in result.skipped.items():
        message = f"this step was not taken: {refusal.value}"
        written.source.warning(("script", place), "skipped-step", message, "see the timeline above")


def _check_expectations(written: WrittenScenario, result: ScenarioResult) -> None:
    expected, happened = written.scenario.expected, result.timeline
    if expected is None:
        return
    for turn in sorted(expected.keys() | happened.keys()):
        if expected.get(turn) != happened.get(turn):
            wanted, got = (", ".join(acts.get(turn, ["nobody"])) for acts in (expected, happened))
            message = f"turn {turn} expects {wanted}, but {got} acted"
            written.source.error(
                ("expect", str(turn)), "unexpected", message, "see the timeline above"
            )


def _as_json(turn: int, event: Event, result: ScenarioResult) -> dict[str, object]:
    kind = type(event)
    entry: dict[str, object] = {
        "turn": turn,
        "type": TYPE_NAMES.get(kind, kind.__name__[0].lower() + kind.__name__[1:]),
    }
    return entry | _fields_of(event, result)


def _fields_of(thing: Event | Aim, result: ScenarioResult) -> dict[str, object]:
    """Units and cards are given by name, and a card's aim as fields of the event."""
    found: dict[str, object] = {}
    for field in fields(thing):
        name, value = field.name, getattr(thing, field.name)
        if isinstance(value, Aim):
            found |= _fields_of(value, result)
        elif name in UNIT_FIELDS:
            found[name] = result.names.get(value)
        elif name == "card" and value is not None:
            found[name] = result.battle.piles.cards[value].id
        else:
            found[name] = _plain(value)
    return found


def _plain(value: object) -> object:
    match value:
        case Intent():
            return value.id
        case Cell():
            return name_of_cell(value)
        case StrEnum():
            return value.value
        case Enum():
            return value.name.lower()
    return value


def _as_text(event: dict[str, object]) -> str | None:
    """A heading for each turn, a line for each action, and under it what the action did."""
    kind, unit = str(event["type"]), event.get("unit")
    if kind in ("flip", "started"):
        return f"turn {event['turn']}"
    if kind in ("act", "fizzle"):
        return f"  {unit} {kind}s: {event['intent']}"
    if kind == "played":
        aimed_at = ", ".join(str(event[key]) for key in ("unit", "other") if event[key])
        return f"  {event['card']} is played" + (f" on {aimed_at}" if aimed_at else "")
    if kind == "energyChanged":
        return None
    details = [
        key if value is True else f"{key} {value}"
        for key, value in event.items()
        if key not in ("turn", "type", "unit") and (value or key in ("hp", "counter"))
    ]
    label = re.sub("[A-Z]", lambda capital: f" {capital[0].lower()}", kind)
    headline = f"      {unit} {label}" if unit else f"  {label}"
    return f"{headline}: {', '.join(details)}" if details else headline
