"""The six steps of a flip. After the first three, a battle advances one action at a time."""

from game.rules.battle.arrivals import spawn_wave
from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.definitions.base import Use
from game.rules.battle.definitions.health import tick_poison
from game.rules.battle.definitions.statuses import wear_off
from game.rules.battle.effects import EffectType
from game.rules.battle.encounter import Aid
from game.rules.battle.events import (
    Acted,
    Discarded,
    EnergyChanged,
    Event,
    Fizzled,
    Flipped,
    Started,
    Switched,
    WaveBegan,
)
from game.rules.battle.phases_and_rage import enrage
from game.rules.battle.resolving import draw, judge, resolve
from game.rules.battle.sheets import IntentKind
from game.rules.battle.unit import Unit

CARDS_A_TURN = 1
ENERGY_A_TURN = 1

UNDER_WAY = frozenset({BattlePhase.ACTING, BattlePhase.RUNNING})


def start(battle: Battle) -> None:
    battle.stage = BattlePhase.RUNNING
    # Choosing an intent in preparation is not a switch in the heat of battle.
    for ally in battle.allies:
        ally.trigger_spent = False
    battle.events.append(Started())
    _measure_sand(battle)
    _let_aid_come(battle, [aid for aid in battle.aids if not aid.every])
    _let_the_battlefield_act(battle)


def flip(battle: Battle) -> None:
    """Steps 1 to 3."""
    battle.turn += 1
    battle.stage = BattlePhase.ACTING
    battle.events.append(Flipped(battle.turn))
    _measure_sand(battle)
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
    if battle.turn == battle.rage_turn:
        for foe in battle.foes:
            enrage(battle, foe)


def advance(battle: Battle) -> list[Event]:
    """The next single thing: an action, a new wave, or step 6. Nothing, unless `battle.busy`."""
    _step(battle)
    return battle.take_events()


def settle(battle: Battle) -> list[Event]:
    """Advance until the sand can run, or the battle is over."""
    while _step(battle):
        pass
    return battle.take_events()


def _step(battle: Battle) -> bool:
    stage = battle.stage
    if stage not in UNDER_WAY:
        return False
    if waiting := battle.waiting:
        _act(battle, waiting[0])
    elif not battle.foes:
        _next_wave(battle)
    elif stage is BattlePhase.ACTING:
        _close_turn(battle)
    else:
        return False
    return True


def _act(battle: Battle, unit: Unit) -> None:
    """Steps 4 and 5, for one unit."""
    intent = unit.intent
    if unit.statuses and intent.kind is IntentKind.SKILL and unit.has(EffectType.SILENCE):
        battle.events.append(Fizzled(unit.id, intent))
    else:
        battle.events.append(Acted(unit.id, intent))
        resolve(battle, intent.effects, Use(unit))
    # Its own blow may have brought on a new phase, which has already chosen what comes next.
    if unit.rotates and unit.intent is intent:
        _rotate(battle, unit)
    unit.counter, unit.delayed = unit.cycle, False
    judge(battle)


def _rotate(battle: Battle, unit: Unit) -> None:
    intents = unit.intents
    following = intents[(intents.index(unit.intent) + 1) % len(intents)]
    if following is not unit.intent:
        unit.intend(following, battle.settings)
        battle.events.append(Switched(unit.id, following))


def _close_turn(battle: Battle) -> None:
    """Step 6. Whoever it frees with a counter at 0 is waiting again afterwards."""
    affected = [unit for unit in battle.allies + battle.foes if unit.statuses]
    for unit in affected:
        tick_poison(battle, unit)
    for unit in affected:
        wear_off(battle, unit)
    battle.stage = BattlePhase.RUNNING
    judge(battle)
    if battle.aids:
        turn = battle.turn
        _let_aid_come(battle, [aid for aid in battle.aids if aid.every and not turn % aid.every])


def _next_wave(battle: Battle) -> None:
    battle.wave += 1
    spawn_wave(battle)
    battle.events.append(WaveBegan(battle.wave, tuple(foe.id for foe in battle.foes)))
    _let_aid_come(battle, [aid for aid in battle.aids if aid.each_wave])
    _let_the_battlefield_act(battle)


def _discard_marked(battle: Battle) -> None:
    piles = battle.piles
    for card in [card for card in piles.hand if card in piles.marked]:
        piles.discard(card)
        battle.events.append(Discarded(card))


def _measure_sand(battle: Battle) -> None:
    if battle.battlefield and battle.battlefield.turn_seconds:
        battle.storm_seconds = battle.chance.between(*battle.battlefield.turn_seconds)


def _let_the_battlefield_act(battle: Battle) -> None:
    """After any aid, or an item's short status would replace the place's long one."""
    if battle.battlefield and not battle.over:
        resolve(battle, battle.battlefield.effects, Use())
        judge(battle)


def _let_aid_come(battle: Battle, aids: list[Aid]) -> None:
    for aid in aids:
        if not battle.over:
            resolve(battle, aid.effects, Use())
            judge(battle)
