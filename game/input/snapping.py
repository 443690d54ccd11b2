"""When two friends snap together. It is judged on screen, because a child aims at what is seen."""

import math
from collections.abc import Sequence

from game.rules.magnets.board import Board, Body, Friend, OrbId
from game.rules.magnets.bodies import carried, gap_between, shifted
from game.rules.magnets.commands import Merge
from game.space.camera import Pixel, Projection
from game.space.picking import is_behind_a_prop
from game.space.terrain import ORB_RADIUS, Terrain
from game.space.vector import UP, Ray, Vec3, middle_of

STEEP_PITCH = 50
"""Below this camera pitch, friends are built upright. Above it, they are built lying flat."""

SLIGHT_OVERLAP = 0.3
BACKING_STEP = 0.2
TOUCHING = 0.1
"""A gap on screen, in orb widths, that looks like none."""


def friend_touched_by(
    board: Board, orb: OrbId, others: Sequence[Friend], projection: Projection, terrain: Terrain
) -> Friend | None:
    """The friend that the orb itself is held against. A child aims with the held orb."""
    gaps = [
        (_gap(_seen(board.positions[orb], projection), _seen(centre, projection)), target)
        for friend in others
        for target, centre in board.body_of(friend.orbs).items()
    ]
    for gap, target in sorted(gaps):
        if gap <= TOUCHING and not is_behind_a_prop(board.positions[target], terrain, projection):
            return board.friend_of(target)
    return None


def snap_for(
    board: Board,
    orb: OrbId,
    others: Sequence[Friend],
    projection: Projection,
    terrain: Terrain,
    reach: float,
) -> Merge | None:
    """The merge that letting go of the orb's friend would make, if another is within `reach`."""
    mover = board.body_of(board.friend_of(orb).orbs)
    targets = board.body_of(target for friend in others for target in friend.orbs)
    seen = {member: _seen(centre, projection) for member, centre in {**mover, **targets}.items()}
    pairs = sorted(
        (_gap(seen[own], seen[target]), own, target) for own in mover for target in targets
    )
    for apart, own, target in pairs:
        if apart > reach:
            break
        if not is_behind_a_prop(board.positions[target], terrain, projection):
            anchor = board.body_of(board.friend_of(target).orbs)
            beside = _at_depth_of(mover, own, board.positions[target], projection)
            return Merge(orb, target, _backed_off(beside, anchor, projection)[orb])
    return None


def _gap(one: tuple[Pixel, float], other: tuple[Pixel, float]) -> float:
    """Between two orbs, each given as its middle and its size on screen. In orb widths."""
    return math.dist(one[0], other[0]) / ((one[1] + other[1]) / 2) - 2 * ORB_RADIUS


def _seen(centre: Vec3, projection: Projection) -> tuple[Pixel, float]:
    return projection.pixel_of(centre), projection.scale_at(centre)


def _at_depth_of(mover: Body, own: OrbId, target: Vec3, projection: Projection) -> Body:
    """The body slid along the line of sight until it is as far away as the target."""
    facing = (
        projection.backward
        if projection.camera.pitch > STEEP_PITCH
        else projection.backward.on_ground().unit()
    )
    sight = Ray(projection.eye, (mover[own] - projection.eye).unit())
    body = carried(mover, own, sight.to_plane(target, facing) or mover[own])
    sunk = ORB_RADIUS - min(centre.y for centre in body.values())
    return shifted(body, UP * sunk) if sunk > 0 else body


def _backed_off(mover: Body, anchor: Body, projection: Projection) -> Body:
    """A friend dropped right on another goes beside it, not behind it, so that no orb is hidden."""
    apart = middle_of(mover.values()) - middle_of(anchor.values())
    sideways, upward = apart.dot(projection.right), max(apart.y, 0.0)
    away = projection.right * sideways + UP * upward
    step = (away.unit() if away.length() > BACKING_STEP else projection.right) * BACKING_STEP
    while gap_between(mover.values(), anchor.values()) < -SLIGHT_OVERLAP:
        mover = shifted(mover, step)
    return mover
