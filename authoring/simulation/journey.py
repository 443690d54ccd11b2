"""One bot's run, from the first stage for as far as it gets, and the log that it leaves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from authoring.bots import fight, prepare
from authoring.gates import opened
from authoring.simulation.travellers import RunBot
from game.rules.battle.battle import Battle
from game.rules.battle.chance import Chance
from game.rules.battle.events import Drew, Played
from game.rules.expedition.run.offers import NewCard
from game.rules.expedition.run.phases import (
    AtGate,
    Closed,
    Crossroads,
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
    """Counted as a lost run, it would pass for a hard stage."""


@dataclass(frozen=True)
class FightLog:
    stage: int
    tier: Tier
    leader: str
    split: tuple[int, ...]
    """The party as the sand started, largest first."""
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
    """These four, by a card's id."""


class Journey:
    def __init__(self, run: Run, traveller: RunBot) -> None:
        self.run, self.log = run, RunLog()
        self._traveller = traveller
        # Its own stream, so that what the bot does leaves the run's chance alone.
        self._chance = Chance.seeded(~run.seed)
        self._fighter = traveller.fighter(self._chance)

    def travel(self) -> RunLog:
        """It always goes on, never home."""
        while not isinstance(self.run.phase, Closed):
            self._walk(self.run.stage.spots)
            self._leave_boss_room()
        summary = self.run.phase.summary
        self.log.bosses, self.log.coins = summary.bosses, summary.coins_kept
        return self.log

    def _walk(self, spots: Sequence[Spot]) -> None:
        footwork = self._traveller.footwork
        for spot in spots:
            if not isinstance(self.run.phase, OnTheRoad):
                return
            if spot.kind in FIGHTS and self._happens(footwork.stumbles):
                self.run.hurt()
            if self._meets(spot):
                self.run.touch(spot, from_above=self._happens(footwork.lands_on_foe))
                self._deal_with(spot)

    def _meets(self, spot: Spot) -> bool:
        footwork, pack = self._traveller.footwork, self.run.pack
        if spot.kind is SpotKind.COIN:
            return self._happens(footwork.finds_coin)
        if spot.kind is SpotKind.ITEM:
            return self._happens(footwork.finds_item)
        return not spot.dodgeable or pack.health * 100 >= pack.full_health * footwork.dodges_below

    def _deal_with(self, spot: Spot) -> None:
        if isinstance(phase := self.run.phase, Fighting):
            self._fight(spot, phase)
        elif isinstance(phase, AtGate):
            self._pass_gate(phase.trial)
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
        choice = self._traveller.chooser(phase.offers, self._chance)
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
