"""The syntax and schema check: reads a file into a document that fits its schema."""

import json
import math
import re
import unicodedata
from dataclasses import replace
from pathlib import Path
from stat import S_ISREG
from typing import Any

from game.content.diagnostics import Location, Report
from game.content.document import Document, place_in
from game.content.positions import Pointer, bracket_deeper_than, entries_of
from game.content.schema import MOST_FAULTS, Respellings, report_faults, validator_for
from game.content.syntax import syntax_errors_in

MOST_BYTES = 2_000_000
MOST_VALUES = 100_000
DEEPEST = 32

LONG_NUMBER = re.compile("[0-9]{16}")
HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def read_document(path: Path, schema: str, report: Report) -> Document | None:
    """The file, if it is JSON that fits `schemas/<schema>.schema.json`. If not, reports why."""
    before = report.setbacks
    document = read_document_leniently(path, schema, report)
    return document if report.setbacks == before else None


def read_document_leniently(path: Path, schema: str, report: Report) -> Document | None:
    """As `read_document`, but reads past misspelt and repeated keys, to find what else is wrong."""
    document = parse_document(path, report)
    return None if document is None else checked_against(document, schema)


def parse_document(path: Path, report: Report) -> Document | None:
    """The file, if it is JSON. It is not checked against any schema yet."""
    text = read_text(path, report)
    return None if text is None else _parsed(path, text, report)


def checked_against(document: Document, schema: str) -> Document | None:
    """Reports each schema error. None unless it fits once its unknown keys are corrected."""
    document = replace(document, schema=schema)
    if validator_for(schema).is_valid(document.data):
        return document
    corrected = _with_keys_corrected(document, report_faults(document, schema))
    return corrected if validator_for(schema).is_valid(corrected.data) else None


def number_of(literal: str) -> float:
    """Parses a JSON number. One with no fraction, such as 2.0, becomes an int."""
    number = float(literal)
    return int(number) if number.is_integer() else number


def read_text(path: Path, report: Report) -> str | None:
    try:
        status = path.stat()
        if not S_ISREG(status.st_mode):
            report.error(Location(path), "unreadable", "this is not a file", "use a plain file")
        elif status.st_size > MOST_BYTES:
            _report_size(path, f"is over {MOST_BYTES:,} bytes", report)
        else:
            raw = path.read_bytes()
            return raw.decode(json.detect_encoding(raw))
    except FileNotFoundError:
        message = "this file is needed, but does not exist"
        report.error(Location(path), "missing-file", message, "copy it from the game's own content")
    except OSError as error:
        message = f"the file cannot be read: {error.strerror}"
        report.error(Location(path), "unreadable", message, "see that you may open it")
    except UnicodeDecodeError as error:
        at = len(error.object[: error.start].decode(error.encoding))
        place = place_in(path, error.object.decode(error.encoding, "replace"), range(at, at + 1))
        advice = 'save it as UTF-8; on Korean Windows, "ANSI" means CP949'
        report.error(place, "not-unicode", "the file is not Unicode text", advice)
    return None


def _report_size(path: Path, problem: str, report: Report) -> None:
    advice = "no content file needs so much; is this the right file?"
    report.error(Location(path), "too-large", f"the file {problem}", advice)


def _parsed(path: Path, text: str, report: Report) -> Document | None:
    repeats_a_key = False
    needs_normalizing = "\\u" in text or not unicodedata.is_normalized("NFC", text)

    def as_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        nonlocal repeats_a_key, needs_normalizing
        members = dict(pairs)
        repeats_a_key |= len(members) < len(pairs)
        needs_normalizing |= "" in members
        return members

    def as_number(literal: str) -> float:
        nonlocal needs_normalizing
        number = number_of(literal)
        needs_normalizing |= not math.isfinite(number)
        return number

    try:
        data = json.loads(
            text,
            object_pairs_hook=as_object,
            parse_float=as_number,
            parse_constant=as_number,
            # The built-in parser is much quicker, and differs only for very long numbers.
            parse_int=as_number if LONG_NUMBER.search(text) else None,
        )
        values = _count_values(data)
    except json.JSONDecodeError:
        for syntax_error in syntax_errors_in(text):
            report.error(
                place_in(path, text, syntax_error.span),
                "syntax",
                syntax_error.message,
                syntax_error.help,
            )
        return None
    except RecursionError:
        place = place_in(path, text, bracket_deeper_than(DEEPEST, text))
        message = f"lists and objects nest more than {DEEPEST} deep"
        report.error(place, "too-deep", message, "look for brackets that were pasted many times")
        return None
    if values > MOST_VALUES:
        _report_size(path, f"holds over {MOST_VALUES:,} values", report)
        return None
    document = Document(path, text, data, report)
    if repeats_a_key:
        _report_repeated_keys(document)
    if needs_normalizing:
        before = report.setbacks
        document = replace(document, data=_normalized(document, data, ()))
        return document if report.setbacks == before else None
    return document


def _count_values(data: Any) -> int:
    """Raises `RecursionError` if they nest too deeply."""
    count, level = 0, [data]
    for _ in range(DEEPEST + 1):
        count += len(level)
        inner: list[Any] = []
        for value in level:
            if type(value) is list:
                inner += value
            elif type(value) is dict:
                inner += value.values()
        if not inner:
            return count
        level = inner
    raise RecursionError


def _normalized(document: Document, value: Any, at: Pointer) -> Any:
    """Reports empty keys, lone surrogates and non-finite numbers, and normalizes text to NFC."""
    match value:
        case list():
            return [_normalized(document, inner, (*at, index)) for index, inner in enumerate(value)]
        case dict():
            for key in value:
                if not key or HALF_A_CHARACTER.search(key):
                    message = f'there is no key "{key}" here'
                    document.key_error((*at, key), "unknown-key", message, "name it, or remove it")
            return {key: _normalized(document, inner, (*at, key)) for key, inner in value.items()}
        case str() if HALF_A_CHARACTER.search(value):
            message = "this text has a \\u escape that is only half of a character"
            document.error(at, "not-unicode", message, "type the character itself")
        case str():
            return unicodedata.normalize("NFC", value)
        case float() if not math.isfinite(value):
            message = "a number cannot be NaN or infinite"
            document.error(at, "not-a-number", message, "write it in digits, such as 3 or 0.5")
    return value


def _report_repeated_keys(document: Document) -> None:
    """Reports only the outermost, since every key inside a repeated object is repeated too."""
    seen: dict[Pointer, range] = {}
    repeated: set[Pointer] = set()
    for pointer, key, _ in sorted(entries_of(document.text), key=lambda entry: entry.key.start):
        first = seen.setdefault(pointer, key)
        if first != key and not any(pointer[:depth] in repeated for depth in range(len(pointer))):
            repeated.add(pointer)
            place = place_in(document.path, document.text, key, pointer)
            line = place_in(document.path, document.text, first).line
            message = f'"{pointer[-1]}" is given twice, first on line {line}'
            document.report.error(place, "duplicate-key", message, "keep only one")
            if len(repeated) == MOST_FAULTS:
                return


def _with_keys_corrected(document: Document, respellings: Respellings) -> Document:
    """Renames each unknown key to the one that it seems to mean, or else drops it."""
    for (*holder, key), meant in respellings.items():
        members = document.value(tuple(holder))
        value = members.pop(key)
        if meant:
            members[meant] = value
    return replace(document, respelt={at: meant for at, meant in respellings.items() if meant})
