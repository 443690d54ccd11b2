"""The schemas explain each field to an editor, share their parts, and agree with the code."""

import json
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from jsonschema_rs import Draft202012Validator, meta

from audio_tools.adopted import AdoptionStatus
from audio_tools.manifest import TakeResult
from audio_tools.profile import EngineName
from game.content.battle.encounters import CELL_NAMES
from game.content.battle.foe_shows import Manner
from game.content.expedition.drawing import SECTION_KEYS
from game.content.expedition.run.perks import When
from game.content.folders import bundled
from game.content.ground import MarkShape
from game.content.parts import Form
from game.content.pictures import ANIMALS
from game.content.props import SHAPES
from game.content.schema import LIMITS, schema_named, validator_for
from game.content.sky import Motif
from game.rules.battle.amounts import NAMED_CONDITIONS, Countable
from game.rules.battle.effects import EffectType, Stacking, Target
from game.rules.battle.grid import Side
from game.rules.battle.settings import TieBreaker
from game.rules.battle.sheets import IntentKind, Role
from game.rules.battle.triggers import Moment
from game.rules.expedition.run.deeds import DeedKind
from game.rules.expedition.run.moons import Hardship
from game.rules.expedition.run.perks import Modifier
from game.rules.expedition.run.prizes import CardChange, PartyCount
from game.rules.expedition.run.tales import Need
from game.rules.magnets.objectives.rescue import Support
from game.rules.magnets.objectives.rescue_kinds import BOAT_SIZES
from game.rules.magnets.puzzle import RESCUE_KINDS, Demo, Kind, Tool

SCHEMAS = sorted(set(bundled("schemas").glob("*.json")) - {bundled("schemas") / "save.schema.json"})
COMMON = bundled("schemas") / "common.schema.json"
SCENARIOS = Path(__file__).parents[2] / "authoring" / "scenarios"

WORDED = {*LIMITS, "type", "const", "enum", "pattern", "required", "additionalProperties"}
EXPLAINING = {
    "$schema",
    "title",
    "description",
    "examples",
    "default",
    "enumDescriptions",
    "$comment",
}
HOLDING = {"properties", "items", "propertyNames", "$defs", "$ref", "allOf", "if", "then", "else"}

CODE_ENUMS = [
    *(Manner, SECTION_KEYS),
    *(EffectType, Target, Stacking, IntentKind, Role, TieBreaker, Side, CELL_NAMES, When),
    *(Form, SHAPES, Motif, MarkShape, Kind, Demo, Tool, AdoptionStatus, TakeResult, EngineName),
    *(Countable, NAMED_CONDITIONS, Moment, DeedKind, Hardship, Need, CardChange, PartyCount),
    *(RESCUE_KINDS, Support, BOAT_SIZES, ANIMALS),
    set(EngineName) - {EngineName.RECORDING},
]
PLAIN_STRINGS = ("/dtype", "/attention", "/device", "/assets[]/status")
"""The fields whose choices have no enum in the code."""

each_schema = pytest.mark.parametrize(
    "path", [path for path in SCHEMAS if path != COMMON], ids=lambda path: path.name
)


def name_of(path):
    return path.name.removesuffix(".schema.json")


def parts_of(part, where=""):
    """Each part with where it is. A field's place ends in its name, after a /."""
    if isinstance(part, dict):
        yield where, part
        for name, inner in part.get("properties", {}).items():
            yield from parts_of(inner, f"{where}/{name}")
        for inner in (*part.get("$defs", {}).values(), part.get("items")):
            yield from parts_of(inner, f"{where}[]")
        for inner in (part.get("additionalProperties"), part.get("propertyNames")):
            yield from parts_of(inner, f"{where}[]")
        for inner in (*part.get("allOf", ()), part.get("then"), part.get("else")):
            yield from parts_of(inner, f"{where}?")


def fields_of(path):
    """Not those under a condition, which only narrow a field that is explained already."""
    parts = parts_of(schema_named(name_of(path)))
    return [(at, part) for at, part in parts if not at.endswith("]") and "?" not in at]


