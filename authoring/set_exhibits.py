"""Scenes that show a theme, a prop or a folder of scenery for `authoring preview`."""

from dataclasses import replace

from game.content.colour import WHITE
from game.content.expedition.scenery import Piece
from game.content.props import Prop
from game.content.themes import SetDesign, Theme
from game.render.battle.night import DEEP
from game.render.flat.background import BackgroundImage
from game.render.flat.frames import SCENERY
from game.render.road.landscape import draw_strips, draw_terrain, picture_in
from game.render.road.view import SMALLEST_TILE, RoadView
from game.render.scenery.backdrop import Backdrop
from game.render.scenery.baking import bounds_of
from game.render.scenery.posed import UNSCALED, PosedProp
from game.rules.expedition.stage import Stage
from game.scenes.scene import Scene
from game.scenes.ui import Ui
from game.space.camera import Camera
from game.space.vector import Vec3
from game.widgets.layout import Anchor
from game.widgets.panels import draw_text, tag_style

ROW_WIDTH, LARGEST_PROP, PROP_GAP = 12.0, 4.5, 1.25
"""In the set's units; and the distance between two paints, as a share of the prop's size."""

SMALL_PIECES = [piece for piece in Piece if SCENERY[piece].size[0] == SCENERY[piece].size[1]]
PIECE_SIZE, PIECE_STEP = 92, 104


class ThemeExhibit(Scene):
    """With its default props and its dressing."""

    def __init__(self, ui: Ui, backdrop: Backdrop, theme: Theme, turn: float) -> None:
        super().__init__(ui)
        self._backdrop, self._camera = backdrop, Camera(yaw=turn)
        self._design = SetDesign(theme, theme.props)

    def paint(self) -> None:
        self._backdrop.draw(self._design, self.ui.canvas.projection(self._camera))


class PropExhibit(Scene):
    """In each of its paints, on bare ground. It is scaled to fit, so its size is given."""

    def __init__(self, ui: Ui, backdrop: Backdrop, theme: Theme, prop: Prop, turn: float) -> None:
        super().__init__(ui)
        self._backdrop = backdrop
        self._design = SetDesign(replace(theme, dressing=()), ())
        low, high = bounds_of(prop)
        size, middle = high - low, (low + high) * 0.5
        paints = dict(prop.paints) or {"": WHITE}
        largest = min(LARGEST_PROP, ROW_WIDTH / PROP_GAP / len(paints))
        scale = largest / max(*size, 0.01)
        origin = (Vec3(-middle.x, -low.y, -middle.z) * scale).turned(-turn)
        step, first = Vec3(largest * PROP_GAP, 0.0, 0.0), (1 - len(paints)) / 2
        self._posed = tuple(
            PosedProp(prop, paint, origin + step * (first + place), -turn, scale=UNSCALED * scale)
            for place, paint in enumerate(paints.values())
        )
        self._label = f"{size.x:.1f} wide, {size.y:.1f} high, {size.z:.1f} deep"
        self._label += f"; paints: {', '.join(paints)}" if prop.paints else ""

    def paint(self) -> None:
        ui = self.ui
        self._backdrop.draw(self._design, ui.canvas.projection(Camera()), self._posed)
        draw_text(ui.canvas, self._label, ui.screen.point(Anchor.BOTTOM, y=40), tag_style(900))


class RoadSceneryExhibit(Scene):
    """The start of a stage, without its foes and treasure."""

    def __init__(self, ui: Ui, background: BackgroundImage, stage: Stage) -> None:
        super().__init__(ui)
        self._background, self._stage = background, stage

    def paint(self) -> None:
        canvas = self.ui.canvas
        view = RoadView(canvas, 0.0, 0.0, round(SMALLEST_TILE * canvas.scale))
        self._background.draw(picture_in(self._stage, Piece.SKY))
        draw_strips(self._stage, view)
        draw_terrain(self._stage, view, tick=0)


class ArenaSceneryExhibit(RoadSceneryExhibit):
    """The arena, and on it each tile and decoration by name."""

    def paint(self) -> None:
        canvas = self.ui.canvas
        self._background.draw(picture_in(self._stage, Piece.ARENA))
        for place, piece in enumerate(SMALL_PIECES):
            at = self.ui.screen.centre.moved((place - (len(SMALL_PIECES) - 1) / 2) * PIECE_STEP)
            canvas.picture(picture_in(self._stage, piece), at, PIECE_SIZE)
            canvas.text(piece, at.moved(up=-0.7 * PIECE_SIZE), 18, WHITE, outline=DEEP)
