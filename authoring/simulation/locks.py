"""Searches for the deck that keeps each boss from acting for longest.

Each try is a real battle that neither side can win, against one phase of the boss. The party has
every item and every intent that hinders, and plays whatever does.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from authoring.bots import FLIP, prepare
from game.rules.battle.aims import legal_aims
from game.rules.battle.arrivals import begin
from game.rules.battle.battle import Battle
from game.rules.battle.cards import HAND_SIZE, Card
from game.rules.battle.chance import Chance
from game.rules.battle.commands import Command, Mark, PlayCard, Switch
from game.rules.battle.definitions.base import Purpose
from game.rules.battle.effects import Effect, EffectType
from game.rules.battle.encounter import Deal, Encounter, Spawn
from game.rules.battle.grid import CELLS
from game.rules.battle.party import Party
from game.rules.battle.play import perform
from game.rules.battle.sheets import Sheet
from game.rules.battle.turns import settle
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.perks import aids_of
from game.rules.expedition.run.roster import Tier

LOCKED = 3
"""A boss that waits this many of its cycles is locked."""
TURNS = 24
TRIES = 20
"""For each phase, beyond the decks of one card."""
MOST_COMMANDS_A_TURN = 20
ENDLESS_HEALTH = 1_000_000
PARTIES: tuple[tuple[int, ...], ...] = ((4, 4, 1, 1), (9, 1), (8, 1, 1))
DECIMAL_PLACES = 2


@dataclass(frozen=True)
class LongestWait:
    boss: str
    cycles: float
    """From one action to the next. A turn counts as a share of the cycle of the intent on show."""
    deck: tuple[str, ...]
    party: tuple[int, ...]

    @property
    def is_lock(self) -> bool:
        return self.cycles >= LOCKED


def longest_waits(expedition: Expedition, seed: int) -> tuple[LongestWait, ...]:
    """One for each boss, in the order of the rosters."""
    fights = (it for roster in expedition.rosters.values() for it in roster.pools[Tier.BOSS].fights)
    spawns = (spawn for fight in fights for wave in fight.waves for spawn in wave)
    bosses = {spawn.sheet.id: spawn.sheet for spawn in spawns if spawn.sheet.is_boss}
    search = LockSearch(expedition, Chance.seeded(seed))
    return tuple(
        max(map(search.against, _phases_of(boss)), key=lambda wait: wait.cycles)
        for boss in bosses.values()
    )


class LockSearch:
    def __init__(self, expedition: Expedition, chance: Chance) -> None:
        self._chance, self._deck_size = chance, expedition.smallest_deck
        settings = expedition.rulebook.settings
        self._rulebook = replace(
            expedition.rulebook,
            settings=replace(
                settings, orb_health=ENDLESS_HEALTH, starting_energy=settings.most_energy
            ),
        )
        aids = aids_of(dict.fromkeys(expedition.items.values(), 1), landed=False)
        self._aids = tuple(
            aid
            for aid in aids
            if _helps(aid.effects) or any(_helps(it.effects) for it in aid.triggers)
        )
        cards = (*expedition.cards, *expedition.starting_deck)
        every = {each.id: each for card in cards for each in (card, card.upgrade) if each}
        self._cards = [card for card in every.values() if _helps(card.all_effects)]

    def against(self, boss: Sheet) -> LongestWait:
        """Tries each deck of one card, then changes the best deck a card or a party at a time."""
        hindering = (card for card in self._cards if any(map(_hinders, card.all_effects)))
        decks = [(card,) * self._deck_size for card in hindering]
        decks = decks or [tuple(self._cards[:1])]
        tried = [(self._wait(boss, deck, PARTIES[0]), deck, PARTIES[0]) for deck in decks]
        cycles, deck, party = max(tried, key=lambda each: each[0])
        for _ in range(TRIES if self._cards else 0):
            place, card = self._chance.below(len(deck)), self._chance.below(len(self._cards))
            other = (*deck[:place], self._cards[card], *deck[place + 1 :])
            other_party = PARTIES[self._chance.below(len(PARTIES))]
            if (longer := self._wait(boss, other, other_party)) >= cycles:
                cycles, deck, party = longer, other, other_party
        ids = tuple(sorted(card.id for card in deck))
        return LongestWait(boss.id, round(cycles, DECIMAL_PLACES), ids, party)

    def _wait(self, boss: Sheet, deck: Sequence[Card], numbers: tuple[int, ...]) -> float:
        encounter = Encounter("lock", ((Spawn(boss, CELLS[0]),),))
        party, deal = Party.of(numbers, ENDLESS_HEALTH), Deal(tuple(deck))
        battle = begin(self._rulebook, encounter, 0, party, deal, self._aids)
        (unit,), waited, longest = battle.foes, 0.0, 0.0
        prepare(battle, _hindering_intent)
        while battle.turn < TURNS and not battle.over:
            for _ in range(MOST_COMMANDS_A_TURN):
                if not (command := _stalling_command(battle, unit.id)):
                    break
                perform(battle, command)
                settle(battle)
            waited = 0.0 if unit.acted_in == battle.turn else waited
            waited += 1 / unit.intent.cycle
            longest = max(longest, waited)
            perform(battle, FLIP)
            settle(battle)
        return longest


def _phases_of(boss: Sheet) -> Iterator[Sheet]:
    for intents in (boss.intents, *(phase.intents for phase in boss.phases)):
        yield replace(boss, intents=intents, phases=(), hp=ENDLESS_HEALTH)


def _hinders(effect: Effect) -> bool:
    definition = effect.type.definition
    return definition.holds_back or (
        definition.moves_counter and definition.purpose is Purpose.HINDER
    )


def _helps(effects: Sequence[Effect]) -> bool:
    """Whether they hinder, or bring more cards that do."""
    return any(_hinders(it) or it.type in (EffectType.DRAW, EffectType.ENERGY) for it in effects)


def _hindering_intent(battle: Battle) -> Command | None:
    for ally in battle.allies:
        intent = next((it for it in ally.intents if any(map(_hinders, it.effects))), ally.intent)
        if intent is not ally.intent:
            return Switch(ally.id, intent.id)
    return None


def _stalling_command(battle: Battle, boss: int) -> Command | None:
    """It keeps a card that hinders until the boss is about to act, so that none of it is wasted."""
    is_close = battle.units[boss].counter <= 1
    for card_id, card in battle.hand.items():
        if is_close or not any(map(_hinders, card.effects)):
            aims = legal_aims(battle, card_id)
            if aims := [aim for aim in aims if aim.unit == boss] or aims:
                return PlayCard(card_id, aims[0])
    is_stuck = len(battle.piles.hand) == HAND_SIZE and not battle.piles.marked
    return Mark(battle.piles.hand[0]) if is_stuck else None
