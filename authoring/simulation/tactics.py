"""The sensible bot in a battle: it tries each command on a copy, and looks a few turns ahead."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from authoring.simulation.judgement import Judge, coming_wards, numbers_of
from authoring.simulation.lineup import Lineup, best_lineup, next_arrangement
from game.rules.battle.aims import legal_aims
from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.cards import HAND_SIZE, Aiming, Card, CardId
from game.rules.battle.commands import Aim, Command, Mark, Merge, PlayCard, Split, Start, Switch
from game.rules.battle.effects import EffectType
from game.rules.battle.forecast import threat_of
from game.rules.battle.party import MOST_FRIENDS, orbs_to_split
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.rules.battle.unit import Unit
from game.rules.magnets.puzzle import ALL_TOOLS, Tool
from game.rules.magnets.ways import Numbers, Step, steps_from

LOOKS_AHEAD = 4
MOST_TURNS_PLANNED = 6
"""For how many turns after those a way of standing is taken to last."""
MOST_TURNS_LASTING = 12
MOST_TURNS_FALLEN = 15
REGROUPINGS_TRIED = 2

# In points of a foe's health.
ENERGY = 5.0
CARD = 6.0
WORTH_A_SWITCH = 3.0
WORTH_THE_MAGNET = 3.0

ENERGY_IN_TURNS = 0.2
"""A strong party asks more of its energy: this share of what it does in a turn."""
WORTH_AFTER_SAVING = 0.6

REGROUPS = (Aiming.TWO_ALLIES, Aiming.ORBS)


class Tactics:
    """For one battle. All that it keeps is a cache, so it can join a battle at any point."""

    def __init__(self, battle: Battle) -> None:
        self._judge = Judge(battle)
        self._lineups: dict[tuple[int, int], Lineup] = {}

    def next_command(self, battle: Battle) -> Command | None:
        if battle.stage is BattlePhase.PREPARING:
            party = len(battle.orb_health), sum(ally.hp for ally in battle.allies)
            if party not in self._lineups:
                self._lineups[party] = best_lineup(battle, self._judge)
            return next_arrangement(battle, self._lineups[party]) or Start()
        # It marks a card last of all, so a mark means that it has finished this turn.
        if battle.piles.marked:
            return None
        return Decision(battle, self._judge).best()


class TriedCommand(NamedTuple):
    command: Command
    gain: float
    energy: int
    """What it spends, less what it gives back."""
    is_affordable: bool


class Decision:
    """Which command, if any, to give at one moment."""

    def __init__(self, battle: Battle, judge: Judge) -> None:
        self._battle, self._judge = battle, judge
        self._numbers, self._turns_left = numbers_of(battle), judge.turns_left(battle)
        self._turns_planned = min(max(self._turns_left - LOOKS_AHEAD, 0), MOST_TURNS_PLANNED)

    def best(self) -> Command | None:
        battle = self._battle
        commands = [*self._cards(), *self._switches(), *self._regroupings()]
        unchanged = self._worth_after(battle.copy()) if commands else 0.0
        tried = [option for command in commands if (option := self._try(command, unchanged))]
        energy_price = self._energy_price(tried)
        best, to_beat = None, 0.0
        for option in tried:
            net = option.gain - energy_price * option.energy
            if option.is_affordable and net > to_beat:
                best, to_beat = option.command, net
        return best or self._discard(tried)

    def _try(self, command: Command, unchanged: float) -> TriedCommand | None:
        before, after = self._battle, self._battle.copy()
        if isinstance(command, PlayCard):
            after.energy = max(before.energy, before.piles.cards[command.card].cost)
        energy = after.energy
        if isinstance(perform(after, command), Refusal):
            return None
        spent, bonus = energy - after.energy, self._bonus(command, after)
        is_lasting = len(after.piles.lasting) > len(before.piles.lasting)
        gain = self._worth_after(after) - unchanged
        if is_lasting:
            gain *= max(min(self._turns_left, MOST_TURNS_LASTING) / LOOKS_AHEAD, 1)
        return TriedCommand(command, gain + bonus, spent, energy == before.energy)

    def _energy_price(self, tried: list[TriedCommand]) -> float:
        """It saves up for a card that it cannot pay for yet. Near its limit, energy is cheap."""
        battle = self._battle
        usual = max(ENERGY, ENERGY_IN_TURNS * self._judge.pace(self._numbers))
        price = usual * min(2 * (1 - battle.energy / battle.settings.most_energy), 1)
        dear = (each for each in tried if not each.is_affordable)
        return max(
            [price, *(WORTH_AFTER_SAVING * each.gain / max(each.energy, 1) for each in dear)]
        )

    def _discard(self, tried: list[TriedCommand]) -> Command | None:
        """From a full hand, the card that does least now; of equals, the oldest."""
        piles = self._battle.piles
        if len(piles.hand) < HAND_SIZE:
            return None
        worths = {piles.cards[card].id: 0.0 for card in piles.hand}
        for option in tried:
            if isinstance(option.command, PlayCard):
                name = piles.cards[option.command.card].id
                worths[name] = max(worths[name], option.gain / max(option.energy, 1))
        # With no magnet, a later ward can be met only by a card.
        keeps = not self._battle.settings.regroup_turns and any(coming_wards(self._battle))
        cards = [(piles.cards[card], card) for card in piles.hand]
        return Mark(
            min(cards, key=lambda it: (keeps and it[0].aiming in REGROUPS, worths[it[0].id]))[1]
        )

    def _worth_after(self, battle: Battle) -> float:
        worth = self._judge.worth_after(battle, LOOKS_AHEAD)
        if battle.over:
            return worth
        numbers, pace = numbers_of(battle), self._judge.pace(self._numbers)
        # A regrouping can be undone, but a friend that falls is gone for the rest of the fight.
        fallen = 1 - sum(numbers) / sum(self._numbers)
        worth -= fallen * pace * min(self._turns_left, MOST_TURNS_FALLEN)
        return worth + (self._judge.pace(numbers) - pace) * self._turns_planned

    def _prospects(self, numbers: Numbers) -> float:
        """A guess at a way of standing, to choose which few are worth simulating."""
        pace = self._judge.pace(numbers) * (LOOKS_AHEAD + self._turns_planned)
        return pace - self._judge.wards(self._battle, numbers)

    def _bonus(self, command: Command, after: Battle) -> float:
        """What the next turns do not show: cards drawn, and the bother of a command."""
        before = self._battle
        if not isinstance(command, PlayCard):
            return -WORTH_A_SWITCH if isinstance(command, Switch) else -WORTH_THE_MAGNET
        drawn = len(after.piles.hand) - len(before.piles.hand) + 1
        # A free lasting card may wait for a merge or a split, and so show no gain yet.
        return CARD * drawn + (not before.piles.cards[command.card].cost)

    def _cards(self) -> Iterator[Command]:
        """Those that it cannot pay for yet are tried too."""
        rich = self._battle.copy()
        rich.energy = rich.settings.most_energy
        for card_id in {card.id: card_id for card_id, card in rich.hand.items()}.values():
            yield from (PlayCard(card_id, aim) for aim in self._aims(rich, card_id))

    def _aims(self, battle: Battle, card_id: CardId) -> list[Aim]:
        """It moves a unit only to the other row, and tries only the likeliest regroupings."""
        card, aims = battle.piles.cards[card_id], legal_aims(battle, card_id)
        if card.aiming is Aiming.UNIT_AND_CELL:
            return [it for it in aims if it.cell == battle.units[it.unit or 0].cell.in_other_row]
        if card.aiming not in REGROUPS:
            return list({_likeness(battle, aim): aim for aim in aims}.values())
        results = {self._numbers_after(card, aim): aim for aim in reversed(aims)}
        likeliest = sorted(results, key=self._prospects, reverse=True)[:REGROUPINGS_TRIED]
        return [results[numbers] for numbers in likeliest]

    def _numbers_after(self, card: Card, aim: Aim) -> Numbers:
        sizes = {ally.id: len(ally.orbs) for ally in self._battle.allies}
        giver = aim.unit or 0
        is_merge = any(effect.type is EffectType.MERGE for effect in card.effects)
        moved = len(aim.orbs) or (sizes[giver] if is_merge else 1)
        sizes[giver] -= moved
        sizes[aim.other or 0] = sizes.get(aim.other or 0, 0) + moved
        return tuple(sorted(filter(None, sizes.values())))

    def _switches(self) -> Iterator[Command]:
        """A switch throws away the turns already counted, so it is tried only at a full counter."""
        battle = self._battle
        if battle.cards_played:
            return
        fresh = (it for it in battle.allies if it.counter == it.cycle and not it.trigger_spent)
        for ally in {ally.intent.id: ally for ally in fresh}.values():
            others = (intent for intent in ally.intents if intent is not ally.intent)
            yield from (Switch(ally.id, intent.id) for intent in others)

    def _regroupings(self) -> Iterator[Command]:
        if not self._battle.can_regroup:
            return
        steps = {numbers: step for step, numbers in steps_from(self._numbers, ALL_TOOLS)}
        possible = (numbers for numbers in steps if len(numbers) <= MOST_FRIENDS)
        for numbers in sorted(possible, key=self._prospects, reverse=True)[:REGROUPINGS_TRIED]:
            yield _command_for(self._battle, steps[numbers])
        if rescue := _rescue(self._battle):
            yield rescue


def _rescue(battle: Battle) -> Merge | None:
    """Merges away a friend that the blows of the next turn would knock out."""
    coming = Counter[int]()
    for foe in battle.foes:
        if foe.counter == 1:
            coming.update(threat_of(battle, foe).damage)
    left = sorted(battle.allies, key=lambda ally: ally.hp + ally.shield - coming[ally.id])
    is_doomed = left[0].hp + left[0].shield <= coming[left[0].id]
    return Merge(left[0].id, left[-1].id) if is_doomed and left[1:] else None


def _command_for(battle: Battle, step: Step) -> Command:
    """Of equal friends it takes the one that has counted longest."""
    allies = sorted(battle.allies, key=lambda ally: ally.counter)

    def friend_of(number: int, but: Unit | None = None) -> Unit:
        return next(ally for ally in allies if len(ally.orbs) == number and ally is not but)

    smaller, larger = step.pair.smaller, step.pair.larger
    if step.tool is Tool.SPLIT:
        return Split(orbs_to_split(battle.health_of(friend_of(smaller + larger)), smaller))
    onto = friend_of(larger)
    return Merge(friend_of(smaller, but=onto).id, onto.id)


def _likeness(battle: Battle, aim: Aim) -> object:
    """Aims at units that are alike in all this are tried once."""
    unit = battle.units.get(aim.unit or 0)
    return unit and (unit.sheet.id, unit.counter, unit.cell.row, unit.hp, unit.shield, unit.ward)


@dataclass(frozen=True, eq=False)
class _SameSetUp:
    """A cache key for a battle and its copies, which compares by identity and so hashes fast."""

    battle: Battle

    @property
    def _parts(self) -> tuple[int, ...]:
        battle = self.battle
        return id(battle.rulebook), id(battle.waves), id(battle.aids), id(battle.piles.cards)

    def __hash__(self) -> int:
        return hash(self._parts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SameSetUp) and self._parts == other._parts


def tactics_for(battle: Battle) -> Tactics:
    return _tactics(_SameSetUp(battle))


@lru_cache(1)
def _tactics(key: _SameSetUp) -> Tactics:
    return Tactics(key.battle)
