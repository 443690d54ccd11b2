"""What every screen needs: the canvas, sound, words, preferences and a way to another screen.

Content, saved progress and the 3D renderers are not here. A scene that needs one of them takes
it as an argument of its own.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from game.content.pictures import Picture
from game.content.tuning import Tuning
from game.content.wording import Wording
from game.content.words import Words
from game.input.last_input import LastInput
from game.platform.keys import Key
from game.render.flat.canvas import Canvas
from game.render.flat.numbers import Costumes
from game.saves.save_data import Preferences
from game.scenes.flow import Destination
from game.sound.soundtrack import Soundtrack
from game.widgets.buttons import Button, corner
from game.widgets.layout import Anchor, Rect


@dataclass(frozen=True)
class Ui:
    canvas: Canvas
    sound: Soundtrack
    tuning: Tuning
    wordings: Mapping[str, Wording]
    get_preferences: Callable[[], Preferences]
    set_preferences: Callable[[Preferences], None]
    """Saves the preferences, and puts them into effect."""
    go: Callable[[Destination], None]
    last_input: LastInput

    @property
    def by_touch(self) -> bool:
        """Whether the player's last input, on any screen, was a touch."""
        return self.last_input.is_touch

    @property
    def screen(self) -> Rect:
        return Rect.of_canvas(self.canvas)

    @property
    def wording(self) -> Wording:
        return self.wordings[self.sound.language]

    @property
    def words(self) -> Words:
        return self.wording.words

    @property
    def costumes(self) -> Costumes:
        return self.tuning.costumes

    @property
    def preferences(self) -> Preferences:
        return self.get_preferences()

    @property
    def reduced_motion(self) -> bool:
        return self.get_preferences().reduced_motion

    def back_button(self, to: Destination, picture: Picture = Picture.BACK) -> Button:
        rect = corner(self.screen, Anchor.TOP_LEFT)
        return Button("back", rect, partial(self.go, to), picture, keys=(Key.ESCAPE,))
