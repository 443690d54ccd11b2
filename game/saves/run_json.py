"""The JSON of a profile's run in progress. Reading never fails, so a run cannot damage a save."""

from typing import Any, TypeVar

from game.rules.expedition.run.homecoming import Homecoming
from game.saves.migrations import Json
from game.saves.save_data import SavedRun

MOST_COINS = 10**8

Value = TypeVar("Value")


def run_json(run: SavedRun) -> Json:
    return {
        "fingerprint": run.fingerprint,
        "state": run.state,
        "coins": run.homecoming.coins,
        "coinsKept": run.homecoming.coins_kept,
        "items": run.homecoming.items,
    }


def run_from(data: object) -> SavedRun:
    """A value of the wrong kind counts as empty, and a key that is not known is ignored."""
    coins, kept = (min(max(_read(data, key, int), 0), MOST_COINS) for key in ("coins", "coinsKept"))
    listed: list[Any] = _read(data, "items", list)
    homecoming = Homecoming(coins, kept, tuple(item for item in listed if isinstance(item, str)))
    return SavedRun(_read(data, "fingerprint", str), _read(data, "state", str), homecoming)


def _read(data: object, key: str, kind: type[Value]) -> Value:
    value = data.get(key) if isinstance(data, dict) else None
    return value if type(value) is kind else kind()
