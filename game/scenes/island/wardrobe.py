"""The wardrobe: she chooses a friend, and taps or drags a costume to put it on."""

from dataclasses import replace
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.lines import Say, number_line
from game.content.pictures import COSTUMES, Picture, costume_picture
from game.input.gestures import Cancelled, Dragged, Dropped, Gesture, Tapped
from game.platform.keys import ENTER, Key
from game.render.easing import arc
from game.render.flat.canvas import Canvas, Point
from game.render.flat.palette import GOLD, SAND
from game.render.heroes.figure import Expression
from game.render.heroes.outfits import kind_of
from game.rules.island.commands import TakeOff, Wear
from game.rules.magnets.board import MOST_ORBS
from game.scenes.island.friends import height_of, standing_friend
from game.scenes.island.view import Sight
from game.scenes.island.visit import Activity, Visit
from game.space.camera import Camera, Pixel
from game.space.vector import ORIGIN, UP
from game.widgets.buttons import Button, ButtonState, action_corner
from game.widgets.layout import Anchor, Rect

VIEW = Camera(0, 17, 17)
CELL, NUMBER = 104, 84
HOP_SECONDS, PLEASED_SECONDS = 0.45, 1.4
LIFTS = {"hat": 0.07, "mask": -0.1, "cape": 0.0}
"""What centres each kind of picture in its cell, as a share of the cell."""


class Wardrobe(Activity):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        friends = (target for target in self.view.standing if target.sight is Sight.FRIEND)
        self.number = int(next(friends).name)
        self._pleased_at = -PLEASED_SECONDS
        self._dragged: tuple[str, Pixel] | None = None
        self.ui.sound.voice.guide(Say.ISLAND_WARDROBE)

    @property
    def is_carrying(self) -> bool:
        return self._dragged is not None

    @property
    def _shelf(self) -> Rect:
        return Rect.square(self.ui.screen.point(Anchor.CENTRE, 236, 56), 4 * CELL + 48)

    @property
    def _feet(self) -> Point:
        return self.ui.screen.point(Anchor.CENTRE, -240, -64)

    def buttons(self) -> list[Button]:
        owned = self.visit.island.costumes
        buttons = [
            Button(
                costume,
                rect,
                partial(self._toggle, costume),
                face=partial(self._draw_costume, costume),
                round=False,
                toggles=True,
            )
            for costume, rect in self._cells().items()
            if costume in owned
        ]
        pad = Rect.square(self._feet.moved(up=-118), 0).grid(MOST_ORBS, 5, (NUMBER, NUMBER), (4, 4))
        for number, rect in enumerate(pad, 1):
            face = partial(self._draw_number, number)
            buttons.append(
                Button(
                    f"number_{number}", rect, partial(self._choose, number), face=face, round=False
                )
            )
        done = action_corner(self.ui.screen, 124)
        return [*buttons, Button("done", done, self.finish, Picture.YES, keys=(*ENTER, Key.ESCAPE))]

    def drag_from(self, button: Button, at: Pixel) -> bool:
        self._dragged = (button.name, at) if button.name in COSTUMES else None
        return self._dragged is not None

    def handle(self, gesture: Gesture) -> None:
        match gesture:
            case Dragged(_, at) if self._dragged:
                self._dragged = self._dragged[0], at
            case Dropped(at) if self._dragged:
                costume, self._dragged = self._dragged[0], None
                slipped = self._cells()[costume].contains(self.ui.canvas.point_of(at))
                (self._toggle if slipped else self._wear)(costume)
            case Cancelled():
                self._dragged = None
            case Tapped(at) if self.ui.canvas.point_of(at).x < self.ui.screen.centre.x:
                self._choose(self.number)

    def paint(self) -> None:
        stage, canvas, still = self.visit.stage, self.ui.canvas, self.ui.reduced_motion
        design, projection = stage.scenery.design, canvas.projection(VIEW)
        stage.backdrop.draw(design, projection, dusk=self.view.dusk)
        feet = projection.ray_through(canvas.pixel_of(self._feet)).to_plane(ORIGIN, UP) or ORIGIN
        orb = min(370 / (height_of(self.number) + 0.9), 140)
        pleased = self.age - self._pleased_at
        figure = standing_friend(
            self.ui.costumes,
            self.number,
            feet + UP * (0.0 if still else 0.4 * arc(pleased / HOP_SECONDS)),
            orb * canvas.scale / projection.scale_at(feet),
            projection,
            0.0 if still else self.age,
            Expression.CELEBRATING if pleased < PLEASED_SECONDS else None,
        )
        stage.heroes.draw_ground([figure], design.theme, projection)
        canvas.picture(Picture.MARK_GLOW, self._feet.moved(up=180), 128, grown=4.4, alpha=0.9)
        stage.draw_friends([replace(figure, in_front=True)], projection)
        self.view.sparks.draw(canvas, reduced_motion=still)
        canvas.panel(self._shelf.centre, self._shelf.size, radius=36)
        for costume, rect in self._cells().items():
            if costume not in self.visit.island.costumes:
                canvas.silhouette(costume_picture(costume), rect.centre, CELL * 0.7, SAND)

    def paint_over(self) -> None:
        if self._dragged:
            costume, at = self._dragged
            self.ui.canvas.picture(costume_picture(costume), self.ui.canvas.point_of(at), 150)

    def _cells(self) -> dict[str, Rect]:
        return dict(
            zip(COSTUMES, self._shelf.grid(len(COSTUMES), 4, (CELL, CELL), (6, 6)), strict=True)
        )

    def _wears(self, costume: str) -> bool:
        return costume in self.visit.island.worn.get(self.number, ())

    def _choose(self, number: int) -> None:
        self.number, self._pleased_at = number, self.age
        self.ui.sound.voice.guide(number_line(number))

    def _toggle(self, costume: str) -> None:
        if self._wears(costume):
            self.visit.apply(TakeOff(self.number, costume))
        else:
            self._wear(costume)

    def _wear(self, costume: str) -> None:
        self.visit.apply(Wear(self.number, costume))
        self._pleased_at = self.age
        self.ui.sound.cue(Cue.SFX_MERGE)
        self.view.sparks.burst(self._feet.moved(up=200), 190, count=12)

    def _draw_costume(self, costume: str, canvas: Canvas, state: ButtonState) -> None:
        middle, side, worn = state.rect.centre, CELL * state.grown, self._wears(costume)
        canvas.rounded_rect(middle, (side, side), GOLD if worn else SAND, radius=24)
        at = middle.moved(up=CELL * LIFTS[kind_of(costume)] * state.grown)
        canvas.picture(costume_picture(costume), at, CELL * 0.86, grown=state.grown)
        if worn:
            canvas.picture(Picture.MARK_COUNTED, state.rect.point(Anchor.BOTTOM_RIGHT, 16, 16), 36)

    def _draw_number(self, number: int, canvas: Canvas, state: ButtonState) -> None:
        """The chosen one is larger, in a thick ring."""
        middle, colours, chosen = state.rect.centre, self.ui.costumes[number], number == self.number
        grown = state.grown * (1.0 if chosen else 0.88)
        ring = NUMBER * grown + (18 if chosen else 4)
        canvas.rounded_rect(middle, (ring, ring), WHITE)
        canvas.orb(colours.orb, middle, NUMBER, grown=grown)
        canvas.text(str(number), middle, 50, WHITE, outline=colours.numeral, grown=grown)
