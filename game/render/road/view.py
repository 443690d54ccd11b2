"""Which part of a stage is on screen, and the camera that decides it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from math import ceil, floor

from game.content.colour import WHITE, Colour
from game.render.easing import approach
from game.render.flat.canvas import Arguments, Canvas, Point
from game.rules.expedition.road import Road
from game.rules.expedition.stage import Stage
from game.rules.expedition.terrain import RoadPoint, Tile
from game.space.camera import Pixel

SMALLEST_TILE, LARGEST_TILE = 48, 60
"""In canvas units. With the smallest tile, the largest boss room fits the smallest canvas."""

LOOK_AHEAD = 2.6
TURNING_SECONDS, FOLLOWING_SECONDS, CLIMBING_SECONDS = 1.3, 0.35, 0.8
EYE_LEVEL, HEADROOM, FOOTROOM = 4.5, 3.5, 2.5
"""Rows from the window's lower edge to a standing runner, and the fewest above and below it."""

OVER_A_DROP, DROP_LOOK_AHEAD = 4.5, 7
"""The rows left above a runner when there is lower ground ahead, and the columns searched."""

DEEPEST_HAZARD, UNDER_A_HAZARD = 5, 0.3


@dataclass(frozen=True)
class RoadView:
    """Tiles are a whole number of pixels, on whole pixels, so that no seam opens between them."""

    canvas: Canvas
    left: float
    bottom: float
    """The window's corner, in tiles."""
    tile: int

    @property
    def columns(self) -> range:
        across = self.canvas.width * self.canvas.scale / self.tile
        return range(floor(self.left), ceil(self.left + across))

    @property
    def rows(self) -> range:
        up = self.canvas.height * self.canvas.scale / self.tile
        return range(floor(self.bottom), ceil(self.bottom + up))

    @cached_property
    def _corner(self) -> tuple[int, int]:
        return round(self.left * self.tile), round(self.bottom * self.tile)

    def pixel_of(self, x: float, y: float) -> Pixel:
        left, bottom = self._corner
        return Pixel(x * self.tile - left, y * self.tile - bottom)

    def point_of(self, x: float, y: float) -> Point:
        return self.canvas.point_of(self.pixel_of(x, y))

    def units(self, tiles: float) -> float:
        return tiles * self.tile / self.canvas.scale

    def draw_tile(
        self,
        picture: str,
        x: float,
        y: float,
        size: tuple[float, float] = (1, 1),
        alpha: float = 1.0,
        tint: Colour = WHITE,
    ) -> None:
        """With its lower left corner at a place in the stage."""
        pixels = round(size[0] * self.tile), round(size[1] * self.tile)
        self.canvas.tile(picture, self.pixel_of(x, y), pixels, alpha=alpha, tint=tint)

    def cached(
        self, name: Hashable, draw: Callable[["RoadView", *Arguments], None], *arguments: *Arguments
    ) -> None:
        """As `Canvas.cached`, for something in the stage: it repeats while the camera rests."""
        self.canvas.cached((draw, name), _draw_from, self._corner, self.tile, draw, arguments)


def _draw_from(
    canvas: Canvas,
    corner: tuple[int, int],
    tile: int,
    draw: Callable[[RoadView, *Arguments], None],
    arguments: tuple[*Arguments],
) -> None:
    draw(RoadView(canvas, corner[0] / tile, corner[1] / tile, tile), *arguments)


def between(start: RoadPoint, end: RoadPoint, share: float) -> RoadPoint:
    return RoadPoint(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)


def tile_for(stage: Stage, canvas: Canvas) -> float:
    """The largest tile size at which the locked camera shows every spot in the boss's room."""
    room = stage.boss_room.columns
    highest = max(spot.row + spot.size.height for spot in stage.spots if spot.column in room)
    rows = highest + HEADROOM - _locked_bottom(stage)
    return max(min(LARGEST_TILE, canvas.width / len(room), canvas.height / rows), SMALLEST_TILE)


def _locked_bottom(stage: Stage) -> float:
    """Under the door's floor; and under the room's hazards, unless they are too deep to show."""
    door, terrain, room = stage.door.row, stage.terrain, stage.boss_room.columns
    hazards = (
        row - UNDER_A_HAZARD
        for row in range(max(door - DEEPEST_HAZARD, 0), door)
        if Tile.HAZARD in terrain.rows[row][room.start : room.stop]
    )
    return max(min([door - FOOTROOM - 1, *hazards]), 0.0)


def _lowest_ground_ahead(road: Road) -> int:
    """The row that a fall would end in, so that the camera can show it before the jump."""
    runner, solids = road.runner, road.stage.terrain.solids
    lowest = floor(runner.y)
    for ahead in range(DROP_LOOK_AHEAD + 1):
        column, row = floor(runner.x) + ahead * runner.facing, floor(runner.y)
        while row > 0 and (column, row - 1) not in solids:
            row -= 1
        lowest = min(lowest, row)
    return lowest


class FollowCamera:
    """Looks ahead of the runner, rises when it lands or climbs, and locks in the boss's room."""

    def __init__(self) -> None:
        self._middle: float | None = None
        self._bottom = self._floor = self._lead = 0.0
        self._tile: float = SMALLEST_TILE

    def advance(self, seconds: float, road: Road, at: tuple[float, float], canvas: Canvas) -> None:
        stage, (x, y) = road.stage, at
        self._tile = tile_for(stage, canvas)
        across, up = canvas.width / self._tile, canvas.height / self._tile
        self._lead += (road.runner.facing * LOOK_AHEAD - self._lead) * approach(
            seconds, TURNING_SECONDS
        )
        below = max(_lowest_ground_ahead(road) - 1.5, y + OVER_A_DROP - up)
        if road.runner.on_ground or road.runner.cling:
            self._floor = min(y - EYE_LEVEL, below)
        elif road.runner.vy < 0:
            self._floor = min(self._floor, below)
        self._floor = min(max(self._floor, y + HEADROOM - up), y - FOOTROOM)
        room = stage.boss_room.columns
        locked = (room.start + room.stop) / 2
        middle = locked if road.door_shut else min(max(x + self._lead, across / 2), locked)
        bottom = _locked_bottom(stage) if road.door_shut else self._floor
        bottom = min(max(bottom, 0.0), max(stage.terrain.height + 2 - up, 0.0))
        if self._middle is None:
            self._middle, self._bottom = middle, bottom
        span = CLIMBING_SECONDS if road.door_shut else FOLLOWING_SECONDS
        self._middle += (middle - self._middle) * approach(seconds, span)
        falling = y - FOOTROOM < self._bottom or (road.runner.vy < 0 and bottom < self._bottom)
        self._bottom += (bottom - self._bottom) * approach(
            seconds, FOLLOWING_SECONDS if falling else CLIMBING_SECONDS
        )

    def view(self, canvas: Canvas) -> RoadView:
        tile = max(floor(self._tile * canvas.scale), 1)
        left = (self._middle or 0.0) - canvas.width * canvas.scale / tile / 2
        return RoadView(canvas, left, self._bottom, tile)
