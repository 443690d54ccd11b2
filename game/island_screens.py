"""Makes the island's scenes. It is imported when first needed, to keep the start quick."""

from dataclasses import replace

from game.scenes.flow import OnIsland, ToBedtime, ToFinale, ToIsland
from game.scenes.island.bedtime import BedtimeScene
from game.scenes.island.finale import FinaleScene
from game.scenes.island.scene import IslandScene
from game.scenes.island.view import IslandStage
from game.scenes.island.visit import Visit
from game.scenes.scene import Scene
from game.services import Services


def island_scene_for(destination: OnIsland, services: Services) -> Scene:
    content, profile, child = services.content, services.profile, services.profile.child
    stage = IslandStage(
        services.ui, services.backdrop, services.heroes, content.island, content.island_set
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
