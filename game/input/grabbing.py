"""Which friend a press takes hold of when it is on none of the orbs."""

import itertools
import math

from game.rules.magnets.board import Board, OrbId
from game.space.camera import Pixel, Projection
from game.space.picking import Capsule
from game.space.terrain import ORB_RADIUS, ORB_WIDTH

WIDEST_GAP = 2.1 * ORB_WIDTH
"""Between the centres of two orbs. What lies between them, up to this far apart, is the friend."""


def orb_beside_gap(at: Pixel, board: Board, projection: Projection) -> OrbId | None:
    for friend in board.friends:
        for (orb, one), (_, other) in itertools.combinations(board.body_of(friend.orbs).items(), 2):
            is_near = math.dist(one, other) <= WIDEST_GAP
            if is_near and Capsule(one, other, ORB_RADIUS).covers(at, projection):
                return orb
    return None
