"""Random input through the window's own events, with regular jumps to hard-to-reach screens."""

import contextlib
import itertools
import random
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, get_args

from pyglet.window import key, mouse

from benchmarks.walkover import walkover
from game.rules.expedition.run.phases import Ending, OnTheRoad, RunPhase
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Village
from game.rules.magnets.puzzle import Kind
from game.scenes import flow
from game.space.camera import Pixel

if TYPE_CHECKING:
    from game.app import App
    from game.platform.desktop.window import DesktopWindow

KEYS = (
    *[key.RIGHT] * 5,
    *[key.SPACE, key.ENTER] * 3,
    *(key.LEFT, key.UP, key.DOWN, key.ESCAPE, key.DELETE, key.TAB, key.F1, key._1, key._2),
)
SIZES = ((480, 360), (560, 315), (630, 270))
"""4:3, 16:9 and 21:9. Small, since in software the pixels are most of a frame's cost."""

MENUS: tuple[flow.Destination, ...] = (
    *(flow.ToTitle(), flow.ToProfiles(), flow.ToMap(), flow.ToBook(), flow.ToGrownups()),
    *(flow.ToPractice(), flow.ToVillage(), flow.ToStages(), flow.ToShrine(), flow.ToTavern()),
    *(flow.ToOptions(flow.ToVillage()), flow.ToIsland(), flow.ToBedtime(), flow.ToFinale()),
)


class Monkey:
    def __init__(self, app: "App", window: "DesktopWindow", seed: int) -> None:
        self._window = window
        self._app, self._chance = app, random.Random(seed)
        self._pressed_at: Pixel | None = None
        self._held: set[int] = set()

    def destinations(self) -> Iterator[flow.Destination]:
        """Visits each screen in turn: random input would seldom beat a boss."""
        content, chance = self._app.services.content, self._chance
        menus, kinds = itertools.cycle(MENUS), itertools.cycle(content.rescues.kinds)
        for phase in itertools.cycle(get_args(RunPhase)):
            yield next(menus)
            yield flow.ToPlayground(
                *self._app.services.profile.progress.resume(chance.choice(content.puzzles))
            )
            yield self._rescue_of(next(kinds))
            yield self._run_as_far_as(phase)
            encounter = chance.choice(content.battle.practice)
            yield flow.ToBattle(encounter, encounter.party, chance.getrandbits(32))
            yield self._run_as_far_as(OnTheRoad)

    def act(self) -> None:
        """One frame's worth of input, which is often none."""
        roll = self._chance.random()
        if self._pressed_at:
            self._drag_or_let_go(self._pressed_at)
        elif roll < 0.12:
            self._pressed_at = self._somewhere()
            self._send("on_mouse_motion", *self._pressed_at, 0, 0)
            self._send("on_mouse_press", *self._pressed_at, mouse.LEFT, 0)
        if roll > 0.8:
            self._held ^= {symbol := self._chance.choice(KEYS)}
            self._send("on_key_press" if symbol in self._held else "on_key_release", symbol, 0)
        elif roll > 0.79:
            self._send("on_mouse_scroll", 0, 0, 0, self._chance.uniform(-3, 3))
        elif roll > 0.788:
            self._send("on_deactivate")
        elif roll > 0.786:
            self._send("on_update", 30.0)
        elif roll > 0.785:
            self.resize(self._chance.choice(SIZES))

    def resize(self, size: tuple[int, int]) -> None:
        # Random input can reach the full-screen setting, and such a window cannot be resized.
        self._app.set_preferences(replace(self._app.ui.preferences, full_screen=False))
        self._window.set_size(*size)
        self._send("on_resize", *size)

    def _drag_or_let_go(self, at: Pixel) -> None:
        if self._chance.random() < 0.4:
            self._pressed_at = self._somewhere()
            self._send("on_mouse_drag", *self._pressed_at, 0, 0, mouse.LEFT, 0)
        else:
            self._pressed_at = None
            self._send("on_mouse_release", *at, mouse.LEFT, 0)

    def _somewhere(self) -> Pixel:
        """Mostly where there is something to hit, and sometimes off the window."""
        app, chance = self._app, self._chance
        board_view = getattr(app.scene, "board_view", None)
        if board_view and board_view.play.board.positions and chance.random() < 0.6:
            at: Pixel = board_view.projection.pixel_of(
                chance.choice([*board_view.play.board.positions.values()])
            )
            return at
        buttons = [each for each in app.scene.buttons() if each.name not in ("back", "full_screen")]
        if buttons and chance.random() < 0.3:
            return app.ui.canvas.pixel_of(chance.choice(buttons).at)
        return Pixel(*(chance.uniform(-0.05, 1.05) * side for side in self._window.size))

    def _rescue_of(self, kind: Kind) -> flow.ToRescue:
        levels, chance = self._app.services.content.rescues, self._chance
        return flow.ToRescue(
            chance.choice(levels.specs_of(kind, chance.choice(levels.levels_of(kind))))
        )

    def _run_as_far_as(self, phase: type) -> flow.ToRun:
        content, chance = self._app.services.content, self._chance
        stages = content.stages
        stage = stages[-1] if phase is Ending else chance.choice(stages)
        run = Run(content.expedition.rules, stages, Village(), stage, chance.getrandbits(32))
        with contextlib.suppress(StopIteration):
            steps = walkover(run)
            while not isinstance(run.phase, phase):
                next(steps)
        return flow.ToRun(run)

    def _send(self, event: str, *arguments: float) -> None:
        self._window.dispatch_event(event, *arguments)
        self._window.dispatch_events()
