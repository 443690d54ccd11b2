"""Moves a run from one screen to the next, saving it each time."""

from game.content.expedition.scenery import Piece
from game.render.road.landscape import picture_in
from game.rules.battle.battle import BattlePhase
from game.rules.expedition.run.events import Event
from game.rules.expedition.run.phases import Fighting
from game.rules.expedition.run.run import Run, RunOutcome, events_of
from game.saves.runs import RunSaver
from game.scenes.battle.lessons import LESSONS, WARD_LESSONS
from game.scenes.battle.setup import BattleSetup
from game.scenes.flow import ToRun, ToTitle
from game.scenes.ui import Ui


def continue_run(ui: Ui, saver: RunSaver, run: Run, outcome: RunOutcome | None = None) -> None:
    """Saves the run, and opens the screen for its phase with the outcome's events."""
    saver.save(run)
    ui.go(ToRun(run, tuple(events_of(outcome or []))))


def battle_setup(
    ui: Ui, saver: RunSaver, run: Run, fight: Fighting, *, has_practised: bool, paused: bool
) -> BattleSetup:
    """The basic lessons show until a battle has been won, and the ward lessons until a boss has."""
    records = run.village.records
    is_new = not (has_practised or records.fights_won)
    events: list[Event] = []

    def finish() -> None:
        events.extend(events_of(run.finish(fight.battle)))
        saver.save(run)

    return BattleSetup(
        fight.battle,
        picture_in(run.stage, Piece.ARENA),
        lessons=LESSONS * is_new + WARD_LESSONS * (not records.bosses),
        ended=finish,
        onward=lambda: continue_run(ui, saver, run, events),
        give_up=lambda: continue_run(ui, saver, run, run.quit()),
        interrupted_road=True,
        perks=run.pack.perks,
        loot=lambda: events,
        changed=lambda: saver.save(run),
        leave_for_now=lambda: ui.go(ToTitle()),
        starts_paused=paused and fight.battle.stage is not BattlePhase.PREPARING,
    )
