"""Moving ledges and lifts."""

from game.content.pictures import Picture
from game.render.road.view import RoadView
from game.rules.expedition.stage import Mover
from game.rules.expedition.terrain import RoadPoint


def draw_mover(view: RoadView, mover: Mover, at: RoadPoint) -> None:
    """On a dotted track, so that a jump can be planned before it arrives."""
    dots = 2 * (abs(mover.across) + abs(mover.up))
    for dot in range(dots + 1):
        share = dot / max(dots, 1)
        x, y = (
            mover.column + mover.width / 2 + mover.across * share,
            mover.row + 0.75 + mover.up * share,
        )
        view.canvas.picture(Picture.MARK_DOT, view.point_of(x, y), 9, alpha=0.45)
    view.draw_tile(Picture.ROAD_MOVER, at.x, at.y - 0.58, (mover.width, 0.66))
