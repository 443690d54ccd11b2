"""A stretch of a stage, with its proven route and the reach of a jump drawn over it."""

from collections.abc import Sequence

from authoring.routes import jump_arc
from game.content.colour import WHITE, Colour
from game.content.expedition.scenery import Piece
from game.content.pictures import Picture
from game.render.battle.night import DEEP, LANTERN, MINT
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Point
from game.render.road.landscape import draw_terrain, picture_in
from game.render.road.objects import draw_road_objects
from game.render.road.view import RoadView
from game.rules.expedition.beat import GUST_SWELL
from game.rules.expedition.road import set_out
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Village
from game.rules.expedition.stage import Stage
from game.scenes.scene import Scene
from game.scenes.ui import Ui

RULER_STEP = 10


class StageExhibit(Scene):
    """It shows the stage's whole height. Move `left` along it, a window's width at a time."""

    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        expedition: Expedition,
        stage: Stage,
        route: Sequence[tuple[float, float]],
    ) -> None:
        super().__init__(ui)
        self.left = 0.0
        self.tile = ui.canvas.window_size[1] // (stage.terrain.height + 1)
        self._background, self._stage, self._path = background, stage, route
        self._run = Run(expedition, [stage], Village(), stage, seed=0)

    def paint(self) -> None:
        ui, stage, canvas = self.ui, self._stage, self.ui.canvas
        view = RoadView(canvas, self.left, 0.0, self.tile)
        self._background.draw(picture_in(stage, Piece.SKY))
        whole = (canvas.width + 20, canvas.height + 20)
        canvas.rounded_rect(
            Point(canvas.width / 2, canvas.height / 2), whole, DEEP, radius=4, alpha=0.7
        )
        draw_terrain(stage, view, tick=GUST_SWELL)
        draw_road_objects(
            set_out(stage),
            view,
            0,
            self._run.encounter_at,
            ui.costumes,
            reduced_motion=True,
        )
        _draw_trail(view, self._path[::2], MINT)
        column, row = stage.start
        _draw_trail(view, [(column + 0.5 + x, row + y) for x, y in jump_arc()], LANTERN)
        for mark in range(RULER_STEP, stage.terrain.width, RULER_STEP):
            canvas.text(str(mark), view.point_of(mark + 0.5, 0.5), 20, WHITE, outline=DEEP)


def _draw_trail(view: RoadView, feet: Sequence[tuple[float, float]], colour: Colour) -> None:
    for x, y in feet:
        view.canvas.picture(Picture.MARK_DOT, view.point_of(x, y + 0.45), 12, tint=colour)
