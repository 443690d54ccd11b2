"""The choices of `authoring simulate`, in their own module so that `--help` loads no bots."""

from enum import StrEnum


class Policy(StrEnum):
    IDLE = "idle"
    RANDOM = "random"
    SENSIBLE = "sensible"


class Traits(StrEnum):
    NONE = "none"
    HALF = "half"
    """The cheaper half of all the ranks, in the order that a player would buy them."""
    ALL = "all"


class Drafting(StrEnum):
    """Which new cards a bot takes."""

    NONE = "none"
    RANDOM = "random"
    PLAN = "plan"
    """Those that do most for the party's plan, and none if the deck is better without."""


ALL_PARTIES = "all"
