"""The tray of props. She drags them onto the island, about it, and back; and removes statues."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.lines import Say
from game.content.pictures import Picture
from game.input.gestures import Cancelled, Dragged, Dropped, Gesture, Pressed, Tapped
from game.platform.keys import ENTER, Key
from game.render.flat.canvas import Canvas
from game.render.flat.palette import GOLD, SAND
from game.rules.island.commands import IslandRefusal, PlaceProp, PutAway, RemoveStatue, apply
from game.scenes.island.showcase import DEPTH, ShownProp, draw_props, extent_of
from game.scenes.island.view import IslandTarget, Sight
from game.scenes.island.visit import Activity, Visit
from game.scenes.playground.strokes import Stroke, draw_hand
from game.space.camera import Pixel
from game.space.vector import ORIGIN, Vec3
from game.widgets.buttons import SMALL, Button, ButtonState, action_corner
from game.widgets.layout import Anchor, Rect

CELL, GAP, MOST_CELLS = 112, 6, 7
UNDER_TRAY = 26.0
"""From this far away, the whole island shows below the tray."""
HAND_AFTER, HAND_SECONDS = 2.0, 2.6
LINGERS = 1.2
"""Seconds that the tray stays after the last new prop is placed."""
REMOVE_SECONDS = 1.0
"""A statue cannot be brought back, so its button must be held."""
SLOPPIEST = 1.7
"""A drop within this many times the island's radius still lands on it."""
PREVIEW_SECONDS = 0.12
"""The landing place is worked out no more often, since on a full island the search is slow."""

TAP_PLACES = tuple(
    Vec3(0.0, 0.0, -reach).turned(turn)
    for reach in (2.5, 5.0)
    for turn in (-30, -100, 110, 180, 30)
)
"""Where a prop that is only tapped may go."""


@dataclass
class Carried:
    name: str
    at: Pixel
    grip: tuple[float, float]
    """From the pointer to the prop's foot, in pixels."""
    landing: Vec3 | None = None
    previewed_at: Pixel | None = None
    next_preview: float = 0.0


