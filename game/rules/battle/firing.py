"""Fires the triggers that some events set off. It is called once a card or an action is over."""

from game.rules.battle.battle import Battle
from game.rules.battle.commands import NO_AIM
from game.rules.battle.definitions.moments import MomentRank
from game.rules.battle.listeners import Listener
from game.rules.battle.resolving import resolve
from game.rules.battle.targets import Use, friend_of

LAST_RANK = MomentRank.KNOCK_OUT


def fire_triggers(battle: Battle, since: int, above: int = 0) -> None:
    """Fires the triggers of `battle.events[since:]` whose rank is higher than `above`.

    `above` is the rank of the trigger that caused those events, or 0 if none did.
    """
    for event in battle.events[since:]:
        if type(event) not in battle.listeners.by_event:
            continue
        for group in battle.listeners.by_event[type(event)]:
            involved = group.moment.involved(battle, event)
            if involved is None:
                continue
            outranks, friend = group.rank > above, involved.friend
            if friend is not None and not friend.sheet.number:
                friend = None
            for listener in group.listeners:
                if listener.owner is not None:
                    _fire_for_unit(battle, listener, involved, outranks)
                elif outranks and (listener.test is None or listener.test.is_met(battle, friend)):
                    _fire(battle, listener, involved, group.rank)


def _fire_for_unit(battle: Battle, listener: Listener, involved: Use, outranks: bool) -> None:
    trigger, owner = listener.trigger, battle.units.get(listener.owner or 0)
    if owner is None or trigger not in owner.sheet.triggers:
        # An earlier trigger has merged it away, or made it another hero.
        return
    is_own = owner is involved.friend or owner is involved.foe or owner in involved.parts
    # A unit falls only once, so it can answer its own fall whatever the cause.
    is_own_fall = is_own and trigger.on.definition.rank is LAST_RANK
    if is_own_fall or (outranks and owner.hp and (is_own or not trigger.own)):
        friend = owner if trigger.own and owner.number else involved.friend
        use = Use(owner, NO_AIM, friend, involved.foe, involved.parts)
        if listener.test is None or listener.test.is_met(battle, friend_of(battle, use)):
            _fire(battle, listener, use, trigger.on.definition.rank)


def _fire(battle: Battle, listener: Listener, use: Use, rank: int) -> None:
    trigger, events = listener.trigger, battle.events
    if trigger.limit and battle.fired.count(listener.id) >= trigger.limit:
        return
    if listener.effect_test and not listener.effect_test.is_met(battle, friend_of(battle, use)):
        return
    since, parts = len(events), use.parts
    resolve(battle, trigger.effects, use)
    # The party's triggers share one `Use`, and must not see each other's splits.
    use.parts = parts
    # One that changed nothing is neither shown nor counted against its limit.
    if len(events) > since:
        if trigger.limit:
            battle.fired += (listener.id,)
        events.insert(since, listener.fired_event)
        fire_triggers(battle, since + 1, rank)
