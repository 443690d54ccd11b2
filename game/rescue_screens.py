"""Makes the rescue screen. It is imported when the first rescue is played."""

from dataclasses import replace

from game.content.library import Content
from game.render.scenery.posed import UNSCALED, PosedProp
from game.rules.magnets.objectives.rescue import Rescue
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import Kind
from game.rules.rescues.generator import generate
from game.rules.rescues.planner import RescuePlanner
from game.rules.rescues.spec import RescueSpec
from game.scenes.flow import ToBook
from game.scenes.playground.setup import PuzzleSetup
from game.scenes.rescues.record import DayRecord, PuzzleRecord, RescueRecord
from game.scenes.rescues.scene import RescueScene
from game.scenes.rescues.session import RescueSet
from game.services import Services

EXAMPLE_SEEDS = 40
"""Few of the easiest peeks take a move, so it may need many tries to find one."""


def day_rescue_scene(spec: RescueSpec | None, services: Services) -> RescueScene:
    """The rescue that is in progress, or else the child's next; or the one that `spec` asks for."""
    content, profile, today = services.content, services.profile, services.today()
    planner = RescuePlanner(content.rescues, content.island.plan)
    solved = profile.progress.last_solved(content.puzzles)
    child = planner.begin(profile.child, solved, today, services.new_seed(), spec)
    profile.save_child(child)
    play = planner.resume(child)
    book = ToBook(showing=spec.fact.whole) if spec and spec.fact else None
    return _scene(play, DayRecord(planner, profile, today, book), _set_for(services), services)


def puzzle_rescue_scene(play: Play, setup: PuzzleSetup, services: Services) -> RescueScene:
    """A puzzle that is a rescue. One that has been solved starts again."""
    props = tuple(
        PosedProp(each.prop, each.paint, at.at, at.turn, scale=UNSCALED * at.scale)
        for each in setup.set_design.props
        for at in (each.placement,)
    )
    return _scene(
        Play.begin(play.puzzle) if play.free else play,
        PuzzleRecord(services.profile, setup),
        replace(_set_for(services), props=props),
        services,
    )


def _scene(
    play: Play, record: RescueRecord, rescue_set: RescueSet, services: Services
) -> RescueScene:
    is_new = play.puzzle.kind not in services.profile.child.demos_seen
    example = _example_for(play, services.content) if is_new else None
    return RescueScene(services.ui, services.profile, rescue_set, play, record, example)


def _set_for(services: Services) -> RescueSet:
    return RescueSet(services.backdrop, services.heroes, services.content.rescue_set)


def _example_for(play: Play, content: Content) -> Play | None:
    """An easy rescue of the same kind with another answer, which takes a move to get ready."""
    kind, levels = play.puzzle.kind, content.rescues
    if kind not in levels.kinds or play.rescue is None:
        return None
    own = play.rescue

    def differs(other: Rescue) -> bool:
        """A Ten answers every teen, so there the total must differ."""
        if kind is Kind.TEEN:
            return other.sum.whole != own.sum.whole
        return set(own.answer).isdisjoint(other.answer)

    others = (
        Play.begin(generate(levels, spec, seed))
        for seed in range(EXAMPLE_SEEDS)
        for spec in levels.specs_of(kind, 1)
    )
    return next(
        (other for other in others if other.rescue and differs(other.rescue) and other.way_to_goal),
        None,
    )
