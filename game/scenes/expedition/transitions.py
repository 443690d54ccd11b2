"""Moves a run from one screen to the next, saving the village each time."""

from game.content.expedition.scenery import Piece
from game.render.road.landscape import picture_in
from game.rules.expedition.run.events import Event
from game.rules.expedition.run.phases import Fighting
from game.rules.expedition.run.run import Run, RunOutcome, events_of
from game.scenes.battle.lessons import LESSONS, WARD_LESSONS
from game.scenes.battle.setup import BattleSetup
from game.scenes.flow import ToRun
from game.scenes.kit import Kit


def continue_run(kit: Kit, run: Run, outcome: RunOutcome | None = None) -> None:
    """Saves the village, and opens the screen for the run's phase with the outcome's events."""
    kit.save_village(run.village)
    kit.go(ToRun(run, tuple(events_of(outcome or []))))


def battle_setup(kit: Kit, run: Run, fight: Fighting) -> BattleSetup:
    """The basic lessons show until a battle has been won, and the ward lessons until a boss has."""
    is_new = not (kit.store.save_data.battles_won or kit.village.records.fights_won)
    events: list[Event] = []

    def finish() -> None:
        events.extend(events_of(run.finish(fight.battle)))
        kit.save_village(run.village)

    return BattleSetup(
        fight.battle,
        picture_in(run.stage, Piece.ARENA),
        lessons=LESSONS * is_new + WARD_LESSONS * (not kit.village.records.bosses),
        ended=finish,
        onward=lambda: continue_run(kit, run, events),
        give_up=lambda: continue_run(kit, run, run.quit()),
        sudden=True,
        perks=run.pack.perks,
    )
