"""Makes the scene for each destination, and gives it the parts that it needs."""

import re
from functools import cache

from game.scenes.book import BookScene
from game.scenes.crash import CrashScene
from game.scenes.flow import (
    Destination,
    ToBedtime,
    ToBook,
    ToCrash,
    ToFinale,
    ToGrownups,
    ToIsland,
    ToLoading,
    ToMap,
    ToPlayground,
    ToProfiles,
    ToRescue,
    ToTitle,
)
from game.scenes.loading import LoadingScene
from game.scenes.profiles import ProfilesScene
from game.scenes.puzzle_map import MapScene
from game.scenes.rescue_access import RescueAccess
from game.scenes.scene import Scene
from game.scenes.title import TitleScene
from game.services import Services


@cache
def screen_name(scene_class: str) -> str:
    """As a page names its screen: "title" for `TitleScene`, "run-pause" for `RunPauseScene`."""
    return "-".join(re.findall("[A-Z][a-z]*", scene_class.removesuffix("Scene"))).lower()


def scene_for(destination: Destination, services: Services) -> Scene:
    ui, content, store, profile = services.ui, services.content, services.store, services.profile
    backdrop, heroes, menu_set = services.backdrop, services.heroes, content.menu_set()
    match destination:
        case ToTitle():
            rescues = RescueAccess.of(profile, content, services.today())
            return TitleScene(ui, backdrop, heroes, menu_set, profile, rescues)
        case ToProfiles(then):
            return ProfilesScene(ui, backdrop, menu_set, store, then or ToMap())
        case ToMap(showing):
            rescues = RescueAccess.of(profile, content, services.today())
            return MapScene(ui, backdrop, content.chapters, profile, rescues, showing)
        case ToBook(back, showing):
            return BookScene(
                ui,
                backdrop,
                heroes,
                menu_set,
                profile.progress,
                content.rescues,
                back or ToMap(),
                showing,
            )
        case ToGrownups():
            from game.scenes.grownups.scene import GrownupsScene

            exports, today = services.exports, services.today
            browser, packs = services.browser, services.packs
            return GrownupsScene(
                ui, backdrop, menu_set, store, content.puzzles, exports, today, browser, packs
            )
        case ToPlayground(play, camera, setup):
            from game.scenes.playground.scene import PlaygroundScene
            from game.scenes.playground.setup import listed_setup

            setup = setup or listed_setup(play.puzzle, content, profile)
            if play.rescue:
                from game.rescue_screens import puzzle_rescue_scene

                return puzzle_rescue_scene(play, setup, services)
            return PlaygroundScene(ui, backdrop, heroes, profile, play, camera, setup)
        case ToRescue(None) if not profile.child.learner.open_kinds(
            content.rescues, profile.progress.last_solved(content.puzzles)
        ):
            return scene_for(ToMap(), services)
        case ToRescue(spec):
            from game.rescue_screens import day_rescue_scene

            return day_rescue_scene(spec, services)
        case ToLoading(then):
            assert services.browser
            return LoadingScene(ui, backdrop, heroes, menu_set, services.browser, then)
        case ToCrash(log):
            return CrashScene(ui, services.background, store, log)
        case ToIsland() | ToBedtime() | ToFinale():
            from game.island_screens import island_scene_for

            return island_scene_for(destination, services)
    from game.night_screens import night_scene_for

    return night_scene_for(destination, services)
