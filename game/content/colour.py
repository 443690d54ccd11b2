"""Colours, as designers write them: `#ff8800`."""

from __future__ import annotations

from typing import NamedTuple


class Colour(NamedTuple):
    red: int
    green: int
    blue: int

    @classmethod
    def of(cls, code: str) -> Colour:
        return cls(*bytes.fromhex(code.removeprefix("#")))

    def towards(self, other: Colour, share: float) -> Colour:
        red, green, blue = self
        return Colour(
            round(red + (other.red - red) * share),
            round(green + (other.green - green) * share),
            round(blue + (other.blue - blue) * share),
        )

    @property
    def shares(self) -> tuple[float, float, float]:
        """Each from 0 to 1, for shaders."""
        return self.red / 255, self.green / 255, self.blue / 255


WHITE = Colour(255, 255, 255)
