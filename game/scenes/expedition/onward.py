"""After anything has happened to a run: save what it has banked, and show what it waits for."""

from collections.abc import Sequence

from game.rules.expedition.road import Road, set_out
from game.rules.expedition.run.events import Event
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.run import Run
from game.scenes.flow import ToRun
from game.scenes.kit import Kit


def banked(kit: Kit, run: Run, outcome: Sequence[Event] | Refusal) -> tuple[Event, ...]:
    kit.save_village(run.village)
    return () if isinstance(outcome, Refusal) else tuple(outcome)


def carry_on(kit: Kit, run: Run, road: Road, outcome: Sequence[Event] | Refusal = ()) -> None:
    news = banked(kit, run, outcome)
    kit.go(ToRun(run, road if road.stage is run.stage else set_out(run.stage), news))
