"""The battle speed last chosen. It lasts while the game is open, and is not saved."""

from dataclasses import dataclass

from game.rules.battle.hourglass import GAME_SPEEDS


@dataclass
class BattleSpeed:
    chosen: float = GAME_SPEEDS[0]
