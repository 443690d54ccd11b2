"""Writes docs/fields.md from the schemas."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from game.content.schema import schema_named
from game.rules.battle.effects import EffectType

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "fields.md"

FILES = {
    "pack": "pack.json",
    "chapters": "chapters.json",
    "puzzle": "stages/puzzle/*.json",
    "unit": "units/*.json",
    "card": "cards/*.json",
    "encounter": "encounters/*.json",
    "battlefield": "battlefields/*.json",
    "stage": "stages/expedition/*.json",
    "section": "sections/*.json",
    "roster": "rosters/*.json",
    "party": "parties/*.json",
    "tale": "tales/*.json",
    "perks": "perks.json",
    "moons": "moons.json",
    "unlocks": "unlocks.json",
    "story": "story.json",
    "folklore": "folklore.json",
    "renames": "renames.json",
    "expedition": "expedition.json",
    "battle": "battle.json",
    "foe-shows": "foe_shows.json",
    "theme": "themes/*.json",
    "prop": "props/*.json",
    "settings": "settings.json",
    "rescues": "rescues.json",
    "island": "island.json",
    "language": "languages/LANG.json",
    "text": "text/LANG.json",
    "battle-text": "text/battle/LANG.json",
    "run-text": "text/run/LANG.json",
    "definition-text": "text/definitions/LANG.json",
    "catalog": "voice/LANG/catalog.json",
    "profile": "voice/LANG/*-profile.json",
    "cues": "sound/cues.json",
    "assets": "assets.json",
    "scenario": "a file anywhere else",
}
IN_EVERY_FILE = ("$schema", "schemaVersion")
LANGUAGES = {"ko", "en"}
MANY = 10
"""More fields than this, if all alike, are one row."""

PREFACE = """\
# Fields

`python scripts/field_reference.py` writes this page from `schemas/`. An editor that knows JSON
Schema shows the same words as you type.

