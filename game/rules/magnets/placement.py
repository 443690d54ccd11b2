"""Where a friend ends up: as near as possible to where it was put, and overlapping nothing."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.rules.magnets.board import Body
from game.rules.magnets.bodies import gap_between, pieces_of, shifted, standing
from game.space.terrain import (
    ORB_RADIUS,
    ORB_WIDTH,
    REACH,
    TOLERANCE,
    Terrain,
    brought_within_reach,
)
from game.space.vector import ORIGIN, UP, Vec3, middle_of

FRIEND_GAP = 0.25
"""The gap kept between two friends, so that they never look like one."""

HOLLOW_BONUS = 0.22
"""How much farther a magnet will travel to touch two orbs, or an orb and the ground, than one."""

NEAREST_CONTACTS = 4
SEARCH_STEPS = (0.1, 0.2, 0.35, 0.5, 0.75, *(half / 2 for half in range(2, int(4 * REACH))))

DIRECTIONS = tuple(
    sorted(
        (Vec3(*step).unit() for step in itertools.product((0, 1, -1), repeat=3) if any(step)),
        key=lambda direction: (abs(direction.y), -direction.y),
    )
)
"""Directions to try, level ones first, so that a friend moves sideways rather than up."""


@dataclass(frozen=True)
class Room:
    """The terrain, and the orbs that are staying where they are."""

    terrain: Terrain
    other_orbs: tuple[Vec3, ...] = ()

    def beside(self, body: Body) -> "Room":
        return Room(self.terrain, (*self.other_orbs, *body.values()))

    def fits(self, body: Body) -> bool:
        apart = gap_between(body.values(), self.other_orbs) >= FRIEND_GAP - TOLERANCE
        return apart and all(self.terrain.has_room_at(centre) for centre in body.values())


def settle(body: Body, room: Room) -> Body | None:
    """The body, moved whole to the nearest place with room for it, if there is one."""
    for orb in body:
        body = shifted(body, brought_within_reach(body[orb]) - body[orb])
    nudges = (direction * step for step in SEARCH_STEPS for direction in DIRECTIONS)
    tries = (shifted(body, nudge) for nudge in itertools.chain([ORIGIN], nudges))
    return next(filter(room.fits, tries), None)


def settle_or_reshape(body: Body, room: Room) -> Body | None:
    """Like `settle`, but a shape that fits nowhere is tried again in its number's formation."""
    feet = middle_of(body.values()).on_ground()
    return settle(body, room) or settle(standing(sorted(body), feet), room)


def stick(mover: Body, anchor: Body, room: Room) -> Body | None:
    """Both bodies as one, each keeping its shape. The anchor stays put unless it is hemmed in."""
    for docked in _dockings(mover, anchor):
        if room.fits(docked):
            return {**anchor, **docked}
    return settle_or_reshape({**anchor, **next(_dockings(mover, anchor))}, room)


def pull_together(body: Body) -> Body:
    """One touching body: smaller clumps are drawn in to the largest, the nearest first."""
    whole, *strays = pieces_of(body)
    while strays:
        nearest = min(strays, key=lambda stray: gap_between(stray.values(), whole.values()))
        strays.remove(nearest)
        whole = {**whole, **next(_dockings(nearest, whole))}
    return whole


def _dockings(mover: Body, anchor: Body) -> Iterator[Body]:
    """Places where the mover touches the anchor without overlapping it, the best first.

    Moving the mover by an offset makes two orbs touch when the offset is one orb's width from the
    vector between them. So each pair of orbs forbids a ball of offsets, and a docking is any point
    on the outside of all those balls. There always is one: the far side of the outermost ball.
    """
    balls = [to - start for start in mover.values() for to in anchor.values()]
    balls.sort(key=Vec3.length)
    for offset in _offsets_onto(balls, ORB_RADIUS - min(centre.y for centre in mover.values())):
        if all(math.dist(offset, ball) >= ORB_WIDTH - 1e-6 for ball in balls):
            yield shifted(mover, offset)


def _offsets_onto(balls: list[Vec3], to_ground: float) -> Iterator[Vec3]:
    yield from _natural_offsets(balls[:NEAREST_CONTACTS], to_ground)
    anywhere = (ball + direction * ORB_WIDTH for ball in balls for direction in DIRECTIONS)
    yield from sorted(anywhere, key=Vec3.length)


def _natural_offsets(balls: list[Vec3], to_ground: float) -> list[Vec3]:
    """The moves a real magnet would make: straight in, or into a hollow close by."""
    straight = [ball - ball.unit() * ORB_WIDTH for ball in balls]
    hollows = [
        _nearest_on_rim(first, (second - first).unit(), math.dist(first, second) / 2)
        for first, second in itertools.combinations(balls, 2)
        if TOLERANCE < math.dist(first, second) < 2 * ORB_WIDTH
    ]
    hollows += [
        _nearest_on_rim(ball, UP, to_ground - ball.y)
        for ball in balls
        if abs(to_ground - ball.y) < ORB_WIDTH
    ]
    costs = [(offset.length(), offset) for offset in straight]
    costs += [(offset.length() - HOLLOW_BONUS, offset) for offset in hollows]
    return [offset for _, offset in sorted(costs)]


def _nearest_on_rim(ball: Vec3, normal: Vec3, height: float) -> Vec3:
    """Slice the ball at a height along the normal: the point of that circle nearest the origin."""
    hub = ball + normal * height
    spoke = normal * hub.dot(normal) - hub
    if spoke.length() < 1e-6:
        spoke = normal.cross(Vec3(0.1, 0.2, 1.0))
    return hub + spoke.unit() * math.sqrt(ORB_WIDTH**2 - height**2)
