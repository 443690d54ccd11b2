"""One run, as a state machine. `phase` says what it waits for, and any other input is refused.

    OnTheRoad -> AtGate -> OnTheRoad
    OnTheRoad -> Draft, AtFire or AtPeddler -> OnTheRoad
    OnTheRoad -> AtTale -> TaleEnd -> OnTheRoad
    OnTheRoad -> Fighting -> Draft -> LevelUp ... -> OnTheRoad
                 Fighting -> Reward -> Crossroads -> OnTheRoad, in the next stage
                                       Crossroads -> Keeping -> Closed
                             Reward -> Ending -> Keeping -> Closed
                 Fighting -> Closed

`gains.py` has what a pick-up, a win or a prize gives, and `stops.py` what a stop offers.
Save `village` whenever it changes: it is always what the player has if the game stops there.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from game.rules.battle.battle import Battle
from game.rules.battle.cards import Card
from game.rules.battle.chance import Chance
from game.rules.battle.encounter import Battlefield, Encounter
from game.rules.expedition.events import Event as RoadEvent
from game.rules.expedition.events import Hurt, Touched
from game.rules.expedition.layouts import laid_out
from game.rules.expedition.road import cleared, put_back, set_out, step, stepped_back
from game.rules.expedition.run import gains
from game.rules.expedition.run.awards import can_pick
from game.rules.expedition.run.events import (
    Event,
    StageEntered,
)
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.history import Fate
from game.rules.expedition.run.offers import (
    DropCard,
    Offer,
    items_of_run,
)
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.party_changes import arranged_as
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.phases import (
    AtFire,
    AtGate,
    AtPeddler,
    AtTale,
    Closed,
    Crossroads,
    Draft,
    Ending,
    Fighting,
    Keeping,
    LevelUp,
    OnTheRoad,
    Reward,
    RunPhase,
    Summary,
    TaleEnd,
    Way,
)
from game.rules.expedition.run.prizes import NO_PRIZE, GateSplit, Prize
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.roster import Roster
from game.rules.expedition.run.stops import Stops
from game.rules.expedition.run.summaries import past_run_of, summary_of
from game.rules.expedition.run.tales import TaleVariant
from game.rules.expedition.run.trial import Trial
from game.rules.expedition.run.village import Earnings, Village
from game.rules.expedition.runner import Keys
from game.rules.expedition.stage import Spot, SpotKind, Stage
from game.rules.pack_ids import pack_of

RunOutcome = list[Event] | Refusal

SEEDS = 2**32


def events_of(outcome: RunOutcome) -> list[Event]:
    return [] if isinstance(outcome, Refusal) else outcome


class Run:
    def __init__(
        self,
        expedition: Expedition,
        stages: Sequence[Stage],
        village: Village,
        stage: Stage,
        seed: int,
    ) -> None:
        """At the start of `stage`, with its kit. `begin` also checks that the stage is unlocked."""
        self.expedition, self.seed, self.starting_village = expedition, seed, village
        self.pack = Pack.of(expedition, expedition.rosters[stage.roster].kit, village)
        self.chance = Chance.seeded(seed)
        self.party, self.moon = expedition.party_of(village), expedition.moon_of(village)
        self.earnings = Earnings(self.pack.level, coins=expedition.purse_for(village))
        self.phase: RunPhase = OnTheRoad()
        self.road = set_out(stage, orbs=self.pack.orbs)
        """A tool may put the party elsewhere by assigning another road of the same stage."""
        self.orbs_chosen = 0
        """At the level-ups of this stage."""
        self.findable_items = items_of_run(self.pack.expedition, seed)
        self._stages = {
            each.number: each for each in (*stages, stage) if pack_of(each.id) == pack_of(stage.id)
        }
        self._encounters = self.pack.expedition.encounters_for(stage, seed)

    @classmethod
    def begin(
        cls,
        expedition: Expedition,
        stages: Sequence[Stage],
        village: Village,
        stage: Stage,
        seed: int,
    ) -> Run | Refusal:
        if not village.is_open(stage):
            return Refusal.STAGE_LOCKED
        return cls(expedition, stages, village, stage, seed)

    @classmethod
    def begin_with_drawn_roads(
        cls,
        expedition: Expedition,
        stages: Sequence[Stage],
        village: Village,
        stage: Stage,
        seed: int,
    ) -> Run | Refusal:
        """As the game begins one: the seed also picks the sections of each stage."""
        roads = laid_out(stages, seed)
        return cls.begin(expedition, roads, village, roads[stages.index(stage)], seed)

    @property
    def village(self) -> Village:
        beat_every_boss = self.earnings.cleared and len(self.earnings.beaten) == len(self._stages)
        village = self.starting_village.after_run(self.earnings, self.stage)
        return village.remembering(
            past_run_of(self), beat_every_boss and not pack_of(self.stage.id)
        )

    @property
    def stages(self) -> tuple[Stage, ...]:
        """Those of the base, or of one pack, with the sections that this run has."""
        return tuple(self._stages.values())

    @property
    def stops(self) -> Stops:
        return Stops(self.pack, self.coins, self.chance, self.party, self.findable_items)

    @property
    def stage(self) -> Stage:
        return self.road.stage

    @property
    def stage_ahead(self) -> Stage | None:
        return self._stages.get(self.stage.number + 1)

    @property
    def roster(self) -> Roster:
        return self.expedition.rosters[self.stage.roster]

    @property
    def coins(self) -> int:
        """Earned in this run."""
        return self.earnings.coins

    @property
    def battlefield(self) -> Battlefield | None:
        """The rule that applies in this stage, after its opening."""
        return self._encounters.battlefield

    @property
    def item_spots_give_drafts(self) -> bool:
        """They do once the stage has given all its items."""
        found = sum(map(self.is_cleared, self.stage.spots_of(SpotKind.ITEM)))
        return self.roster.items is not None and found >= self.roster.items

    def encounter_at(self, spot: Spot) -> Encounter | None:
        return self._encounters.encounters.get(spot.index)

    def boss_of(self, stage: Stage) -> Encounter:
        """The boss fight that this run's seed has picked, for this stage or a later one."""
        stage = self._stages.get(stage.number, stage)
        return self.pack.expedition.encounters_for(stage, self.seed).encounters[stage.boss.index]

    def is_cleared(self, spot: Spot) -> bool:
        """Beaten, opened or picked up."""
        return spot.index in self.road.cleared

    def step(self, keys: Keys, *, gentle_pits: bool = False) -> list[RoadEvent | Event] | Refusal:
        """One tick on the road. Each `Touched` and `Hurt` is followed by the events that it caused.

        With `gentle_pits`, a pit or a hazard costs no health.
        """
        if not isinstance(self.phase, OnTheRoad):
            return Refusal.NOT_NOW
        if self.road.orbs != self.pack.orbs:
            self.road = self.road._replace(orbs=self.pack.orbs)
        self.road, road_events = step(self.road, keys)
        events: list[RoadEvent | Event] = []
        for event in road_events:
            events.append(event)
            if isinstance(event, Hurt) and not gentle_pits:
                events += events_of(self.hurt())
            elif isinstance(event, Touched):
                # Refused if another spot has stopped the party in this same tick.
                events += events_of(self.touch(event.spot, event.from_above))
        return events

    def touch(self, spot: Spot, from_above: bool = False) -> RunOutcome:
        if not isinstance(self.phase, OnTheRoad):
            return Refusal.NOT_NOW
        if spot not in self.stage.spots or spot.kind is SpotKind.SIGNPOST:
            return Refusal.UNKNOWN_SPOT
        if self.is_cleared(spot):
            return Refusal.SPOT_CLEARED
        if encounter := self.encounter_at(spot):
            landed = from_above and spot.kind is not SpotKind.BOSS
            battle = self.pack.battle(encounter, self.chance.below(SEEDS), landed)
            self.phase = Fighting(spot, encounter, battle, landed)
            self.earnings = self.earnings.with_spirits(encounter, wins=0)
        elif spot.kind is SpotKind.GATE:
            self.phase = self.gate_at(spot)
        elif spot.is_stop:
            self._stop_at(spot)
        else:
            return gains.pick_up(self, spot)
        return []

    def hurt(self) -> RunOutcome:
        """A pit or a hazard."""
        if not isinstance(self.phase, OnTheRoad):
            return Refusal.NOT_NOW
        return gains.change_health(self, self.pack.after_stumbling())

    def put_back(self) -> RunOutcome:
        """Stands the party on firm ground from which it can go on. It costs nothing."""
        if not isinstance(self.phase, OnTheRoad):
            return Refusal.NOT_NOW
        self.road = put_back(self.road)
        return []

    def finish(self, battle: Battle) -> RunOutcome:
        if not isinstance(self.phase, Fighting):
            return Refusal.NOT_NOW
        if not battle.over:
            return Refusal.BATTLE_UNFINISHED
        if not battle.allies:
            self.earnings = replace(self.earnings, lost_to=self.phase.encounter.leader.id)
            return self._close(Fate.DEFEATED)
        self.earnings = self.earnings.with_spirits(self.phase.encounter, wins=1)
        self.pack = self.pack.after_winning(battle)
        return gains.win_at(self, self.phase.spot)

    def update_gate(self, trial: Trial) -> RunOutcome:
        """Records the trial after a move or a retry, so that the run's state includes it."""
        if not isinstance(self.phase, AtGate) or trial.numbers != self.phase.trial.numbers:
            return Refusal.NOT_NOW
        if trial.play.board.positions.keys() != self.pack.party.health.keys():
            return Refusal.NOT_THE_PARTY
        self.phase = replace(self.phase, trial=trial)
        return []

    def pass_gate(self, trial: Trial) -> RunOutcome:
        """The party goes through as the trial has arranged it."""
        if not isinstance(self.phase, AtGate):
            return Refusal.NOT_NOW
        board = trial.play.board
        if board.positions.keys() != self.pack.party.health.keys():
            return Refusal.NOT_THE_PARTY
        if not (trial.is_open and trial.numbers == self.phase.trial.numbers):
            return Refusal.GATE_SHUT
        self.pack = replace(self.pack, party=arranged_as(self.pack.party, board))
        self.road = cleared(self.road, self.phase.spot)
        (prize,) = self.stops.resolve_random(self.phase.splits[self.phase.split].prize)
        return gains.take_and_go_on(self, prize)

    def step_back(self) -> RunOutcome:
        """Leaves the gate shut, and the party arranged as it was on arriving."""
        if not isinstance(self.phase, AtGate):
            return Refusal.NOT_NOW
        self.road = stepped_back(self.road, self.phase.spot)
        self.phase = OnTheRoad()
        return []

    def choose(self, index: int, card: Card | None = None) -> RunOutcome:
        """`card` is the one to remove, upgrade or copy. With none, a tale's change is forgone."""
        match self.phase:
            case OnTheRoad() | Fighting() | AtGate() | Closed():
                return Refusal.NOT_NOW
            case Draft(cards) if 0 <= index < len(cards):
                self.pack = self.pack.with_card(cards[index])
                return self.skip()
            case LevelUp(_, offers) if 0 <= index < len(offers):
                return self._take_offer(offers[index], card)
            case AtFire(prizes) if 0 <= index < len(prizes):
                return self._take_and_go_on(prizes[index], card)
            case AtPeddler() if index == 0:
                return gains.take_and_go_on(self, NO_PRIZE)
            case AtTale(variant) if 0 <= index < len(variant.choices):
                return self._answer(variant, index)
            case TaleEnd(prize=prize) if index == 0:
                return self._take_and_go_on(prize if card else replace(prize, change=None), card)
            case Reward(_, items) if 0 <= index < max(len(items), 1):
                self.skip()
                return gains.gain_item(self, items[index]) if items else []
            case Crossroads(ahead) if index == Way.ON:
                return self._enter(ahead)
            case Crossroads() | Ending() if index == Way.HOME:
                self.earnings = replace(self.earnings, homeward=True)
                self.phase = Keeping(self.items_to_keep)
                return [] if self.pack.items else self._close(Fate.WENT_HOME)
            case Keeping(items) if 0 <= index < len(items):
                self.earnings = replace(self.earnings, item=items[index].id)
                return self._close(Fate.WENT_HOME)
        return Refusal.UNKNOWN_CHOICE

    def skip(self) -> RunOutcome:
        """Takes nothing from a draft, a level-up or a boss's reward."""
        if isinstance(self.phase, Draft | LevelUp):
            gains.level_up_or_walk_on(self)
        elif isinstance(self.phase, Reward):
            self.phase = Crossroads(self.stage_ahead) if self.stage_ahead else Ending()
        else:
            return Refusal.NOT_NOW
        return []

    def buy(self, index: int, card: Card | None = None) -> RunOutcome:
        if not isinstance(self.phase, AtPeddler):
            return Refusal.NOT_NOW
        wares = list(self.phase.wares)
        if not 0 <= index < len(wares):
            return Refusal.UNKNOWN_CHOICE
        ware = wares.pop(index)
        if ware.price > self.coins:
            return Refusal.TOO_DEAR
        if not can_pick(self.pack, ware.prize, card):
            return Refusal.WRONG_CARD
        events = gains.take_prize(self, replace(ware.prize, coins=-ware.price), card)
        self.phase = self.stops.selling(wares)
        return events

    def try_split(self, index: int) -> RunOutcome:
        """Starts the gate's trial again, for another of its splits."""
        if not isinstance(self.phase, AtGate):
            return Refusal.NOT_NOW
        if not 0 <= index < len(self.phase.splits):
            return Refusal.UNKNOWN_CHOICE
        self.phase = self.gate_at(self.phase.spot, index)
        return []

    def quit(self) -> RunOutcome:
        """Once the party has turned for home, quitting only forgoes the item."""
        if isinstance(self.phase, Closed):
            return Refusal.NOT_NOW
        return self._close(Fate.WENT_HOME if self.is_homeward else Fate.QUIT)

    @property
    def is_homeward(self) -> bool:
        """Nothing more can be lost: the last boss has fallen, or the party has turned back."""
        return self.earnings.homeward

    @property
    def items_to_keep(self) -> tuple[Perk, ...]:
        """The party's own is last, as it is of use only to another party."""
        own = self.party.item if self.party else None
        return tuple(sorted(self.pack.items, key=lambda item: item == own))

    def gate_at(self, gate: Spot, split: int = 0) -> AtGate:
        """The gate's phase for the party as it is now, before any move."""
        return self.stops.gate(gate, self.splits_at(gate), split)

    def splits_at(self, gate: Spot) -> tuple[GateSplit, ...]:
        """The numbers that open it, each with its prize for the party as it is now."""
        written = self.roster.splits_of(gate, self.pack.party.board.numbers, self.seed)
        resolved = self.stops.resolve_amounts
        return tuple(replace(split, prize=resolved(split.prize)) for split in written)

    def summary(self, fate: Fate) -> Summary:
        """The closing summary, if the run ends now in this way."""
        return summary_of(self, fate)

    def _enter(self, stage: Stage) -> list[Event]:
        self.road, self.orbs_chosen = set_out(stage, orbs=self.pack.orbs), 0
        self._encounters = self.pack.expedition.encounters_for(stage, self.seed)
        self.phase = OnTheRoad()
        return [StageEntered(stage)]

    def _stop_at(self, stop: Spot) -> None:
        """Content that has no tales has a fire in place of each."""
        self.road = cleared(self.road, stop)
        if stop.kind is SpotKind.PEDDLER:
            self.phase = self.stops.peddler()
        elif stop.kind is SpotKind.TALE and self.expedition.tales:
            self.phase = phase = self.stops.tale(self.seed, len(self.earnings.tales))
            tales = (*self.earnings.tales, phase.variant.tale.id)
            self.earnings = replace(self.earnings, tales=tales)
        else:
            self.phase = self.stops.fire()

    def _answer(self, variant: TaleVariant, index: int) -> RunOutcome:
        if refusal := self.stops.refusal_of(variant.choices[index]):
            return refusal
        riddles = self.earnings.riddles + variant.is_right(index)
        self.earnings = replace(self.earnings, riddles=riddles)
        self.phase = self.stops.tale_end(variant, index)
        return []

    def _take_and_go_on(self, prize: Prize, picked: Card | None) -> RunOutcome:
        if not can_pick(self.pack, prize, picked):
            return Refusal.WRONG_CARD
        return gains.take_and_go_on(self, prize, picked)

    def _take_offer(self, offer: Offer, picked: Card | None) -> RunOutcome:
        if picked and not (isinstance(offer, DropCard) and picked in self.pack.cards):
            return Refusal.WRONG_CARD
        return gains.take_offer(self, DropCard(picked) if picked else offer)

    def _close(self, fate: Fate) -> list[Event]:
        self.phase = Closed(self.summary(fate))
        return []
