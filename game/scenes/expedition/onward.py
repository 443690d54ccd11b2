"""Only number_gate.py uses this. Delete it, and `ToRun.road`, once that calls `continue_run`."""

from game.rules.expedition.road import Road
from game.rules.expedition.run.run import Run, RunOutcome
from game.scenes.expedition.transitions import continue_run
from game.scenes.kit import Kit


def carry_on(kit: Kit, run: Run, road: Road, outcome: RunOutcome) -> None:
    """`road` is ignored, because the run moves its own."""
    continue_run(kit, run, outcome)
