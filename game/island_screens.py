"""Makes the island's scenes. It is imported when first needed, to keep the start quick."""

from game.scenes.flow import OnIsland
from game.scenes.scene import Scene
from game.services import Services


def island_scene_for(destination: OnIsland, services: Services) -> Scene:
    raise NotImplementedError(destination)
