"""Rows of five, and the signs that show where a friend will go and why it missed."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.content.cues import Cue
from game.content.lines import missed_line
from game.content.pictures import Picture
from game.render.easing import overshoot
from game.render.flat.palette import INK
from game.render.heroes.figure import Expression
from game.render.scenery.sprites import Sprites
from game.rules.magnets.commands import Missed
from game.rules.magnets.objectives.rescue import RESCUE_CAMERA
from game.scenes.rescues.actors import StagedFriend
from game.scenes.rescues.job import IN_FRONT, WANTING, JobView
from game.space.vector import UP, Vec3

ROW = 5
ACROSS = Vec3(1.0, 0.0, 0.0)


def in_fives(first: Vec3, count: int, along: Vec3 = ACROSS, up: Vec3 = UP) -> list[Vec3]:
    return [first + along * (orb % ROW) + up * (orb // ROW) for orb in range(count)]


def standing_in_fives(count: int, feet: Vec3, width: float = 1.0) -> list[Vec3]:
    """For orbs of this width. The bottom row is centred on `feet`."""
    first = feet + Vec3((1 - min(count, ROW)) / 2, 0.5, 0.0) * width
    return in_fives(first, count, ACROSS * width, UP * width)


def rows_of(places: Sequence[Vec3], start: int = 0) -> list[Sequence[Vec3]]:
    """The places of `in_fives` from `start` on, row by row."""
    rows = (places[max(first, start) : first + ROW] for first in range(0, len(places), ROW))
    return [row for row in rows if row]


def centred_row(middle: Vec3, count: int) -> list[Vec3]:
    return [middle + ACROSS * (orb - (count - 1) / 2) for orb in range(count)]


def nearer(at: Vec3) -> Vec3:
    """The same place on screen, in front of the job's props and orbs."""
    return at.towards(RESCUE_CAMERA.eye, 0.1)


def draw_arrow(view: JobView, sprites: Sprites, at: Vec3, roll: float = -90.0) -> None:
    """It points down, or to the right at a `roll` of 0."""
    grown = 1 + 0.1 * view.wobble(0.6)
    sprites.picture(Picture.ICON_ARROW, nearer(at), 1.3, stands=False, roll=roll, grown=grown)


def draw_equals(sprites: Sprites, at: Vec3, size: float, *, crossed: bool = False) -> None:
    sprites.picture(Picture.FACE_BADGE, at, size, stands=False)
    sprites.text("=", at + IN_FRONT, size * 0.8, INK, outline=None)
    if crossed:
        sprites.text("/", at + IN_FRONT * 2, size * 0.8, WANTING, outline=None, roll=-12)


@dataclass
class MissSigns:
    wanting: Sequence[Vec3] = ()
    surplus: Sequence[Sequence[Vec3]] = ()
    """Row by row."""
    number_at: Vec3 | None = None
    """Where to show how many are short or over."""
    arrow: tuple[Vec3, float] | None = None
    """Its place and its roll. It points to where the surplus belongs."""
    _since: float = 0.0
    _sign: str = "+"

    @property
    def number(self) -> int:
        return len(self.wanting) or sum(map(len, self.surplus))

    def announce(self, view: JobView, sent: StagedFriend, event: Missed) -> None:
        self._since, sent.expression = view.seconds, Expression.CURIOUS
        self._sign = "+" if event.short else "-"
        view.ui.sound.cue(Cue.SFX_ENCOURAGE)
        view.say(missed_line(event))

    def draw(self, view: JobView, sprites: Sprites) -> None:
        view.draw_wanting(sprites, self.wanting)
        for row in self.surplus:
            view.draw_surplus(sprites, row)
        if self.number_at:
            grown = 1.0 if view.reduced_motion else overshoot((view.seconds - self._since) / 0.3)
            # Signed, and in the sockets' colour: a bare 4 reads as "send a Four".
            text = f"{self._sign}{self.number}"
            sprites.text(text, nearer(self.number_at), 1.0, WANTING, grown=grown)
        if self.arrow:
            draw_arrow(view, sprites, *self.arrow)
