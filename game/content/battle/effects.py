"""Reads effects, and checks that each has the keys and the target that suit it."""

from dataclasses import replace

from game.content.battle.amounts import amount_at, condition_at, report_no_friend
from game.content.battle.lists import entries_at
from game.content.battle.scope import Owner, Scope
from game.content.document import Document
from game.content.positions import Pointer
from game.rules.battle.effects import CHOSEN, FROM_A_FRIEND, Effect, EffectType, Stacking, Target
from game.rules.battle.sheets import Sheet

EXAMPLES = {
    "value": 'say how much, such as "value": 2',
    "duration": 'say for how many turns, such as "duration": 2',
    "target": 'say whom it reaches, such as "target": "frontFoe"',
    "unit": 'name a foe, such as "unit": "wisp"',
}


def effects_of(document: Document, at: Pointer, scope: Scope) -> tuple[Effect, ...]:
    """From the `effects` list of the object at the pointer."""
    places = entries_at(document, (*at, "effects"))
    written = [_as_written(document, place, scope) for place in places]
    if scope.is_aimed:
        scope = replace(scope, has_friend=_is_aimed_at_a_friend(written, scope))
    effects = []
    for place, effect in zip(places, written, strict=True):
        effects.append(_in_scope(document, place, effect, scope))
        if (caused := effect.type.definition.causes) and caused.definition.has_parts:
            scope = replace(scope, has_parts=True)
    return tuple(effects)


def effect_of(document: Document, at: Pointer, scope: Scope) -> Effect:
    return _in_scope(document, at, _as_written(document, at, scope), scope)


def _as_written(document: Document, at: Pointer, scope: Scope) -> Effect:
    data = document.value(at)
    effect_type = EffectType(data["type"])
    definition = effect_type.definition
    _check_keys(document, at, effect_type, scope.owner)
    value = data.get("value", 0) if definition.has_value else 0
    is_counted = isinstance(value, dict)
    return Effect(
        effect_type,
        0 if is_counted else value,
        data.get("duration", 0) if definition.is_status else 0,
        Target(data.get("target", Target.SELF)) if definition.has_target else Target.SELF,
        Stacking(data.get("stacking", Stacking.REPLACE)),
        amount_at(document, (*at, "value"), scope) if is_counted else None,
        condition_at(document, (*at, "if"), scope),
        data.get("each", False),
        # Only its id is known until `with_summons` has run.
        Sheet(data["unit"], ()) if definition.names_unit and "unit" in data else None,
    )


def _is_aimed_at_a_friend(effects: list[Effect], scope: Scope) -> bool:
    """It is if it says so; or if it has no other aim, and needs a friend that no target gives."""
    if chosen := CHOSEN & {effect.target for effect in effects}:
        return Target.CHOSEN_ALLY in chosen
    return any(
        effect.target in FROM_A_FRIEND
        or (effect.needs_friend and not scope.reaches_friends(effect.target))
        for effect in effects
    )


def _in_scope(document: Document, at: Pointer, effect: Effect, scope: Scope) -> Effect:
    """Settles which friend the effect reads, and which one `self` is."""
    definition, data = effect.type.definition, document.value(at)
    if definition.names_unit and not (scope.is_foe and scope.owner is Owner.UNIT):
        message = f'only a foe can "{effect.type}"'
        document.error((*at, "type"), "bad-summon", message, "put it in a foe's intent or trigger")
    if "target" in data and definition.has_target:
        _check_target(document, (*at, "target"), scope)
        if effect.target in (Target.SELF, Target.THAT_FRIEND) and not scope.is_unit:
            friend = Target.CHOSEN_ALLY if scope.is_aimed else Target.THAT_FRIEND
            effect = replace(effect, target=friend if scope.has_friend else effect.target)
    if not effect.reads_friend:
        if effect.each:
            document.warning((*at, "each"), "unused", "this effect reads no friend", "remove it")
        return replace(effect, each=False)
    reaches_friends = scope.reaches_friends(effect.target)
    if effect.each and not reaches_friends:
        message = "this effect does not land on friends, so it cannot read each of them"
        document.error((*at, "each"), "bad-count", message, 'remove "each", or change the target')
    elif not (scope.has_friend or reaches_friends):
        is_in_amount = effect.amount and effect.amount.per.definition.reads_friend
        report_no_friend(document, (*at, "value", "per") if is_in_amount else (*at, "if"), scope)
    return replace(effect, each=effect.each or not scope.has_friend)


def _check_keys(document: Document, at: Pointer, effect_type: EffectType, owner: Owner) -> None:
    data, definition = document.value(at), effect_type.definition
    takes = {
        "value": definition.has_value,
        "duration": definition.is_status,
        "unit": definition.names_unit,
    }
    needs = {**takes, "target": definition.has_target and owner is not Owner.SCRIPT}
    for key, needed in needs.items():
        if needed and key not in data:
            document.error(at, "missing-key", f'"{effect_type}" needs a "{key}"', EXAMPLES[key])
    for key, used in {**takes, "stacking": bool(definition.stackings)}.items():
        if key in data and not used:
            message = f'"{effect_type}" makes no use of a "{key}"'
            document.warning((*at, key), "unused", message, "remove it")
    can_land_once = definition.stackings and not definition.is_status
    if can_land_once and "stacking" in data and data["stacking"] not in definition.stackings:
        message = f'"{effect_type}" makes no use of "{data["stacking"]}"'
        advice = 'remove it; or write "ignore", to land once between two of the target\'s actions'
        document.warning((*at, "stacking"), "unused", message, advice)


def _check_target(document: Document, at: Pointer, scope: Scope) -> None:
    target = Target(document.value(at))
    owner = "a trigger" if scope.moment else scope.owner.value
    if target in CHOSEN and not scope.is_aimed:
        message = f'nobody aims {owner}, so its target cannot be "{target}"'
        advice = '"frontFoe" or "weakestAlly" need no aim'
    elif target is Target.SELF and not (scope.is_unit or scope.has_friend):
        message = f'{scope.owner.value} is not a unit, so its target cannot be "self"'
        advice = '"allAllies" is the party'
    elif target in FROM_A_FRIEND and not scope.has_friend:
        message = f'"{target}" needs a friend that acts, is aimed at or set a trigger off'
        advice = "there is none here, so choose a target that needs none"
    elif target is Target.BOTH_PARTS and not scope.has_parts:
        message = f'"{target}" needs a split or a pass'
        advice = 'put one before it, or use it in a trigger on "split" or "pass"'
    elif target is Target.THAT_FOE and not (scope.moment and scope.moment.definition.has_foe):
        message = f'"{target}" needs a foe that set a trigger off'
        advice = 'use it in a trigger on "foeAct" or "wardBroken"'
    else:
        return
    document.error(at, "bad-target", message, advice)
