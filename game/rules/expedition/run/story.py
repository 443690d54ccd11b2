"""Which line a villager says next, and which ending a win brings. No rule of a run reads this."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.rules.battle.sheets import Name
from game.rules.expedition.run.deeds import Deed, DeedKind
from game.rules.expedition.run.village import Records, Village
from game.rules.expedition.stage import Stage
from game.rules.pack_ids import BASE, pack_of

MOST_NEWS = 2
"""Of one villager's unheard lines, only the latest so many are news."""

SECOND_WIN = Deed(DeedKind.CLEARS, 2)
"""The first that brings the ending with no deed."""


@dataclass(frozen=True)
class VillagerLine:
    id: str
    deed: Deed | None = None
    text: Name = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True)
class Villager:
    id: str
    art: str
    lines: tuple[VillagerLine, ...]
    name: Name = field(default_factory=dict, compare=False, repr=False)

    def open_lines(self, records: Records) -> tuple[VillagerLine, ...]:
        return tuple(line for line in self.lines if not line.deed or line.deed.is_done(records))

    def news(self, village: Village) -> tuple[VillagerLine, ...]:
        """The lines to say next. The villager's first line is never passed over."""
        unheard = [it for it in self.open_lines(village.records) if it.id not in village.heard]
        return tuple(it for it in unheard if it is self.lines[0] or it in unheard[-MOST_NEWS:])

    def after_saying(self, line: VillagerLine, village: Village) -> Village:
        """The open lines before it count as heard too, so that they are never news."""
        lines = self.open_lines(village.records)
        said = (each.id for each in lines[: lines.index(line) + 1])
        return replace(village, heard=tuple(dict.fromkeys((*village.heard, *said))))


@dataclass(frozen=True)
class StoryPage:
    text: Name = field(hash=False)
    art: tuple[str, ...] = ()
    shows_boss: bool = False
    is_dawn: bool = False


@dataclass(frozen=True)
class StoryEnding:
    name: Name = field(hash=False)
    pages: tuple[StoryPage, ...]
    deed: Deed | None = None
    """None for the ending of any other win."""
    pack: str = BASE
    """Whose stages it ends."""

    def needed_to_read(self, records: Records, stages: Sequence[Stage]) -> Deed | Stage | None:
        """The deed still to do, or the stage still to beat, before the journal shows it."""
        deed = self.deed
        if self.pack != BASE:
            # A pack's wins are not among the records' `clears`.
            *_, last = (stage for stage in stages if pack_of(stage.id) == self.pack)
            if not records.bosses.get(last.id):
                return last
        elif deed is None:
            deed = SECOND_WIN
        return deed if deed and not deed.is_done(records) else None


@dataclass(frozen=True)
class Story:
    villagers: tuple[Villager, ...] = ()
    endings: tuple[StoryEnding, ...] = ()

    def endings_of(self, pack: str) -> tuple[StoryEnding, ...]:
        return tuple(ending for ending in self.endings if ending.pack == pack)

    def endings_of_win(
        self, before: Records, after: Records, pack: str = BASE
    ) -> tuple[StoryEnding, ...]:
        """Those whose deeds the run has done, or else the first that has no deed."""
        endings = self.endings_of(pack)
        earned = tuple(
            ending
            for ending in endings
            if ending.deed and ending.deed.is_done(after) and not ending.deed.is_done(before)
        )
        return earned or tuple(ending for ending in endings if not ending.deed)[:1]
