"""The frames that are timed: each a function that does one whole frame of play."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from authoring.routes import Route, route_of
from benchmarks.islands import furnished_by
from benchmarks.walkover import put_on
from game.app import App
from game.content.library import Content
from game.content.pictures import ANIMALS
from game.platform.events import Pointer, PointerDown, PointerKind, PointerMove
from game.rules.expedition.road import set_out
from game.rules.expedition.run.phases import OnTheRoad
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Village
from game.rules.expedition.stage import Stage
from game.rules.magnets.board import Friend
from game.rules.magnets.commands import Send
from game.rules.magnets.objectives.rescue import RESCUE_CAMERA, RescueSetup, Support
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import RESCUE_KINDS, Kind, Puzzle
from game.scenes.battle.scene import BattleScene
from game.scenes.expedition.road import RoadScene
from game.scenes.flow import ToBattle, ToIsland, ToPlayground, ToRescue, ToRun
from game.scenes.playground.setup import PuzzleSetup
from game.scenes.rescues.scene import RescueScene
from game.space.camera import Pixel, Projection

FRAME = 1 / 60
HEAVIEST_SET = "puzzle_13"
"""Drawn from all round, its set was the slowest of the thirty. Naming it keeps runs comparable."""

TEN_ORBS = (3, 5, 2)
TWENTY_ORBS = (10, 4, 3, 3)
FULL_GRID = (2, 2, 2, 2, 1, 1)
MOUSE = Pointer(1, PointerKind.MOUSE)

Frame = Callable[[int], None]


def heaviest_puzzle(content: Content) -> Puzzle:
    return next(puzzle for puzzle in content.puzzles if puzzle.id == HEAVIEST_SET)


def workloads(
    app: App, puzzle: Puzzle, find_route: Callable[[Stage], Route | None] = route_of
) -> Iterator[tuple[str, float | None, Frame]]:
    """Each workload's name, budget in layers and frame. It is set up only when it is reached."""
    lined_up = replace(
        puzzle, kind=Kind.MIXED, start=TEN_ORBS, layout=replace(puzzle.layout, spots=())
    )
    play, camera = Play(puzzle, lined_up.starting_board(), free=True), puzzle.layout.camera

    frame = partial(_plain_frame, app)

    def sweeping(x: float, y: float, across: float, up: float) -> Frame:
        app.go(ToPlayground(play, camera))
        for number in range(30):
            frame(number)
        app.on_event(PointerDown(MOUSE, Pixel(round(x), round(y))))

        def swept(number: int) -> None:
            at = x + across * math.sin(number / 25 + 0.2), y + up * math.sin(number / 40) ** 2
            app.on_event(PointerMove(MOUSE, Pixel(round(at[0]), round(at[1]))))
            frame(number)

        return swept

    yield "orbiting", 3.0, sweeping(640, 110, 900, -140)
    five = Projection(camera, *app.host.size).pixel_of(play.board.positions[TEN_ORBS[0] + 1])
    yield "dragging", 2.0, sweeping(*five, 330, 120)
    app.scene.cancel()
    yield "at rest", None, frame
    yield "rescue drag", 2.5, rescue_drag_frame(app)
    yield "rescue deed", 2.5, rescue_deed_frame(app)
    yield "seesaw", 2.5, seesaw_frame(app)
    yield "island", 2.5, island_frame(app)
    yield "battle", 3.0, battle_frame(app)
    for stage in app.services.content.stages:
        yield stage.id, 3.0, road_frame(app, stage, find_route(stage))


def twenty_orb_rescue(
    app: App, kind: Kind = Kind.BRIDGE, given: tuple[int, ...] = (10,)
) -> RescueScene:
    """Shows it. By default it is a gap of ten."""
    content, profile = app.services.content, app.services.profile
    profile.save_child(replace(profile.child, demos_seen=frozenset(RESCUE_KINDS)))
    setup = RescueSetup(1, Support.MARKS, given)
    puzzle = Puzzle.of_rescue("twenty", 0, kind, TWENTY_ORBS, setup)
    no_props = replace(content.menu_set(), props=())
    app.go(ToPlayground(Play.begin(puzzle), RESCUE_CAMERA, PuzzleSetup(no_props)))
    assert isinstance(app.scene, RescueScene)
    app.scene.age = 1.0
    return app.scene


