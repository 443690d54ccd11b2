"""The sensible bot in a battle: it tries each command on a copy, and looks a few turns ahead."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from authoring.simulation.judgement import Judge, numbers_of
from authoring.simulation.lineup import Lineup, best_lineup, next_arrangement
from game.rules.battle.aims import legal_aims
from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.cards import HAND_SIZE, Aiming, Card, CardId
from game.rules.battle.commands import Aim, Command, Mark, Merge, PlayCard, Split, Start, Switch
from game.rules.battle.effects import EffectType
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
REGROUPINGS_TRIED = 2

# In points of a foe's health.
ENERGY = 5.0
CARD = 4.0
WORTH_A_SWITCH = 3.0
WORTH_THE_MAGNET = 3.0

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
        return Decision(battle, self._judge).best() or _discard(battle)


class Decision:
    """Which command, if any, to give at one moment."""

    def __init__(self, battle: Battle, judge: Judge) -> None:
        self._battle, self._judge = battle, judge
        self._numbers, self._turns_left = numbers_of(battle), judge.turns_left(battle)
        self._turns_planned = min(max(self._turns_left - LOOKS_AHEAD, 0), MOST_TURNS_PLANNED)

    def best(self) -> Command | None:
        commands = [*self._cards(), *self._switches(), *self._regroupings()]
        if not commands:
            return None
        unchanged, best, to_beat = self._worth_after(self._battle.copy()), None, 0.0
        for command in commands:
            after = self._battle.copy()
            if isinstance(perform(after, command), Refusal):
                continue
            price = self._price_of(command, after)
            is_lasting = len(after.piles.lasting) > len(self._battle.piles.lasting)
            gain = self._worth_after(after) - unchanged
            if is_lasting:
                gain *= max(min(self._turns_left, MOST_TURNS_LASTING) / LOOKS_AHEAD, 1)
            if gain - price > to_beat:
                best, to_beat = command, gain - price
        return best

    def _worth_after(self, battle: Battle) -> float:
        worth = self._judge.worth_after(battle, LOOKS_AHEAD)
        return worth if battle.over else worth + self._pace_gained(numbers_of(battle))

    def _pace_gained(self, numbers: Numbers) -> float:
        return (self._judge.pace(numbers) - self._judge.pace(self._numbers)) * self._turns_planned

    def _prospects(self, numbers: Numbers) -> float:
        """A guess at a way of standing, to choose which few are worth simulating."""
        pace = self._judge.pace(numbers) * (LOOKS_AHEAD + self._turns_planned)
        return pace - self._judge.wards(self._battle, numbers)

    def _price_of(self, command: Command, after: Battle) -> float:
        """What the command must gain. Energy and cards are worth less near their limits."""
        before = self._battle
        if isinstance(command, Switch):
            return WORTH_A_SWITCH
        energy = ENERGY * min(2 * (1 - before.energy / before.settings.most_energy), 1)
        price = energy * (before.energy - after.energy)
        if not isinstance(command, PlayCard):
            return price + WORTH_THE_MAGNET
        # Against discarding it: a card that replaces itself digs for a better one.
        drawn = len(after.piles.hand) - len(before.piles.hand) + 1
        makes_room = len(before.piles.hand) == HAND_SIZE
        # A free lasting card may wait for a merge or a split, and so show no gain yet.
        is_free = not before.piles.cards[command.card].cost
        return price - CARD * drawn - makes_room - is_free

    def _cards(self) -> Iterator[Command]:
        battle = self._battle
        for card_id in {card.id: card_id for card_id, card in battle.hand.items()}.values():
            yield from (PlayCard(card_id, aim) for aim in self._aims(card_id))

    def _aims(self, card_id: CardId) -> list[Aim]:
        """It moves a unit only to the other row, and tries only the likeliest regroupings."""
        battle = self._battle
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


def _discard(battle: Battle) -> Command | None:
    """Marks the oldest card of a full hand. With no magnet, it keeps regroupings against wards."""
    piles = battle.piles
    if len(piles.hand) < HAND_SIZE:
        return None
    has_wards = any(spawn.wards for wave in battle.waves for spawn in wave)
    keeps = has_wards and not battle.settings.regroup_turns
    return Mark(min(piles.hand, key=lambda card: keeps and piles.cards[card].aiming in REGROUPS))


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
