"""Runs that have got as far as some phase, with no real play."""

from benchmarks.walkover import STOPS, walkover
from game.rules.expedition.run.phases import Ending
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Records, Village

VETERAN = Village(coins=7, records=Records(runs=1, fights_won=1, bosses={"elsewhere": 1}))
"""She is shown no lessons."""


def run_in(content, phase, village=VETERAN):
    stage = content.stages[-1 if phase is Ending else 0]
    run = Run(content.expedition.rules, content.stages, village, stage, seed=0)
    steps = walkover(run, STOPS.get(phase))
    while not isinstance(run.phase, phase):
        next(steps)
    return run
