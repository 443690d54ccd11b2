"""One run, as a state machine. `phase` says what it waits for, and any other input is refused.

    OnTheRoad -> AtGate -> OnTheRoad
    OnTheRoad -> Draft, AtFire or AtPeddler -> OnTheRoad
    OnTheRoad -> AtTale -> TaleEnd -> OnTheRoad
    OnTheRoad -> Fighting -> Draft -> LevelUp ... -> OnTheRoad
                 Fighting -> Reward -> Crossroads -> OnTheRoad, in the next stage
                                       Crossroads -> Keeping -> Closed
                             Reward -> Ending -> Keeping -> Closed
                 Fighting -> Closed

Save `village` whenever it changes: it is always what the player has if the game stops there.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from game.rules.battle.amounts import raised
from game.rules.battle.battle import Battle
from game.rules.battle.cards import Card
from game.rules.battle.chance import Chance
from game.rules.battle.encounter import Battlefield, Encounter
from game.rules.expedition.events import Event as RoadEvent
from game.rules.expedition.events import Hurt, Touched
from game.rules.expedition.layouts import laid_out
from game.rules.expedition.road import cleared, put_back, set_out, step, stepped_back
from game.rules.expedition.run.awards import awarded, can_pick, events_of_prize
from game.rules.expedition.run.events import (
    CoinsGained,
    Event,
    ExperienceGained,
    HealthChanged,
    ItemFound,
    OrbGained,
    StageEntered,
)
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.history import Fate
from game.rules.expedition.run.moons import Hardship
from game.rules.expedition.run.offers import (
    CHOICES,
    DropCard,
    NewOrb,
    Offer,
    cards_for,
    items_for,
    items_of_run,
    offers_for,
    taken,
)
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.party_changes import arranged_as
from game.rules.expedition.run.perks import Modifier, Perk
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
from game.rules.expedition.run.prizes import NO_PRIZE, Prize
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.roster import Roster, Tier, tier_of
from game.rules.expedition.run.stops import Stops
from game.rules.expedition.run.summaries import past_run_of, summary_of
from game.rules.expedition.run.tales import Telling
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
        self._items = items_of_run(self.pack.expedition, seed)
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
        return Stops(self.pack, self.coins, self.chance, self.party, self._items)

    @property
    def stage(self) -> Stage:
        return self.road.stage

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
        return self._roster.items is not None and found >= self._roster.items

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
            return self._pick_up(spot)
        return []

    def hurt(self) -> RunOutcome:
        """A pit or a hazard."""
        if not isinstance(self.phase, OnTheRoad):
            return Refusal.NOT_NOW
        return self._change_health(self.pack.after_stumbling())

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
        return self._win_at(self.phase.spot)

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
        return self._take_and_go_on(prize, None)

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
                return self._take_and_go_on(NO_PRIZE, None)
            case AtTale(telling) if 0 <= index < len(telling.choices):
                return self._answer(telling, index)
            case TaleEnd(prize=prize) if index == 0:
                return self._take_and_go_on(prize if card else replace(prize, change=None), card)
            case Reward(_, items) if 0 <= index < max(len(items), 1):
                self.skip()
                return self._gain_item(items[index]) if items else []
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
            self._level_up_or_walk_on()
        elif isinstance(self.phase, Reward):
            self.phase = Crossroads(self._ahead) if self._ahead else Ending()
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
        events = self._take(replace(ware.prize, coins=-ware.price), card)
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

    def trial_at(self, gate: Spot) -> Trial:
        """The gate's trial for the party as it is now, before any move."""
        more = self.pack.total(Modifier.SPARE_MOVES)
        spare = None if gate.spare_moves is None else max(gate.spare_moves + more, 0)
        party = (friend.number for friend in self.pack.party.board.friends)
        return Trial.begin(party, gate.numbers, spare)

    def gate_at(self, gate: Spot, split: int = 0) -> AtGate:
        """The gate's phase for the party as it is now, before any move."""
        written = self._roster.splits_of(gate, self.pack.party.board.numbers, self.seed)
        splits = tuple(
            replace(each, prize=self.stops.resolve_amounts(each.prize)) for each in written
        )
        trial = self.trial_at(replace(gate, numbers=splits[split].numbers))
        return AtGate(gate, trial, splits, split)

    def summary(self, fate: Fate) -> Summary:
        """The closing summary, if the run ends now in this way."""
        return summary_of(self, fate)

    @property
    def _roster(self) -> Roster:
        return self.expedition.rosters[self.stage.roster]

    @property
    def _ahead(self) -> Stage | None:
        return self._stages.get(self.stage.number + 1)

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
            tales = (*self.earnings.tales, phase.telling.tale.id)
            self.earnings = replace(self.earnings, tales=tales)
        else:
            self.phase = self.stops.fire()

    def _answer(self, telling: Telling, index: int) -> RunOutcome:
        if refusal := self.stops.refusal_of(telling.choices[index]):
            return refusal
        riddles = self.earnings.riddles + telling.is_right(index)
        self.earnings = replace(self.earnings, riddles=riddles)
        self.phase = self.stops.tale_end(telling, index)
        return []

    def _take_offer(self, offer: Offer, picked: Card | None) -> RunOutcome:
        if picked and not (isinstance(offer, DropCard) and picked in self.pack.cards):
            return Refusal.WRONG_CARD
        self.pack = taken(self.pack, DropCard(picked) if picked else offer)
        self.orbs_chosen += (is_orb := isinstance(offer, NewOrb))
        self._level_up_or_walk_on()
        return [OrbGained(self.pack.orbs)] if is_orb else []

    def _take_and_go_on(self, prize: Prize, picked: Card | None) -> RunOutcome:
        if not can_pick(self.pack, prize, picked):
            return Refusal.WRONG_CARD
        events = self._take(prize, picked)
        if not self._draft(prize.draft, rare=prize.rare):
            self._level_up_or_walk_on()
        return events

    def _take(self, prize: Prize, picked: Card | None) -> list[Event]:
        """No perk raises a prize's coins or experience, so that it gives what it says."""
        before, coins = self.pack, max(prize.coins, -self.coins)
        self.pack = awarded(before, prize, picked)
        self.earnings = replace(self.earnings, coins=self.coins + coins)
        return events_of_prize(replace(prize, coins=coins), before, self.pack)

    def _pick_up(self, spot: Spot) -> list[Event]:
        """An orb or an item that the party cannot take heals it fully instead."""
        gives_draft, self.road = self.item_spots_give_drafts, cleared(self.road, spot)
        if spot.kind is SpotKind.COIN:
            return self._earn(self._roster.coin)
        if spot.kind is SpotKind.ITEM:
            if gives_draft and self._draft(CHOICES):
                return []
            if items := items_for(self.pack, self.chance, 1, self._items):
                return self._gain_item(items[0])
        if spot.kind is SpotKind.ORB and (grown := self.pack.with_orb()) is not self.pack:
            self.pack = grown
            return [OrbGained(grown.orbs)]
        return self._change_health(self.pack.healed(self.pack.orb_health))

    def _win_at(self, spot: Spot) -> list[Event]:
        tier = tier_of(spot)
        assert tier
        pool, coins_before = self._roster.pools[tier], self.coins
        self.road = cleared(self.road, spot)
        self.earnings = replace(self.earnings, fights_won=self.earnings.fights_won + 1)
        events = self._earn(pool.coins)
        if tier is Tier.BOSS:
            return events + self._reward(self.coins - coins_before)
        gained = raised(pool.experience, self.pack.total(Modifier.EXPERIENCE))
        self.pack = replace(self.pack, experience=self.pack.experience + gained)
        prize = Prize(draft=pool.draft) if spot.fork is None else Prize(random_item=True)
        prize_events = self._take_and_go_on(self.stops.resolve_random(prize)[0], None)
        return [*events, ExperienceGained(gained), *events_of(prize_events)]

    def _draft(self, count: int, *, rare: bool = False) -> bool:
        """Begins one, and says so, unless there is no card to offer."""
        fewer = self.pack.expedition.hardships[Hardship.FEWER_CARDS]
        count = count and max(count - fewer, 1)
        if cards := cards_for(self.pack, self.chance, count, self.party, rare=rare):
            self.phase = Draft(cards)
        return bool(cards)

    def _reward(self, coins: int) -> list[Event]:
        self.earnings = self.earnings.with_boss_beaten(self.stage, self._ahead)
        self.phase = Reward(coins, items_for(self.pack, self.chance, CHOICES, self._items))
        rest = self.pack.orb_health * self.pack.expedition.boss_rest_percent // 100
        return self._change_health(self.pack.healed(rest))

    def _level_up_or_walk_on(self) -> None:
        self.phase = OnTheRoad()
        may_offer_orb = self.orbs_chosen < self.expedition.orbs_a_stage
        while self.earnings.level < self.pack.level:
            self.earnings = replace(self.earnings, level=self.earnings.level + 1)
            if offers := offers_for(self.pack, self.chance, may_offer_orb):
                self.phase = LevelUp(self.earnings.level, offers)
                return

    def _earn(self, coins: int) -> list[Event]:
        before = self.coins
        self.earnings = self.earnings.with_coins(coins, self.pack.total(Modifier.COINS))
        return [CoinsGained(self.coins - before)]

    def _gain_item(self, item: Perk) -> list[Event]:
        self.pack = self.pack.with_perk(item)
        return [ItemFound(item)]

    def _change_health(self, pack: Pack) -> list[Event]:
        change, self.pack = pack.health - self.pack.health, pack
        return [HealthChanged(change)]

    def _close(self, fate: Fate) -> list[Event]:
        self.phase = Closed(self.summary(fate))
        return []
