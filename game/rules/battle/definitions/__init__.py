"""One definition for each effect and status. Other modules ask `effect.type.definition`."""

# Importing these modules registers the definitions in them.
from game.rules.battle.definitions import (
    cards_and_energy,
    counters,
    health,
    regrouping,
    statuses,
    summoning,
    wards,
)
from game.rules.battle.definitions.base import EFFECTS
from game.rules.battle.effects import EffectType

__all__ = [
    "EFFECTS",
    "cards_and_energy",
    "counters",
    "health",
    "regrouping",
    "statuses",
    "summoning",
    "wards",
]

EFFECTS.check_complete(EffectType)
