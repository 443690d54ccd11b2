"""Carries out a command and returns its events, or refuses it with a reason."""

from game.rules.battle import turns
from game.rules.battle.aims import cannot_play
from game.rules.battle.battle import ENDINGS, PREPARING, Battle
from game.rules.battle.commands import (
    NO_AIM,
    Aim,
    Command,
    Flip,
    Mark,
    Merge,
    Place,
    PlayCard,
    Split,
    Start,
    Switch,
)
from game.rules.battle.effects import Effect, EffectType, Target
from game.rules.battle.events import EnergyChanged, Event, Marked, Played
from game.rules.battle.firing import fire_triggers
from game.rules.battle.grid import Side
from game.rules.battle.refusal import Refusal
from game.rules.battle.resolving import end_if_decided, resolve, why_no_effect
from game.rules.battle.targets import Use


def perform(battle: Battle, command: Command) -> list[Event] | Refusal:
    """Actions that the command sets off are left waiting, for `advance`."""
    if refusal := refusal_of(battle, command):
        return refusal
    if isinstance(command, Flip):
        turns.flip(battle)
    elif isinstance(command, PlayCard):
        _play_card(battle, command)
    elif isinstance(command, Start):
        turns.start(battle)
    elif isinstance(command, Mark):
        (battle.piles.marked.add if command.marked else battle.piles.marked.discard)(command.card)
        battle.events.append(Marked(command.card, command.marked))
    elif isinstance(command, Switch):
        unit = battle.units[command.unit]
        turns.switch(battle, unit, next(each for each in unit.intents if each.id == command.intent))
    else:
        _arrange(battle, command)
    return battle.take_events()


def refusal_of(battle: Battle, command: Command) -> Refusal | None:
    """The refusal that `perform` would return, if any. It changes nothing."""
    if battle.stage in ENDINGS:
        return Refusal.BATTLE_OVER
    if isinstance(command, Flip):
        if battle.stage is PREPARING:
            return Refusal.NOT_STARTED
        return Refusal.STILL_ACTING if battle.busy else None
    if isinstance(command, PlayCard):
        return cannot_play(battle, command.card, command.aim)
    if isinstance(command, Start):
        return None if battle.stage is PREPARING else Refusal.ALREADY_STARTED
    if isinstance(command, Mark):
        return None if command.card in battle.piles.hand else Refusal.NOT_IN_HAND
    if isinstance(command, Switch):
        return _cannot_switch(battle, command)
    return _cannot_arrange(battle, command)


def _play_card(battle: Battle, command: PlayCard) -> None:
    piles = battle.piles
    card = piles.cards[command.card]
    aim = command.aim if card.chosen_targets else NO_AIM
    piles.hand.remove(command.card)
    battle.energy -= card.cost
    since = len(battle.events)
    battle.events += (Played(command.card, aim), EnergyChanged(-card.cost, battle.energy))
    resolve(battle, card.effects, Use(None, aim))
    battle.cards_played += 1
    if battle.listeners.by_event:
        fire_triggers(battle, since)
    # Only now, so that a card can neither draw itself nor set off its own triggers.
    if card.triggers:
        piles.lasting += (command.card,)
        battle.muster()
    else:
        piles.graveyard.append(command.card)
        if battle.settings.played_cards_wait:
            battle.cards_waiting += 1
    end_if_decided(battle)


def _arrange(battle: Battle, command: Merge | Split | Place) -> None:
    effect, aim = _as_effect(battle, command)
    if battle.stage is PREPARING:
        resolve(battle, [effect], Use(aim=aim))
    else:
        battle.regroup_wait = battle.settings.regroup_turns or 0
        turns.apply_effects(battle, (effect,), Use(aim=aim))


def _cannot_switch(battle: Battle, command: Switch) -> Refusal | None:
    unit = battle.standing(command.unit)
    if unit is None:
        return Refusal.UNKNOWN_UNIT
    if unit.side is not Side.ALLY:
        return Refusal.NOT_AN_ALLY
    if all(intent.id != command.intent for intent in unit.intents):
        return Refusal.UNKNOWN_INTENT
    return Refusal.SAME_INTENT if unit.intent.id == command.intent else None


def _cannot_arrange(battle: Battle, command: Merge | Split | Place) -> Refusal | None:
    if battle.stage is not PREPARING:
        if isinstance(command, Place) or battle.settings.regroup_turns is None:
            return Refusal.ALREADY_STARTED
        if battle.regroup_wait:
            return Refusal.REGROUPED_LATELY
    effect, aim = _as_effect(battle, command)
    if isinstance(command, Split) and aim.unit is None:
        return Refusal.UNKNOWN_ORB if command.orbs else Refusal.NO_ORBS
    for named in (aim.unit,) if aim.other is None else (aim.unit, aim.other):
        unit = battle.standing(named)
        if unit is None:
            return Refusal.UNKNOWN_UNIT
        if unit.side is not Side.ALLY:
            return Refusal.NOT_AN_ALLY
    return why_no_effect(battle, [effect], Use(aim=aim))


def _as_effect(battle: Battle, command: Merge | Split | Place) -> tuple[Effect, Aim]:
    """Arranging the party applies the effects of the regrouping cards, at no cost."""
    match command:
        case Merge(unit, onto):
            what, aim = EffectType.MERGE, Aim(unit, onto)
        case Place(unit, cell):
            what, aim = EffectType.MOVE, Aim(unit, cell=cell)
        case Split(orbs, to):
            owners = (each.id for each in battle.units.values() if each.orbs.intersection(orbs))
            what, aim = EffectType.SPLIT, Aim(next(owners, None), orbs=tuple(orbs), cell=to)
    return Effect(what, target=Target.CHOSEN_ALLY), aim
