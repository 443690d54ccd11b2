"""What lasts from run to run, and what one run adds to it. Content is named by id only."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from game.rules.battle.amounts import raised
from game.rules.battle.encounter import Encounter
from game.rules.expedition.run.history import RUNS_REMEMBERED, PastRun
from game.rules.expedition.run.perks import Perk, Perks
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.stage import Stage
from game.rules.pack_ids import pack_of

FIRST_STAGE = 1


@dataclass(frozen=True)
class Records:
    runs: int = 0
    clears: int = 0
    """Wins over the last boss. As in `farthest_stage` and `moon`, no pack's stage counts."""
    fights_won: int = 0
    farthest_stage: int = 0
    """The stage's number."""
    highest_level: int = 0
    bosses: Mapping[str, int] = field(default_factory=dict)
    """Wins over each stage's boss, by the stage's id."""
    party_bosses: Mapping[str, int] = field(default_factory=dict)
    """Wins over any boss, by the party's id."""
    moon: int = 0
    """The highest under which one run has beaten every boss."""
    spirits: Mapping[str, int] = field(default_factory=dict)
    """For each foe that has been met, the fights won against it."""
    tales: tuple[str, ...] = ()
    riddles: int = 0
    """Those answered rightly."""


@dataclass(frozen=True)
class Earnings:
    """What a run has achieved so far."""

    level: int
    """The highest whose level-up has been offered. The party's experience may be ahead of it."""
    coins: int = 0
    hundredths: int = 0
    """Fractions of a coin, so that a small bonus on small coins adds up."""
    fights_won: int = 0
    beaten: tuple[str, ...] = ()
    """The ids of the stages whose bosses were beaten."""
    unlocked: tuple[str, ...] = ()
    cleared: bool = False
    """Whether the last boss was beaten."""
    homeward: bool = False
    """Whether the party has turned for home, so that nothing more can be lost."""
    item: str | None = None
    """The id of the item chosen to take home."""
    spirits: Mapping[str, int] = field(default_factory=dict, hash=False)
    """For each foe that has been met, the fights won against it."""
    tales: tuple[str, ...] = ()
    riddles: int = 0
    lost_to: str | None = None

    @property
    def coins_kept(self) -> int:
        return self.coins if self.homeward else self.coins // 2

    def with_coins(self, coins: int, bonus_percent: int) -> Earnings:
        gained, hundredths = divmod(self.hundredths + raised(coins * 100, bonus_percent), 100)
        return replace(self, coins=self.coins + gained, hundredths=hundredths)

    def with_spirits(self, fight: Encounter, wins: int) -> Earnings:
        foes = (spawn.sheet.id for wave in fight.waves for spawn in wave)
        return replace(self, spirits=_added(self.spirits, dict.fromkeys(foes, wins)))

    def with_boss_beaten(self, stage: Stage, ahead: Stage | None) -> Earnings:
        beaten = (*self.beaten, stage.id)
        if ahead:
            return replace(self, beaten=beaten, unlocked=(*self.unlocked, ahead.id))
        return replace(self, beaten=beaten, cleared=True, homeward=True)


@dataclass(frozen=True)
class Village:
    """An id that the content no longer has stays in the save and has no effect."""

    coins: int = 0
    traits: Mapping[str, int] = field(default_factory=dict)
    """The rank of each trait that has one."""
    unlocked: tuple[str, ...] = ()
    """The ids of the stages after the first that a run can start at."""
    equipped: str | None = None
    """The item that the next run starts with."""
    records: Records = field(default_factory=Records)
    party: str | None = None
    """The starting party that was chosen last."""
    moon: int = 1
    """The one that was chosen last."""
    history: tuple[PastRun, ...] = ()
    """The latest runs, newest first."""
    heard: tuple[str, ...] = ()
    """The villagers' lines that have been said."""

    def is_open(self, stage: Stage) -> bool:
        """Bosses beaten count too, as a stage may be added after the one before it was won."""
        beaten = sum(pack_of(id_) == pack_of(stage.id) for id_ in self.records.bosses)
        return stage.id in self.unlocked or stage.number <= FIRST_STAGE + beaten

    def rank_of(self, trait: Perk) -> int:
        return min(self.traits.get(trait.id, 0), trait.ranks)

    def ranks_among(self, traits: Iterable[Perk]) -> Perks:
        return {trait: rank for trait in traits if (rank := self.rank_of(trait))}

    def price_of(self, trait: Perk) -> int | None:
        """The price of its next rank, or None at its top rank."""
        rank = self.rank_of(trait)
        return trait.prices[rank] if rank < trait.ranks else None

    def affordable(self, traits: Iterable[Perk]) -> tuple[Perk, ...]:
        return tuple(trait for trait in traits if isinstance(self.buy(trait), Village))

    def buy(self, trait: Perk) -> Village | Refusal:
        price = self.price_of(trait)
        if price is None:
            return Refusal.TOP_RANK
        if price > self.coins:
            return Refusal.TOO_DEAR
        return self._with_rank(trait, self.rank_of(trait) + 1, self.coins - price)

    def give_back(self, trait: Perk) -> Village | Refusal:
        """Refunds its highest rank in full. That is how traits are reassigned."""
        rank = self.rank_of(trait)
        if not rank:
            return Refusal.NOT_OWNED
        return self._with_rank(trait, rank - 1, self.coins + trait.prices[rank - 1])

    def after_run(self, earnings: Earnings, stage: Stage) -> Village:
        """The village once a run that left it has ended in `stage`."""
        before, is_of_base = self.records, not pack_of(stage.id)
        return replace(
            self,
            coins=self.coins + earnings.coins_kept,
            unlocked=tuple(dict.fromkeys((*self.unlocked, *earnings.unlocked))),
            equipped=earnings.item,
            records=replace(
                before,
                runs=before.runs + 1,
                clears=before.clears + (earnings.cleared and is_of_base),
                fights_won=before.fights_won + earnings.fights_won,
                farthest_stage=max(before.farthest_stage, stage.number if is_of_base else 0),
                highest_level=max(before.highest_level, earnings.level),
                bosses=_added(before.bosses, Counter(earnings.beaten)),
                spirits=_added(before.spirits, earnings.spirits),
                tales=tuple(dict.fromkeys((*before.tales, *earnings.tales))),
                riddles=before.riddles + earnings.riddles,
            ),
        )

    def remembering(self, run: PastRun, beat_every_boss: bool) -> Village:
        """With that run in its history, and in the records of its party and its moon."""
        wins = {run.party: run.bosses} if run.party and run.bosses else {}
        records = replace(
            self.records,
            party_bosses=_added(self.records.party_bosses, wins),
            moon=max(self.records.moon, run.moon * beat_every_boss),
        )
        return replace(self, records=records, history=(run, *self.history)[:RUNS_REMEMBERED])

    def _with_rank(self, trait: Perk, rank: int, coins: int) -> Village:
        ranks = {**self.traits, trait.id: rank}
        return replace(self, coins=coins, traits={id_: ranks[id_] for id_ in ranks if ranks[id_]})


def _added(counts: Mapping[str, int], more: Mapping[str, int]) -> dict[str, int]:
    """Unlike adding `Counter`s, it keeps a count of 0."""
    return {id_: counts.get(id_, 0) + more.get(id_, 0) for id_ in {**counts, **more}}
