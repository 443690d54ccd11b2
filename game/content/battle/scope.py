"""Where an effect is written, which decides whom it can reach and what it can read."""

from dataclasses import dataclass
from enum import Enum

from game.rules.battle.effects import CHOSEN_ALLIES, FROM_A_FRIEND, Target
from game.rules.battle.targets import AMONG_ALLIES, AMONG_FOES
from game.rules.battle.triggers import Moment


class Owner(Enum):
    """What an effect belongs to."""

    CARD = "a card"
    UNIT = "a unit"
    BATTLEFIELD = "a battlefield"
    PERK = "an item, a trait or an improvement"
    SCRIPT = "a script"


@dataclass(frozen=True)
class Scope:
    owner: Owner
    has_friend: bool = False
    """Whether a friend acts, is aimed at or set the trigger off."""
    is_foe: bool = False
    moment: Moment | None = None
    """That of the trigger that the effect is in, if any."""
    has_parts: bool = False
    """Whether a split or a pass came before, or set the trigger off."""

    @property
    def is_unit(self) -> bool:
        return self.owner in (Owner.UNIT, Owner.SCRIPT)

    @property
    def is_aimed(self) -> bool:
        return self.owner is Owner.CARD and self.moment is None

    def reaches_friends(self, target: Target) -> bool:
        if target in FROM_A_FRIEND or target is Target.BOTH_PARTS:
            return True
        if self.is_foe:
            return target in AMONG_FOES
        return target in CHOSEN_ALLIES or (target in AMONG_ALLIES and target is not Target.SELF)
