"""The book of spirits: every foe that a run can meet, under the first stage that has it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from game.rules.battle.encounter import Spawn
from game.rules.battle.sheets import Sheet
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.roster import Roster, Tier
from game.rules.expedition.run.village import Records
from game.rules.expedition.stage import Stage


@dataclass(frozen=True)
class SpiritEntry:
    sheet: Sheet
    """As strong as in the first fight that has it, before any moon's hardships."""
    given_wards: tuple[int, ...] = ()
    """Those that some fight gives it, in place of its own."""
    always_given: bool = False
    summoner: Sheet | None = None
    """For a foe that no roster names. The records do not count such a foe."""

    def is_known(self, records: Records) -> bool:
        """A summoned foe is known with its summoner, whose rules name it."""
        return (self.summoner or self.sheet).id in records.spirits


@dataclass(frozen=True)
class SpiritChapter:
    stage: Stage
    entries: tuple[SpiritEntry, ...]


def book_of_spirits(expedition: Expedition, stages: Sequence[Stage]) -> tuple[SpiritChapter, ...]:
    """A stage that has no new foe has no chapter."""
    spawns: dict[str, list[Spawn]] = defaultdict(list)
    newcomers: list[list[Sheet]] = []
    for stage in stages:
        newcomers.append([])
        for spawn in _spawns_of(expedition.rosters[stage.roster]):
            if spawn.sheet.id not in spawns:
                newcomers[-1].append(spawn.sheet)
            spawns[spawn.sheet.id].append(spawn)
    listed, chapters = set(spawns), []
    for stage, foes in zip(stages, newcomers, strict=True):
        entries = []
        for foe in foes:
            wards = {spawn.ward for spawn in spawns[foe.id]}
            entries.append(SpiritEntry(foe, tuple(sorted(filter(None, wards))), None not in wards))
            for summoned in _summoned(foe.summons, listed):
                entries.append(SpiritEntry(summoned, summoner=foe))
        if entries:
            chapters.append(SpiritChapter(stage, tuple(entries)))
    return tuple(chapters)


def _spawns_of(roster: Roster) -> Iterator[Spawn]:
    for tier in Tier:
        for fight in roster.pools[tier].fights:
            for wave in fight.waves:
                yield from wave


def _summoned(foes: Iterable[Sheet], listed: set[str]) -> Iterator[Sheet]:
    """Those not yet listed, and those that they summon. It adds each to `listed`."""
    for foe in foes:
        if foe.id not in listed:
            listed.add(foe.id)
            yield foe
            yield from _summoned(foe.summons, listed)
