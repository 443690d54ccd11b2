"""What the party is up against: waves of foes, and perhaps a battlefield's rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.rules.battle.cards import Card
from game.rules.battle.effects import Effect
from game.rules.battle.grid import Cell
from game.rules.battle.settings import Settings
from game.rules.battle.sheets import Name, Sheet
from game.rules.battle.triggers import Trigger


@dataclass(frozen=True)
class Battlefield:
    id: str
    turn_seconds: tuple[float, float] | None = None
    """Each turn lasts a random time between these."""
    speed_percent: int = 100
    """Scales the value of each `speedUp` and `speedDown`."""
    effects: tuple[Effect, ...] = ()
    """They land as each wave begins, seen from the party's side."""
    name: Name = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True)
class Aid:
    """Effects that land by themselves, such as an item's. Targets are from the party's side."""

    effects: tuple[Effect, ...]
    each_wave: bool = False
    every: int = 0
    """If set, it lands at the end of every so many turns, and not as the battle starts."""
    triggers: tuple[Trigger, ...] = ()
    perk: str | None = None
    """The id that the events of its triggers give."""


@dataclass(frozen=True)
class Spawn:
    sheet: Sheet
    cell: Cell
    ward: int | None = None
    """Replaces the sheet's ward or question."""

    @property
    def wards(self) -> tuple[int, ...]:
        """Every ward that it will have, in order."""
        wards = (self.ward or self.sheet.ward, *(phase.ward for phase in self.sheet.phases))
        return tuple(filter(None, wards))


Wave = tuple[Spawn, ...]


@dataclass(frozen=True)
class Deal:
    """The cards that the party brings."""

    deck: tuple[Card, ...] = ()
    hand: tuple[Card, ...] = ()
    """Held from the start, and not counted in `deck`."""
    shuffled: bool = True
    """If not, the deck is drawn from its first card on."""
    tops_up: bool = True
    """Whether to draw up to an opening hand. A hand kept from an earlier battle is left as is."""


@dataclass(frozen=True)
class Encounter:
    id: str
    waves: tuple[Wave, ...]
    battlefield: Battlefield | None = None
    party: tuple[int, ...] = ()
    """The numbers of the friends that it suggests, in the order that cells fill."""
    deal: Deal = field(default_factory=Deal)
    order: int | None = None
    """Its place in the practice ground, if it has one."""
    name: Name = field(default_factory=dict, compare=False, repr=False)
    hint: Name = field(default_factory=dict, compare=False, repr=False)

    @property
    def leader(self) -> Sheet:
        """The foe that is shown for it on the road."""
        return max((spawn.sheet for wave in self.waves for spawn in wave), key=lambda foe: foe.hp)

    @property
    def orbs(self) -> int:
        return sum(self.party)


@dataclass(frozen=True)
class Rulebook:
    """The settings and heroes that every battle uses."""

    settings: Settings
    heroes: Mapping[int, Sheet]
    """By number."""
