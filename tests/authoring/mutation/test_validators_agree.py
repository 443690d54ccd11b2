"""`jsonschema` is the reference validator, and the game runs `jsonschema-rs` for speed.

The reference reads the schema files and follows each `$ref` itself, as an editor does. So these
tests also check the way that the game inlines the common parts.
"""

import json
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator, ValidationError, validators
from referencing import Registry
from referencing.jsonschema import DRAFT202012
from regress import Regex

from game.content.folders import bundled
from game.content.schema import validator_for
from tests.authoring.mutation.mutants import (
    CHANGES,
    KINDS,
    PACK_KINDS,
    mutant_of,
    pack_to_mutate,
    pattern_of,
    schema_of,
)

pytestmark = pytest.mark.slow

SEEDS = range(10)
SCENARIOS = Path(__file__).parents[1] / "scenarios"
ALL_KINDS = (*KINDS, *PACK_KINDS, "scenario")


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    pack = pack_to_mutate(tmp_path_factory.mktemp("packs") / "words")
    shipped = dict.fromkeys(KINDS, bundled("content"))
    return {**shipped, **dict.fromkeys(PACK_KINDS, pack), "scenario": SCENARIOS}


def ecma_pattern(validator, pattern, value, schema):
    """JSON Schema's patterns are ECMAScript's. `jsonschema` uses `re`, whose `$` allows a "\\n"."""
    if isinstance(value, str) and not Regex(pattern, flags="u").find(value):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


@cache
def reference_for(kind, ecma=True):
    registry = Registry()
    for path in bundled("schemas").iterdir():
        schema = json.loads(path.read_bytes())
        # With this key, `jsonschema` would switch back to its own class at each `$ref`.
        del schema["$schema"]
        registry = registry.with_resource(path.name, DRAFT202012.create_resource(schema))
    validator = validators.extend(Draft202012Validator, {"pattern": ecma_pattern} if ecma else {})
    return validator({"$ref": f"{kind}.schema.json"}, registry=registry)


def verdicts(kind, data):
    schema = schema_of(kind)
    return reference_for(schema).is_valid(data), validator_for(schema).is_valid(data)


@pytest.mark.parametrize("kind", ALL_KINDS)
def test_both_accept_each_valid_file(folders, kind):
    paths = list(folders[kind].glob(pattern_of(kind)))
    assert paths
    for path in paths:
        assert verdicts(kind, json.loads(path.read_bytes())) == (True, True), path


@pytest.mark.parametrize("kind", ALL_KINDS)
def test_both_give_each_mutant_the_same_verdict(folders, kind):
    mutants = (mutant_of(folders[kind], kind, change, seed) for change in CHANGES for seed in SEEDS)
    seen = set()
    for mutant in filter(None, mutants):
        reference, fast = verdicts(kind, mutant.data())
        assert reference == fast, str(mutant)
        seen.add(fast)
    assert seen == {True, False}


def test_a_trailing_newline_passes_only_with_pythons_patterns():
    card = json.loads((bundled("content") / "cards" / "red_beans.json").read_bytes())
    card["id"] += "\n"
    assert verdicts("card", card) == (False, False)
    assert reference_for("card", ecma=False).is_valid(card)
