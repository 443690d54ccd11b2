"""Validates a document against its JSON Schema, and explains each violation to a designer."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, reduce
from itertools import islice
from operator import getitem
from typing import TYPE_CHECKING, Any

from game.content.codes import Code
from game.content.diagnostics import NEWER_RELEASE, did_you_mean, nearest
from game.content.document import Document
from game.content.folders import bundled
from game.content.positions import Pointer

# The web build has no jsonschema_rs, and needs none: its content was checked when it was built.
if TYPE_CHECKING:
    from jsonschema_rs import Draft202012Validator, ValidationError

MOST_FAULTS = 100
"""A file with more errors than this is of the wrong kind, so the rest are not reported."""

TYPE_NAMES = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "an object",
    "string": "text",
}

LIMITS = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "exclusiveMinimum": "must be more than {}",
    "minItems": "needs at least {} in the list",
    "maxItems": "takes at most {} in the list",
    "maxLength": "must be at most {} letters long",
    "minProperties": "needs at least {} key",
    "maxProperties": "takes at most {} keys",
    "uniqueItems": "lists the same thing twice",
}

Respellings = dict[Pointer, str | None]
"""For each key that the schema does not know, the one that it seems to mean."""


@dataclass(frozen=True)
class SchemaViolation:
    pointer: Pointer
    keyword: str
    rules: dict[str, Any]
    """The part of the schema that holds the keyword."""
    about: str
    """That part's description, or else that of its nearest parent with one."""
    is_in_key: bool


@cache
def schema_named(name: str) -> Any:
    """With each `$ref` to the common schema replaced by that part, so that it stands alone."""
    return _inlined(_schema_file(f"{name}.schema.json"))


@cache
def _schema_file(name: str) -> Any:
    return json.loads((bundled("schemas") / name).read_bytes())


def _inlined(part: Any) -> Any:
    """The keywords beside a `$ref` are merged in, so a message can use a field's own wording."""
    if isinstance(part, list):
        return [_inlined(each) for each in part]
    if not isinstance(part, dict):
        return part
    own = {key: _inlined(inner) for key, inner in part.items()}
    file, _, pointer = own.get("$ref", "").partition("#/")
    if not file:
        return own
    del own["$ref"]
    merged = _inlined(reduce(getitem, pointer.split("/"), _schema_file(file))) | own
    # An object's example also serves its fields: a card's name suggests a card, not a unit.
    if "examples" in own and "properties" in merged:
        for key, example in own["examples"][0].items():
            merged["properties"][key]["examples"] = [example]
    return merged


@cache
def validator_for(schema: str) -> Draft202012Validator:
    from jsonschema_rs import Draft202012Validator

    return Draft202012Validator(schema_named(schema))


def report_faults(document: Document, schema: str) -> Respellings:
    """A file of another version gets only that error. Each value gets at most one error."""
    violations = list(islice(_violations_in(document, schema), MOST_FAULTS))
    if (found := _other_version(document.data, schema)) is not None:
        wanted = schema_named(schema)["properties"]["schemaVersion"]["const"]
        message = f"this release reads format {wanted}, not {found}"
        message += f": the file was {NEWER_RELEASE}" if found > wanted else ""
        advice = f"write {wanted}, or install the release that the file was made for"
        document.error(("schemaVersion",), "unknown-version", message, advice)
        return {}
    respellings: Respellings = {}
    reported: set[tuple[Pointer, bool]] = set()
    for violation in sorted(violations, key=lambda violation: violation.keyword != "type"):
        is_about_keys = violation.keyword in ("additionalProperties", "required")
        if (violation.pointer, is_about_keys) in reported:
            continue
        reported.add((violation.pointer, is_about_keys))
        if is_about_keys:
            respellings |= _report_keys(document, violation)
        elif violation.is_in_key:
            message = f'a key cannot be "{violation.pointer[-1]}"'
            document.key_error(violation.pointer, "bad-text", message, violation.about)
        else:
            document.error(
                violation.pointer, *_diagnostic_for(violation, document.value(violation.pointer))
            )
    return respellings


def _other_version(data: Any, schema: str) -> int | None:
    found = data.get("schemaVersion") if isinstance(data, dict) else None
    wanted = schema_named(schema)["properties"]["schemaVersion"]["const"]
    return found if type(found) is int and found != wanted else None


def _violations_in(document: Document, schema: str) -> Iterator[SchemaViolation]:
    from jsonschema_rs import ValidationError

    for error in validator_for(schema).iter_errors(document.data):
        *steps, keyword = error.schema_path
        parts = [
            reduce(getitem, steps[:end], schema_named(schema)) for end in range(len(steps) + 1)
        ]
        descriptions = [part.get("description") for part in parts if isinstance(part, dict)]
        about = next(each for each in reversed(descriptions) if isinstance(each, str))
        pointer, in_key = _pointer_of(error, document.data), error.kind.as_dict().get("error")
        if isinstance(in_key, ValidationError):
            pointer += (str(in_key.instance),)
        yield SchemaViolation(pointer, str(keyword), parts[-1], about, in_key is not None)


