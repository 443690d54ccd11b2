"""Who is behind an effect, and the shape that the rule of each effect takes."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.battle.battle import Battle
from game.rules.battle.commands import NO_AIM, Aim
from game.rules.battle.effects import Effect
from game.rules.battle.refusal import Refusal
from game.rules.battle.unit import Unit


@dataclass(slots=True)
class Use:
    user: Unit | None = None
    """None for a card or a battlefield, which are used from the party's side."""
    aim: Aim = NO_AIM


@dataclass(frozen=True, slots=True)
class Rule:
    obstacle: Callable[[Battle, Effect, Unit, Use], Refusal | None]
    """Why the effect would change nothing. It is also what refuses a card that could do nothing."""
    land: Callable[[Battle, Effect, Unit, Use], None]
    """Called only when there is no obstacle."""
