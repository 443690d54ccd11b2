"""The six steps of a turn, numbered as in docs/battle-rules.md.

`flip` does the first three at once. `advance` does the rest, one action at a time.
"""

from game.rules.battle.arrivals import spawn_wave
from game.rules.battle.battle import ACTING, RUNNING, Battle
from game.rules.battle.definitions.cards_and_energy import draw
from game.rules.battle.effects import Effect, EffectType
from game.rules.battle.encounter import Aid
from game.rules.battle.events import (
    Acted,
    Discarded,
    EnergyChanged,
    Event,
    Fizzled,
    Flipped,
    RegroupingReady,
    Started,
    StatusEnded,
    Switched,
    WaveBegan,
)
from game.rules.battle.firing import fire_triggers
from game.rules.battle.phases_and_rage import count_wait, enrage
from game.rules.battle.resolving import end_if_decided, resolve
from game.rules.battle.sheets import Intent, IntentKind
from game.rules.battle.targets import Use
from game.rules.battle.unit import Unit, status_of

CARDS_A_TURN = 1
ENERGY_A_TURN = 1

SKILL = IntentKind.SKILL
UNDER_WAY = frozenset({ACTING, RUNNING})


def start(battle: Battle) -> None:
    battle.stage = RUNNING
    # Choosing an intent in preparation does not spend the unit's trigger.
    for ally in battle.allies:
        ally.trigger_spent = False
    battle.events.append(Started())
    _roll_turn_length(battle)
    _apply_aids(battle, [aid for aid in battle.aids if not aid.every])
    _apply_battlefield(battle)


def flip(battle: Battle) -> None:
    """Steps 1 to 3."""
    battle.turn += 1
    battle.stage = ACTING
    battle.cards_played = battle.cards_waiting = 0
    battle.fired, since = (), len(battle.events)
    battle.events.append(Flipped(battle.turn))
    _roll_turn_length(battle)
    if battle.piles.marked:
        _discard_marked(battle)
    draw(battle, CARDS_A_TURN)
    if gained := min(ENERGY_A_TURN, battle.settings.most_energy - battle.energy):
        battle.energy += gained
        battle.events.append(EnergyChanged(gained, battle.energy))
    for unit in battle.allies + battle.foes:
        unit.trigger_spent = False
        if unit.counter and not unit.held:
            unit.counter -= 1
    if battle.regroup_wait:
        battle.regroup_wait -= 1
        if not battle.regroup_wait:
            battle.events.append(RegroupingReady())
    if battle.settings.boss_patience is not None:
        for foe in battle.foes:
            if foe.sheet.is_boss:
                count_wait(battle, foe, battle.settings.boss_patience)
    if battle.turn == battle.rage_turn:
        for foe in battle.foes:
            enrage(battle, foe)
    if battle.listeners.by_event:
        fire_triggers(battle, since)
        end_if_decided(battle)


def switch(battle: Battle, unit: Unit, intent: Intent) -> None:
    """Switching intent spends the unit's one trigger until the next flip."""
    unit.intend(intent, battle.settings)
    unit.trigger_spent = True
    battle.events.append(Switched(unit.id, intent))


def apply_effects(battle: Battle, effects: tuple[Effect, ...], use: Use) -> None:
    """For effects that are neither a card's nor an intent's. They too set off triggers."""
    since = len(battle.events)
    resolve(battle, effects, use)
    fire_triggers(battle, since)
    end_if_decided(battle)


def advance(battle: Battle) -> list[Event]:
    """Do one action, one new wave or step 6. Does nothing unless `battle.busy`."""
    return _run(battle, once=True)


def settle(battle: Battle) -> list[Event]:
    """Advance until the sand can run, or the battle is over."""
    return _run(battle, once=False)


def _run(battle: Battle, once: bool) -> list[Event]:
    while battle.stage in UNDER_WAY:
        if (unit := battle.next_to_act()) is not None:
            _act(battle, unit)
        elif not battle.foes:
            _next_wave(battle)
        elif battle.stage is ACTING:
            _end_turn(battle)
        else:
            break
        if once:
            break
    return battle.take_events()


