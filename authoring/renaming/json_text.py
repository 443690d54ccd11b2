"""Edits a JSON file by position, so that every other byte stays as it is."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from game.content.positions import JsonEntry, Pointer, entries_of

CHARACTER = re.compile(r"\\ud[89ab]..\\ud[c-f]..|\\u....|\\.|.", re.IGNORECASE | re.DOTALL)
"""One character of a JSON string, however it is escaped."""

WORD = re.compile(r"(?<![^\s/>])[^\s/>():]+")
"""An id in a fight, `wisp(2) / crow > fox`, or before a paint, `tree:blossom`."""


@dataclass(frozen=True)
class JsonText:
    text: str
    encoding: str = "utf-8"
    byte_order_mark: bytes = b""

    @classmethod
    def read(cls, path: Path) -> JsonText:
        raw = path.read_bytes()
        encoding: str = json.detect_encoding(raw)
        text = raw.decode(encoding)
        if encoding in ("utf-16", "utf-32"):
            encoding += "-le" if raw.startswith(b"\xff\xfe") else "-be"
        encoding = encoding.removesuffix("-sig")
        return cls(text, encoding, raw.removesuffix(text.encode(encoding)))

    @property
    def raw(self) -> bytes:
        return self.byte_order_mark + self.text.encode(self.encoding)

    @cached_property
    def data(self) -> Any:
        return json.loads(self.text)

    @cached_property
    def entries(self) -> dict[Pointer, JsonEntry]:
        return {entry.pointer: entry for entry in entries_of(self.text)}

    def spans_of(self, name: str, pointer: Pointer, *, is_key: bool = False) -> list[range]:
        """Where the string at the pointer has that id: all of it, or some of its words."""
        entry = self.entries[pointer]
        quoted = entry.key if is_key else entry.value
        value = json.loads(self.text[quoted.start : quoted.stop])
        if _composed(value) == name:
            return [quoted[1:-1]]
        starts = [
            each.start() for each in CHARACTER.finditer(self.text, quoted.start + 1, quoted.stop)
        ]
        words = (word for word in WORD.finditer(value) if _composed(word[0]) == name)
        return [range(starts[word.start()], starts[word.end()]) for word in words]

    def replacing(self, edits: Iterable[tuple[range, str]]) -> JsonText:
        text = self.text
        for span, new in sorted(set(edits), key=lambda edit: -edit[0].start):
            text = text[: span.start] + new + text[span.stop :]
        return replace(self, text=text)

    def siblings_of(self, pointer: Pointer) -> list[JsonEntry]:
        """In order, and with its own entry."""
        return [entry for at, entry in self.entries.items() if at and at[:-1] == pointer[:-1]]

    def with_member(self, pointer: Pointer, key: str, value: str) -> JsonText:
        """With one more line at the end of that object. `value` is JSON."""
        margin = ("\r\n" if "\r\n" in self.text else "\n") + "  " * len(pointer)
        line = f"{margin}  {json.dumps(key)}: {value}"
        if members := self.siblings_of((*pointer, key)):
            end = members[-1].value.stop
            return self.replacing([(range(end, end), f",{line}")])
        return self.replacing([(self.entries[pointer].value[1:-1], line + margin)])

    def without(self, pointer: Pointer) -> JsonText:
        """Without that member of a list or an object, and the comma that goes with it."""
        entry, siblings = self.entries[pointer], self.siblings_of(pointer)
        place = siblings.index(entry)
        if len(siblings) == 1:
            return self.replacing([(self.entries[pointer[:-1]].value[1:-1], "")])
        before = range(siblings[place - 1].value.stop, entry.value.stop)
        if entry is siblings[-1]:
            return self.replacing([(before, "")])
        after = range(entry.key.start, siblings[place + 1].key.start)
        ends_line = "\n" in self.text[entry.value.stop : after.stop]
        return self.replacing([(before if place and ends_line else after, "")])


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