def rescue_drag_frame(app: App) -> Frame:
    """The Ten is carried over the other friends and the job."""
    view = twenty_orb_rescue(app).board_view
    x, y = view.projection.pixel_of(view.play.board.positions[max(_ten_of(view.play).orbs)])
    app.on_event(PointerDown(MOUSE, Pixel(round(x), round(y))))

    def frame(number: int) -> None:
        at = x + 600 * math.sin(number / 50) ** 2, y + 160 * math.sin(number / 40) ** 2
        app.on_event(PointerMove(MOUSE, Pixel(round(at[0]), round(at[1]))))
        app.update(FRAME)
        app.draw()

    return frame


def rescue_deed_frame(app: App) -> Frame:
    """At double speed, from the sending to the end of the confetti, again and again."""
    session = None

    def frame(_: int) -> None:
        nonlocal session
        if session is None or (session.celebrated and not session.effects.celebrating):
            session = twenty_orb_rescue(app).session
            session.command(Send(min(_ten_of(session.play).orbs)))
        app.update(2 * FRAME)
        app.draw()

    return frame


def seesaw_frame(app: App) -> Frame:
    """The most orbs of any rescue: nineteen on props that can move, and twenty on the board."""
    twenty_orb_rescue(app, Kind.SEESAW, (10, 9))
    return partial(_plain_frame, app)


def island_frame(app: App) -> Frame:
    """With every gift: all the animals, props, statues and costumes."""
    content, profile = app.services.content, app.services.profile
    last_day = max(day for day, _ in content.island.plan.schedule)
    island = furnished_by(content, last_day)
    for animal in ANIMALS:
        island = island.having_rescued(animal)
    profile.save_child(replace(profile.child, island=replace(island, unseen=())))
    app.go(ToIsland())
    app.scene.age = 1.0
    return partial(_plain_frame, app)


def _plain_frame(app: App, _: int) -> None:
    app.update(FRAME)
    app.draw()


def rescue_switch_times(app: App, finish_drawing: Callable[[], None]) -> list[float]:
    """Seconds from asking for a rescue to its first frame: at each kind's first and last level."""
    levels, times = app.services.content.rescues, []
    for end in (0, -1):
        for kind in levels.kinds:
            spec = levels.specs_of(kind, levels.levels_of(kind)[end])[-1]
            began = time.perf_counter()
            app.go(ToRescue(spec))
            app.draw()
            finish_drawing()
            times.append(time.perf_counter() - began)
    return times


def _ten_of(play: Play) -> Friend:
    return max(play.board.friends, key=lambda friend: friend.number)


def road_frame(app: App, stage: Stage, route: Route | None) -> Frame:
    """Along the route, skipping each fight and gate."""
    roads = route.roads()[::2] if route else [set_out(stage)]

    def frame(number: int) -> None:
        scene, road = app.scene, roads[(number + len(roads) // 4) % len(roads)]
        if not (
            isinstance(scene, RoadScene)
            and scene.run.stage is stage
            and isinstance(scene.run.phase, OnTheRoad)
        ):
            run = Run(
                app.services.content.expedition.rules,
                app.services.content.stages,
                Village(),
                stage,
                seed=1,
            )
            put_on(run, road)
            app.go(ToRun(run))
            scene = app.scene
            assert isinstance(scene, RoadScene)
            scene.age = 1.0
        scene.run.road = road
        app.update(2 * FRAME)
        app.draw()

    return frame


def battle_frame(app: App) -> Frame:
    """Six a side, at double speed. The fight starts again as soon as anybody falls."""
    fullest = max(app.services.content.battle.practice, key=lambda each: len(each.waves[0]))

    def frame(number: int) -> None:
        scene = app.scene
        if not isinstance(scene, BattleScene) or len(scene.battle.allies + scene.battle.foes) < 12:
            app.go(ToBattle(fullest, FULL_GRID, seed=number))
            scene = app.scene
            assert isinstance(scene, BattleScene)
            scene.session.flip_now()
            scene.session.hourglass.speed, scene.age = 2.0, 1.0
        app.update(2 * FRAME)
        app.draw()

    return frame
