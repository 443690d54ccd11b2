"""Seeds that are short enough to read aloud, and setting out again as an earlier run did."""

from dataclasses import replace

from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.history import PastRun
from game.rules.expedition.run.village import Village

SEED_DIGITS = 6


def short_seed(random_number: int) -> int:
    """Always of full length, so that nobody wonders about leading zeros."""
    least: int = 10 ** (SEED_DIGITS - 1)
    return least + random_number % (9 * least)


def ready_to_repeat(past: PastRun, expedition: Expedition, village: Village) -> Village:
    """With that run's party and moon chosen, each if it exists and is open."""
    party = expedition.parties.get(past.party or "")
    if party and party.is_open(village):
        village = replace(village, party=party.id)
    if 1 <= past.moon <= len(expedition.open_moons(village)):
        village = replace(village, moon=past.moon)
    return village
