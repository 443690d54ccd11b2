"""Records the README's animation from the real game. Run it with the Python in `.venv`."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from PIL import Image

from authoring.bots import sensible
from authoring.offscreen import FRAME, OffscreenRenderer
from authoring.routes import route_of
from benchmarks.walkover import put_on
from game.content.folders import bundled
from game.content.library import load_content
from game.content.words import Language
from game.platform.keys import Key
from game.rules.battle.commands import PlayCard
from game.rules.expedition.movement import TICK
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Village
from game.rules.expedition.stage import SpotKind
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import Demo
from game.scenes.battle.scene import BattleScene
from game.scenes.expedition.road import RoadScene
from game.scenes.flow import ToBattle, ToPlayground, ToRun
from game.scenes.playground.demonstration import Demonstration
from game.scenes.playground.scene import PlaygroundScene
from game.scenes.playground.split_steps import SPLIT
from scripts.environment import ROOT

REEL = ROOT / "docs" / "pictures" / "reel.webp"
SIZE = (704, 396)
STEP = 2 * FRAME


def demonstration(renderer: OffscreenRenderer, demo: Demo, number: int) -> Iterator[None]:
    """The ghost hand makes one move of that puzzle, at one and a half times its pace."""
    app, content = renderer.app, renderer.app.services.content
    puzzle = content.puzzles[number - 1]
    app.go(ToPlayground(Play.begin(puzzle), puzzle.layout.camera))
    scene = app.scene
    assert isinstance(scene, PlaygroundScene)
    scene.demonstration = Demonstration(
        demo, scene.board_view, app.ui.canvas.pixel_of(SPLIT.centre)
    )
    renderer.wait(1.2)
    while scene.demonstration:
        yield
        renderer.wait(1.5 * STEP)


def road(renderer: OffscreenRenderer, seconds: float) -> Iterator[None]:
    """The keys of the validator's route, from just before its first plate."""
    app, content = renderer.app, renderer.app.services.content
    stage = content.stages[2]
    route = route_of(stage)
    assert route
    ends = zip(route.legs, accumulate(len(leg.keys) for leg in route.legs), strict=True)
    stops = [tick for leg, tick in ends if leg.spot.kind not in (SpotKind.COIN, SpotKind.ORB)]
    at_a_plate = next(tick for tick, road in enumerate(route.roads()) if road.left_on)
    first, last = next(stretch for stretch in pairwise(stops) if stretch[1] > at_a_plate)
    first = max(first, at_a_plate - round(1 / TICK))
    run = Run(content.expedition.rules, content.stages, Village(), stage, seed=1)
    put_on(run, route.roads()[first])
    app.go(ToRun(run))
    scene = app.scene
    assert isinstance(scene, RoadScene)
    scene.age, held = 9.0, set[Key]()
    for tick, keys in enumerate(route.keys[first + 1 : last - 1][: round(seconds / TICK)]):
        wanted = {
            app.ui.preferences.keys._asdict()[move] for move, on in keys._asdict().items() if on
        }
        for key in wanted ^ held:
            (scene.on_key_down if key in wanted else scene.on_key_up)(key)
        held = wanted
        renderer.app.update(TICK)
        if tick % round(STEP / TICK) == 0:
            yield


def battle(renderer: OffscreenRenderer, seconds: float) -> Iterator[None]:
    encounter = renderer.app.services.content.battle.encounters["giant_cards"]
    renderer.app.go(ToBattle(encounter, encounter.party, seed=3))
    scene = renderer.app.scene
    assert isinstance(scene, BattleScene)
    scene.session.flip_now()
    scene.session.hourglass.speed = 2.0
    renderer.wait(1.0)
    for number in range(round(seconds / STEP)):
        if number % 15 == 8 and isinstance(command := sensible(scene.battle), PlayCard):
            scene.session.command(command)
        renderer.wait(STEP)
        yield


def main() -> None:
    renderer = OffscreenRenderer(load_content(bundled("content")), (1280, 720), Language.KOREAN)
    shots = (
        demonstration(renderer, Demo.MERGE, 9),
        demonstration(renderer, Demo.SPLIT, 28),
        road(renderer, 4.5),
        battle(renderer, 4.5),
    )
    first, *rest = [
        renderer.picture().resize(SIZE, Image.Resampling.LANCZOS) for shot in shots for _ in shot
    ]
    first.save(REEL, save_all=True, append_images=rest, duration=round(STEP * 1000), quality=40)
    print(REEL.relative_to(ROOT))


if __name__ == "__main__":
    main()
