"""The phases of a run. Each phase says what it waits for; all but `Closed` also take `quit`."""

from dataclasses import dataclass, replace
from enum import IntEnum

from game.rules.battle.battle import Battle
from game.rules.battle.cards import Card
from game.rules.battle.encounter import Encounter
from game.rules.expedition.run.history import Fate as Fate
from game.rules.expedition.run.offers import Offer
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.prizes import GateSplit, Prize, Ware
from game.rules.expedition.run.tales import TaleResult, TaleVariant
from game.rules.expedition.run.trial import Trial
from game.rules.expedition.stage import Spot, Stage
from game.rules.magnets.puzzle import Layout


@dataclass(frozen=True)
class OnTheRoad:
    """Waits for `step`, `touch` or `hurt`."""


@dataclass(frozen=True)
class Fighting:
    """Waits for `finish`, with the battle played to its end."""

    spot: Spot
    encounter: Encounter
    battle: Battle
    """It starts in preparation, and is played in place."""
    head_start: bool


@dataclass(frozen=True)
class AtGate:
    """Waits for `pass_gate`, with the trial played until it is open, or for `step_back`."""

    spot: Spot
    trial: Trial
    """With the moves that `update_gate` has recorded."""
    splits: tuple[GateSplit, ...] = ()
    split: int = 0
    """Which of them the trial is for. `try_split` changes it, and starts the trial again."""

    def trial_on(self, layout: Layout) -> Trial:
        """The trial on a scene's terrain. Unlike `Trial.on`, it keeps any moves already made."""
        fresh, board = self.trial.on(layout), self.trial.play.board
        if not self.trial.moves_made and board == self.trial.retry().play.board:
            return fresh
        play = replace(fresh.play, board=board)
        return replace(fresh, play=play, moves_made=self.trial.moves_made)


@dataclass(frozen=True)
class LevelUp:
    """Waits for `choose`, with the index of an offer; or for `skip`."""

    level: int
    offers: tuple[Offer, ...]


@dataclass(frozen=True)
class Draft:
    """Waits for `choose`, with the index of a card; or for `skip`."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class AtFire:
    """Waits for `choose`, with the index of a prize."""

    prizes: tuple[Prize, ...]


@dataclass(frozen=True)
class AtPeddler:
    """Waits for any number of `buy`s, and then for `choose(0)`, to leave."""

    wares: tuple[Ware, ...]
    """Those still on sale."""


@dataclass(frozen=True)
class AtTale:
    """Waits for `choose`, with the index of one of the variant's choices."""

    variant: TaleVariant


@dataclass(frozen=True)
class TaleEnd:
    """Waits for `choose(0)`, which takes the prize."""

    variant: TaleVariant
    choice: int
    is_unlucky: bool
    prize: Prize

    @property
    def result(self) -> TaleResult:
        chosen = self.variant.choices[self.choice]
        return chosen.unlucky if chosen.unlucky and self.is_unlucky else chosen.result


@dataclass(frozen=True)
class Reward:
    """Waits for `choose`, with the index of an item; or for `skip`. 0 does if there is none."""

    coins: int
    """Already added to the run's coins."""
    items: tuple[Perk, ...]


class Way(IntEnum):
    HOME = 0
    ON = 1


@dataclass(frozen=True)
class Crossroads:
    """Waits for `choose`, with a `Way`."""

    ahead: Stage


@dataclass(frozen=True)
class Ending:
    """The last boss is beaten. Waits for `choose(0)`."""


@dataclass(frozen=True)
class Keeping:
    """Waits for `choose`, with the index of the item to take home. Skipped if there is none."""

    items: tuple[Perk, ...]


@dataclass(frozen=True)
class Summary:
    fate: Fate
    stage: Stage
    """The last that the run entered."""
    progress: float
    """The share of that stage's fights and gates that the party got past, from 0 to 1."""
    bosses: int
    fights_won: int
    level: int
    coins_earned: int
    coins_kept: int
    item: Perk | None
    affordable: tuple[Perk, ...]
    """The traits whose next rank the village can now pay for."""


@dataclass(frozen=True)
class Closed:
    summary: Summary


RunPhase = (
    OnTheRoad
    | Fighting
    | AtGate
    | Draft
    | AtFire
    | AtPeddler
    | AtTale
    | TaleEnd
    | LevelUp
    | Reward
    | Crossroads
    | Ending
    | Keeping
    | Closed
)
