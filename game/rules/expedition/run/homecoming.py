"""What a run brings home if its state cannot be restored."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass, replace

from game.rules.expedition.run.history import Fate
from game.rules.expedition.run.village import Village


@dataclass(frozen=True)
class Homecoming:
    """`Run.village` has the records, the boss wins and part of the coins. This has the rest."""

    coins: int = 0
    """All that the run has earned."""
    coins_kept: int = 0
    """Those of them that are in the village already."""
    items: tuple[str, ...] = ()
    """The ids of the party's items, in the order of preference."""

    def item_among(self, items: Container[str]) -> str | None:
        return next((item for item in self.items if item in items), None)

    def added_to(self, village: Village, items: Container[str]) -> Village:
        """The village as if the party had gone home. `items` are the ids that the content has."""
        coins = village.coins + max(self.coins - self.coins_kept, 0)
        history = list(village.history)
        if history and history[0].fate is Fate.QUIT:
            history[0] = replace(history[0], fate=Fate.WENT_HOME, coins=self.coins)
        equipped = self.item_among(items) or village.equipped
        return replace(village, coins=coins, equipped=equipped, history=tuple(history))