class Decorating(Activity):
    def __init__(self, visit: Visit, new: Collection[str] = ()) -> None:
        """With `new` props, it ends by itself once they are all placed."""
        super().__init__(visit)
        self.carried: Carried | None = None
        self._new, self._page = new, 0
        self._pressed: tuple[str, Pixel] | None = None
        self._statue: IslandTarget | None = None
        self._idle, self._has_placed = 0.0, False
        self._distance = self.view.rig.confirmed.distance
        self._back_to(max(self._distance, UNDER_TRAY))
        if not new:
            self.ui.sound.voice.guide(Say.ISLAND_DECORATE)

    @property
    def is_carrying(self) -> bool:
        return self.carried is not None

    @property
    def tray(self) -> Rect:
        size = (self._cells * (CELL + GAP) + 3 * GAP, CELL + 4 * GAP)
        return self.ui.screen.place(Anchor.TOP, size, y=10)

    @property
    def _cells(self) -> int:
        return min(int((self.ui.screen.width - 2 * (SMALL + 24)) / (CELL + GAP)), MOST_CELLS)

    def finish(self) -> None:
        super().finish()
        self._back_to(self._distance)

    def _back_to(self, distance: float) -> None:
        self.view.rig.move_to(replace(self.view.rig.confirmed, distance=distance))

    def _stored(self) -> list[str]:
        """The newest first."""
        props, known = self.visit.island.props, self.visit.stage.scenery.props
        return [name for name in reversed(list(props)) if props[name] is None and name in known]

    def _slots(self) -> dict[str, Rect]:
        stored, cells = self._stored(), self._cells
        first = self._page % max(math.ceil(len(stored) / cells), 1) * cells
        return dict(zip(stored[first:], self.tray.row(cells, (CELL, CELL), GAP), strict=False))

    def buttons(self) -> list[Button]:
        buttons = [
            Button(
                f"prop_{name}", rect, partial(self._place_anywhere, name), face=_slot, round=False
            )
            for name, rect in self._slots().items()
        ]
        if len(self._stored()) > self._cells:
            for name, picture, step in (
                ("left", Picture.PAGE_LEFT, -1),
                ("right", Picture.PAGE_RIGHT, 1),
            ):
                at = self.tray.centre.moved(step * (self.tray.width + SMALL + 8) / 2)
                buttons.append(
                    Button(name, Rect.square(at, SMALL), partial(self._turn_page, step), picture)
                )
        if self._statue:
            rect = Rect.square(self.view.point_of(self._statue, 0.0).moved(up=-74), SMALL)
            remove = partial(self._remove_statue, self._statue)
            rect = rect.kept_inside(self.ui.screen)
            buttons.append(Button("remove", rect, remove, Picture.REMOVE, hold=REMOVE_SECONDS))
        done = action_corner(self.ui.screen, 124)
        return [*buttons, Button("done", done, self.finish, Picture.YES, keys=(*ENTER, Key.ESCAPE))]

    def drag_from(self, button: Button, at: Pixel) -> bool:
        name = button.name.removeprefix("prop_")
        if name == button.name:
            return False
        height = self.visit.stage.scenery.props[name].height
        self._pick_up(name, at, (0.0, -0.4 * height * self.view.projection.scale_at(ORIGIN)))
        return True

    def handle(self, gesture: Gesture) -> None:
        self._idle = 0.0
        match gesture:
            case Pressed(at):
                target = self.view.target_at(at, Sight.PROP)
                self._pressed = (target.name, at) if target else None
            case Tapped(at):
                self._tap(at)
            case Dragged(_, at) if self.carried:
                self.carried.at = at
            case Dragged(_, at) if self._pressed:
                name, start = self._pressed
                foot = self.view.projection.pixel_of(
                    self.view.standing[IslandTarget(Sight.PROP, name)].at
                )
                self._pick_up(name, at, (foot.x - start.x, foot.y - start.y))
            case Dropped() | Cancelled() if self.carried:
                self._put_down(self.carried, cancelled=isinstance(gesture, Cancelled))
            case _:
                self.view.steer(gesture)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self._idle = 0.0 if self.carried else self._idle + seconds
        if self.carried and self.age >= self.carried.next_preview:
            self._preview(self.carried)
        props = self.visit.island.props
        if self._new and self._idle > LINGERS and all(props[name] for name in self._new):
            self.finish()

    def paint(self) -> None:
        canvas, carried, tray = self.ui.canvas, self.carried, self.tray
        if carried and carried.landing:
            width = 2.5 * self.visit.stage.scenery.props[carried.name].radius
            self.visit.stage.backdrop.sprites.picture(
                Picture.MARK_SNAP, carried.landing, width, flat=True, tint=WHITE
            )
        super().paint()
        if self._statue:
            canvas.picture(Picture.MARK_SNAP, self.view.point_of(self._statue), 140)
        if carried and self._is_over_tray(carried.at):
            canvas.rounded_rect(tray.centre, tray.inset(-10, -10).size, GOLD, radius=40, blur=6)
        canvas.panel(tray.centre, tray.size, radius=32)
        for cell in tray.row(self._cells, (CELL, CELL), GAP)[len(self._slots()) :]:
            canvas.picture(Picture.RETURN, cell.centre, 76, alpha=0.9 if carried else 0.18)

    def paint_over(self) -> None:
        stage, carried, slots = self.visit.stage, self.carried, self._slots()
        canvas, props = self.ui.canvas, stage.scenery.props
        shown = [
            ShownProp(props[name], rect.centre, CELL * 0.84)
            for name, rect in slots.items()
            if not (carried and carried.name == name)
        ]
        if carried:
            prop = props[carried.name]
            units = self.view.projection.scale_at(carried.landing or ORIGIN) / canvas.scale * 1.1
            middle = canvas.point_of(_foot_of(carried)).moved(up=units * (prop.height * 0.44 + 0.2))
            canvas.picture(Picture.MARK_GLOW, middle, 128, grown=units * extent_of(prop) / 64)
            shown.append(ShownProp(prop, middle, units * extent_of(prop), depth=DEPTH * 0.8))
        draw_props(stage, shown)
        if slots and not self._has_placed and self._idle > HAND_AFTER:
            start = canvas.pixel_of(next(iter(slots.values())).centre)
            stroke = Stroke(start, self.view.projection.pixel_of(Vec3(1.0, 0.0, 0.5)))
            share = (self._idle - HAND_AFTER) / HAND_SECONDS % 1
            draw_hand(canvas, stroke.at(share * 1.6 - 0.3), pressing=0.1 < share < 0.9)

    def _tap(self, at: Pixel) -> None:
        target = self.view.target_at(at, Sight.PROP, Sight.PLINTH, Sight.ANIMAL)
        is_statue = (
            target and target.sight is Sight.PLINTH and self.visit.island.statues[target.name]
        )
        self._statue = target if is_statue else None
        if target:
            self.ui.sound.cue(Cue.SFX_PICKUP)
            self.view.cheer(target)

    def _turn_page(self, step: int) -> None:
        self._page += step

    def _remove_statue(self, plinth: IslandTarget) -> None:
        self.view.cheer(plinth)
        self.visit.apply(RemoveStatue(plinth.name))
        self._statue = None

    def _pick_up(self, name: str, at: Pixel, grip: tuple[float, float]) -> None:
        self.carried, self._pressed, self._statue = Carried(name, at, grip), None, None
        self.ui.sound.cue(Cue.SFX_PICKUP)
        self.view.show(self.visit.island, carried=name)

    def _preview(self, carried: Carried) -> None:
        if carried.at != carried.previewed_at:
            carried.previewed_at, carried.next_preview = carried.at, self.age + PREVIEW_SECONDS
            at = None if self._is_over_tray(carried.at) else self.view.ground_at(_foot_of(carried))
            carried.landing = self._landing(carried.name, at) if at else None

    def _landing(self, name: str, at: Vec3) -> Vec3 | None:
        """Behind the island, a small slip on screen is a long way over the ground."""
        plan = self.visit.stage.file.plan
        farthest = plan.radius - plan.footprints[name]
        if farthest < at.length() < plan.radius * SLOPPIEST:
            at = at.unit() * farthest
        outcome = apply(self.visit.island, PlaceProp(name, at), plan)
        return None if isinstance(outcome, IslandRefusal) else outcome.props[name]

    def _put_down(self, carried: Carried, *, cancelled: bool) -> None:
        """With nowhere to land, it goes back to where it came from."""
        self.carried = None
        self._preview(carried)
        if not cancelled and carried.landing:
            self._place(carried.name, carried.landing)
            return
        if not cancelled and self._is_over_tray(carried.at):
            self.visit.apply(PutAway(carried.name))
        self.ui.sound.cue(Cue.SFX_SPAWN_RETURN)
        self.view.show(self.visit.island)

    def _place_anywhere(self, name: str) -> None:
        taken = [each.at for each in self.view.standing.values()]
        roomiest = sorted(TAP_PLACES, key=lambda at: -min(math.dist(at, other) for other in taken))
        if at := next(filter(None, (self._landing(name, at) for at in roomiest)), None):
            self._place(name, at)
        else:
            self.ui.sound.cue(Cue.SFX_REFUSE)

    def _place(self, name: str, at: Vec3) -> None:
        self._idle, self._has_placed = 0.0, True
        if self.visit.apply(PlaceProp(name, at)):
            self.ui.sound.cue(Cue.SFX_MERGE)
            self.view.cheer(IslandTarget(Sight.PROP, name))

    def _is_over_tray(self, at: Pixel) -> bool:
        return self.tray.inset(-30, -30).contains(self.ui.canvas.point_of(at))


def _foot_of(carried: Carried) -> Pixel:
    return Pixel(carried.at.x + carried.grip[0], carried.at.y + carried.grip[1])


def _slot(canvas: Canvas, state: ButtonState) -> None:
    side = state.rect.height * state.grown
    canvas.rounded_rect(state.rect.centre, (side, side), SAND, radius=24)
