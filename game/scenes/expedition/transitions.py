"""Moves a run from one screen to the next, saving the village each time."""

from game.content.expedition.scenery import Piece
from game.render.road.landscape import picture_in
from game.rules.expedition.run.events import Event
from game.rules.expedition.run.phases import Fighting
from game.rules.expedition.run.run import Run, RunOutcome, events_of
from game.saves.profile import ActiveProfile
from game.scenes.battle.lessons import LESSONS, WARD_LESSONS
from game.scenes.battle.setup import BattleSetup
from game.scenes.flow import ToRun
from game.scenes.ui import Ui


def continue_run(
    ui: Ui, profile: ActiveProfile, run: Run, outcome: RunOutcome | None = None
) -> None:
    """Saves the village, and opens the screen for the run's phase with the outcome's events."""
    profile.save_village(run.village)
    ui.go(ToRun(run, tuple(events_of(outcome or []))))


def battle_setup(
    ui: Ui, profile: ActiveProfile, run: Run, fight: Fighting, *, has_practised: bool
) -> BattleSetup:
    """The basic lessons show until a battle has been won, and the ward lessons until a boss has."""
    is_new = not (has_practised or profile.village.records.fights_won)
    events: list[Event] = []

    def finish() -> None:
        events.extend(events_of(run.finish(fight.battle)))
        profile.save_village(run.village)

    return BattleSetup(
        fight.battle,
        picture_in(run.stage, Piece.ARENA),
        lessons=LESSONS * is_new + WARD_LESSONS * (not profile.village.records.bosses),
        ended=finish,
        onward=lambda: continue_run(ui, profile, run, events),
        give_up=lambda: continue_run(ui, profile, run, run.quit()),
        interrupted_road=True,
        perks=run.pack.perks,
        loot=lambda: events,
    )