def _pointer_of(error: ValidationError, data: Any) -> Pointer:
    """The library gives a key of digits as if it were an index."""
    pointer: Pointer = ()
    for step in error.instance_path:
        if isinstance(data, dict) and step not in data:
            alike = (key for key in data if key.lstrip("+0") == str(step).lstrip("0"))
            step = str(step) if str(step) in data else next(alike)
        pointer, data = (*pointer, step), data[step]
    return pointer


def _report_keys(document: Document, violation: SchemaViolation) -> Respellings:
    """A misspelt key is one error, not an unknown key and a missing one."""
    given, known = document.value(violation.pointer), violation.rules.get("properties", {})
    absent = [key for key in known if key not in given]
    is_closed = violation.rules.get("additionalProperties") is False
    unknown = [key for key in given if is_closed and key not in known][:MOST_FAULTS]
    guesses = {key: nearest(key, absent) for key in unknown}
    for key, guess in guesses.items():
        advice = f'did you mean "{guess}"?' if guess else "the keys here are " + ", ".join(known)
        document.key_error(
            (*violation.pointer, key), "unknown-key", f'there is no key "{key}" here', advice
        )
    accounted_for = {*given, *guesses.values()}
    if missing := [key for key in violation.rules.get("required", ()) if key not in accounted_for]:
        first, rules = missing[0], known.get(missing[0], {})
        named = ", ".join(f'"{key}"' for key in missing)
        message = f"{named} {'is' if len(missing) == 1 else 'are'} missing"
        advice = _advice(rules, rules.get("description", violation.about), f'"{first}": ')
        document.error(violation.pointer, "missing-key", message, f'add "{first}". {advice}')
    return {(*violation.pointer, key): guess for key, guess in guesses.items()}


def _diagnostic_for(violation: SchemaViolation, value: Any) -> tuple[Code, str, str]:
    name, wanted = _name_of(violation.pointer), violation.rules[violation.keyword]
    shown, advice = _shown(value, 36), _advice(violation.rules, violation.about)
    match violation.keyword:
        case "type":
            kinds = [wanted] if isinstance(wanted, str) else wanted
            expected = " or ".join(TYPE_NAMES[kind] for kind in kinds)
            message = f"{name} must be {expected}, not {shown}"
            return "wrong-type", message, _advice_on_quotes(value, kinds) or advice
        case "const" if isinstance(value, str) and value == _shown(wanted):
            message = f"{name} must be a whole number, not {shown}"
            return "wrong-type", message, "write the number without quotes"
        case "const":
            return "unknown-choice", f"{name} cannot be {shown}", f"write {_shown(wanted)}"
        case "enum":
            choices = [each if isinstance(each, str) else _shown(each) for each in wanted]
            advice = did_you_mean(str(value), choices) or "choose from " + ", ".join(choices)
            return "unknown-choice", f"{name} cannot be {shown}", advice
        case "uniqueItems":
            advice = "take the second one out"
        case "pattern":
            tidied = re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", value).strip()).lower()
            from jsonschema_rs import is_valid

            if is_valid(violation.rules, tidied):
                advice = f'{violation.about} "{tidied}" would do'
            return "bad-text", f"{name} cannot be {shown}", advice
    message = f"{name} {LIMITS[violation.keyword].format(wanted)}"
    is_number = isinstance(value, int | float)
    return "out-of-range", f"{message}, not {shown}" if is_number else message, advice


def _advice_on_quotes(value: Any, kinds: list[str]) -> str | None:
    """Advice for a value that would be right without its quotes."""
    is_quoted_number = isinstance(value, str) and value.lstrip("-").replace(".", "", 1).isdigit()
    if is_quoted_number and {"integer", "number"} & set(kinds):
        return "write the number without quotes"
    if "boolean" in kinds and value in ("true", "false"):
        return "write it without quotes"
    return None


def _advice(rules: dict[str, Any], about: str, key: str = "") -> str:
    examples = rules.get("examples") or ([rules["const"]] if "const" in rules else [])
    example = _shown(examples[0], 100) if examples else ""
    return f"{about} For example, {key}{example}" if example else about


def _shown(value: Any, most: int = 36) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= most + 4 else text[:most] + " ..."


def _name_of(pointer: Pointer) -> str:
    keys = [step for step in pointer if isinstance(step, str)]
    if not keys:
        return "the file"
    return f'an entry of "{keys[-1]}"' if isinstance(pointer[-1], int) else f'"{keys[-1]}"'
