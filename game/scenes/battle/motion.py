"""The curves by which a unit idles, coils, strikes, flinches, arrives and falls."""

import math
from operator import add
from typing import NamedTuple

from game.content.battle.foe_shows import Manner
from game.render.easing import arc, clamped, overshoot, smooth
from game.render.flat.warp import Warp

RECOVERY_SECONDS, FLINCH_SECONDS = 0.6, 0.5
RETURN_SECONDS = 0.3
DRAWN_BACK, DASH_FROM = 1.8, 0.65
"""A wind-up coils this much tighter, until this share of it has passed, and then dashes."""

TOPPLED_BY = 0.55
"""The share of a fall after which the foe lies still, and fades."""


class Motion(NamedTuple):
    """A change from standing still, facing right. Distances are shares of the unit's height."""

    forward: float = 0.0
    up: float = 0.0
    stretch: float = 0.0
    """Taller and thinner; squashed if negative."""
    lean: float = 0.0
    bend: float = 0.0
    wave: float = 0.0
    tilt: float = 0.0
    """In degrees, backwards."""
    growth: float = 0.0

    @property
    def warp(self) -> Warp:
        tall = 1 + self.stretch
        return Warp(tall**-0.75, tall, self.lean, self.bend, self.wave, self.tilt)

    def plus(self, other: "Motion") -> "Motion":
        return Motion._make(map(add, self, other))

    def times(self, share: float) -> "Motion":
        return Motion._make([part * share for part in self])


STILL = Motion()


class MannerLook(NamedTuple):
    period: float
    """The seconds of one idle loop."""
    coiled: Motion
    striking: Motion
    """At the moment that the blow lands."""
    leap: float
    """The height of its dash."""
    wobble: float
    """How fast it springs back into shape, in radians a second."""
    weight: float = 1.0
    """Divides how far a blow moves it."""


MANNER_LOOKS = {
    Manner.HOPPING: MannerLook(
        1.25,
        Motion(-0.04, stretch=-0.17, lean=-0.07),
        Motion(0.42, 0.02, -0.14, lean=0.16, tilt=-6),
        leap=0.3,
        wobble=26,
    ),
    Manner.FLOATING: MannerLook(
        2.6,
        Motion(-0.06, 0.05, -0.08, bend=-0.08, tilt=7),
        Motion(0.46, 0.02, 0.1, lean=0.2, bend=-0.08, tilt=-20),
        leap=-0.08,
        wobble=14,
        weight=0.8,
    ),
    Manner.HEAVY: MannerLook(
        3.0,
        Motion(-0.02, 0.02, 0.05, lean=-0.06, tilt=6),
        Motion(0.26, 0.0, -0.2, lean=0.1, bend=0.08, tilt=-3),
        leap=0.16,
        wobble=30,
        weight=1.7,
    ),
    Manner.SLITHERING: MannerLook(
        2.2,
        Motion(-0.02, stretch=-0.11, bend=-0.13, wave=0.04),
        Motion(0.2, 0.0, 0.04, lean=0.12, bend=0.4, wave=-0.03),
        leap=0.0,
        wobble=17,
    ),
    Manner.PROWLING: MannerLook(
        2.0,
        Motion(-0.07, stretch=-0.13, lean=-0.09),
        Motion(0.44, 0.03, -0.12, lean=0.2, bend=0.1, tilt=-5),
        leap=0.12,
        wobble=21,
    ),
    Manner.SWAYING: MannerLook(
        2.4,
        Motion(0.0, stretch=-0.05, bend=-0.2),
        Motion(0.16, 0.0, -0.08, lean=0.06, bend=0.44, tilt=-5),
        leap=0.04,
        wobble=19,
    ),
}
CASTING = Motion(up=0.12, stretch=0.18)
"""At the moment of an action that is no blow."""

STRUCK = Motion(-0.12, 0.0, -0.12, lean=-0.05, bend=-0.17, tilt=4)
TOPPLED = Motion(0.08, 0.2, -0.08, tilt=78, growth=-0.25)


def idling(manner: Manner, seconds: float) -> Motion:
    loops = seconds / MANNER_LOOKS[manner].period
    angle = loops * math.tau
    sway = math.sin(angle)
    match manner:
        case Manner.HOPPING:
            share = loops % 1
            air = arc((share - 0.22) / 0.34)
            crouch = arc(share / 0.24) + 0.8 * arc((share - 0.54) / 0.22)
            return Motion(0.0, 0.055 * air, 0.04 * air - 0.06 * crouch)
        case Manner.FLOATING:
            return Motion(0.0, 0.04 + 0.03 * sway, 0.015 * sway, tilt=2.5 * math.cos(angle))
        case Manner.HEAVY:
            return Motion(stretch=0.022 * sway, tilt=0.9 * math.sin(angle / 2))
        case Manner.SLITHERING:
            return Motion(bend=0.045 * math.cos(angle), wave=0.022 * sway)
        case Manner.PROWLING:
            return Motion(stretch=0.018 * math.cos(2 * angle), lean=0.035 * sway)
        case Manner.SWAYING:
            return Motion(lean=-0.02 * math.cos(angle), bend=0.07 * sway)


def coiling(look: MannerLook, coil: float, seconds: float) -> Motion:
    """It quivers, more as the coil tightens."""
    forward, *rest = look.coiled if coil == 1 else look.coiled.times(coil)
    return Motion(forward + 0.007 * coil * coil * math.sin(seconds * 42), *rest)


def winding_up(look: MannerLook, coil: float, share: float, *, strikes: bool) -> Motion:
    """From its present coil, so that it ends where `recovering` begins."""
    drawn = look.coiled.times(coil + (DRAWN_BACK - coil) * smooth(share / DASH_FROM))
    dash = clamped((share - DASH_FROM) / (1 - DASH_FROM))
    leap = Motion(up=look.leap, stretch=abs(look.leap) * 0.7).times(arc(dash) * strikes)
    return (
        drawn.times(1 - dash).plus((look.striking if strikes else CASTING).times(dash)).plus(leap)
    )


def recovering(look: MannerLook, seconds: float, *, strikes: bool) -> Motion:
    """Its feet slide home, while its body swings past upright and settles."""
    peak, away = look.striking if strikes else CASTING, 1 - smooth(seconds / RETURN_SECONDS)
    shape = peak.times(spring(seconds, RECOVERY_SECONDS, look.wobble))
    return Motion(peak.forward * away, peak.up * away, *shape[2:])


def flinching(look: MannerLook, seconds: float, recoil: float) -> Motion:
    return STRUCK.times(recoil / look.weight * spring(seconds, FLINCH_SECONDS, look.wobble))


def arriving(share: float) -> Motion:
    return Motion(stretch=0.25 * spring(share, 1, 9), growth=overshoot(share) - 1)


def falling(share: float) -> Motion:
    """It is thrown up, lands on its back, and shrinks away."""
    over, gone = share / TOPPLED_BY, smooth((share - TOPPLED_BY) / (1 - TOPPLED_BY))
    flight = Motion(up=0.16 * arc(over), bend=0.22 * arc(over), growth=-0.3 * gone)
    return TOPPLED.times(smooth(over)).plus(flight)


def spring(seconds: float, lasts: float, wobble: float) -> float:
    """From 1, swinging either side of 0, to rest."""
    return clamped(1 - seconds / lasts) ** 2 * math.cos(seconds * wobble)
