"""Estimates how hard fights are from their numbers. `authoring simulate` measures it in play."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import mean

from authoring.checks.battle import intents_of, weight_of
from game.content.document import Document
from game.rules.battle.effects import AREAS, WHOLE_SIDES, Target
from game.rules.battle.encounter import Encounter, Wave
from game.rules.battle.settings import Settings
from game.rules.battle.sheets import Intent, Sheet
from game.rules.battle.targets import AMONG_FOES
from game.rules.expedition.run.roster import Roster, Tier

WARDED_HEALTH = 1.25
"""Health behind a ward counts for more, because the party has to regroup to match the ward."""

HARDER_THAN = {Tier.BUILD_UP: Tier.OPENING, Tier.ELITE: Tier.OPENING, Tier.BOSS: Tier.ELITE}
LEAST_WARNING = 2
"""Turns for which a heavy attack is on show before it lands."""


def difficulty_of(fight: Encounter) -> float:
    """Each wave's health times its harm in a turn, which is proportional to the health lost."""
    return sum(
        sum(each.sheet.hp * (WARDED_HEALTH if each.wards else 1) for each in wave)
        * sum(_harm_a_turn(each.sheet) for each in wave)
        for wave in fight.waves
    )


def check_difficulty(rosters: Sequence[Roster], sources: Mapping[str, Document]) -> None:
    """The rosters are in the order of their stages."""
    for roster in rosters:
        for tier, easier in HARDER_THAN.items():
            if _mean(roster, tier) <= _mean(roster, easier):
                _warn(sources[roster.id], roster, tier, f'"{easier}"', _mean(roster, easier))
    for before, roster in pairwise(rosters):
        for tier in Tier:
            if before is not roster and _mean(roster, tier) <= _mean(before, tier):
                sources[roster.id].rests_on((tier.value,), [sources[before.id].path])
                _warn(sources[roster.id], roster, tier, f"in {before.id}", _mean(before, tier))


def check_announced(roster: Roster, orbs: int, settings: Settings, source: Document) -> None:
    """Even enraged and hurried on by its side, a boss shows a heavy attack two turns ahead."""
    # The battle screen's threshold, for a friend with half the orbs of the smallest party.
    heavy = settings.heavy_percent / 100 * settings.orb_health * orbs / 2
    for index, fight in enumerate(roster.pools[Tier.BOSS].fights):
        for wave in fight.waves:
            for boss in (spawn.sheet for spawn in wave if spawn.sheet.is_boss):
                hurry = settings.rage_haste + _hurry_for(boss, wave, settings)
                for _, intent in intents_of(boss):
                    if _is_heavy(intent, heavy) and intent.cycle - hurry < LEAST_WARNING:
                        message = f'the heavy "{intent.id}" of {boss.id} can come with no warning'
                        advice = (
                            f"rage and its side's effects can take {hurry} off its cycle of "
                            f"{intent.cycle}, and {LEAST_WARNING} turns must be left"
                        )
                        source.error(("boss", "fights", index), "unannounced", message, advice)


def _mean(roster: Roster, tier: Tier) -> float:
    return mean(map(difficulty_of, roster.pools[tier].fights))


def _warn(source: Document, roster: Roster, tier: Tier, other: str, to_beat: float) -> None:
    message = f'"{tier}" is no harder than {other}: {_mean(roster, tier):.0f} against {to_beat:.0f}'
    advice = 'that is health times harm in a turn; raise "health" or "force", or add foes'
    source.report.warning(source.place_of_key((tier.value,)), "not-harder", message, advice)


def _harm_a_turn(sheet: Sheet) -> float:
    intents = [intent for _, intent in intents_of(sheet)]
    harm = sum(
        effect.total_value * weight_of(effect)
        for intent in intents
        for effect in intent.effects
        if effect.type.definition.harms and effect.target in AMONG_FOES
    )
    return harm / sum(intent.cycle for intent in intents)


def _is_heavy(intent: Intent, heavy: float) -> bool:
    blows = [
        effect
        for effect in intent.effects
        if effect.type.definition.is_blow and effect.target in AMONG_FOES
    ]
    hits_an_area = any(blow.target in AREAS or blow.target in WHOLE_SIDES for blow in blows)
    return hits_an_area or sum(blow.usual_value for blow in blows) >= heavy


def _hurry_for(boss: Sheet, wave: Wave, settings: Settings) -> int:
    """The most turns that one effect of its own or of a minion can take off its counter."""
    return max(
        (
            effect.type.definition.turns_saved(effect, settings)
            for spawn in wave
            for _, intent in intents_of(spawn.sheet)
            for effect in intent.effects
            if effect.target not in AMONG_FOES
            and (spawn.sheet is boss or effect.target is not Target.SELF)
        ),
        default=0,
    )
