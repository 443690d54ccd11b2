"""Dragged orbs: where they are, and what dropping them there would do."""

from dataclasses import dataclass
from enum import Enum, auto

from game.content.tuning import Handling
from game.input.snapping import snap_for
from game.rules.magnets.board import Board, Body, Friend, OrbId
from game.rules.magnets.bodies import carried
from game.rules.magnets.commands import Collect, Command, Move, Return, Split, Supply
from game.rules.magnets.play import Play
from game.space.camera import Pixel, Projection
from game.space.terrain import ORB_RADIUS, brought_within_reach, within_reach
from game.space.vector import UP, Vec3


class DropTarget(Enum):
    FREE = auto()
    FRIEND = auto()
    RING = auto()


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

    def drop_at(self, pointer: Pixel, projection: Projection, handling: Handling) -> DropPreview:
        play, held = self.lifted, self.lifted.board.friend_of(self.orb)
        aim = Pixel(pointer.x + self.grip.x, pointer.y + self.grip.y)
        body = _following(play.board.body_of(held.orbs), self.orb, aim, projection)
        board, at = play.board.regrouped(body), body[self.orb]

        others = [friend for friend in board.friends if friend not in (held, self.sibling)]
        merge = snap_for(board, self.orb, others, projection, play.terrain, handling.snap_distance)
        partner = board.friend_of(merge.onto) if merge else None
        join: Command | None = merge
        landing = DropTarget.FRIEND
        if play.ring:
            host = play.ring.host(board.without(held))
            floor = projection.ray_through(aim).to_plane(play.ring.centre + UP * ORB_RADIUS, UP)
            if (floor and play.ring.surrounds(floor)) or (host and partner == host):
                join, landing, partner = (
                    Collect(self.orb, projection.camera.yaw),
                    DropTarget.RING,
                    host,
                )

        put_down = self._put_down(at)
        if join and isinstance(joined := play.preview(join), Board):
            commands = (put_down, join) if self.lift else (join,)
            ghost = joined.body_of(held.orbs)
            return DropPreview(board, held, commands, landing, ghost, partner)
        return DropPreview(board, held, (put_down,), DropTarget.FREE, {})

    def returning(self) -> tuple[Command, ...]:
        """The commands that give the held orbs back to the supply."""
        if isinstance(self.lift, Supply):
            return ()
        return (self.lift, Return(self.orb)) if self.lift else (Return(self.orb),)

    def _put_down(self, at: Vec3) -> Command:
        match self.lift:
            case Split(chosen):
                return Split(chosen, at)
            case Supply():
                return Supply(at)
        return Move(self.orb, at)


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
