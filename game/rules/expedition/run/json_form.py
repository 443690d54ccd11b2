"""Converts typed plain values to JSON data and back, guided by their annotations.

A dataclass or a named tuple is an object with a key for each field. An enum member is its name. A
member of a union of classes is an object with one key, the name of its class.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Union, cast, get_args, get_origin, get_type_hints


def to_json(value: Any, kind: Any) -> Any:
    return _writer_of(kind)(value)


@cache
def _writer_of(kind: Any) -> Callable[[Any], Any]:
    """Reading annotations is most of the work, and a battle is written after every action."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        if only := _optional_type(kind):
            write = _writer_of(only)
            return lambda value: None if value is None else write(value)
        return lambda value: {type(value).__name__: to_json(value, type(value))}
    if origin is tuple:
        write = _writer_of(arguments[0])
        return lambda values: list(map(write, values))
    if origin is Mapping:
        write = _writer_of(arguments[1])
        return lambda values: {key: write(each) for key, each in values.items()}
    if kind in (bool, int, float, str):
        return cast(Callable[[Any], Any], kind)
    if issubclass(kind, Enum):
        return attrgetter("name")
    writers = [(name, _writer_of(each)) for name, each in field_types(kind).items()]
    return lambda value: {name: write(getattr(value, name)) for name, write in writers}


def from_json(data: Any, kind: Any, path: str) -> Any:
    """Raises a `ValueError` with the path of the first value that does not fit its type."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        if only := _optional_type(kind):
            return None if data is None else from_json(data, only, path)
        classes = {each.__name__: each for each in arguments}
        is_tagged = isinstance(data, dict) and len(data) == 1 and data.keys() <= classes.keys()
        _require(is_tagged, path, f"an object whose only key is one of {', '.join(classes)}")
        ((name, body),) = data.items()
        return from_json(body, classes[name], f"{path}.{name}")
    if origin is tuple:
        _require(isinstance(data, list), path, "a list")
        return tuple(from_json(each, arguments[0], f"{path}[{at}]") for at, each in enumerate(data))
    if origin is Mapping:
        _require(isinstance(data, dict), path, "an object")
        return {key: from_json(each, arguments[1], f"{path}.{key}") for key, each in data.items()}
    if kind in (bool, int, float, str):
        _require(type(data) is kind or (kind, type(data)) == (float, int), path, kind.__name__)
        return kind(data)
    if issubclass(kind, Enum):
        names = list(kind.__members__)
        _require(data in names, path, f"one of {', '.join(names)}")
        return kind[data]
    types = field_types(kind)
    _require(isinstance(data, dict), path, "an object")
    if wrong := sorted(data.keys() ^ types.keys()):
        raise ValueError(f"{path}.{wrong[0]} is {'missing' if wrong[0] in types else 'unknown'}")
    return kind(**{name: from_json(data[name], types[name], f"{path}.{name}") for name in types})


@cache
def field_types(kind: Any) -> dict[str, Any]:
    """The type of each field of a dataclass or a named tuple."""
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
    hints = get_type_hints(kind)
    return {name: hints[name] for name in names}


def _optional_type(union: Any) -> Any:
    """`X` for `X | None`, and None for any other union."""
    first, *others = get_args(union)
    return first if others == [NoneType] else None


def _require(holds: bool, path: str, expected: str) -> None:
    if not holds:
        raise ValueError(f"{path} must be {expected}")
