"""Bots for the hourglass battle. They give only the commands that a player can give."""

from collections.abc import Callable
from dataclasses import dataclass

from authoring.simulation.tactics import tactics_for
from game.rules.battle.aims import legal_aims
from game.rules.battle.battle import PREPARING, Battle
from game.rules.battle.cards import HAND_SIZE
from game.rules.battle.chance import Chance
from game.rules.battle.commands import Command, Flip, Mark, PlayCard, Start
from game.rules.battle.events import Event
from game.rules.battle.play import perform
from game.rules.battle.turns import settle

Player = Callable[[Battle], Command | None]
"""Called while the sand runs, and again after each command. None lets the hourglass flip."""

MOST_TURNS = 200
FLIP = Flip()


def fight(battle: Battle, player: Player, most_turns: int = MOST_TURNS) -> list[Event]:
    """Plays until the battle is over or reaches the turn limit."""
    events = prepare(battle, player)
    while not battle.over and battle.turn < most_turns:
        events += _perform_and_settle(battle, player(battle) or FLIP)
    return events


def prepare(battle: Battle, player: Player) -> list[Event]:
    """Plays the preparation and starts the battle, unless it has started already."""
    events: list[Event] = []
    while battle.stage is PREPARING:
        events += _perform_and_settle(battle, player(battle) or Start())
    return events


def _perform_and_settle(battle: Battle, command: Command) -> list[Event]:
    outcome = perform(battle, command)
    if not isinstance(outcome, list):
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
        if battle.stage is PREPARING:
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
    return None if battle.over else tactics_for(battle).next_command(battle)
