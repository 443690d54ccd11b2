"""Spares a slow check the inputs that it has passed, in this run or in an earlier one."""

import os
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import cache, lru_cache
from typing import TypeVar

from authoring.disk_cache import digest_of_sources, key_from, trim
from game.platform.desktop.cache_folder import cache_folder, write_whole

Fault = TypeVar("Fault")


def fault_unless_passed(
    name: str, inputs: Iterable[Hashable], check: Callable[[], Fault | None]
) -> Fault | None:
    """What `check` finds. If that is nothing, an empty file in the cache folder records it.

    The `repr` of the `inputs` must show all that the check reads.
    """
    record = cache_folder() / "passed" / key_from(name, _source_digest(), *map(_digest_of, inputs))
    if os.path.exists(record):  # noqa: PTH110 - Path.exists raises if the folder may not be read.
        return None
    if not (fault := check()):
        with suppress(OSError):
            write_whole(record, b"")
            trim(record.parent)
    return fault


@lru_cache(4096, typed=True)
def _digest_of(value: Hashable) -> str:
    """Many checks share an input whose `repr` is long, such as the heroes or a prop."""
    return key_from(repr(value))


@cache
def _source_digest() -> str:
    return digest_of_sources("game/**/*.py", "authoring/**/*.py")
