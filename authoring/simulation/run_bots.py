"""Bots for a whole run: how each fights, what it does on the road, and what it chooses.

None of them jumps. They touch the spots in order, and chance stands in for the platforming.
"""

from collections.abc import Callable
from dataclasses import dataclass

from authoring.bots import Player, RandomPlayer, idle, sensible
from authoring.simulation.drafting import AnyChoices, PlannedChoices
from authoring.simulation.options import Policy
from game.rules.battle.chance import Chance


@dataclass(frozen=True)
class Platforming:
    """The chances that stand in for a bot's platforming, in percent."""

    finds_coin: int
    finds_item: int
    lands_on_foe: int
    stumbles: int
    """On the way to each fight."""
    dodges_below: int
    """The share of its health under which it dodges the foes that can be dodged."""


@dataclass(frozen=True)
class RunBot:
    fighter: Callable[[Chance], Player]
    choices: type[AnyChoices | PlannedChoices]
    platforming: Platforming


CARELESS = Platforming(finds_coin=50, finds_item=50, lands_on_foe=0, stumbles=25, dodges_below=0)
CAREFUL = Platforming(finds_coin=75, finds_item=70, lands_on_foe=40, stumbles=15, dodges_below=40)

RUN_BOTS = {
    Policy.IDLE: RunBot(lambda chance: idle, AnyChoices, CARELESS),
    Policy.RANDOM: RunBot(RandomPlayer, AnyChoices, CARELESS),
    Policy.SENSIBLE: RunBot(lambda chance: sensible, PlannedChoices, CAREFUL),
}
