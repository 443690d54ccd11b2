"""How good a battle looks to the sensible bot, in points of a foe's health.

It reads what the screen shows, and which cards the deck holds: never their order. Floats are added
in loops, because `sum` rounds differently from Python 3.12 on, and a seed must play the same.
"""

from collections.abc import Iterator

from authoring.simulation.sparring import sparring_for
from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.effects import AREAS, WHOLE_SIDES
from game.rules.battle.questions import WardQuestion
from game.rules.battle.sheets import Phase, Sheet
from game.rules.battle.turns import flip, settle, start
from game.rules.battle.unit import Unit
from game.rules.magnets.ways import Numbers

OWN_HEALTH = 1.6
OWN_SHIELD = 1.0
ORB_STANDING = 8.0
FOE_STANDING = 10.0
TURN_SAVED = 6.0
DEFEAT = 500.0
WIND_UP = 0.85
"""The worth of a blow that is still counting down, as a share of one that has landed."""

WARD = (0.5, 0.9, 1.2)
"""The share of the health behind it that a ward counts as, by the moves that its answer takes."""

Asked = int | WardQuestion


class Judge:
    """For one battle."""

    def __init__(self, battle: Battle) -> None:
        self._sparring = sparring_for(battle)
        self._cards = self._sparring.counting_cards(battle.piles.cards)
        self._deck_size = max(len(battle.piles.cards), 1)
        self._paces: dict[Numbers, float] = {}
        self._wards: dict[tuple[Asked, Numbers], float] = {}

    def pace(self, numbers: Numbers) -> float:
        """What a party does in a turn: by itself, and through the cards that read its numbers."""
        if numbers not in self._paces:
            points = 0.0
            for card, points_for in self._cards:
                points += points_for(numbers) / max(card.cost, 1)
            self._paces[numbers] = self._sparring.pace(numbers) + points / self._deck_size
        return self._paces[numbers]

    def turns_left(self, battle: Battle) -> float:
        later = sum(spawn.sheet.hp for wave in battle.waves[battle.wave :] for spawn in wave)
        health = sum(foe.hp for foe in battle.foes) + later
        return health / max(self.pace(numbers_of(battle)), 1)

    def worth_after(self, battle: Battle, turns: int) -> float:
        """Plays the battle on for some turns, with no command, and judges it."""
        last_turn = battle.turn + turns
        if battle.stage is BattlePhase.PREPARING:
            start(battle)
        settle(battle)
        while battle.turn < last_turn and not battle.over:
            flip(battle)
            settle(battle)
        return self._worth_of(battle)

    def wards(self, battle: Battle, numbers: Numbers) -> float:
        """What the wards now worn would cost a party of these numbers."""
        cost = 0.0
        for foe in battle.foes:
            if asked := foe.ward or foe.question:
                cost += _health_in_phase(foe) * self.ward(asked, numbers)
        return cost

    def ward(self, asked: Asked, numbers: Numbers) -> float:
        if (asked, numbers) not in self._wards:
            if isinstance(asked, WardQuestion) and asked.stays:
                share = WARD[-1] * (1 - self._sparring.answered(asked, numbers))
            else:
                share = WARD[self._sparring.moves_to_answer(asked, numbers)]
            self._wards[asked, numbers] = share
        return self._wards[asked, numbers]

    def _worth_of(self, battle: Battle) -> float:
        worth = -TURN_SAVED * battle.turn
        for ally in battle.allies:
            worth += OWN_HEALTH * (ally.hp - _poison_left(ally)) + OWN_SHIELD * ally.shield
            worth += ORB_STANDING * len(ally.orbs)
        if battle.stage is BattlePhase.WON:
            return worth
        health = sum(foe.hp - _poison_left(foe) + foe.shield for foe in battle.foes)
        foes = health + FOE_STANDING * len(battle.foes)
        for wave in battle.waves[battle.wave :]:
            foes += sum(spawn.sheet.hp for spawn in wave) + 2 * FOE_STANDING * len(wave)
        # At their worst, so that bringing on a wave or a phase never looks like a loss.
        foes += WARD[-1] * sum(behind for _, behind in coming_wards(battle))
        if battle.stage is BattlePhase.LOST:
            return -worth - DEFEAT - foes - WARD[-1] * health
        ours = min(_pending_harm(battle.allies, len(battle.foes)), health)
        theirs = OWN_HEALTH * _pending_harm(battle.foes, len(battle.allies))
        return worth + ours - theirs - foes - self.wards(battle, numbers_of(battle))


def numbers_of(battle: Battle) -> Numbers:
    """Of the friends that stand."""
    return tuple(sorted([len(ally.orbs) for ally in battle.allies]))


def coming_wards(battle: Battle) -> Iterator[tuple[Asked, int]]:
    """Those of later phases and waves, as the inspector lists them, with the health behind each."""
    for foe in battle.foes:
        if foe.sheet.phases:
            yield from _wards_of_phases(foe.sheet, foe.sheet.phases[foe.phase - 1 :])
    for wave in battle.waves[battle.wave :]:
        for spawn in wave:
            if asked := spawn.ward or spawn.sheet.ward or spawn.sheet.question:
                yield asked, spawn.sheet.hp
            yield from _wards_of_phases(spawn.sheet, spawn.sheet.phases)


def _wards_of_phases(foe: Sheet, phases: tuple[Phase, ...]) -> Iterator[tuple[Asked, int]]:
    for phase, end in zip(phases, (*(each.below for each in phases[1:]), 0), strict=False):
        if asked := phase.ward or phase.question:
            yield asked, (phase.below - end) * foe.hp // 100


def _pending_harm(units: list[Unit], opponents: int) -> float:
    """Without this, a blow due just after the last simulated turn would count for nothing."""
    harm = 0.0
    for unit in units:
        target = unit.intent.effects[0].target
        reach = (
            opponents if target in WHOLE_SIDES else (opponents + 1) / 2 if target in AREAS else 1
        )
        harm += reach * unit.intent.force * (unit.cycle - unit.counter) / unit.cycle
    return WIND_UP * harm


def _poison_left(unit: Unit) -> int:
    if not unit.statuses:
        return 0
    doses = (each.value * each.turns for each in unit.statuses if each.type.definition.harms)
    return min(sum(doses), unit.hp)


def _health_in_phase(foe: Unit) -> int:
    later = foe.sheet.phases[foe.phase - 1 :]
    return foe.hp - (later[0].below * foe.max_hp // 100 if later else 0)
