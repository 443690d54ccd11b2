"""The road's touch controls: run under the left thumb, and jump and drop under the right."""

import math

from game.content.pictures import Picture
from game.input.road_touches import DIRECTIONS, RoadTouches
from game.input.touch import PALM_WIDTH
from game.platform.events import (
    HostEvent,
    PointerCancel,
    PointerDown,
    PointerKind,
    PointerMove,
    PointerUp,
)
from game.render.easing import approach
from game.render.flat.canvas import Point
from game.scenes.ui import Ui
from game.space.camera import Pixel
from game.widgets.buttons import SQUASHED
from game.widgets.layout import Anchor, Rect

PICTURES = {
    "left": Picture.RUN_LEFT,
    "right": Picture.RUN_RIGHT,
    "down": Picture.DROP_DOWN,
    "jump": Picture.JUMP,
}
RUN, JUMP, DROP = (132, 132), (148, 148), (104, 104)
SIDE_MARGIN, BOTTOM_MARGIN, GAP = 20, 8, 14
REACH, HOLDING_REACH = 44, 130
"""How far outside a control a thumb may land, and how far it may then wander."""

OPACITY, FADED_OPACITY = 0.88, 0.3
RUNNER_ROOM = 26
"""From a control to the middle of the runner. One that stands on the first ground is clear."""
FADE_SECONDS, SPRING_SECONDS = 0.15, 0.2


class RoadControls:
    """Unlike buttons, several can be held at once. Each is named after its field of `Keys`."""

    def __init__(self, ui: Ui) -> None:
        self.touches = RoadTouches()
        self._ui = ui
        self._opacity = dict.fromkeys(PICTURES, OPACITY)
        self._grown = dict.fromkeys(PICTURES, 1.0)

    @property
    def rects(self) -> dict[str, Rect]:
        """Empty while they are hidden."""
        if not self._ui.by_touch:
            return {}
        area = self._ui.screen.inset(SIDE_MARGIN, BOTTOM_MARGIN)
        left, right = area.row(2, RUN, GAP, Anchor.BOTTOM_LEFT)
        jump = area.place(Anchor.BOTTOM_RIGHT, JUMP)
        down = area.place(Anchor.BOTTOM_RIGHT, DROP, JUMP[0] + GAP)
        return {"left": left, "right": right, "down": down, "jump": jump}

    def take(self, event: HostEvent) -> bool:
        """Returns whether it is a touch that has landed on a control."""
        match event:
            case PointerDown(pointer, at, contact) if pointer.kind is PointerKind.TOUCH:
                move = self._move_at(at, REACH) if contact < PALM_WIDTH else None
                self.touches.hold(pointer.id, move)
                return move is not None
            case PointerMove(pointer, at, contact) if pointer.kind is PointerKind.TOUCH:
                if self.touches.move_of(pointer.id):
                    self.touches.hold(pointer.id, self._move_at(at, HOLDING_REACH))
                elif contact < PALM_WIDTH and (move := self._move_at(at, 0)) in DIRECTIONS:
                    # It slid on, or stayed down from the screen before.
                    self.touches.hold(pointer.id, move)
            case PointerUp(pointer) | PointerCancel(pointer) if pointer.kind is PointerKind.TOUCH:
                self.touches.hold(pointer.id, None)
        return False

    def advance(self, seconds: float, runner: Point) -> None:
        """A control fades while the runner is near it, so that it never hides a landing."""
        held = self.touches.held
        for move, rect in self.rects.items():
            is_near = rect.inset(-RUNNER_ROOM, -RUNNER_ROOM).contains(runner)
            gap = (FADED_OPACITY if is_near else OPACITY) - self._opacity[move]
            self._opacity[move] += gap * approach(seconds, FADE_SECONDS)
            sprung = self._grown[move] + (1 - self._grown[move]) * approach(seconds, SPRING_SECONDS)
            self._grown[move] = SQUASHED if move in held else sprung

    def draw(self) -> None:
        for move, rect in self.rects.items():
            grown, alpha = self._grown[move], self._opacity[move]
            self._ui.canvas.picture(
                PICTURES[move], rect.centre, rect.height, grown=grown, alpha=alpha
            )

    def _move_at(self, pixel: Pixel, reach: float) -> str | None:
        point = self._ui.canvas.point_of(pixel)
        outside = {
            move: math.dist(point, rect.centre) - rect.height / 2
            for move, rect in self.rects.items()
        }
        near = (move for move in outside if outside[move] <= reach)
        return min(near, key=outside.__getitem__, default=None)
