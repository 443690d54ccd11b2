"""What each of the journal's tabs shows."""

from abc import ABC, abstractmethod

from game.render.battle.night import DEEP, LANTERN, MIST, draw_night_panel
from game.render.flat.canvas import Align
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect

BODY, PAGER = (928, 590), (260, 68)
SHADE = MIST.towards(DEEP, 0.7)
"""The colour of a silhouette."""


class JournalPage(ABC):
    def __init__(self, ui: Ui) -> None:
        self.ui = ui

    @property
    def body(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, BODY, y=-52)

    @abstractmethod
    def buttons(self) -> list[Button]: ...

    @abstractmethod
    def paint(self) -> None: ...

    def follow(self, focus: str) -> None:
        """Called when the focus comes to a button, with its name."""
        return

    def paint_panel(self, panel: Rect, tally: str = "") -> None:
        """The tally is written at the bottom left."""
        draw_night_panel(self.ui.canvas, panel.centre, panel.size, radius=26)
        if tally:
            at, room = panel.point(Anchor.BOTTOM_LEFT, 24, 40), panel.width - PAGER[0] - 50
            self.ui.canvas.text(tally, at, 24, LANTERN, align=Align.LEFT, within=room)


def pager_row(panel: Rect) -> Rect:
    return panel.place(Anchor.BOTTOM_RIGHT, PAGER, 12, 6)
