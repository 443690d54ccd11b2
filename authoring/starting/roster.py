"""A new stage's roster: an earlier stage's, made a little harder and paced for the starting map."""

import math
from typing import Any

from game.content.library import Content
from game.rules.expedition.run.expedition import FIRST_LEVEL, Expedition
from game.rules.expedition.run.roster import Tier
from game.rules.expedition.stage import SpotKind, Stage
from game.rules.magnets.board import MOST_ORBS

HEALTH_PERCENT = 110
"""Only health goes up: more force could turn a boss's quick blow into an unannounced heavy one."""

OPENING_FIGHTS, BUILD_UP_FIGHTS = 2, 3
"""As in the stage's template; the elite is one of the build-up's."""

OPENING_LEVELS, BUILD_UP_LEVELS = 1, 2


def roster_after(last: Stage, content: Content) -> dict[str, Any]:
    rules = content.expedition.rules
    roster, written = rules.rosters[last.roster], content.expedition.sources[last.roster].data
    # With all the orbs that the last stage gave, the party can match each of its wards at once.
    orbs = min(sum(roster.kit.party) + len(last.spots_of(SpotKind.ORB)), MOST_ORBS)
    # Never two equal halves, which could open the template's gate with no move.
    larger = orbs // 2 + 1
    highest = FIRST_LEVEL + len(rules.levels) - OPENING_LEVELS - BUILD_UP_LEVELS
    level = max(min(roster.kit.level, highest), FIRST_LEVEL)
    pools = {tier.value: _with_more_health(written[tier]) for tier in Tier}
    for tier, experience in _experience_by_tier(rules, level).items():
        pools[tier]["experience"] = experience
    return {
        "kit": {**written["kit"], "party": [larger, orbs - larger], "level": level},
        **pools,
        "coin": roster.coin,
        "battlefields": written.get("battlefields", []),
        "battlefieldPercent": roster.battlefield_percent,
    }


def _with_more_health(pool: dict[str, Any]) -> dict[str, Any]:
    return {**pool, "health": math.ceil(pool.get("health", 100) * HEALTH_PERCENT / 100)}


def _experience_by_tier(rules: Expedition, level: int) -> dict[Tier, int]:
    """The experience of one fight, so that each section brings the level-ups expected of it."""
    start, middle, end = (
        rules.experience_for(level + gained)
        for gained in (0, OPENING_LEVELS, OPENING_LEVELS + BUILD_UP_LEVELS)
    )
    opening = math.ceil((middle - start) / OPENING_FIGHTS)
    later = math.ceil((end - middle) / BUILD_UP_FIGHTS)
    return {Tier.OPENING: opening, Tier.BUILD_UP: later, Tier.ELITE: later}
