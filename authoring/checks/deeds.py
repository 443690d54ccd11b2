"""Warns of a deed that no play can do, so that what waits for it never opens."""

from collections.abc import Mapping

from game.content.library import Content, PartialContent
from game.rules.expedition.run.deeds import Deed, DeedKind
from game.rules.expedition.run.expedition import FIRST_LEVEL
from game.rules.expedition.run.starting_party import StartingParty
from game.rules.expedition.stage import SpotKind
from game.rules.pack_ids import BASE

Limits = Mapping[DeedKind, tuple[int, str]]
"""The highest that a record can be, and what that is the number of."""

OF_THE_BASE = (DeedKind.CLEARS, DeedKind.FARTHEST_STAGE, DeedKind.MOON)
"""The records that only the base's stages raise."""


def check_deeds(content: PartialContent) -> None:
    """Only in content with no error, since a file that is broken counts for nothing."""
    if not (isinstance(content, Content) and content.expedition.written):
        return
    limits, parties = _limits_of(content), content.expedition.rules.parties
    opening = _parties_that_open(parties, limits)
    for deed, source, at in content.expedition.written.deeds:
        if at[0] == "endings" and source.pack_at(at) and deed.kind in OF_THE_BASE:
            message = f'a pack\'s run adds nothing to "{deed.kind}", so no win brings this ending'
            advice = 'leave out "opens", and each win over the pack\'s last boss brings it'
            source.warning(at, "impossible-deed", message, advice)
        elif fault := _fault_of(deed, limits, opening):
            source.warning(at, "impossible-deed", *fault)


def _limits_of(content: Content) -> Limits:
    rules, stages = content.expedition.rules, content.stage_files
    sections = (section for file in stages for section in file.sections.values())
    has_spot = any(spot.kind is SpotKind.TALE for each in sections for spot in each.map.spots)
    tales = list(rules.tales.values()) if has_spot else []
    pools = (pool for file in stages for pool in rules.rosters[file.stage.roster].pools.values())
    waves = (wave for pool in pools for fight in pool.fights for wave in fight.waves)
    foes = {spawn.sheet.id for wave in waves for spawn in wave}
    limits = {
        DeedKind.FARTHEST_STAGE: (len(content.stages_of(BASE)), "stages"),
        DeedKind.HIGHEST_LEVEL: (FIRST_LEVEL + len(rules.levels), "levels"),
        DeedKind.MOON: (len(rules.moons), "moons"),
        DeedKind.SPIRITS: (len(foes), "foes in the stages' rosters"),
        DeedKind.TALES: (len(tales), "tales that a stage can tell"),
    }
    if not any(tale.riddle for tale in tales):
        limits[DeedKind.RIDDLES] = 0, "riddles that a stage can ask"
    return limits


def _parties_that_open(parties: Mapping[str, StartingParty], limits: Limits) -> set[str]:
    opening: set[str] = set()
    for _ in parties:
        opening |= {
            party.id
            for party in parties.values()
            if not (party.deed and _fault_of(party.deed, limits, opening))
        }
    return opening


def _fault_of(deed: Deed, limits: Limits, opening: set[str]) -> tuple[str, str] | None:
    """The message and the advice."""
    if deed.party and deed.party not in opening:
        message = f"this needs wins by the party {deed.party}, which never opens"
        return message, "name a party that can be opened without it, or another record"
    most, things = limits.get(deed.kind, (deed.at_least, ""))
    if deed.at_least <= most:
        return None
    message = f'"{deed.kind}" never reaches {deed.at_least}: the number of {things} is {most}'
    return message, f'lower "atLeast" to {most} or less' if most else "choose another record"
