"""Makes the island's scenes. It is imported when first needed, to keep the start quick."""

from dataclasses import replace

from game.content.diagnostics import Report
from game.content.island import IslandSet, read_island_set
from game.content.library import BrokenContentError, Content
from game.scenes.flow import OnIsland, ToBedtime, ToFinale, ToIsland
from game.scenes.island.bedtime import BedtimeScene
from game.scenes.island.finale import FinaleScene
from game.scenes.island.scene import IslandScene
from game.scenes.island.view import IslandStage
from game.scenes.island.visit import Visit
from game.scenes.scene import Scene
from game.services import Services

_last_read: list[tuple[Content, IslandSet]] = []


def island_scene_for(destination: OnIsland, services: Services) -> Scene:
    content, profile, child = services.content, services.profile, services.profile.child
    stage = IslandStage(
        services.ui, services.backdrop, services.heroes, content.island, _island_set(content)
    )
    match destination:
        case ToIsland():
            solved = profile.progress.last_solved(content.puzzles)
            return IslandScene(
                Visit(stage, profile, services.new_seed()),
                is_dusk=child.day.is_dusk(services.today()),
                rescues_open=bool(child.learner.open_kinds(content.rescues, solved)),
            )
        case ToBedtime():
            return BedtimeScene(stage, child.island, services.new_seed())
        case ToFinale():
            profile.save_child(replace(child, finale_seen=True))
            return FinaleScene(stage, profile.avatar)


def _island_set(content: Content) -> IslandSet:
    """Read once for each content, so that its baked props are used again."""
    if not (_last_read and _last_read[0][0] is content):
        report = Report()
        found = read_island_set(content.layers, content.island, report, content.props)
        if found is None:
            raise BrokenContentError(report if report.errors else content.island.source.report)
        _last_read[:] = [(content, found)]
    return _last_read[0][1]
