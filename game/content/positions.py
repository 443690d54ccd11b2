"""Where each key and value lies in the text of a well-formed JSON file."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

Pointer = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{}\[\]]|[^\s,:{}\[\]"]+')


class JsonEntry(NamedTuple):
    pointer: Pointer
    key: range
    """The value's own span, where it has no key."""
    value: range


def entries_of(text: str) -> list[JsonEntry]:
    """Inner values before the ones that hold them. A repeated key appears each time."""
    entries: list[JsonEntry] = []
    tokens = TOKEN.finditer(text)
    _read_value(next(tokens), tokens, (), None, entries)
    return entries


def bracket_deeper_than(depth: int, text: str) -> range:
    """The first bracket nested too deep. The text after it need not be well-formed."""
    for token in TOKEN.finditer(text):
        depth += (token[0] in ("]", "}")) - (token[0] in ("[", "{"))
        if depth < 0:
            return range(*token.span())
    return range(1)


def spelled(pointer: Pointer) -> str:
    """As a JSON Pointer string (RFC 6901)."""
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in pointer)


def _read_value(
    first: re.Match[str],
    tokens: Iterator[re.Match[str]],
    pointer: Pointer,
    key: range | None,
    entries: list[JsonEntry],
) -> None:
    last = first
    if first[0] == "{":
        while (last := next(tokens))[0] != "}":
            inner = (*pointer, json.loads(last[0]))
            _read_value(next(tokens), tokens, inner, range(*last.span()), entries)
    elif first[0] == "[":
        index = 0
        while (last := next(tokens))[0] != "]":
            _read_value(last, tokens, (*pointer, index), None, entries)
            index += 1
    value = range(first.start(), last.end())
    entries.append(JsonEntry(pointer, key or value, value))
