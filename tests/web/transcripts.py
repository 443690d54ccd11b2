"""Seeded play of each part of the rules, written out as text. It runs on both platforms."""

import dataclasses
import random
from collections.abc import Mapping, Set
from enum import Enum

from authoring.bots import RandomPlayer, fight, sensible
from authoring.simulation.journey import Journey
from authoring.simulation.options import Policy
from authoring.simulation.run_bots import RUN_BOTS
from game.rules.battle.arrivals import begin
from game.rules.battle.chance import Chance
from game.rules.child import Child
from game.rules.expedition.road import set_out, step
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Village
from game.rules.expedition.runner import Keys
from game.rules.magnets.commands import Merge, Send, Split
from game.rules.magnets.hints import hint_for
from game.rules.magnets.play import Outcome, Play
from game.rules.rescues.planner import RescuePlanner

DIGITS = 9
"""Each platform has its own sines and square roots, which may differ in their last bit."""


def plain(value):
    """As JSON would hold it, with sets in order. A definition is named by its id."""
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, float):
        return round(value, DIGITS) + 0.0
    if dataclasses.is_dataclass(value):
        parts = (getattr(value, field.name) for field in dataclasses.fields(value))
        is_definition = isinstance(getattr(value, "id", None), str)
        return [type(value).__name__, *([value.id] if is_definition else map(plain, parts))]
    if isinstance(value, Mapping):
        return [plain(pair) for pair in value.items()]
    if isinstance(value, Set):
        return sorted(map(plain, value), key=repr)
    return [plain(each) for each in value] if isinstance(value, list | tuple | range) else value


def battles(content):
    for seed, encounter in enumerate(content.battle.practice * 4):
        battle = begin(content.battle.rulebook, encounter, seed)
        yield from fight(battle, RandomPlayer(Chance.seeded(-seed)) if seed % 3 else sensible)


def runs(content):
    for seed, policy in enumerate([Policy.SENSIBLE, *[Policy.RANDOM] * 5]):
        run = Run(content.expedition.rules, content.stages, Village(), content.stages[0], seed)
        yield Journey(run, RUN_BOTS[policy]).travel()


def roads(content):
    for stage in content.stages:
        road, chance = set_out(stage), random.Random(stage.id)
        for _ in range(150):
            keys = Keys(*(chance.random() < often for often in (0.1, 0.85, 0.5, 0.1)))
            for _ in range(12):
                road, events = step(road, keys)
                yield from events
            yield road.runner.x, road.runner.y


def _sloppy_command(play, chance):
    """Mostly what help says, and otherwise anything."""
    orbs = sorted(play.board.positions)
    if chance.random() < 0.6 and (hint := hint_for(play)):
        return hint.command
    one, other = chance.choice(orbs), chance.choice(orbs)
    return chance.choice([Merge(one, other), Split((one,)), Send(one)])


def _seen(outcome):
    if isinstance(outcome, Outcome):
        return outcome.events, sorted(outcome.play.board.positions.items())
    return outcome


def puzzles(content):
    for puzzle in content.puzzles:
        play, chance = Play.begin(puzzle), random.Random(puzzle.id)
        for _ in range(12):
            outcome = play.apply(_sloppy_command(play, chance))
            play = outcome.play if isinstance(outcome, Outcome) else play
            yield _seen(outcome)


def rescues(content):
    planner, child = RescuePlanner(content.rescues, content.island.plan), Child()
    chance = random.Random(1)
    for number in range(120):
        child = planner.begin(child, 30, 740_000 + number // 6, chance.getrandbits(32))
        # It holds the fingerprint by which another device decides whether it can resume.
        yield child.rescue
        while child.rescue:
            play = planner.resume(child)
            outcome = play.apply(_sloppy_command(play, chance))
            child = planner.after(child, outcome) if isinstance(outcome, Outcome) else child
            yield _seen(outcome)
    yield child


PARTS = {part.__name__: part for part in (battles, runs, roads, puzzles, rescues)}


def transcript(name, content):
    return [plain(each) for each in PARTS[name](content)]
