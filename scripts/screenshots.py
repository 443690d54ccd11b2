"""Takes the pictures in docs/pictures/ from the real game. Run it with the Python in `.venv`."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from authoring.offscreen import OffscreenRenderer
from authoring.routes import route_of
from benchmarks.islands import furnished_by
from benchmarks.walkover import put_on, walkover
from game.content.folders import bundled
from game.content.library import Content, load_content
from game.content.words import Language
from game.rules.expedition.mechanisms import has_its_number
from game.rules.expedition.run.phases import AtTale, Draft
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.tales import variant_of
from game.rules.expedition.run.village import Village
from game.rules.expedition.stage import BUILD_UP, SpotKind
from game.rules.magnets.commands import Collect, Count, Split
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import RESCUE_KINDS, Kind
from game.rules.magnets.ways import Pair
from game.rules.rescues.spec import RescueSpec
from game.scenes.battle.scene import BattleScene
from game.scenes.flow import ToBattle, ToIsland, ToParties, ToPlayground, ToRescue, ToRun, ToVillage
from game.scenes.playground.scene import PlaygroundScene
from game.space.vector import Vec3

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"


def poses(content: Content, renderer: OffscreenRenderer) -> Iterator[str]:
    """Sets up each picture, and then yields its name."""
    app = renderer.app

    def playing(number: int) -> PlaygroundScene:
        puzzle = content.puzzles[number - 1]
        app.go(ToPlayground(Play.begin(puzzle), puzzle.layout.camera))
        assert isinstance(app.scene, PlaygroundScene)
        return app.scene

    playing(17).session.command(*map(Collect, range(1, 5)), Count(1), Count(2))
    renderer.wait(0.9)
    yield "count"
    playing(28).session.command(Split((10, 8, 9), Vec3(3.9, 1.4, 1.6)))
    renderer.wait(1.25)
    yield "split"

    profile = app.services.profile
    island = furnished_by(content, 30)
    profile.save_child(replace(profile.child, demos_seen=frozenset(RESCUE_KINDS), island=island))
    app.go(ToRescue(RescueSpec(Kind.BRIDGE, 2, Pair(3, 4))))
    renderer.wait(1.5)
    yield "rescue"
    app.go(ToIsland())
    renderer.wait(6)
    yield "island"

    store = app.services.store
    store.save(store.save_data.having_won("kings_feast"))
    app.go(ToBattle(content.battle.encounters["kings_feast"], (5, 3, 2), seed=3))
    renderer.wait(6)
    battle = app.scene
    assert isinstance(battle, BattleScene)
    battle.session.flip_now()
    for _ in range(200):
        renderer.wait(0.1)
        if battle.battle.turn == 2:
            break
    renderer.wait(0.4)
    yield "battle"

    layouts = map(content.stages[0].laid_out, content.stages[0].layouts)
    stage = next(each for each in layouts if each.sections[BUILD_UP].id == "outskirts_barns")
    route = route_of(stage, orbs=5, stops=stage.spots_of(SpotKind.TALE)[:1])
    assert route
    run = Run(content.expedition.rules, content.stages, Village(), stage, seed=1)
    put_on(run, next(road for road in route.roads() if has_its_number(road, stage.plates[1])))
    app.go(ToRun(run))
    app.scene.age = 1.0
    app.scene.button_animator.update(1.0, app.scene.buttons(), reduced_motion=True)
    renderer.wait(7)
    yield "road"

    next(_ for _ in walkover(run) if isinstance(run.phase, Draft))
    app.go(ToRun(run))
    renderer.wait(1)
    yield "draft"
    tale = content.expedition.rules.tales["pheasants_rabbits"]
    run.phase = AtTale(variant_of([tale], run.seed, 0, run.pack.orbs))
    app.go(ToRun(run))
    renderer.wait(1)
    yield "tale"
    app.go(ToParties(ToVillage(), next(iter(content.expedition.rules.parties))))
    renderer.wait(1)
    yield "parties"


def main() -> None:
    content = load_content(bundled("content"))
    renderer = OffscreenRenderer(content, (1280, 720), Language.KOREAN)
    PICTURES.mkdir(exist_ok=True)
    for name in poses(content, renderer):
        renderer.picture().save(PICTURES / f"{name}.jpg", quality=88, subsampling=0)
        print(f"docs/pictures/{name}.jpg")


if __name__ == "__main__":
    main()
