"""Everything that moves by itself repeats on one beat, and is a pure function of the tick.

A player learns one rhythm, and a search sees every position within one `CYCLE`.
"""

from game.rules.expedition.terrain import Tile

TICKS_A_SECOND = 60
TICK = 1 / TICKS_A_SECOND
BEAT = 4 * TICKS_A_SECOND
CYCLE = 2 * BEAT
"""After this many ticks, everything in a stage repeats."""

BLINK_OVERLAP = 36
"""Ticks for which both kinds of blinking ledge are there, twice a beat."""
BLINK_STAY = BEAT // 2 + BLINK_OVERLAP

GUST_TICKS = 150
GUST_SWELL = 15
"""Ticks that a gust takes to rise, and again to die down."""

REST_SHARE = 0.08
"""The share of each crossing spent at rest at either end, to give time to step on or off."""


def blink_left(tile: Tile, tick: int) -> int:
    """Ticks until this blinking ledge goes; 0 while it is gone."""
    since_it_came = (tick if tile is Tile.FIRST_BLINK else tick + BEAT // 2) % BEAT
    return max(BLINK_STAY - since_it_came, 0)


def gust(tick: int) -> float:
    """How hard every wind blows, from 0 to 1."""
    phase = tick % BEAT
    return max(min(phase / GUST_SWELL, (GUST_TICKS - phase) / GUST_SWELL, 1.0), 0.0)


def to_and_fro(tick: float, period: int) -> float:
    """From 0 to 1 and back in each period, easing into a short rest at each end."""
    crossed = 1 - abs(2 * (tick % period) / period - 1)
    share = min(max((crossed - REST_SHARE) / (1 - 2 * REST_SHARE), 0.0), 1.0)
    return share * share * (3 - 2 * share)
