"""The party on the road: one hero that shows the whole party's number, with its squash and dust."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from game.content.colour import Colour
from game.content.pictures import Picture
from game.render.battle.night import YELLOW
from game.render.easing import approach, clamped
from game.render.flat.numbers import Costumes
from game.render.heroes.figure import Expression, FacePlacement, Figure
from game.render.heroes.painter import HeroPainter, Marks
from game.render.road.tail import Tail
from game.render.road.view import RoadView, between
from game.rules.expedition.events import Clung, Event, Hurt, Jumped, Landed, Sprang
from game.rules.expedition.movement import FASTEST_FALL, RUN_SPEED
from game.rules.expedition.road import Road
from game.rules.expedition.runner import HALF_WIDTH, HEIGHT, Cling, Runner
from game.rules.expedition.terrain import RoadPoint
from game.rules.magnets.board import Friend
from game.space.camera import Projection
from game.space.vector import Vec3

SIZE = 1.15
"""In tiles: a little larger than the hit box, which errs in the player's favour."""

MOONLIGHT = Colour.of("#9f8cff")
DUST_SECONDS, STRIDE_SECONDS = 0.35, 0.16
STRETCHED, SQUASHED = 0.22, 0.3
SHIFT_SECONDS = 0.12


@dataclass
class Dust:
    x: float
    y: float
    drift: float
    age: float = 0.0


class RoadHero:
    def __init__(self) -> None:
        self.tail = Tail(SIZE)
        self._dust: list[Dust] = []
        self._stretch = self._wind = self._stride = self._gaze = 0.0
        self._shift = RoadPoint(0.0, 0.0)
        """Keeps the hero out of the iron that its smaller hit box touches."""
        self._feet = RoadPoint(0.0, 0.0)

    @property
    def tail_end(self) -> RoadPoint:
        beads, (x, y) = self.tail.beads, self._feet
        return RoadPoint(*beads[-1]) if beads else RoadPoint(x, y + SIZE / 2)

    def react(self, events: Iterable[Event], road: Road) -> None:
        x, y = road.runner.x, road.runner.y
        for event in events:
            match event:
                case Jumped() | Sprang():
                    self._stretch = STRETCHED
                    self._dust += [Dust(x, y - 0.3, drift) for drift in (-0.8, 0.8)]
                case Landed(speed):
                    self._stretch = -SQUASHED * clamped(speed / FASTEST_FALL + 0.2)
                    self._dust += [Dust(x, y, drift) for drift in (-2.4, -1.0, 1.0, 2.4)]
                case Clung(to):
                    self._stretch = STRETCHED if to is Cling.WALL else -STRETCHED
                case Hurt(_, where):
                    self._dust += [Dust(*where, drift) for drift in (-2.0, 0.0, 2.0)]

    def advance(self, seconds: float, road: Road, *, reduced_motion: bool) -> None:
        runner = road.runner
        pace = abs(runner.vx) / RUN_SPEED
        self._stretch -= self._stretch * approach(seconds, 0.3)
        self._wind += seconds * (3 * (not reduced_motion) + 10 * pace)
        self._gaze += (runner.facing * (0.12 + 0.12 * pace) - self._gaze) * approach(seconds, 0.2)
        self._stride += seconds * (runner.on_ground and pace > 0.6)
        if self._stride > STRIDE_SECONDS:
            self._stride = 0.0
            self._dust.append(Dust(runner.x, runner.y, -runner.facing))
        for dust in self._dust:
            dust.age += seconds
        self._dust = [dust for dust in self._dust if dust.age < DUST_SECONDS]

    def follow(self, seconds: float, road: Road, at: RoadPoint, orbs: int) -> None:
        """Moves the hero to where its feet are, and drags a tail that makes up `orbs` after it."""
        runner = road.runner
        right, up = _towards_iron(runner)
        wanted = RoadPoint(right * (HALF_WIDTH - SIZE / 2), up * (HEIGHT - SIZE))
        self._shift = between(self._shift, wanted, approach(seconds, SHIFT_SECONDS))
        self._feet = RoadPoint(at.x + self._shift.x, at.y + self._shift.y)
        solids = road.stage.terrain.solids
        self.tail.advance(seconds, self._feet, runner.facing, orbs, runner.cling, solids)

    def draw_dust(self, view: RoadView) -> None:
        for dust in self._dust:
            share = dust.age / DUST_SECONDS
            at = view.point_of(dust.x + dust.drift * dust.age, dust.y + 0.12 + 0.25 * share)
            view.canvas.picture(
                Picture.ROAD_DUST, at, 24, grown=0.6 + share, alpha=0.7 * (1 - share)
            )

    def draw(
        self,
        painter: HeroPainter,
        projection: Projection,
        view: RoadView,
        road: Road,
        at: tuple[float, float],
        number: int,
        costumes: Costumes,
    ) -> None:
        runner, tall = road.runner, 1 + self._stretch
        bounce = 0.09 * math.sin(self._stride / STRIDE_SECONDS * math.pi) * runner.on_ground
        x, y = at[0] + self._shift.x, at[1] + self._shift.y
        middle = view.pixel_of(x, y + SIZE * tall / 2 + bounce * (abs(runner.vx) > 1))
        centre = projection.point_at(middle, pixels_a_unit=SIZE * view.tile)
        figure = Figure(
            friend=Friend(frozenset(range(number))),
            costume=costumes[number],
            face_placement=FacePlacement(head=0, chest=0, cape_side=-runner.facing),
            centres={0: centre},
            colours={0: Vec3(*costumes[number].orb.shares)},
            puff=1.0,
            expression=_expression(road),
            gaze=(self._gaze, 0.2 * (runner.cling is Cling.WALL)),
            flash=0.6 * bool(road.dazed),
            dressed=1.0,
            flare=clamped(-runner.vy / FASTEST_FALL * 2) * 1.4 - clamped(runner.vy / 20),
            wind=self._wind,
            in_front=False,
        )
        view.canvas.picture(
            Picture.MARK_GLOW, view.canvas.point_of(middle), view.units(2.3), alpha=0.5
        )
        view.canvas.flush()
        painter.draw([figure], Marks(), MOONLIGHT, projection, stretch=tall)
        self.tail.draw(view, costumes[number].orb)
        if runner.cling:
            _draw_contact(view, runner, RoadPoint(x, y + SIZE / 2))


def _towards_iron(runner: Runner) -> tuple[int, int]:
    return runner.facing * (runner.cling is Cling.WALL), int(runner.cling is Cling.CEILING)


def _draw_contact(view: RoadView, runner: Runner, middle: RoadPoint) -> None:
    """The glow that joins two orbs, here between the hero and the iron. It turns as that rolls."""
    right, up = _towards_iron(runner)
    at = view.point_of(middle.x + right * SIZE / 2, middle.y + up * SIZE / 2)
    view.canvas.picture(Picture.MARK_GLOW, at, view.units(1.1), tint=YELLOW)
    turn = math.degrees((middle.x + middle.y) / (SIZE / 2))
    view.canvas.picture(Picture.MARK_SPARKLE, at, view.units(0.7), turn=turn)


def _expression(road: Road) -> Expression:
    runner = road.runner
    if road.dazed:
        return Expression.CURIOUS
    if not runner.on_ground:
        return Expression.SMILING
    return Expression.FOCUSED if abs(runner.vx) > 1 else Expression.NEUTRAL
