"""Each kind's levels, the facts that they hold, and when the kind opens."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from game.rules.magnets.board import MOST_ORBS
from game.rules.magnets.objectives.rescue import Support
from game.rules.magnets.objectives.rescue_kinds import BOAT_SIZES
from game.rules.magnets.objectives.share import double_in
from game.rules.magnets.puzzle import Kind
from game.rules.magnets.ways import Pair, Tool, pairs_making
from game.rules.rescues.spec import RescueSpec

KIND_BY_STICKER = {Tool.MERGE: Kind.BRIDGE, Tool.SPLIT: Kind.DOOR}
"""The kind in which the child makes that very move."""


@dataclass(frozen=True)
class RescueLevel:
    wholes: range
    """The gap, the seats, the heavier side, the hidden friend or the total, by kind."""
    support: Support
    plates: int = 2
    leaves_some_over: bool = True

    @property
    def totals_to_share(self) -> list[int]:
        totals = (total for total in self.wholes if total >= self.plates)
        return [total for total in totals if self.leaves_some_over or total % self.plates == 0]


@dataclass(frozen=True)
class KindLevels:
    opens_after: int
    needs: tuple[Kind, ...]
    levels: tuple[RescueLevel, ...]


@dataclass(frozen=True)
class RescueLevels:
    by_kind: Mapping[Kind, KindLevels]

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """In the order that they are taught."""
        return tuple(self.by_kind)

    def opens_after(self, kind: Kind) -> int:
        """The number of the puzzle that must be solved first."""
        return self.by_kind[kind].opens_after

    def needs(self, kind: Kind) -> tuple[Kind, ...]:
        return self.by_kind[kind].needs

    def levels_of(self, kind: Kind) -> range:
        return range(1, len(self.by_kind[kind].levels) + 1)

    def level(self, kind: Kind, level: int) -> RescueLevel:
        if level not in self.levels_of(kind):
            raise ValueError(f"{kind} has levels 1 to {self.levels_of(kind)[-1]}, not {level}")
        return self.by_kind[kind].levels[level - 1]

    def support_of(self, kind: Kind, level: int) -> Support:
        return self.level(kind, level).support

    def facts_of(self, kind: Kind, level: int) -> tuple[Pair, ...]:
        return tuple(filter(None, facts_at(kind, self.level(kind, level))))

    def specs_of(self, kind: Kind, level: int) -> tuple[RescueSpec, ...]:
        """One for each fact, and one more if the level has rescues with no fact."""
        facts = facts_at(kind, self.level(kind, level))
        return tuple(RescueSpec(kind, level, fact) for fact in facts)

    def spec_for(self, pair: Pair, tool: Tool) -> RescueSpec:
        """The easiest rescue that earns this sticker of the number book."""
        kind = KIND_BY_STICKER[tool]
        levels = self.levels_of(kind)
        level = next((level for level in levels if pair in self.facts_of(kind, level)), levels[0])
        return RescueSpec(kind, level, pair)


@cache
def facts_at(kind: Kind, level: RescueLevel) -> tuple[Pair | None, ...]:
    """None stands for the rescues that have no fact."""
    if kind is Kind.PEEK:
        return (None,)
    if kind is Kind.SHARE:
        return tuple(dict.fromkeys(double_in(each, level.plates) for each in level.totals_to_share))
    wholes = (whole for whole in level.wholes if kind is not Kind.FERRY or whole in BOAT_SIZES)
    pairs = [pair for whole in wholes for pair in pairs_making(whole) if pair.larger <= MOST_ORBS]
    return (*pairs, None) if kind is Kind.DOOR else tuple(pairs)
