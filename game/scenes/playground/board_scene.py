"""What the Playground's screen and the rescue screen have in common."""

from dataclasses import replace

from game.content.pictures import Picture
from game.rules.magnets.board import OrbId
from game.scenes.flow import Destination
from game.scenes.playground.board_view import BoardView
from game.scenes.playground.demonstration import Demonstration
from game.scenes.scene import Scene
from game.space.camera import Pixel
from game.widgets.buttons import Button

UNSKIPPABLE_SECONDS = 1.5
"""A press this early is left over from the last screen. The skip button works at once."""


class BoardScene(Scene):
    board_view: BoardView
    """The child's own board, which a demonstration never changes."""
    demonstration: Demonstration | None = None

    @property
    def is_carrying(self) -> bool:
        return self.board_view.is_carrying

    @property
    def may_skip_demonstration(self) -> bool:
        return self.age > UNSKIPPABLE_SECONDS

    def has_target_at(self, at: Pixel) -> bool:
        return self.board_view.has_friend_at(at)

    def toggled_at(self, at: Pixel) -> OrbId | None:
        return self.board_view.board_input.choosing

    def is_on_board(self, at: Pixel) -> bool:
        return self.board_view.projection.contains(at) and self.button_at(at) is None

    def home_button(self, home: Destination) -> Button:
        """Here Esc only ever cancels: pressed once too often, it must not leave the board."""
        return replace(self.ui.back_button(home, Picture.HOME), keys=())
