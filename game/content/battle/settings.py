"""The turn settings, from `battle.json`."""

from game.content.document import Document
from game.rules.battle.settings import Settings, TieBreaker

IN_ORDER = (
    ("cycle", "least", "most"),
    ("cycle", "most", "mostForBoss"),
    ("speed", "least", "most"),
    ("energy", "start", "most"),
)


def settings_of(document: Document) -> Settings | None:
    data = document.data
    reversed_limits = [
        (group, low, high) for group, low, high in IN_ORDER if data[group][low] > data[group][high]
    ]
    for group, low, high in reversed_limits:
        message = f'"{high}" cannot be less than "{low}"'
        document.error((group, high), "out-of-range", message, f"give {data[group][low]} or more")
    if reversed_limits:
        return None
    return Settings(
        turn_seconds=data["turnSeconds"],
        shortest_cycle=data["cycle"]["least"],
        longest_cycle=data["cycle"]["most"],
        longest_boss_cycle=data["cycle"]["mostForBoss"],
        lowest_speed=data["speed"]["least"],
        highest_speed=data["speed"]["most"],
        tie_breaker=TieBreaker(data["tieBreaker"]),
        opening_hand=data["openingHand"],
        starting_energy=data["energy"]["start"],
        most_energy=data["energy"]["most"],
        orb_health=data["orbHealth"],
        ward_percent=data["wardPercent"],
        heavy_percent=data["heavyPercent"],
        rage_after=data["rage"]["afterTurns"],
        boss_rage_after=data["rage"]["afterTurnsForBoss"],
        rage_haste=data["rage"]["haste"],
        rage_percent=data["rage"]["damagePercent"],
        rage_growth=data["rage"]["growthPercent"],
        regroup_turns=data.get("regroupTurns"),
        keeps_count=data.get("keepsCount", False),
        boss_patience=data.get("bossPatience"),
        played_cards_wait=data.get("playedCardsWait", False),
    )
