"""What a run comes to: its closing summary, and its entry in the village's history."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.expedition.run.history import Fate, PastRun
from game.rules.expedition.run.phases import Summary
from game.rules.expedition.stage import FIGHTS, SpotKind

if TYPE_CHECKING:
    from game.rules.expedition.run.run import Run


def summary_of(run: Run, fate: Fate) -> Summary:
    earnings = run.earnings
    return Summary(
        Fate.CLEARED if earnings.cleared else fate,
        run.stage,
        _progress_of(run),
        len(earnings.beaten),
        earnings.fights_won,
        earnings.level,
        earnings.coins,
        earnings.coins_kept,
        run.expedition.items[earnings.item] if earnings.item else None,
        run.village.affordable(run.expedition.traits.values()),
    )


def past_run_of(run: Run) -> PastRun:
    """Until it is closed, as if the player gave up now."""
    earnings, pack = run.earnings, run.pack
    fate = Fate.WENT_HOME if run.is_homeward else Fate.QUIT
    return PastRun(
        run.seed,
        run.party.id if run.party else None,
        run.moon,
        (*earnings.beaten, run.stage.id)[0],
        run.stage.id,
        Fate.CLEARED if earnings.cleared else Fate.DEFEATED if earnings.lost_to else fate,
        len(earnings.beaten),
        earnings.level,
        earnings.coins_kept,
        tuple(sorted(card.id for card in pack.cards)),
        tuple(item.id for item in pack.items),
        earnings.lost_to,
    )


def _progress_of(run: Run) -> float:
    """Measured to the last cleared fight or gate, so that a dodged foe does not lower it."""
    spots = run.stage.spots_of(*FIGHTS, SpotKind.GATE)
    behind = (place for place, spot in enumerate(spots, 1) if run.is_cleared(spot))
    return max(behind, default=0) / max(len(spots), 1)
