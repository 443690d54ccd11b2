"""Upgrades the JSON of an older save to the current format, one version at a time."""

from collections.abc import Callable
from typing import Any

from game.platform.keys import key_of

Json = dict[str, Any]


def _to_format_2(save: Json) -> None:
    # Format 1 stored key bindings as pyglet's numbers, which other platforms do not have.
    keys = save["preferences"]["keys"]
    keys.update({move: key_of(keysym).value for move, keysym in keys.items()})
    for profile in save["profiles"].values():
        profile["child"] = None
        # Format 1 recorded help by pair, and showed each pair as an addition.
        for entry in profile["playground"]["helped"]:
            pair = entry.pop("pair")
            entry["sum"] = {"form": "merge", "whole": sum(pair), "parts": pair, "before": []}


MIGRATIONS: tuple[Callable[[Json], None], ...] = (_to_format_2,)
"""In order: the first turns format 1 into format 2. Add to the end, and never change one."""

VERSION = 1 + len(MIGRATIONS)


def migrate(save: Json) -> None:
    """Changes the save in place. It must be of a version from 1 to `VERSION`."""
    for migration in MIGRATIONS[save["schemaVersion"] - 1 :]:
        migration(save)
    save["schemaVersion"] = VERSION
