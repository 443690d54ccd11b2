"""The damage coming to each friend, read from the events of the rules' own forecast."""

from game.render.battle.nameplate import ComingDamage
from game.rules.battle.battle import Battle
from game.rules.battle.events import Flipped, Hit
from game.rules.battle.forecast import Forecast
from game.rules.battle.unit import UnitId


def coming_damage(battle: Battle, future: Forecast) -> dict[UnitId, ComingDamage]:
    """For each friend, all the hits of the first turn in which it takes any."""
    friends, turns = {ally.id for ally in battle.allies}, 0
    coming: dict[UnitId, ComingDamage] = {}
    for event in future.events:
        if isinstance(event, Flipped):
            turns = event.turn - battle.turn
        elif isinstance(event, Hit) and event.unit in friends:
            so_far = coming.get(event.unit) or ComingDamage(0, turns, knocks_out=False)
            if so_far.turns == turns:
                coming[event.unit] = ComingDamage(so_far.amount + event.amount, turns, not event.hp)
    return coming
