"""One small change to one shipped file, chosen by a seed."""

import json
import random
import re
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from pathlib import Path

from game.content.diagnostics import Report
from game.content.document import Document
from game.content.expedition.terrain import LEGEND
from game.content.schema import schema_named
from tests.language_packs import add_language, russian_pack
from tests.packs import SPLIT, in_folder, shipped

KINDS = {
    "puzzle": "stages/puzzle/*.json",
    "chapters": "chapters.json",
    "theme": "themes/*.json",
    "prop": "props/*.json",
    "set": "sets/*/*.json",
    "set-prop": "sets/*/props/*.json",
    "rescues": "rescues.json",
    "island": "island.json",
    "settings": "settings.json",
    "text": "text/*.json",
    "catalog": "voice/*/catalog.json",
    "adopted": "voice/*/adopted.json",
    "profile": "voice/*/*-profile.json",
    "manifest": "voice/*/generated/*/manifest.json",
    "cues": "sound/cues.json",
    "assets": "assets.json",
    "battle": "battle.json",
    "foe-shows": "foe_shows.json",
    "battle-text": "text/battle/*.json",
    "unit": "units/*.json",
    "card": "cards/*.json",
    "encounter": "encounters/*.json",
    "battlefield": "battlefields/*.json",
    "expedition": "expedition.json",
    "perks": "perks.json",
    "run-text": "text/run/*.json",
    "roster": "rosters/*.json",
    "party": "parties/*.json",
    "tale": "tales/*.json",
    "moons": "moons.json",
    "unlocks": "unlocks.json",
    "story": "story.json",
    "folklore": "folklore.json",
    "stage": "stages/expedition/*.json",
    "section": "sections/*.json",
}
"""Each kind of file, by the name of its schema unless `SHARED_SCHEMAS` has another."""

PACK_KINDS = {
    "pack": "pack.json",
    "renames": "renames.json",
    "language": "languages/*.json",
    "definition-text": "text/definitions/*.json",
}
"""The kinds that the game ships no file of. `pack_to_mutate` has them."""

SHARED_SCHEMAS = {"set": "theme", "set-prop": "prop"}

DROPPED = object()
OF_EACH_TYPE = (None, True, 3, 0.5, "3", "", [], [1], {}, {"x": 1})
NUMERAL = re.compile(r"(?<![#\w.])\d+(\.\d+)?")


@dataclass(frozen=True)
class Mutant:
    kind: str
    path: Path
    pointer: tuple
    value: object

    def __str__(self):
        change = "dropped" if self.value is DROPPED else f"= {self.value!r}"
        return f"{self.kind} {self.path.name}: /{'/'.join(map(str, self.pointer))} {change}"

    def data(self):
        """The file's JSON, with the change made."""
        data = json.loads(self.path.read_bytes())
        holder = reduce(getitem, self.pointer[:-1], data)
        if self.value is DROPPED:
            del holder[self.pointer[-1]]
        else:
            holder[self.pointer[-1]] = self.value
        return data

    @contextmanager
    def saved(self):
        original = self.path.read_bytes()
        text = json.dumps(self.data(), indent=2, ensure_ascii=False)
        self.path.write_text(text, encoding="utf-8")
        try:
            yield
        finally:
            self.path.write_bytes(original)


def drop_a_key(value, rules, others, chance):
    """Or empty the list or object."""
    return [DROPPED, DROPPED, type(value)()] if isinstance(value, list | dict) else [DROPPED]


def swap_a_type(value, rules, others, chance):
    return [other for other in OF_EACH_TYPE if type(other) is not type(value)]


def alter_a_number(value, rules, others, chance):
    """Mostly to the schema's own limits, which pass validation and so reach the game."""
    if isinstance(value, str) and (numerals := list(NUMERAL.finditer(value))):
        start, end = chance.choice(numerals).span()
        return [value[:start] + digits + value[end:] for digits in ("0", "1", "99", "-99", "0.001")]
    if type(value) not in (int, float):
        return []
    least = rules.get("minimum", rules.get("exclusiveMinimum", -1e9) + 1e-9)
    limits = [least, rules.get("maximum", 10**30)]
    return [*limits * 3, 0, -value, value - 1, value + 1, value * 10, value / 2]


def break_a_reference(value, rules, others, chance):
    """To a name that does not exist, or to the name of something else."""
    if not isinstance(value, str):
        return []
    real = [*rules.get("enum", ()), *(each for each in others if isinstance(each, str))]
    return [value[:-1], value.upper(), f"../{value}", f"{value}\n", *chance.choices(real, k=6)]


CHANGES = (drop_a_key, swap_a_type, alter_a_number, break_a_reference)


def pack_to_mutate(folder):
    former = {"puzzle": {"skate": "slide", "slide": "sled"}, "card": {"ice": "snow"}}
    files = {
        "stages/puzzle/sled.json": {"id": "sled", "number": 1, **SPLIT},
        "cards/snow.json": shipped("cards/yawn.json", id="snow"),
        "renames.json": {"formerIds": former},
    }
    add_language(russian_pack(folder), "uk", fallback="ru")
    return in_folder(folder, files)


def pattern_of(kind):
    return (KINDS | PACK_KINDS).get(kind, "*.json")


def schema_of(kind):
    return SHARED_SCHEMAS.get(kind, kind)


def mutant_of(folder, kind, change, seed):
    """None if this kind of file has nothing for the change to work on."""
    chance = random.Random(f"{kind} {change.__name__} {seed}")
    paths, schema = sorted(folder.glob(pattern_of(kind))), schema_named(schema_of(kind))
    fields = {}
    for path in paths:
        for pointer, value, rules in values_in(json.loads(path.read_bytes()), schema, schema):
            if pointer and pointer[0] not in ("$schema", "schemaVersion"):
                fields.setdefault(id(rules), []).append((path, pointer, value, rules))
    # By field and then by place, so that a rare field is tried as often as a common one.
    for places in chance.sample(list(fields.values()), len(fields)):
        path, pointer, value, rules = chance.choice(places)
        choices = change(value, rules, [place[2] for place in places], chance)
        if choices := [each for each in choices if repr(each) != repr(value)]:
            return Mutant(kind, path, pointer, chance.choice(choices))
    return None


def redrawn(stage, seed):
    """A stage's document, with a few letters of its terrain changed."""
    chance, data = random.Random(seed), json.loads(stage.text)
    for _ in range(chance.randint(1, 3)):
        rows = chance.choice(list(data["terrain"].values()))
        line, at = chance.randrange(len(rows)), chance.randrange(len(rows[0]))
        rows[line] = rows[line][:at] + chance.choice(LEGEND) + rows[line][at + 1 :]
    return Document(stage.path, json.dumps(data, indent=2), data, Report())


def values_in(value, rules, schema, pointer=()):
    """Each value in the JSON, with its pointer and the part of the schema that describes it."""
    if "$ref" in rules:
        rules = schema["$defs"][rules["$ref"].rpartition("/")[2]]
    yield pointer, value, rules
    if isinstance(value, dict):
        for key, inner in value.items():
            known = rules.get("properties", {}).get(key) or rules.get("additionalProperties")
            yield from values_in(inner, known or rules, schema, (*pointer, key))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from values_in(inner, rules.get("items", rules), schema, (*pointer, index))