Every file has `"schemaVersion": 1`, and may have a `$schema`. A field in **bold** is required
wherever its parent is given. `a[].b` is the key `b` of each entry in the list `a`, and `*` stands
for each name there. A part that several files share is listed once. Later uses say "as" and name
the first, and list only the fields that differ.
"""

NOUNS = {"string": "text", "integer": "whole", "boolean": "true or false", "array": "list"}

Schema = dict[str, Any]

Place = tuple[str, str]
"""A section's title, and a field's path in it."""

Summaries = dict[str, object]
"""For each field of an object, all that the page says about it and about the fields in it."""


class Reference:
    """A shared object or list of choices is written out once, at the first field that has it."""

    def __init__(self) -> None:
        self._objects: list[tuple[Place, Summaries]] = []
        self._choices: dict[str, Place] = {}
        self._root: Schema = {}

    def section(self, schema: Schema, files: str) -> str:
        self._root = schema
        about = f"{f'`{files}`' if files.endswith('.json') else files.capitalize()}."
        head = [f"## {schema['title']}", "", f"{about} {schema['description']}", ""]
        self._objects.append(((schema["title"], ""), self._summaries(schema)))
        rows = self._rows(schema, "", ())
        return "\n".join([*head, "| Field | Takes | Means |", "|---|---|---|", *rows])

    def _rows(self, schema: Schema, prefix: str, listed: Collection[str]) -> Iterator[str]:
        for key, field in self._fields_of(schema).items():
            if key in listed:
                continue
            path, (inner, depth) = prefix + key, self._entry_of(field)
            name = f"**`{path}`**" if key in schema.get("required", ()) else f"`{path}`"
            has_fields = bool(self._fields_of(inner)) and not _is_wording(inner)
            earlier, same = self._earlier_object(inner, path + depth) if has_fields else ("", [])
            takes = self._earlier_choices(field, path) or self._takes(field) + earlier
            yield f"| {name} | {takes} | {_means(field)} |".replace("\n", " ")
            if has_fields:
                yield from self._rows(inner, f"{path}{depth}.", same)

    def _entry_of(self, field: Schema) -> tuple[Schema, str]:
        """The innermost entry of a list, and a `[]` for each level. Any other field is its own."""
        depth = ""
        while "items" in field:
            field, depth = self._resolved(field["items"]), depth + "[]"
        return field, depth

    def _fields_of(self, schema: Schema) -> dict[str, Schema]:
        fields = dict(schema.get("properties", {}))
        if isinstance(rest := schema.get("additionalProperties"), dict):
            fields["*"] = rest
        elif len(fields) > MANY and len(set(map(json.dumps, fields.values()))) == 1:
            fields = {"*": fields.popitem()[1]}
        return {
            key: self._resolved(field) for key, field in fields.items() if key not in IN_EVERY_FILE
        }

    def _summaries(self, schema: Schema) -> Summaries:
        return {
            key: (
                key in schema.get("required", ()),
                self._takes(field),
                _means(field),
                self._summaries(self._entry_of(field)[0]),
            )
            for key, field in self._fields_of(schema).items()
        }

    def _earlier_object(self, schema: Schema, path: str) -> tuple[str, list[str]]:
        """A reference to an earlier object that this one repeats or extends, and the same keys."""
        own, reference, same = self._summaries(schema), "", list[str]()
        for place, fields in self._objects:
            equal = [key for key in fields if fields[key] == own.get(key)]
            if fields.keys() <= own.keys() and len(equal) > len(same):
                reference, same = f", as {self._named(place)}", equal
        self._objects.append(((self._root["title"], path), own))
        return reference, same

    def _earlier_choices(self, field: Schema, path: str) -> str | None:
        if "enum" not in field:
            return None
        here = self._root["title"], path
        first = self._choices.setdefault(json.dumps(field["enum"]), here)
        return None if first == here else f"as {self._named(first)}"

    def _named(self, place: Place) -> str:
        title, path = place
        if not path:
            return _link(title)
        return f"`{path}`" + (f" of {_link(title)}" if title != self._root["title"] else "")

    def _resolved(self, schema: Schema) -> Schema:
        if "$ref" not in schema:
            return schema
        return {**self._root["$defs"][schema["$ref"].removeprefix("#/$defs/")], **schema}

    def _takes(self, field: Schema) -> str:
        if field.get("enum") == list(EffectType):
            return "one of the [effects](battle-rules.md#effects)"
        if choices := field.get("enum", [field["const"]] if "const" in field else None):
            return " ".join(f"`{choice}`" for choice in choices)
        if _is_wording(field):
            return f"by language tag: {self._takes(field['properties']['ko'])}"
        if "items" in field:
            count = _span(field.get("minItems"), field.get("maxItems"))
            return f"list{count}: {self._takes(self._resolved(field['items']))}"
        kinds = field.get("type", "anything")
        nouns = (NOUNS.get(kind, kind) for kind in ([kinds] if isinstance(kinds, str) else kinds))
        length = f", {field['maxLength']} letters at most" if "maxLength" in field else ""
        return " or ".join(nouns) + _span(field.get("minimum"), field.get("maximum")) + length


def _is_wording(schema: Schema) -> bool:
    return bool(schema.get("properties", {}).keys() == LANGUAGES)


def _span(least: float | None, most: float | None) -> str:
    if least is None:
        return "" if most is None else f" (up to {most})"
    if most is None:
        return f" ({least} or more)"
    return f" ({least})" if least == most else f" ({least} to {most})"


def _means(field: Schema) -> str:
    text: str = field.get("description", "")
    if "default" in field:
        text += f" Default: `{json.dumps(field['default'], ensure_ascii=False)}`."
    # Outside backticks, Markdown would read these as markup.
    pieces = text.strip().split("`")
    pieces[::2] = ["".join(f"\\{c}" if c in "*_<" else c for c in each) for each in pieces[::2]]
    return "`".join(pieces).replace("|", "\\|")


def _link(title: str) -> str:
    return f"[{title}](#{title.lower().replace(' ', '-')})"


def page() -> str:
    reference = Reference()
    schemas = {name: schema_named(name) for name in FILES}
    contents = ", ".join(_link(schema["title"]) for schema in schemas.values())
    sections = (reference.section(schemas[name], files) for name, files in FILES.items())
    return "\n\n".join([PREFACE + "\n" + contents, *sections]) + "\n"


def main() -> None:
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
    print(PAGE.relative_to(ROOT))


if __name__ == "__main__":
    main()