@each_schema
def test_each_field_is_explained(path):
    meta.validate(json.loads(path.read_bytes()))
    assert [at for at, field in fields_of(path) if not field.get("description")] == []


@each_schema
def test_an_editor_has_something_to_offer_for_each_number_and_text(path):
    bare = [
        at
        for at, field in fields_of(path)
        if field.get("type") in ("integer", "number", "string")
        and not field.keys() & {"examples", "default", "enum", "const"}
    ]
    assert [at for at in bare if not at.endswith("/$schema")] == []


@each_schema
def test_whatever_is_offered_is_allowed(path):
    schema = schema_named(name_of(path))
    for at, part in parts_of(schema):
        validator = Draft202012Validator({**part, "$defs": schema.get("$defs", {})})
        offered = [*part.get("examples", ()), *([part["default"]] if "default" in part else ())]
        assert [each for each in offered if not validator.is_valid(each)] == [], at
        if "enumDescriptions" in part:
            assert len(part["enumDescriptions"]) == len(part["enum"]), at


@each_schema
def test_each_keyword_in_use_has_a_message_and_unknown_keys_are_refused(path):
    for at, part in parts_of(schema_named(name_of(path))):
        assert part.keys() <= WORDED | EXPLAINING | HOLDING, at
        if "properties" in part and "?" not in at:
            is_by_language = part["properties"].keys() == {"ko", "en"} and "propertyNames" in part
            assert part["additionalProperties"] is False or is_by_language, at


def test_each_shipped_file_names_a_schema_that_is_there_and_that_it_fits():
    paths = [*bundled("content").rglob("*.json"), *SCENARIOS.glob("*.json")]
    assert len(paths) > 100
    for path in paths:
        data = json.loads(path.read_bytes())
        schema = (path.parent / data["$schema"]).resolve()
        assert schema in SCHEMAS, path
        validator_for(name_of(schema)).validate(data)


@each_schema
def test_each_list_of_choices_is_an_enum_of_the_code(path):
    in_code = [set(map(str, enum)) for enum in CODE_ENUMS]
    for at, part in parts_of(schema_named(name_of(path))):
        if "enum" in part and not at.endswith(PLAIN_STRINGS):
            closest = max(in_code, key=lambda choices: len(choices & set(part["enum"])))
            assert set(map(str, part["enum"])) in in_code, (
                f"{at}: {closest ^ set(part['enum'])} differ"
            )


def test_each_enum_of_the_code_is_written_in_exactly_one_place():
    parts = [part for path in SCHEMAS for _, part in parts_of(json.loads(path.read_bytes()))]
    written = [set(map(str, part["enum"])) for part in parts if "enum" in part]
    for enum in CODE_ENUMS:
        assert written.count(set(map(str, enum))) == 1, enum


def test_a_perk_can_add_to_each_modifier():
    adds = schema_named("perks")["$defs"]["perk"]["properties"]["adds"]
    assert adds["properties"].keys() == set(Modifier)


def test_each_common_part_is_used_and_no_use_overrides_it():
    """Editors and validators differ on a keyword that is both beside a `$ref` and in its target."""
    common, used = json.loads(COMMON.read_bytes()), set()
    for path in SCHEMAS:
        for at, part in parts_of(json.loads(path.read_bytes())):
            file, _, pointer = part.get("$ref", "").partition("#/")
            if file:
                assert file == COMMON.name, (path.name, at)
                target = reduce(getitem, pointer.split("/"), common)
                overridden = part.keys() & {*target, "properties", "items"} - {"$ref"}
                assert not overridden, (path.name, at)
                used.add(pointer.split("/")[1])
    assert used == common["$defs"].keys()


def test_a_shared_part_is_explained_with_the_example_of_its_use():
    card, unit = (schema_named(name)["properties"]["name"] for name in ("card", "unit"))
    assert card["properties"]["en"]["examples"] == ["Red Beans"]
    assert unit["properties"]["en"]["examples"] == ["Dokkaebi"]
