"""A short text that changes whenever content that a run depends on does."""

import hashlib
from collections.abc import Mapping, Sequence, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any

from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.stage import Stage

ONLY_SHOWN = frozenset({"name", "hint", "text", "art", "scenery"})
"""The fields that no rule reads."""


def fingerprint_of(expedition: Expedition, stages: Sequence[Stage]) -> str:
    """It is the same in every process and on every platform, so it uses no `hash` or pickle."""
    texts: dict[int, str] = {}

    def text_of(value: Any) -> str:
        if isinstance(value, Enum):
            return str(value._value_)
        if value is None or isinstance(value, (int, float, str, range)):
            return repr(value)
        if is_dataclass(value):
            # Many fights share a foe, and many decks a card.
            if id(value) not in texts:
                read = [getattr(value, name) for name in _fields_read(value.__class__)]
                texts[id(value)] = _digest(text_of(read))
            return texts[id(value)]
        parts = map(text_of, value.items() if isinstance(value, Mapping) else value)
        return f"[{','.join(sorted(parts) if isinstance(value, Set) else parts)}]"

    return _digest(text_of([expedition, stages]))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@cache
def _fields_read(kind: Any) -> list[str]:
    return [field.name for field in fields(kind) if field.name not in ONLY_SHOWN]
