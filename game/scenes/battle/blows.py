"""How large a show a hit makes. It depends on the damage alone, so more is never plainer."""

from typing import NamedTuple

from game.content.colour import WHITE, Colour
from game.render.battle.night import LANTERN

FLAME = Colour.of("#ff9a3d")


class BlowLook(NamedTuple):
    least: int
    """The damage from which it applies."""
    lettering: float
    colour: Colour
    seconds: float
    """How long the number stays."""
    burst: float
    sparkles: int
    shake: float
    recoil: float
    """How hard its victim flinches."""
    stop: float
    """The seconds for which the units and the sand stand still."""
    ring: float


BLOW_LOOKS = (
    BlowLook(0, 34, WHITE, 1.0, 80, 0, 0.0, 0.7, 0.0, 0),
    BlowLook(8, 42, WHITE, 1.0, 115, 0, 0.0, 1.0, 0.0, 0),
    BlowLook(16, 52, LANTERN, 1.1, 160, 3, 0.6, 1.3, 0.05, 0),
    BlowLook(40, 66, LANTERN, 1.25, 220, 6, 1.2, 1.7, 0.12, 300),
    BlowLook(90, 84, FLAME, 1.5, 300, 10, 2.0, 2.1, 0.22, 480),
)


def look_of(damage: int) -> BlowLook:
    return next(look for look in reversed(BLOW_LOOKS) if damage >= look.least)
