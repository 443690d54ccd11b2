"""One definition for each effect and status. Other modules ask `effect.type.definition`."""

# Importing these modules registers the definitions in them.
from game.rules.battle.definitions import (
    counters,
    drawing,
    energy,
    health,
    regrouping,
    statuses,
    summoning,
    wards,
)
from game.rules.battle.definitions.base import DEFINITIONS, check_all_defined

__all__ = [
    "DEFINITIONS",
    "counters",
    "drawing",
    "energy",
    "health",
    "regrouping",
    "statuses",
    "summoning",
    "wards",
]

check_all_defined(DEFINITIONS)
