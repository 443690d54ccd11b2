"""One run, as a state machine. `phase` says what it waits for, and any other input is refused.

    OnTheRoad -> AtGate -> OnTheRoad
    OnTheRoad -> Fighting -> LevelUp ... -> OnTheRoad
                 Fighting -> Reward -> Crossroads -> OnTheRoad, in the next stage
                                       Crossroads -> Keeping -> Closed
                             Reward -> Ending -> Keeping -> Closed
                 Fighting -> Closed

Save `village` whenever it changes: it is always what the player has if the game stops there.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from game.rules.battle.battle import Battle
from game.rules.battle.chance import Chance
from game.rules.battle.encounter import Battlefield, Encounter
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
from game.rules.expedition.run.ledger import Ledger
from game.rules.expedition.run.offers import CHOICES, NewOrb, items_for, offers_for, taken
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.party_changes import arranged_as
from game.rules.expedition.run.perks import Modifier, Perk, raised
from game.rules.expedition.run.phases import (
    AtGate,
    Closed,
    Crossroads,
    Ending,
    Fate,
    Fighting,
    Keeping,
    LevelUp,
    OnTheRoad,
    Reward,
    RunPhase,
    Summary,
    Way,
)
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.roster import Tier, tier_of
from game.rules.expedition.run.trial import Trial
from game.rules.expedition.run.village import Village
from game.rules.expedition.run.visit import Visit
from game.rules.expedition.stage import Spot, SpotKind, Stage

RunOutcome = list[Event] | Refusal

SEEDS = 2**32


class Run:
    def __init__(
        self,
        expedition: Expedition,
        stages: Sequence[Stage],
        village: Village,
        stage: Stage,
        seed: int,
    ) -> None:
        """At the start of `stage`, with its kit. `begin` also asks whether it is unlocked."""
        self.expedition, self.seed = expedition, seed
        self.pack = Pack.of(expedition, expedition.rosters[stage.roster].kit, village)
        self.phase: RunPhase = OnTheRoad()
        self._stages = {each.number: each for each in stages}
        self._chance = Chance.seeded(seed)
        self._ledger = Ledger(village, farthest_stage=stage.number, level=self.pack.level)
        self._visit = Visit.to(stage, expedition, seed)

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

    @property
    def village(self) -> Village:
        return self._ledger.village

    @property
    def stage(self) -> Stage:
        return self._visit.stage

    @property
    def coins(self) -> int:
        """Earned in this run."""
        return self._ledger.coins

    @property
    def battlefield(self) -> Battlefield | None:
        """The rule that holds in this stage, after its opening."""
        return self._visit.stage_encounters.battlefield

    def encounter_at(self, spot: Spot) -> Encounter | None:
        return self._visit.stage_encounters.encounters.get(spot.index)

    def is_cleared(self, spot: Spot) -> bool:
        """Beaten, opened or picked up."""
        return spot.index in self._visit.cleared

    def touch(self, spot: Spot, from_above: bool = False) -> RunOutcome:
        if not isinstance(self.phase, OnTheRoad):
            return Refusal.NOT_NOW
        if spot not in self.stage.spots:
            return Refusal.UNKNOWN_SPOT
        if self.is_cleared(spot):
            return Refusal.SPOT_CLEARED
        if encounter := self.encounter_at(spot):
            landed = from_above and spot.kind is not SpotKind.BOSS
            battle = self.pack.battle(encounter, self._chance.below(SEEDS), landed)
            self.phase = Fighting(spot, encounter, battle, landed)
        elif spot.kind is SpotKind.GATE:
            self.phase = AtGate(spot, self._trial_at(spot))
        else:
            return self._pick_up(spot)
        return []

    def hurt(self) -> RunOutcome:
        """A pit or a hazard."""
        if not isinstance(self.phase, OnTheRoad):
            return Refusal.NOT_NOW
        return self._repack(self.pack.after_stumbling())

    def finish(self, battle: Battle) -> RunOutcome:
        if not isinstance(self.phase, Fighting):
            return Refusal.NOT_NOW
        if not battle.over:
            return Refusal.BATTLE_UNFINISHED
        if not battle.allies:
            return self._close(Fate.DEFEATED)
        self.pack = self.pack.after_winning(battle)
        return self._win_at(self.phase.spot)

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
        self._visit.cleared.add(self.phase.spot.index)
        self.phase = OnTheRoad()
        return []

    def step_back(self) -> RunOutcome:
        """Leave the gate shut, and the party as it came."""
        if not isinstance(self.phase, AtGate):
            return Refusal.NOT_NOW
        self.phase = OnTheRoad()
        return []

    def choose(self, index: int) -> RunOutcome:
        match self.phase:
            case OnTheRoad() | Fighting() | AtGate() | Closed():
                return Refusal.NOT_NOW
            case LevelUp(_, offers) if 0 <= index < len(offers):
                self.pack = taken(self.pack, offers[index])
                self._visit.orbs_chosen += (is_orb := isinstance(offers[index], NewOrb))
                self._level_up_or_walk_on()
                return [OrbGained(self.pack.orbs)] if is_orb else []
            case Reward(_, items) if 0 <= index < max(len(items), 1):
                self.phase = Crossroads(self._ahead) if self._ahead else Ending()
                return self._find(items[index]) if items else []
            case Crossroads(ahead) if index == Way.ON:
                return self._enter(ahead)
            case Crossroads() | Ending() if index == Way.HOME:
                self._ledger.homeward = True
                self.phase = Keeping(self.pack.items)
                return [] if self.pack.items else self._close(Fate.WENT_HOME)
            case Keeping(items) if 0 <= index < len(items):
                self._ledger.item = items[index]
                return self._close(Fate.WENT_HOME)
        return Refusal.UNKNOWN_CHOICE

    def quit(self) -> RunOutcome:
        """Once the party has turned for home, that only passes up the item."""
        if isinstance(self.phase, Closed):
            return Refusal.NOT_NOW
        return self._close(Fate.WENT_HOME if self.is_homeward else Fate.QUIT)

    @property
    def is_homeward(self) -> bool:
        """Nothing more can be lost: the last boss has fallen, or the party has turned back."""
        return self._ledger.homeward

    @property
    def _ahead(self) -> Stage | None:
        return self._stages.get(self.stage.number + 1)

    def _enter(self, stage: Stage) -> list[Event]:
        self._visit = Visit.to(stage, self.expedition, self.seed)
        self._ledger.farthest_stage = stage.number
        self.phase = OnTheRoad()
        return [StageEntered(stage)]

    def _trial_at(self, gate: Spot) -> Trial:
        more = self.pack.total(Modifier.SPARE_MOVES)
        spare = None if gate.spare_moves is None else max(gate.spare_moves + more, 0)
        party = (friend.number for friend in self.pack.party.board.friends)
        return Trial.begin(party, gate.numbers, spare)

    def _pick_up(self, spot: Spot) -> list[Event]:
        """What the party has no room for, or has all of, mends it instead."""
        self._visit.cleared.add(spot.index)
        if spot.kind is SpotKind.COIN:
            return self._earn(self._visit.roster.coin)
        if spot.kind is SpotKind.ITEM and (items := items_for(self.pack, self._chance, 1)):
            return self._find(items[0])
        if spot.kind is SpotKind.ORB and (grown := self.pack.with_orb()) is not self.pack:
            self.pack = grown
            return [OrbGained(grown.orbs)]
        return self._repack(self.pack.healed(self.pack.orb_health))

    def _win_at(self, spot: Spot) -> list[Event]:
        tier = tier_of(spot)
        assert tier
        pool, purse = self._visit.roster.pools[tier], self.coins
        self._visit.cleared.add(spot.index)
        self._ledger.fights_won += 1
        events = self._earn(pool.coins)
        if tier is Tier.BOSS:
            return events + self._reward(self.coins - purse)
        gained = raised(pool.experience, self.pack.total(Modifier.EXPERIENCE))
        self.pack = replace(self.pack, experience=self.pack.experience + gained)
        self._level_up_or_walk_on()
        return [*events, ExperienceGained(gained)]

    def _reward(self, coins: int) -> list[Event]:
        self._ledger.beat_boss(self.stage, self._ahead)
        self.phase = Reward(coins, items_for(self.pack, self._chance, CHOICES))
        rest = self.pack.orb_health * self.expedition.boss_rest_percent // 100
        return self._repack(self.pack.healed(rest))

    def _level_up_or_walk_on(self) -> None:
        self.phase = OnTheRoad()
        may_offer_orb = self._visit.orbs_chosen < self.expedition.orbs_a_stage
        while self._ledger.level < self.pack.level:
            self._ledger.level += 1
            if offers := offers_for(self.pack, self._chance, may_offer_orb):
                self.phase = LevelUp(self._ledger.level, offers)
                return

    def _earn(self, coins: int) -> list[Event]:
        return [CoinsGained(self._ledger.earn(coins, self.pack.total(Modifier.COINS)))]

    def _find(self, item: Perk) -> list[Event]:
        self.pack = self.pack.with_perk(item)
        return [ItemFound(item)]

    def _repack(self, pack: Pack) -> list[Event]:
        change, self.pack = pack.health - self.pack.health, pack
        return [HealthChanged(change)]

    def _close(self, fate: Fate) -> list[Event]:
        ledger = self._ledger
        summary = Summary(
            Fate.CLEARED if ledger.cleared else fate,
            self.stage,
            self._visit.progress,
            len(ledger.beaten),
            ledger.fights_won,
            ledger.level,
            ledger.coins,
            ledger.coins_kept,
            ledger.item,
            self.village.affordable(self.expedition.traits.values()),
        )
        self.phase = Closed(summary)
        return []
