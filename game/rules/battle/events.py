"""The events that a command or an action causes, in the order that they happen.

A battle makes a dozen of these a turn, and a frozen dataclass is much slower to make, so
they are not frozen. Nothing changes one.
"""

from dataclasses import dataclass

from game.rules.battle.cards import CardId
from game.rules.battle.commands import Aim
from game.rules.battle.effects import EffectType
from game.rules.battle.grid import Cell
from game.rules.battle.refusal import Refusal
from game.rules.battle.sheets import Intent
from game.rules.battle.triggers import Moment
from game.rules.battle.unit import UnitId


@dataclass(slots=True)
class Started:
    pass


@dataclass(slots=True)
class Flipped:
    turn: int


@dataclass(slots=True)
class EnergyChanged:
    change: int
    energy: int


@dataclass(slots=True)
class Shuffled:
    """The graveyard has become the deck."""


@dataclass(slots=True)
class Drew:
    card: CardId


@dataclass(slots=True)
class Marked:
    card: CardId
    marked: bool


@dataclass(slots=True)
class Discarded:
    card: CardId


@dataclass(slots=True)
class Played:
    """The card's effects follow."""

    card: CardId
    aim: Aim


@dataclass(slots=True)
class Switched:
    """By the player's choice, or as a foe moves on to its next intent."""

    unit: UnitId
    intent: Intent


@dataclass(slots=True)
class Acted:
    """The intent's effects follow."""

    unit: UnitId
    intent: Intent


@dataclass(slots=True)
class Fizzled:
    unit: UnitId
    intent: Intent


@dataclass(slots=True)
class Hit:
    unit: UnitId
    source: UnitId | None
    """None for a card, a battlefield or poison."""
    amount: int
    """The health lost."""
    blocked: int
    """The damage that the shield absorbed."""
    warded: int
    """The damage that the ward stopped."""
    hp: int
    poison: bool = False


@dataclass(slots=True)
class Healed:
    unit: UnitId
    amount: int
    hp: int


@dataclass(slots=True)
class Shielded:
    unit: UnitId
    amount: int
    shield: int


@dataclass(slots=True)
class StatusGained:
    unit: UnitId
    status: EffectType
    value: int
    turns: int


@dataclass(slots=True)
class StatusEnded:
    unit: UnitId
    status: EffectType


@dataclass(slots=True)
class CounterChanged:
    """By an effect, not by the hourglass."""

    unit: UnitId
    cause: EffectType
    before: int
    counter: int


@dataclass(slots=True)
class Resisted:
    """An effect reached the unit and changed nothing."""

    unit: UnitId
    effect: EffectType
    reason: Refusal


@dataclass(slots=True)
class WardBroken:
    unit: UnitId
    ward: int | None
    """None if it asked a question."""
    by: UnitId | None
    """None if an effect broke it, with no friend behind that."""


@dataclass(slots=True)
class BlowCounted:
    """Towards the answer to the unit's question."""

    unit: UnitId
    numbers: tuple[int, ...]
    """Those of the blows that count now, oldest first."""
    answered: bool


@dataclass(slots=True)
class TriggerFired:
    """The trigger's effects follow. It belongs to a unit, a lasting card or a perk."""

    on: Moment
    unit: UnitId | None
    card: CardId | None
    perk: str | None


@dataclass(slots=True)
class Summoned:
    unit: UnitId
    by: UnitId | None


@dataclass(slots=True)
class KnockedOut:
    unit: UnitId


@dataclass(slots=True)
class Moved:
    unit: UnitId
    before: Cell
    cell: Cell


@dataclass(slots=True)
class Merged:
    """`unit` is now the merged friend, in the cell that `absorbed` had. `absorbed` is removed."""

    unit: UnitId
    absorbed: UnitId
    numbers: tuple[int, int]
    """The numbers of the two before the merge."""


@dataclass(slots=True)
class Parted:
    """`unit` is now what was left behind, and `newcomer` the orbs that were taken."""

    unit: UnitId
    newcomer: UnitId
    numbers: tuple[int, int]
    """The numbers of the two after the split."""


@dataclass(slots=True)
class OrbPassed:
    unit: UnitId
    receiver: UnitId
    numbers: tuple[int, int]
    """The numbers of the two after the pass."""


@dataclass(slots=True)
class WaveBegan:
    wave: int
    units: tuple[UnitId, ...]


@dataclass(slots=True)
class PhaseBegan:
    unit: UnitId
    phase: int
    ward: int | None


@dataclass(slots=True)
class Enraged:
    unit: UnitId


@dataclass(slots=True)
class BecameUnstoppable:
    """A boss that was kept from acting. A `StatusEnded` follows for each status that it sheds."""

    unit: UnitId


@dataclass(slots=True)
class RegroupingReady:
    """The party can merge or split without a card again."""


@dataclass(slots=True)
class Won:
    pass


@dataclass(slots=True)
class Lost:
    pass


Event = (
    Started
    | Flipped
    | EnergyChanged
    | Shuffled
    | Drew
    | Marked
    | Discarded
    | Played
    | Switched
    | Acted
    | Fizzled
    | Hit
    | Healed
    | Shielded
    | StatusGained
    | StatusEnded
    | CounterChanged
    | Resisted
    | WardBroken
    | BlowCounted
    | TriggerFired
    | Summoned
    | KnockedOut
    | Moved
    | Merged
    | Parted
    | OrbPassed
    | WaveBegan
    | PhaseBegan
    | Enraged
    | BecameUnstoppable
    | RegroupingReady
    | Won
    | Lost
)
