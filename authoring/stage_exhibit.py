"""A stretch of a section, with its routes and the reach of a jump drawn over it."""

from collections.abc import Sequence

from authoring.routes import jump_arc
from authoring.routes.section_routes import SectionRoute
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
from game.rules.expedition.stage import Section, Stage
from game.scenes.scene import Scene
from game.scenes.ui import Ui

RULER_STEP = 10
ROUTE_COLOURS = (MINT, *map(Colour.of, ("#ff8fb1", "#7fc4ff", "#c9a0ff", "#ffffff", "#ff9d5c")))
LEGEND_LINE = 28


class StageExhibit(Scene):
    """It shows the stage's whole height. Move `left` along it, a window's width at a time."""

    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        expedition: Expedition,
        stage: Stage,
        section: Section,
        routes: Sequence[SectionRoute],
    ) -> None:
        super().__init__(ui)
        self.left = float(section.columns.start)
        self.tile = ui.canvas.window_size[1] // (stage.terrain.height + 1)
        self._background, self._stage, self._section = background, stage, section
        self._routes = [(each, each.route.path() if each.route else []) for each in routes]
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
        first, columns = self._section.columns.start, self._section.columns
        for place, (found, path) in enumerate(self._routes):
            colour = ROUTE_COLOURS[place % len(ROUTE_COLOURS)]
            # Routes that share a way take turns with their dots, so that each can be seen.
            dots = path[2 * place :: 2 * len(self._routes)]
            _draw_trail(view, [(first + x, y) for x, y in dots], colour)
            legend = f"{self._section.id}, {found}" + ("" if path else ": no route")
            at = Point(canvas.width / 2, canvas.height - LEGEND_LINE * (place + 1))
            canvas.text(legend, at, 20, colour, outline=DEEP)
        column, row = stage.start if first == 0 else stage.terrain.lowest_safe(first) or (first, 0)
        _draw_trail(view, [(column + 0.5 + x, row + y) for x, y in jump_arc()], LANTERN)
        for mark in range(RULER_STEP, len(columns), RULER_STEP):
            canvas.text(str(mark), view.point_of(first + mark + 0.5, 0.5), 20, WHITE, outline=DEEP)


def _draw_trail(view: RoadView, feet: Sequence[tuple[float, float]], colour: Colour) -> None:
    for x, y in feet:
        view.canvas.picture(Picture.MARK_DOT, view.point_of(x, y + 0.45), 12, tint=colour)
