"""Parses the JSON of a save. Each function raises a `ValueError` for text that it refuses."""

import functools
import json
import re
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from game.content.reading import DEEPEST, number_of

NOT_A_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', re.DOTALL)
LARGEST_NUMBER = 2**64
DEPTH_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


def parsed(text: str | bytes) -> Any:
    return json.loads(text, parse_constant=_not_a_number, parse_float=number_of)


def parsed_warily(raw: bytes) -> Any:
    """Refuses numbers that no float can hold, and nesting that would stop a browser's Python."""
    brackets = NOT_A_BRACKET.sub("", raw.decode(json.detect_encoding(raw)))
    if any(depth > DEEPEST for depth in accumulate(map(DEPTH_STEPS.__getitem__, brackets))):
        raise ValueError("nested too deeply")

    def bounded(parse: Callable[[str], float], literal: str) -> float:
        return number if abs(number := parse(literal)) < LARGEST_NUMBER else _not_a_number(literal)

    as_int, as_float = (functools.partial(bounded, parse) for parse in (int, number_of))
    return json.loads(raw, parse_constant=_not_a_number, parse_int=as_int, parse_float=as_float)


def _not_a_number(literal: str) -> float:
    raise ValueError(literal)
