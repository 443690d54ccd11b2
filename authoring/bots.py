"""Bots for the hourglass battle. They give only the commands that a player can give."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from authoring.simulation.judgement import FLIP, worth_after
from authoring.simulation.lineup import next_arrangement
from game.rules.battle.aims import legal_aims
from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.cards import HAND_SIZE, Aiming, CardId
from game.rules.battle.chance import Chance
from game.rules.battle.commands import Aim, Command, Mark, PlayCard, Start, Switch
from game.rules.battle.events import Event
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.rules.battle.turns import settle

Player = Callable[[Battle], Command | None]
"""Called while the sand runs, and again after each command. None lets the hourglass flip."""

MOST_TURNS = 200

LOOKS_AHEAD = 4
# In points of a foe's health.
ENERGY = 5.0
WORTH_A_SWITCH = 3.0

REGROUPS = (Aiming.TWO_ALLIES, Aiming.ORBS)


def fight(battle: Battle, player: Player, most_turns: int = MOST_TURNS) -> list[Event]:
    """Plays until the battle is over or reaches the turn limit."""
    events = prepare(battle, player)
    while not battle.over and battle.turn < most_turns:
        events += _perform_and_settle(battle, player(battle) or FLIP)
    return events


def prepare(battle: Battle, player: Player) -> list[Event]:
    """Plays the preparation and starts the battle, unless it has started already."""
    events: list[Event] = []
    while battle.stage is BattlePhase.PREPARING:
        events += _perform_and_settle(battle, player(battle) or Start())
    return events


def _perform_and_settle(battle: Battle, command: Command) -> list[Event]:
    outcome = perform(battle, command)
    if isinstance(outcome, Refusal):
        raise ValueError(f"the player's {command} was refused: {outcome.value}")
    return outcome + settle(battle)


def idle(battle: Battle) -> None:
    """Plays no card and never regroups."""


@dataclass
class RandomPlayer:
    """Once a turn, plays a random card at a random aim, or marks it if the hand is full."""

    chance: Chance
    _last_turn: int = -1

    def __call__(self, battle: Battle) -> Command | None:
        hand = battle.piles.hand
        if battle.stage is BattlePhase.PREPARING:
            self._last_turn = -1
            return None
        if battle.turn == self._last_turn or not hand:
            return None
        self._last_turn = battle.turn
        card = hand[self.chance.below(len(hand))]
        if aims := legal_aims(battle, card):
            return PlayCard(card, aims[self.chance.below(len(aims))])
        return Mark(card) if len(hand) == HAND_SIZE else None


def sensible(battle: Battle) -> Command | None:
    """Picks its lineup, then gives whichever command makes the next turns best, if any does."""
    if battle.over:
        return None
    if battle.stage is BattlePhase.PREPARING:
        return next_arrangement(battle) or Start()
    # It marks a card last of all, so a mark means that it has finished this turn.
    if battle.piles.marked:
        return None
    return _best_of(battle, list(_options(battle))) or _discard(battle)


def _best_of(battle: Battle, options: list[tuple[Command, float]]) -> Command | None:
    if not options:
        return None
    best, to_beat = None, worth_after(battle, None, LOOKS_AHEAD) or 0.0
    for command, price in options:
        worth = worth_after(battle, command, LOOKS_AHEAD)
        if worth is not None and worth - price > to_beat:
            best, to_beat = command, worth - price
    return best


def _options(battle: Battle) -> Iterator[tuple[Command, float]]:
    """Each command, with what it must gain to be worth giving."""
    # Energy is worth less the nearer it is to overflowing.
    price_of_energy = ENERGY * min(2 * (1 - battle.energy / battle.settings.most_energy), 1)
    for card_id in {card.id: card_id for card_id, card in battle.hand.items()}.values():
        cost = battle.piles.cards[card_id].cost
        # A free card that only draws shows no gain, and is still worth playing.
        price = cost * price_of_energy if cost else -ENERGY
        yield from ((PlayCard(card_id, aim), price) for aim in _aims_worth_trying(battle, card_id))
    for ally in battle.allies:
        # A switch throws away the turns already counted, so it is tried only at a full counter.
        if ally.counter == ally.cycle and not ally.trigger_spent:
            others = (intent for intent in ally.intents if intent is not ally.intent)
            yield from ((Switch(ally.id, intent.id), WORTH_A_SWITCH) for intent in others)


def _aims_worth_trying(battle: Battle, card: CardId) -> list[Aim]:
    """It regroups only for a ward that it lacks, and moves a unit only to the other row."""
    aiming = battle.piles.cards[card].aiming
    if aiming in REGROUPS and not battle.has_unmatched_ward:
        return []
    aims = legal_aims(battle, card)
    if aiming is Aiming.UNIT_AND_CELL:
        return [aim for aim in aims if aim.cell == battle.units[aim.unit or 0].cell.in_other_row]
    return aims


def _discard(battle: Battle) -> Command | None:
    """Marks the oldest card of a full hand. Merges and splits go last against wards, else first."""
    piles = battle.piles
    if len(piles.hand) < HAND_SIZE:
        return None
    has_wards = any(spawn.wards for wave in battle.waves for spawn in wave)
    return Mark(
        min(piles.hand, key=lambda card: (piles.cards[card].aiming in REGROUPS) == has_wards)
    )
