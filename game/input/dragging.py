"""Dragged orbs: where they are, and what dropping them there would do."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.content.tuning import Handling
from game.input.snapping import friend_touched_by, snap_for
from game.rules.magnets.board import Board, Body, Friend, OrbId
from game.rules.magnets.bodies import carried
from game.rules.magnets.commands import Collect, Command, Move, Return, Split, Supply
from game.rules.magnets.play import Play
from game.rules.magnets.refusal import Refusal
from game.rules.magnets.ring import RING_RADIUS, Ring
from game.space.camera import Pixel, Projection
from game.space.picking import Capsule
from game.space.terrain import ORB_RADIUS, brought_within_reach, within_reach
from game.space.vector import UP, Vec3, middle_of

RING_MARGIN = 0.4
"""How far outside the ring a drop still counts, since the orb then overlaps the painted band."""

SET_ASIDE = 2.0
"""How far from the rest of its friend a part is put down, if it is split off into a zone."""


class DropTarget(Enum):
    FREE = auto()
    FRIEND = auto()
    RING = auto()
    ZONE = auto()


@dataclass(frozen=True)
class DropZone:
    """A place that turns a drop into a command."""

    shape: Capsule
    command: Callable[[OrbId], Command]
    """Takes the orb by which the friend is held."""


@dataclass(frozen=True)
class DropPreview:
    """A preview. Nothing has happened until its commands are applied."""

    board: Board
    held: Friend
    commands: tuple[Command, ...]
    landing: DropTarget
    ghost: Body
    """Where the held orbs would end up, if they are about to stick."""
    partner: Friend | None = None
    zone: DropZone | None = None
    refusal: Refusal | None = None
    """Why they will not stick to the friend that they are held against."""


@dataclass(frozen=True)
class Drag:
    lifted: Play
    """The play as it looks once the orbs are picked up: after the split, or with the new orb."""
    orb: OrbId
    grip: Pixel
    """From the pointer to the middle of the orb, so that it does not jump when picked up."""
    lift: Split | Supply | None = None
    sibling: Friend | None = None
    """The half left behind by a split, which this drag cannot snap back to."""

    @classmethod
    def begin(cls, play: Play, orb: OrbId, grip: Pixel, chosen: tuple[OrbId, ...] = ()) -> "Drag":
        """Of the chosen orbs, if they can be split off; otherwise of the orb's whole friend."""
        split, friend = Split(chosen), play.board.friend_of(orb)
        board = play.preview(split)
        if not isinstance(board, Board):
            return cls(play, orb, grip)
        sibling = board.friend_of(min(friend.orbs - set(chosen)))
        # The plane of the drag goes through where the orb was picked up.
        held = carried(board.body_of(chosen), orb, play.board.positions[orb])
        return cls(replace(play, board=board.regrouped(held)), orb, grip, split, sibling)

    def drop_at(
        self,
        pointer: Pixel,
        projection: Projection,
        handling: Handling,
        zones: Sequence[DropZone] = (),
    ) -> DropPreview:
        play, held = self.lifted, self.lifted.board.friend_of(self.orb)
        aim = Pixel(pointer.x + self.grip.x, pointer.y + self.grip.y)
        body = _following(play.board.body_of(held.orbs), self.orb, aim, projection)
        board, put_down = play.board.regrouped(body), self._put_down(body[self.orb])

        others = [friend for friend in board.friends if friend not in (held, self.sibling)]
        if touched := friend_touched_by(board, self.orb, others, projection, play.terrain):
            others = [touched]
        elif _zone_at(pointer, zones, projection):
            # A tall friend's feet brush the others on its way to a zone.
            others = []
        merge = snap_for(board, self.orb, others, projection, play.terrain, handling.snap_distance)
        partner = board.friend_of(merge.onto) if merge else None
        join: Command | None = merge
        landing = DropTarget.FRIEND
        if play.ring:
            host = play.ring.host(board.without(held))
            aimed = any(_looks_inside(play.ring, at, projection) for at in (aim, pointer))
            if aimed or (partner == host if partner else self._lands_in(play.ring, body[self.orb])):
                join = Collect(self.orb, projection.camera.yaw)
                landing, partner = DropTarget.RING, host

        joined = play.preview(join) if join else None
        if join and isinstance(joined, Board):
            commands = (put_down, join) if self.lift else (join,)
            ghost = joined.body_of(held.orbs)
            return DropPreview(board, held, commands, landing, ghost, partner)
        middle = projection.pixel_of(middle_of(body.values()))
        if zone := _zone_at(pointer, zones, projection) or _zone_at(middle, zones, projection):
            sending = (*self._setting_aside(projection), zone.command(self.orb))
            return DropPreview(board, held, sending, DropTarget.ZONE, {}, zone=zone)
        refusal = joined if isinstance(joined, Refusal) else None
        return DropPreview(board, held, (put_down,), DropTarget.FREE, {}, refusal=refusal)

    def returning(self) -> tuple[Command, ...]:
        """The commands that give the held orbs back to the supply."""
        if isinstance(self.lift, Supply):
            return ()
        return (self.lift, Return(self.orb)) if self.lift else (Return(self.orb),)

    def _lands_in(self, ring: Ring, at: Vec3) -> bool:
        """Whether the friend's shadow would lie in the ring, however high it is held."""
        board = self.lifted.board
        landed = self.lifted.preview(Move(self.orb, at))
        if not isinstance(landed, Board):
            return False
        body = landed.body_of(board.friend_of(self.orb).orbs)
        return ring.surrounds(body[self.orb]) or ring.surrounds(middle_of(body.values()))

    def _setting_aside(self, projection: Projection) -> tuple[Command, ...]:
        """The split or supply that a drop in a zone needs first, away from the zone."""
        if self.lift is None:
            return ()
        board = self.lifted.board
        body = board.body_of(board.friend_of(self.orb).orbs)
        drop = min(centre.y for centre in body.values()) - ORB_RADIUS
        inwards = -math.copysign(SET_ASIDE, body[self.orb].dot(projection.right))
        return (self._put_down(body[self.orb] - UP * drop + projection.right * inwards),)

    def _put_down(self, at: Vec3) -> Command:
        match self.lift:
            case Split(chosen):
                return Split(chosen, at)
            case Supply():
                return Supply(at)
        return Move(self.orb, at)


def _looks_inside(ring: Ring, at: Pixel, projection: Projection) -> bool:
    """Over the ring as it is painted on the ground, or over an orb that stands in it."""
    ray = projection.ray_through(at)
    spots = (ray.to_plane(ring.centre + UP * height, UP) for height in (0.0, ORB_RADIUS))
    return any(
        spot and (spot - ring.centre).on_ground().length() <= RING_RADIUS + RING_MARGIN
        for spot in spots
    )


def _zone_at(at: Pixel, zones: Sequence[DropZone], projection: Projection) -> DropZone | None:
    under = (zone for zone in zones if zone.shape.covers(at, projection))
    return min(under, key=lambda zone: zone.shape.distance_to(at, projection), default=None)


def _following(body: Body, orb: OrbId, aim: Pixel, projection: Projection) -> Body:
    """In the plane that faces the camera; or along the ground, where that plane is under it."""
    ray = projection.ray_through(aim)
    to = ray.to_plane(body[orb], projection.backward) or body[orb]
    standing_height = ORB_RADIUS + body[orb].y - min(centre.y for centre in body.values())
    if to.y < standing_height:
        to = ray.to_plane(UP * standing_height, UP) or to
    body = carried(body, orb, to)
    for member in body:
        if not within_reach(body[member]):
            body = carried(body, member, brought_within_reach(body[member]))
    return body
