"""What the learner chooses, and the generator turns into a puzzle."""

from dataclasses import dataclass

from game.rules.magnets.puzzle import Kind
from game.rules.magnets.ways import Pair


@dataclass(frozen=True)
class RescueSpec:
    kind: Kind
    level: int
    fact: Pair | None = None
    """None for a peek, for a door that all fit through, and for a share that is no double."""
