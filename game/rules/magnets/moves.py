"""The moves on a board. Each returns a new board, or a refusal."""

from collections.abc import Collection
from dataclasses import replace

from game.rules.magnets.board import MOST_ORBS, Board, Body, Friend, OrbId
from game.rules.magnets.bodies import carried
from game.rules.magnets.gathering import gather
from game.rules.magnets.placement import Room, pull_together, settle, settle_or_reshape, stick
from game.rules.magnets.refusal import Refusal
from game.rules.magnets.ring import Ring
from game.space.terrain import Terrain
from game.space.vector import Vec3

OPEN_GROUND = Terrain()


def move(board: Board, orb: OrbId, to: Vec3, terrain: Terrain = OPEN_GROUND) -> Board | Refusal:
    """Carry the orb's whole friend, so that the orb is at `to` or as near as there is room."""
    if orb not in board.positions:
        return Refusal.UNKNOWN_ORB
    friend = board.friend_of(orb)
    body = carried(board.body_of(friend.orbs), orb, to)
    return _placed(board, settle(body, room_for(board, terrain, friend)))


def merge(
    board: Board, orb: OrbId, onto: OrbId, at: Vec3 | None = None, terrain: Terrain = OPEN_GROUND
) -> Board | Refusal:
    """Stick one orb's friend to another's. It comes in from `at`, or from where it is."""
    if not {orb, onto} <= board.positions.keys():
        return Refusal.UNKNOWN_ORB
    mover, anchor = board.friend_of(orb), board.friend_of(onto)
    if mover == anchor:
        return Refusal.SAME_FRIEND
    if mover.number + anchor.number > MOST_ORBS:
        return Refusal.TOO_LARGE
    body = carried(board.body_of(mover.orbs), orb, at or board.positions[orb])
    room = room_for(board, terrain, mover, anchor)
    return _placed(board, stick(body, board.body_of(anchor.orbs), room))


def split(
    board: Board, chosen: Collection[OrbId], to: Vec3 | None = None, terrain: Terrain = OPEN_GROUND
) -> Board | Refusal:
    """Pull the chosen orbs out as a second friend, with the first chosen orb at `to`."""
    if not chosen:
        return Refusal.NO_ORBS
    if len(set(chosen)) != len(chosen):
        return Refusal.REPEATED_ORB
    if not set(chosen) <= board.positions.keys():
        return Refusal.UNKNOWN_ORB
    owners = {board.friend_of(orb) for orb in chosen}
    if len(owners) != 1:
        return Refusal.NOT_ONE_FRIEND
    (friend,) = owners
    if len(chosen) == friend.number:
        return Refusal.NOTHING_LEFT_BEHIND

    room = room_for(board, terrain, friend)
    rest = settle_or_reshape(pull_together(board.body_of(friend.orbs - set(chosen))), room)
    if rest is None:
        return Refusal.NO_ROOM
    leader = next(iter(chosen))
    pulled = carried(pull_together(board.body_of(chosen)), leader, to or board.positions[leader])
    taken = settle_or_reshape(pulled, room.beside(rest))
    return board.regrouped(rest, taken) if taken else Refusal.NO_ROOM


def collect(
    board: Board, orb: OrbId, ring: Ring, facing: float = 0.0, terrain: Terrain = OPEN_GROUND
) -> Board | Refusal:
    """Bring a friend into the ring, to join the one there, so that each orb can be tapped."""
    if orb not in board.positions:
        return Refusal.UNKNOWN_ORB
    newcomer = board.friend_of(orb)
    host = ring.host(board.without(newcomer))
    gathered = (host, newcomer) if host else (newcomer,)
    bodies = [board.body_of(friend.orbs) for friend in gathered]
    body = gather(bodies, ring.centre, facing, room_for(board, terrain, *gathered))
    return _placed(replace(board, collected=board.collected | newcomer.orbs), body)


def count(board: Board, orb: OrbId) -> Board | Refusal:
    if orb not in board.positions:
        return Refusal.UNKNOWN_ORB
    if orb not in board.collected:
        return Refusal.NOT_COLLECTED
    if orb in board.counted:
        return Refusal.ALREADY_COUNTED
    return replace(board, counted=(*board.counted, orb))


def next_orb(board: Board) -> OrbId:
    """The id that the supply gives out next."""
    return min(set(range(1, len(board.positions) + 2)) - board.positions.keys())


def supply(board: Board, at: Vec3, terrain: Terrain = OPEN_GROUND) -> Board | Refusal:
    """Put one new orb on the board."""
    if len(board.positions) >= MOST_ORBS:
        return Refusal.BOARD_FULL
    return _placed(board, settle({next_orb(board): at}, room_for(board, terrain)))


def send_back(board: Board, orb: OrbId) -> Board | Refusal:
    """Return the orb's whole friend to the supply."""
    if orb not in board.positions:
        return Refusal.UNKNOWN_ORB
    return board.without(board.friend_of(orb))


def tidied(board: Board, terrain: Terrain) -> Board:
    """The board with each friend that does not fit moved to the nearest place where it does."""
    for friend in board.friends:
        body = pull_together(board.body_of(friend.orbs))
        room = room_for(board, terrain, friend)
        if not room.fits(body):
            body = settle_or_reshape(body, room) or body
        board = board.regrouped(body)
    return board


def room_for(board: Board, terrain: Terrain, *moving: Friend) -> Room:
    """The free space while these friends are lifted off the board."""
    return Room(terrain, tuple(board.without(*moving).positions.values()))


def _placed(board: Board, body: Body | None) -> Board | Refusal:
    return board.regrouped(body) if body else Refusal.NO_ROOM
