"""Plays one run with a bot, as far as it gets, and logs it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from authoring.bots import fight, prepare
from authoring.gates import opened
from authoring.phrasing import as_sum
from authoring.simulation.options import Drafting
from authoring.simulation.run_bots import RunBot
from authoring.simulation.stop_choices import StopPhase, best_split, play_stop
from game.rules.battle.battle import Battle
from game.rules.battle.cards import Card
from game.rules.battle.chance import Chance
from game.rules.battle.commands import Command, Merge, PlayCard, Split
from game.rules.battle.events import Drew, Played
from game.rules.battle.triggers import Moment
from game.rules.expedition.run.offers import DropCard, NewCard
from game.rules.expedition.run.phases import (
    AtGate,
    AtPeddler,
    Closed,
    Crossroads,
    Draft,
    Fighting,
    LevelUp,
    OnTheRoad,
    Reward,
    Way,
)
from game.rules.expedition.run.prizes import CardChange
from game.rules.expedition.run.roster import Tier, tier_of
from game.rules.expedition.run.run import Run
from game.rules.expedition.stage import FIGHTS, Spot, SpotKind

REGROUPINGS = (Moment.MERGE, Moment.SPLIT, Moment.PASS)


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
    items: frozenset[str] = frozenset()
    regrouped: bool = False
    """Whether the bot merged, split or passed an orb after the start."""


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
    """The last four counters are keyed by card id. An upgrade counts as its card."""
    items_seen: set[str] = field(default_factory=set)
    """Held or offered."""
    sections: list[str] = field(default_factory=list)
    tales: tuple[str, ...] = ()
    stops: Counter[SpotKind] = field(default_factory=Counter)


class Journey:
    def __init__(self, run: Run, bot: RunBot, drafting: Drafting = Drafting.PLAN) -> None:
        self.run, self.log = run, RunLog()
        self._bot = bot
        # A separate generator, so that the bot does not use up the run's random numbers.
        self._chance = Chance.seeded(~run.seed)
        self._fighter = bot.fighter(self._chance)
        self._choices = bot.choices(run, self._chance, drafting)
        self._has_regrouped = False

    def travel(self) -> RunLog:
        """Plays the run to its end. At the crossroads, the bot always goes on."""
        while not isinstance(self.run.phase, Closed):
            self.log.sections += (section.id for section in self.run.stage.sections)
            self._walk(self.run.stage.spots)
            self._leave_boss_room()
        summary = self.run.phase.summary
        self.log.bosses, self.log.coins = summary.bosses, summary.coins_kept
        self.log.items_seen.update(item.id for item in self.run.pack.items)
        self.log.tales = self.run.earnings.tales
        return self.log

    def _walk(self, spots: Sequence[Spot]) -> None:
        platforming = self._bot.platforming
        for ahead in (spot for spot in spots if spot.fork is None):
            if not isinstance(self.run.phase, OnTheRoad):
                return
            spot = self._stop_after(ahead) if ahead.kind is SpotKind.SIGNPOST else ahead
            if spot.kind in FIGHTS and self._happens(platforming.stumbles):
                self.run.hurt()
            if spot is not ahead or self._meets(spot):
                self.run.touch(spot, from_above=self._happens(platforming.lands_on_foe))
                self._play_spot(spot)

    def _stop_after(self, signpost: Spot) -> Spot:
        stop = self._choices.stop(self.run.stage.stops_of(signpost))
        self.log.stops[stop.kind] += 1
        return stop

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
            self._pass_gate(phase)
        while isinstance(phase := self.run.phase, StopPhase):
            if isinstance(phase, AtPeddler):
                items = self.run.expedition.items
                on_sale = (ware.prize.perk for ware in phase.wares)
                self.log.items_seen.update(it.id for it in on_sale if it and it.id in items)
            play_stop(self.run, phase, self._choices)
        if isinstance(phase := self.run.phase, Draft):
            self._draft(phase)
        while isinstance(phase := self.run.phase, LevelUp):
            self._level_up(spot, phase)

    def _pass_gate(self, gate: AtGate) -> None:
        split = best_split(gate, self._choices)
        self.run.try_split(split)
        trial = self.run.gate_at(gate.spot, split).trial
        if not (passed := opened(trial)):
            asked, stage = as_sum(trial.numbers), self.run.stage.id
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
        cards = frozenset(card.base_id for card in pack.cards)
        items = frozenset(item.id for item in pack.items)
        fought = self.run.stage.number, tier, phase.encounter.leader.id, split
        self.log.fights.append(
            FightLog(*fought, won, battle.turn, lost, cards, items, self._has_regrouped)
        )
        self.run.finish(battle) if battle.over else self.run.quit()

    def _play_counting_cards(self, battle: Battle) -> None:
        cards, self._has_regrouped = battle.piles.cards, False
        if self.run.pack.hand is None:
            self.log.drawn.update(card.base_id for card in battle.hand.values())
        for event in fight(battle, self._command):
            if isinstance(event, Drew):
                self.log.drawn[cards[event.card].base_id] += 1
            elif isinstance(event, Played):
                self.log.played[cards[event.card].base_id] += 1

    def _command(self, battle: Battle) -> Command | None:
        command = self._fighter(battle)
        if isinstance(command, PlayCard):
            effects = battle.piles.cards[command.card].effects
            self._has_regrouped |= any(it.type.definition.causes in REGROUPINGS for it in effects)
        self._has_regrouped |= isinstance(command, Merge | Split)
        return command

    def _draft(self, phase: Draft) -> None:
        choice = self._choices.card(phase.cards)
        for index, card in enumerate(phase.cards):
            self._log_offer(card, is_taken=index == choice)
        self.run.skip() if choice is None else self.run.choose(choice)

    def _level_up(self, spot: Spot, phase: LevelUp) -> None:
        choice = self._choices.offer(phase.offers)
        self.log.level_ups[self.run.stage.number, spot.section] += 1
        for index, offer in enumerate(phase.offers):
            if isinstance(offer, NewCard):
                self._log_offer(offer.card, is_taken=index == choice)
        change = CardChange.REMOVE if isinstance(phase.offers[choice], DropCard) else None
        self.run.choose(choice, self._choices.card_to_change(change))

    def _log_offer(self, card: Card, is_taken: bool) -> None:
        self.log.offered[card.id] += 1
        self.log.taken[card.id] += is_taken

    def _leave_boss_room(self) -> None:
        while not isinstance(phase := self.run.phase, OnTheRoad | Closed):
            if isinstance(phase, Reward) and phase.items:
                self.log.items_seen.update(item.id for item in phase.items)
                self.run.choose(self._choices.item(phase.items))
            else:
                self.run.choose(Way.ON if isinstance(phase, Crossroads) else 0)

    def _happens(self, percent: int) -> bool:
        return self._chance.below(100) < percent
