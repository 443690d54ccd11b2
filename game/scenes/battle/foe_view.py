"""Draws a foe's one picture, moved and bent."""

from typing import NamedTuple

from game.content.battle.foe_shows import FoeShow
from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.content.wording import Wording
from game.render.battle.night import LANTERN, RED
from game.render.flat.canvas import Canvas, Point
from game.render.flat.warp import FOOT
from game.rules.battle.sheets import Sheet
from game.scenes.battle.motion import STILL, Motion

OUTLINE = 5
AURAS = (LANTERN, RED)
"""The glow round a boss in its second phase, and in later ones."""


class FoeBody(NamedTuple):
    picture: str | None
    size: float
    """Of its picture in the atlas. `height` is what changes from frame to frame."""
    feet: Point
    height: float
    motion: Motion = STILL

    @property
    def middle(self) -> Point:
        motion, height = self.motion, self.height
        return self.feet.moved(
            motion.forward * height, (motion.up + FOOT * (1 + motion.growth)) * height
        )

    def draw(
        self, canvas: Canvas, alpha: float = 1.0, *, tint: Colour = WHITE, grey: bool = False
    ) -> None:
        canvas.picture(
            self.picture or Picture.BATTLE_PUFF,
            self.middle,
            self.size,
            grown=self._grown,
            alpha=alpha,
            tint=tint,
            grey=grey,
            warp=self.motion.warp,
        )

    def draw_silhouette(
        self, canvas: Canvas, colour: Colour, alpha: float = 1.0, spread: float = 0.0
    ) -> None:
        if alpha > 0:
            canvas.silhouette(
                self.picture or Picture.BATTLE_PUFF,
                self.middle,
                self.size,
                colour,
                spread=spread,
                grown=self._grown,
                alpha=alpha,
                warp=self.motion.warp,
            )

    @property
    def _grown(self) -> float:
        return self.height / self.size * (1 + self.motion.growth)


def show_of(wording: Wording, sheet: Sheet) -> FoeShow:
    return wording.foe_shows.get(sheet.id) or FoeShow.plain(sheet)


def aura_of(phase: int) -> Colour:
    return AURAS[phase > 2]