def _act(battle: Battle, unit: Unit) -> None:
    """Steps 4 and 5, for one unit."""
    intent, since = unit.intent, len(battle.events)
    if unit.statuses and intent.kind is SKILL and _is_silenced(unit):
        battle.events.append(Fizzled(unit.id, intent))
    else:
        battle.events.append(Acted(unit.id, intent))
        # First, so that an intent can stun or slow its own user.
        unit.waited, unit.unstoppable = 0, False
        resolve(battle, intent.effects, Use(unit))
        unit.acted_in = battle.turn
    # Its own blow may have brought on a new phase, which has already chosen what comes next.
    if unit.rotates and unit.intent is intent:
        _rotate(battle, unit)
    unit.counter, unit.delayed = unit.cycle, False
    if battle.listeners.by_event:
        fire_triggers(battle, since)
    end_if_decided(battle)


def _is_silenced(unit: Unit) -> bool:
    return any(status.type.definition.blocks_skills for status in unit.statuses)


def _rotate(battle: Battle, unit: Unit) -> None:
    intents, place = unit.intents, 0
    # Not by `index`, which is slow: it would compare whole intents.
    while intents[place].id != unit.intent.id:
        place += 1
    following = intents[(place + 1) % len(intents)]
    if following is not unit.intent:
        unit.intend(following, battle.settings)
        battle.events.append(Switched(unit.id, following))


def _end_turn(battle: Battle) -> None:
    """Step 6. A unit whose hold ends with its counter at 0 is then waiting to act."""
    since = len(battle.events)
    affected = [unit for unit in battle.allies + battle.foes if unit.statuses]
    for unit in affected:
        _run_end_of_turn_hooks(battle, unit)
    for unit in affected:
        _count_down_statuses(battle, unit)
    battle.stage = RUNNING
    if affected and battle.listeners.by_event:
        fire_triggers(battle, since)
    end_if_decided(battle)
    for aid in battle.aids:
        if aid.every and not battle.turn % aid.every:
            _apply_aids(battle, [aid])


def _run_end_of_turn_hooks(battle: Battle, unit: Unit) -> None:
    if len(unit.statuses) == 1:
        (only,) = unit.statuses
        only.type.definition.end_of_turn(battle, unit, only.value)
        return
    values: dict[EffectType, int] = {}
    for status_type, value, _, _ in unit.statuses:
        values[status_type] = values.get(status_type, 0) + value
    for status_type, value in values.items():
        if unit.hp:
            status_type.definition.end_of_turn(battle, unit, value)


def _count_down_statuses(battle: Battle, unit: Unit) -> None:
    """Those at 0 end together, so that a haste and a slow ending at once cut no counter."""
    turn, remaining, needs_refresh = battle.turn, [], False
    for status in unit.statuses:
        status_type, value, turns, since = status
        if since == turn:
            remaining.append(status)
        elif turns > 1:
            remaining.append(status_of(status_type, value, turns - 1, since))
        else:
            battle.events.append(StatusEnded(unit.id, status_type))
            needs_refresh = needs_refresh or status_type.definition.changes_timing
    unit.statuses = tuple(remaining)
    if needs_refresh:
        unit.refresh(battle.settings)


def _next_wave(battle: Battle) -> None:
    battle.wave += 1
    spawn_wave(battle)
    battle.events.append(WaveBegan(battle.wave, tuple(foe.id for foe in battle.foes)))
    _apply_aids(battle, [aid for aid in battle.aids if aid.each_wave])
    _apply_battlefield(battle)


def _discard_marked(battle: Battle) -> None:
    piles = battle.piles
    for card in [card for card in piles.hand if card in piles.marked]:
        piles.discard(card)
        battle.events.append(Discarded(card))


def _roll_turn_length(battle: Battle) -> None:
    if battle.battlefield and battle.battlefield.turn_seconds:
        battle.storm_seconds = battle.chance.between(*battle.battlefield.turn_seconds)


def _apply_battlefield(battle: Battle) -> None:
    """Call it after the aids, or an item's short status would replace the battlefield's."""
    if battle.battlefield and not battle.over:
        apply_effects(battle, battle.battlefield.effects, Use())


def _apply_aids(battle: Battle, aids: list[Aid]) -> None:
    for aid in aids:
        if aid.effects and not battle.over:
            apply_effects(battle, aid.effects, Use())
