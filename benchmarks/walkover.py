"""Takes a run to any of its phases without real play. It needs no window."""

from collections.abc import Iterator

from authoring.bots import fight, idle
from authoring.gates import opened
from game.rules.battle.battle import Battle
from game.rules.expedition.road import Road
from game.rules.expedition.run.phases import (
    AtFire,
    AtGate,
    AtPeddler,
    AtTale,
    Closed,
    Fighting,
    OnTheRoad,
    TaleEnd,
)
from game.rules.expedition.run.run import Run
from game.rules.expedition.stage import Spot, SpotKind

STOPS: dict[type, SpotKind] = {
    AtFire: SpotKind.FIRE,
    AtPeddler: SpotKind.PEDDLER,
    AtTale: SpotKind.TALE,
    TaleEnd: SpotKind.TALE,
}
"""The stop that leads to each phase."""


def walkover(run: Run, stop: SpotKind | None = None) -> Iterator[None]:
    """Takes a run one phase further at each step. Foes have 1 health, and friends are shielded.

    At a fork it takes that kind of stop, if there is one.
    """
    while not isinstance(phase := run.phase, Closed):
        if isinstance(phase, OnTheRoad):
            run.touch(_next_spot(run, stop))
        elif isinstance(phase, Fighting):
            while not phase.battle.over:
                make_easy(phase.battle)
                fight(phase.battle, idle, phase.battle.turn + 1)
            run.finish(phase.battle)
        elif isinstance(phase, AtGate):
            run.pass_gate(opened(phase.trial) or phase.trial)
        else:
            run.choose(0)
        yield


def make_easy(battle: Battle) -> None:
    for foe in battle.foes:
        foe.hp = 1
    for ally in battle.allies:
        ally.shield = ally.max_hp * 10


def put_on(run: Run, road: Road) -> None:
    """Moves the party to a moment of a route, with as many orbs as the route has there."""
    run.road = road
    for _ in range(road.orbs - run.pack.orbs):
        run.pack = run.pack.with_orb()


def _next_spot(run: Run, stop: SpotKind | None) -> Spot:
    ahead = [spot for spot in run.stage.spots if spot.kind is not SpotKind.SIGNPOST]
    first = next(spot for spot in ahead if not run.is_cleared(spot))
    wanted = (spot for spot in ahead if spot.kind is stop and spot.fork == first.fork)
    return next(wanted, first)
