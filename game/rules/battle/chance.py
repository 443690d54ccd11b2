"""A seeded random generator whose state is one number, so a copied battle rolls the same."""

from dataclasses import dataclass
from typing import TypeVar

Item = TypeVar("Item")

# Knuth's 64-bit linear congruential generator. Only its high bits are good, so only they are used.
MULTIPLIER = 6364136223846793005
INCREMENT = 1442695040888963407
MASK = 2**64 - 1
FINE_STEPS = 1000


@dataclass(slots=True)
class Chance:
    state: int

    @classmethod
    def seeded(cls, seed: int) -> "Chance":
        """The seed is hashed, so that neighbouring seeds do not give related shuffles."""
        for _ in range(3):
            seed = (seed * MULTIPLIER + INCREMENT) & MASK
            seed ^= seed >> 32
        return cls(seed)

    def below(self, limit: int) -> int:
        self.state = state = (self.state * MULTIPLIER + INCREMENT) & MASK
        return (state * limit) >> 64

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self.below(FINE_STEPS + 1) / FINE_STEPS

    def shuffle(self, things: list[Item]) -> None:
        for last in range(len(things) - 1, 0, -1):
            other = self.below(last + 1)
            things[last], things[other] = things[other], things[last]
