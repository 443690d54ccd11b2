"""The end of the day's play time: everyone on the island is asleep. It leads only to the title."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.content.colour import Colour
from game.content.lines import Say
from game.content.pictures import Picture
from game.input.gestures import Gesture, Tapped
from game.platform.keys import ENTER, Key
from game.render.easing import swell
from game.render.flat.canvas import Point
from game.rules.island.island import Island
from game.rules.island.plan import GiftKind
from game.scenes.flow import ToTitle
from game.scenes.island.view import IslandStage, IslandView
from game.scenes.scene import Scene
from game.widgets.buttons import Button, action_corner
from game.widgets.layout import Anchor

NIGHT = Colour.of("#1420a0")
MOONLIGHT = Colour.of("#fff3b0")
STARS = 26
LONG_ASLEEP = 60.0


class BedtimeScene(Scene):
    fade_colour = NIGHT

    def __init__(self, stage: IslandStage, island: Island, seed: int) -> None:
        super().__init__(stage.ui)
        # Those rescued today sleep here too, though their welcome waits for her next visit.
        wrapped = tuple(gift for gift in island.unseen if gift.kind is not GiftKind.ANIMAL)
        self.view = IslandView(stage, replace(island, unseen=wrapped), seed)
        self.view.since_sunset, self.view.friends_sleep = LONG_ASLEEP, True
        self._stars = list(_stars())

    def on_enter(self) -> None:
        self.ui.sound.voice.guide(Say.BEDTIME)

    def buttons(self) -> list[Button]:
        rect, go = action_corner(self.ui.screen, 124), partial(self.ui.go, ToTitle())
        return [Button("home", rect, go, Picture.HOME, keys=(*ENTER, Key.ESCAPE))]

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Tapped) and not self.ui.sound.voice.speaking:
            self.ui.sound.voice.guide(Say.BEDTIME)

    def advance(self, seconds: float) -> None:
        self.view.advance(seconds)

    def paint(self) -> None:
        canvas, screen = self.ui.canvas, self.ui.screen
        seconds = 0.0 if self.ui.reduced_motion else self.age
        self.view.paint_set()
        canvas.rounded_rect(screen.centre, screen.inset(-4, -4).size, NIGHT, radius=1, alpha=0.46)
        for place, (across, up, size) in enumerate(self._stars):
            at, twinkle = (
                Point(across * screen.width, up * screen.height),
                swell(seconds + place, 3.7),
            )
            canvas.picture(
                Picture.MARK_SPARKLE, at, 32, grown=size, alpha=0.5 + 0.5 * twinkle, tint=MOONLIGHT
            )
        moon = screen.point(Anchor.TOP_RIGHT, 130, 120)
        canvas.picture(Picture.MARK_GLOW, moon, 128, grown=3.4, alpha=0.45, tint=MOONLIGHT)
        canvas.picture(Picture.ICON_MOON, moon, 170, turn=6 * swell(seconds, 6) - 3)
        self.view.paint_residents()
        self.view.paint_marks()


def _stars() -> Iterator[tuple[float, float, float]]:
    """Across and up the screen, and a size. They come lower at the sides, where the sky does."""
    chance = random.Random(3)
    for place in range(STARS):
        across = (place + chance.random()) / STARS
        lowest = 0.93 if 0.12 < across < 0.62 else 0.78
        yield across, chance.uniform(lowest, 0.98), chance.uniform(0.5, 1)
