"""Reads triggers, and refuses those that would feed themselves."""

from dataclasses import replace

from game.content.battle.amounts import condition_at, report_no_friend
from game.content.battle.effects import effects_of
from game.content.battle.lists import entries_at
from game.content.battle.scope import Scope
from game.content.document import Document
from game.content.positions import Pointer
from game.rules.battle.triggers import Moment, Trigger


def triggers_of(document: Document, at: Pointer, scope: Scope) -> tuple[Trigger, ...]:
    """From the `triggers` list of the object at the pointer."""
    places = entries_at(document, (*at, "triggers"))
    return tuple(_trigger_of(document, place, scope) for place in places)


def _trigger_of(document: Document, at: Pointer, outer: Scope) -> Trigger:
    data = document.value(at)
    moment = Moment(data["on"])
    definition = moment.definition
    has_friend = definition.has_friend or (outer.is_unit and outer.has_friend)
    scope = replace(outer, has_friend=has_friend, moment=moment, has_parts=definition.has_parts)
    trigger = Trigger(
        moment,
        effects_of(document, at, scope),
        condition_at(document, (*at, "if"), scope),
        data.get("own", False),
        data.get("limit"),
    )
    if trigger.condition and trigger.condition.reads_friend and not has_friend:
        report_no_friend(document, (*at, "if"), scope)
    can_be_own = outer.is_unit and (definition.has_foe if outer.is_foe else definition.has_friend)
    if trigger.own and not can_be_own:
        who = ("a foe" if outer.is_foe else "a friend") if outer.is_unit else outer.owner.value
        message = f'"{moment}" never happens to {who}, so this trigger would never fire'
        document.error((*at, "own"), "bad-trigger", message, 'remove "own", or change "on"')
    _check_no_loop(document, at, trigger)
    return trigger


def _check_no_loop(document: Document, at: Pointer, trigger: Trigger) -> None:
    """The rules would cut such a chain short, so the trigger would not do what it says."""
    for index, effect in enumerate(trigger.effects):
        here, definition = (*at, "effects", index, "type"), effect.type.definition
        caused = definition.causes
        if caused and caused.definition.rank is trigger.on.definition.rank:
            message = f'"{effect.type}" on "{trigger.on}" could set off triggers in a loop'
            advice = 'put it on the card itself, or in a trigger on "act", "flip" or "cardPlayed"'
            document.error(here, "trigger-loop", message, advice)
        elif definition.pays_for is trigger.on and trigger.limit is None:
            message = f'"{effect.type}" on "{trigger.on}" could pay for cards without end'
            document.error(here, "trigger-loop", message, 'add "limit": 1, for once a turn')
