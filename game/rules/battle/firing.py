"""Fires the triggers that some events set off. It is called once a card or an action is over."""

from game.rules.battle.battle import Battle
from game.rules.battle.definitions.conditions import is_met
from game.rules.battle.definitions.moments import MOMENTS_OF_EVENT, Involved, MomentRank
from game.rules.battle.events import TriggerFired
from game.rules.battle.resolving import resolve
from game.rules.battle.targets import Use, friend_of
from game.rules.battle.triggers import Listener, Moment
from game.rules.battle.unit import Unit


def fire_triggers(battle: Battle, since: int, above: int = 0) -> None:
    """For `battle.events` from that index on. `above` is the rank of the trigger behind them."""
    for event in battle.events[since:]:
        for moment in MOMENTS_OF_EVENT.get(type(event), ()):
            listeners = battle.listeners.get(moment)
            if listeners and (involved := moment.definition.involved(battle, event)):
                _offer(battle, moment, listeners, involved, above)


def _offer(
    battle: Battle, moment: Moment, listeners: tuple[Listener, ...], involved: Involved, above: int
) -> None:
    rank = moment.definition.rank
    for listener in listeners:
        trigger, unit = listener.trigger, listener.id.unit
        owner = None if unit is None else battle.units.get(unit)
        if unit is not None and (owner is None or listener not in battle.listeners.get(moment, ())):
            # An earlier trigger has merged it away, or made it another hero.
            continue
        is_own = owner is not None and owner in (involved.friend, involved.foe, *involved.parts)
        # A unit falls only once, so it can answer its own fall whatever the cause.
        is_own_fall = is_own and rank is MomentRank.KNOCK_OUT
        can_answer = is_own_fall or (rank > above and (owner is None or owner.hp > 0))
        if can_answer and (is_own or not trigger.own):
            _fire(battle, listener, owner, involved)


def _fire(battle: Battle, listener: Listener, owner: Unit | None, involved: Involved) -> None:
    trigger, events = listener.trigger, battle.events
    if trigger.limit and battle.fired.count(listener.id) >= trigger.limit:
        return
    friend = owner if trigger.own and owner and owner.number else involved.friend
    use = Use(owner, friend=friend, foe=involved.foe, parts=involved.parts)
    if trigger.condition and not is_met(battle, trigger.condition, friend_of(battle, use)):
        return
    events.append(TriggerFired(trigger.on, listener.id.unit, listener.card, listener.perk))
    since = len(events)
    resolve(battle, trigger.effects, use)
    if len(events) == since:
        # It changed nothing, so it is neither shown nor counted against its limit.
        events.pop()
        return
    if trigger.limit:
        battle.fired += (listener.id,)
    fire_triggers(battle, since, trigger.on.definition.rank)
