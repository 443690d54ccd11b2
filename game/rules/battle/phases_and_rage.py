"""How foes change as a fight goes on: a boss's phases, its patience, and rage."""

from game.rules.battle.battle import Battle
from game.rules.battle.events import BecameUnstoppable, Enraged, PhaseBegan, StatusEnded
from game.rules.battle.unit import Unit


def react_to_wounds(battle: Battle, unit: Unit) -> None:
    """A large blow can skip a phase, and healing never brings one back."""
    sheet, reached = unit.sheet, unit.phase
    percent = -(-100 * unit.hp // unit.max_hp)  # Rounded up.
    while reached <= len(sheet.phases) and percent <= sheet.phases[reached - 1].below:
        reached += 1
    if reached > unit.phase:
        _begin_phase(battle, unit, reached)
    if percent <= sheet.rage_below and not unit.enraged:
        enrage(battle, unit)


def enrage(battle: Battle, unit: Unit) -> None:
    if not unit.enraged:
        unit.enraged = True
        unit.refresh(battle.settings)
        battle.events.append(Enraged(unit.id))


def count_wait(battle: Battle, boss: Unit, patience: int) -> None:
    """At a flip. An overdue boss sheds what holds it back, so that no deck can lock it."""
    settings = battle.settings
    boss.waited += 1
    due = max(boss.intent.cycle - settings.rage_haste * boss.enraged, settings.shortest_cycle)
    if boss.unstoppable or boss.waited < due + patience:
        return
    # Even with its counter at 0, since a faster friend could delay it again at every flip.
    boss.unstoppable = True
    shed = [status for status in boss.statuses if status.type.definition.holds_back]
    boss.statuses = tuple(status for status in boss.statuses if status not in shed)
    boss.refresh(settings)
    battle.events.append(BecameUnstoppable(boss.id))
    battle.events += (StatusEnded(boss.id, status.type) for status in shed)


def _begin_phase(battle: Battle, unit: Unit, number: int) -> None:
    """The counter starts full, so that the player always sees a new attack in advance."""
    phase = unit.sheet.phases[number - 2]
    unit.phase, unit.intents, unit.waited = number, phase.intents, 0
    if phase.ward or phase.question:
        unit.set_ward(phase.ward, phase.question)
    unit.intend(phase.intents[0], battle.settings)
    battle.events.append(PhaseBegan(unit.id, number, unit.ward))
