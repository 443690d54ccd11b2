"""Plays one run with a bot, as far as it gets, and logs it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from authoring.bots import fight, prepare
from authoring.gates import opened
from authoring.simulation.run_bots import RunBot
from game.rules.battle.battle import Battle
from game.rules.battle.chance import Chance
from game.rules.battle.events import Drew, Played
from game.rules.expedition.run.offers import NewCard
from game.rules.expedition.run.phases import (
    AtGate,
    Closed,
    Crossroads,
    Draft,
    Fighting,
    LevelUp,
    OnTheRoad,
    Way,
)
from game.rules.expedition.run.roster import Tier, tier_of
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.trial import Trial
from game.rules.expedition.stage import FIGHTS, Spot, SpotKind


class ShutGateError(Exception):
    """A gate cannot be opened. Counting that as a defeat would only make the stage look hard."""


@dataclass(frozen=True)
class FightLog:
    stage: int
    tier: Tier
    leader: str
    split: tuple[int, ...]
    """The friends' numbers when preparation ended, largest first."""
    won: bool
    turns: int
    health_lost: float
    """As a share of the party's full health."""
    cards: frozenset[str]


@dataclass
class RunLog:
    bosses: int = 0
    coins: int = 0
    fights: list[FightLog] = field(default_factory=list)
    level_ups: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By the stage's number and the section's index."""
    offered: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    drawn: Counter[str] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    """The last four counters are keyed by card id."""


class Journey:
    def __init__(self, run: Run, bot: RunBot) -> None:
        self.run, self.log = run, RunLog()
        self._bot = bot
        # A separate generator, so that the bot does not use up the run's random numbers.
        self._chance = Chance.seeded(~run.seed)
        self._fighter = bot.fighter(self._chance)

    def travel(self) -> RunLog:
        """Plays the run to its end. At the crossroads, the bot always goes on."""
        while not isinstance(self.run.phase, Closed):
            self._walk(self.run.stage.spots)
            self._leave_boss_room()
        summary = self.run.phase.summary
        self.log.bosses, self.log.coins = summary.bosses, summary.coins_kept
        return self.log

    def _walk(self, spots: Sequence[Spot]) -> None:
        platforming = self._bot.platforming
        for spot in spots:
            if not isinstance(self.run.phase, OnTheRoad):
                return
            if spot.kind in FIGHTS and self._happens(platforming.stumbles):
                self.run.hurt()
            if self._meets(spot):
                self.run.touch(spot, from_above=self._happens(platforming.lands_on_foe))
                self._play_spot(spot)

    def _meets(self, spot: Spot) -> bool:
        platforming, pack = self._bot.platforming, self.run.pack
        if spot.kind is SpotKind.COIN:
            return self._happens(platforming.finds_coin)
        if spot.kind is SpotKind.ITEM:
            return self._happens(platforming.finds_item)
        return (
            not spot.dodgeable or pack.health * 100 >= pack.full_health * platforming.dodges_below
        )

    def _play_spot(self, spot: Spot) -> None:
        if isinstance(phase := self.run.phase, Fighting):
            self._fight(spot, phase)
        elif isinstance(phase, AtGate):
            self._pass_gate(phase.trial)
        if isinstance(phase := self.run.phase, Draft):
            self.run.choose(self._bot.chooser(list(map(NewCard, phase.cards)), self._chance))
        while isinstance(phase := self.run.phase, LevelUp):
            self._level_up(spot, phase)

    def _pass_gate(self, trial: Trial) -> None:
        if not (passed := opened(trial)):
            asked, stage = " + ".join(map(str, trial.numbers)), self.run.stage.id
            raise ShutGateError(
                f"{self.run.pack.orbs} orbs cannot open the gate {asked} in {stage}"
            )
        self.run.pass_gate(passed)

    def _fight(self, spot: Spot, phase: Fighting) -> None:
        battle, pack, tier = phase.battle, self.run.pack, tier_of(spot)
        assert tier
        prepare(battle, self._fighter)
        split = battle.board.numbers[::-1]
        self._play_counting_cards(battle)
        lost = (pack.health - sum(ally.hp for ally in battle.allies)) / pack.full_health
        won = battle.over and bool(battle.allies)
        cards = frozenset(card.id for card in pack.cards)
        stage, leader = self.run.stage.number, phase.encounter.leader.id
        self.log.fights.append(FightLog(stage, tier, leader, split, won, battle.turn, lost, cards))
        self.run.finish(battle) if battle.over else self.run.quit()

    def _play_counting_cards(self, battle: Battle) -> None:
        cards = battle.piles.cards
        if self.run.pack.hand is None:
            self.log.drawn.update(card.id for card in battle.hand.values())
        for event in fight(battle, self._fighter):
            if isinstance(event, Drew):
                self.log.drawn[cards[event.card].id] += 1
            elif isinstance(event, Played):
                self.log.played[cards[event.card].id] += 1

    def _level_up(self, spot: Spot, phase: LevelUp) -> None:
        choice = self._bot.chooser(phase.offers, self._chance)
        self.log.level_ups[self.run.stage.number, spot.section] += 1
        for index, offer in enumerate(phase.offers):
            if isinstance(offer, NewCard):
                self.log.offered[offer.card.id] += 1
                self.log.taken[offer.card.id] += index == choice
        self.run.choose(choice)

    def _leave_boss_room(self) -> None:
        while not isinstance(self.run.phase, OnTheRoad | Closed):
            self.run.choose(Way.ON if isinstance(self.run.phase, Crossroads) else 0)

    def _happens(self, percent: int) -> bool:
        return self._chance.below(100) < percent
