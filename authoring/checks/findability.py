"""Checks that each orb can be seen and pressed from some view that the child can reach.

A press is stopped by the props' solids. Sight is stopped by the props as they are drawn, and by the
goal, the caption and the buttons.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from authoring.checks.drawn_props import hits_a_prop, props_shown
from authoring.checks.passed_before import fault_unless_passed
from authoring.checks.puzzles import PUZZLES_REMEMBERED
from game.content.props import PlacedProp
from game.content.puzzles import PuzzleFile
from game.rules.magnets.board import Board, OrbId
from game.rules.magnets.puzzle import Puzzle
from game.scenes.playground.board_view import BESIDE_BUTTONS, OVER_CAPTION, UNDER_GOAL
from game.space.camera import Camera, CameraLimits, Projection
from game.space.picking import AROUND, view_of
from game.space.terrain import ORB_RADIUS
from game.space.vector import Ray, Vec3

WINDOWS = ((960, 720), (1280, 720))
"""A narrow window shows the least at the sides, and a wide one the least above and below."""

BUTTONS_REACH = 0.3
"""How far the buttons reach up and down the sides from the corners, as a share of the height."""

MOST_RAYS_STOPPED = 2
"""Of the five cast at an orb. A blade of grass or a railing does not hide it."""


def check_findable(puzzle_file: PuzzleFile, limits: CameraLimits) -> None:
    puzzle, source = puzzle_file.puzzle, puzzle_file.source
    views = "the rescues' one view" if puzzle.kind.is_rescue else "any side"
    hidden = _hidden_friends(puzzle, props_shown(puzzle_file), limits)
    for index, advice in hidden.items():
        message = f"an orb of this friend cannot be seen from {views}"
        source.error(("layout", "spots", index), "unfindable", message, advice)
    for index in _friends_covered_at_first(puzzle, limits):
        if index not in hidden:
            message = (
                "this friend starts off the screen, or behind the goal, the caption or a button"
            )
            advice = 'move it lower or nearer the middle, or change "camera" in "layout"'
            source.warning(("layout", "spots", index), "covered-friend", message, advice)


@lru_cache(PUZZLES_REMEMBERED)
def _hidden_friends(
    puzzle: Puzzle, props: tuple[PlacedProp, ...], limits: CameraLimits
) -> dict[int, str]:
    """Advice for each, by its index."""
    # A set's order differs from run to run, and the tools hide nothing.
    drawn = (value for placed in props for value in (placed.prop, placed.placement))
    inputs = (replace(puzzle, tools=frozenset()), limits, *drawn)
    search = partial(_search_for_hidden_friends, puzzle, props, limits)
    return fault_unless_passed("findability", inputs, search) or {}


def _search_for_hidden_friends(
    puzzle: Puzzle, props: tuple[PlacedProp, ...], limits: CameraLimits
) -> dict[int, str]:
    layout, board = puzzle.layout, puzzle.starting_board()
    views = [layout.camera] if puzzle.kind.is_rescue else list(limits.views_from(layout.camera))
    hidden = {}
    for index, friend in enumerate(board.friends):
        advice = (
            _advice_if_hidden(orb, board, puzzle, props, views) for orb in sorted(friend.orbs)
        )
        if first := next(filter(None, advice), None):
            hidden[index] = first
    return hidden


def _advice_if_hidden(
    orb: OrbId, board: Board, puzzle: Puzzle, props: tuple[PlacedProp, ...], views: list[Camera]
) -> str | None:
    centre, advice = board.positions[orb], "move it, or the props round it"
    for view in views:
        if not view_of(orb, board.positions, puzzle.layout.terrain, [view]):
            continue
        if not _is_in_view_as_drawn(centre, props, view):
            advice = 'a prop is drawn over it where that prop has no "solids"; move one of them'
        elif _is_covered(centre, view):
            advice = (
                "the goal, the caption or a button covers it; move it lower or nearer the middle"
            )
        else:
            return None
    return advice


def _is_in_view_as_drawn(centre: Vec3, props: tuple[PlacedProp, ...], view: Camera) -> bool:
    projection = Projection(view, *WINDOWS[0])
    offsets = (projection.right * right + projection.up * up for right, up in ((0, 0), *AROUND))
    sights = [centre + offset * (ORB_RADIUS / 2) - view.eye for offset in offsets]
    stopped = clear = 0
    for sight in sights:
        is_stopped = hits_a_prop(props, Ray(view.eye, sight.unit()), sight.length() - ORB_RADIUS)
        stopped, clear = stopped + is_stopped, clear + (not is_stopped)
        if stopped > MOST_RAYS_STOPPED or clear >= len(sights) - MOST_RAYS_STOPPED:
            break
    return stopped <= MOST_RAYS_STOPPED


def _friends_covered_at_first(puzzle: Puzzle, limits: CameraLimits) -> Iterator[int]:
    """Those with half of their orbs covered, or more."""
    board, camera = puzzle.starting_board(), puzzle.layout.camera
    view = camera if puzzle.kind.is_rescue else limits.clamped(camera)
    for index, friend in enumerate(board.friends):
        covered = sum(_is_covered(board.positions[orb], view) for orb in friend.orbs)
        if 2 * covered >= friend.number:
            yield index


def _is_covered(centre: Vec3, view: Camera) -> bool:
    for width, height in WINDOWS:
        x, y = Projection(view, width, height).pixel_of(centre)
        from_side, from_end = min(x, width - x) / height, min(y, height - y) / height
        is_on_button = from_side < BESIDE_BUTTONS and from_end < BUTTONS_REACH
        if from_side < 0 or is_on_button or not OVER_CAPTION < y / height < 1 - UNDER_GOAL:
            return True
    return False
