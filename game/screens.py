"""Makes the scene for each destination, and gives it the parts that it needs."""

from game.scenes.book import BookScene
from game.scenes.flow import (
    Destination,
    ToBook,
    ToGrownups,
    ToMap,
    ToPlayground,
    ToProfiles,
    ToTitle,
)
from game.scenes.grownups.scene import GrownupsScene
from game.scenes.kit import Kit
from game.scenes.playground.scene import PlaygroundScene
from game.scenes.playground.setup import listed_setup
from game.scenes.profiles import ProfilesScene
from game.scenes.puzzle_map import MapScene
from game.scenes.scene import Scene
from game.scenes.title import TitleScene


def scene_for(destination: Destination, kit: Kit) -> Scene:
    match destination:
        case ToTitle():
            return TitleScene(kit)
        case ToProfiles(then):
            return ProfilesScene(kit, then or ToMap())
        case ToMap(showing):
            return MapScene(kit, showing)
        case ToBook(back):
            return BookScene(kit, back or ToMap())
        case ToGrownups():
            return GrownupsScene(kit)
        case ToPlayground(play, camera):
            return PlaygroundScene(kit, play, camera, listed_setup(kit, play.puzzle))
    from game.night_screens import scene_at_night

    return scene_at_night(kit, destination, kit.new_seed)
