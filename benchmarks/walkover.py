"""Takes a run to any of its phases without real play. It needs no window."""

from collections.abc import Iterator

from authoring.bots import fight, idle
from authoring.gates import opened
from game.rules.expedition.run.phases import AtGate, Closed, Fighting, OnTheRoad
from game.rules.expedition.run.run import Run
from game.rules.expedition.stage import SpotKind


def walkover(run: Run) -> Iterator[None]:
    """Takes a run one phase further at each step. Foes have 1 health, and friends are shielded."""
    while not isinstance(phase := run.phase, Closed):
        if isinstance(phase, OnTheRoad):
            ahead = (spot for spot in run.stage.spots if spot.kind is not SpotKind.SIGNPOST)
            run.touch(next(spot for spot in ahead if not run.is_cleared(spot)))
        elif isinstance(phase, Fighting):
            while not phase.battle.over:
                for foe in phase.battle.foes:
                    foe.hp = 1
                for ally in phase.battle.allies:
                    ally.shield = ally.max_hp * 10
                fight(phase.battle, idle, phase.battle.turn + 1)
            run.finish(phase.battle)
        elif isinstance(phase, AtGate):
            run.pass_gate(opened(phase.trial) or phase.trial)
        else:
            run.choose(0)
        yield
