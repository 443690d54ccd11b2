"""The picture behind a battle. It slides up to put ground under the top lane of a grid."""

from game.render.battle.field_area import FIELD_HEIGHT, field_middle
from game.render.easing import clamped, smooth
from game.render.flat.background import BackgroundImage
from game.scenes.battle.field import FieldLayout
from game.scenes.ui import Ui

HORIZON = 0.685
"""The share of an arena's height that is bare ground."""

SHAKE, SLIDE_SECONDS = 0.005, 0.5


class ArenaView:
    def __init__(self, ui: Ui, background: BackgroundImage, field: FieldLayout) -> None:
        self._ui, self._background, self._field = ui, background, field
        self._slid = float(field.has_grid)

    def advance(self, seconds: float) -> None:
        step = 1.0 if self._ui.reduced_motion else seconds / SLIDE_SECONDS
        self._slid = clamped(self._slid + (step if self._field.has_grid else -step))

    def draw(self, picture: str, shake: float) -> None:
        canvas = self._ui.canvas
        top = field_middle(canvas.width, canvas.height).y + FIELD_HEIGHT / 2
        lift = max(top / canvas.height - HORIZON, 0.0) * smooth(self._slid)
        self._background.draw(picture, shake * SHAKE, lift)
