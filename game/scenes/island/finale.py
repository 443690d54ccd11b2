"""After the last puzzle: the friends parade, merge into Tens, and the child gets her medal."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.lines import Say
from game.content.pictures import Picture, costume_picture
from game.input.gestures import Gesture, Tapped
from game.platform.keys import ENTER, Key
from game.render.easing import arc, clamped, overshoot, smooth
from game.render.flat.canvas import Point
from game.render.flat.numbers import draw_sentence, sentence_width
from game.render.flat.palette import GOLD
from game.render.heroes.figure import Expression, Figure
from game.saves.save_data import Avatar
from game.scenes.avatars import picture_of
from game.scenes.flow import ToIsland, ToMap, ToRescue
from game.scenes.island.friends import standing_friend
from game.scenes.island.sparks import Sparks
from game.scenes.island.view import DUSK_STEPS, IslandStage
from game.scenes.scene import Scene
from game.space.camera import Camera, Projection
from game.space.vector import UP, Vec3
from game.widgets.buttons import Button, action_corner
from game.widgets.layout import Anchor

VIEW = Camera(0, 23, 19.5)
SIZE = 0.66
DOOR = Vec3(-3.2, 0.0, -3.8)

PLACES = {
    **{number: Vec3(-6.1 + 1.65 * number, 0, 3.7) for number in (1, 2, 3, 4, 5)},
    **{number: Vec3(2.65 * (place - 2), 0, -1.2) for place, number in enumerate((9, 8, 7, 6, 10))},
}
"""Each of One to Four leaps back onto the friend that makes ten with it."""
TWIN_FROM = Vec3(9.0, 5.0, 4.0)
"""A second Five leaps in from here."""

# In seconds from the start.
FIRST_STEP, STEP_GAP, WALK = 0.6, 0.62, 1.7
FIRST_MERGE, MERGE_GAP, LEAP = 8.6, 1.3, 0.6
DUSK_AT, MEDAL_AT, CROWN_AT, INVITATION_AT = 14.5, 15.6, 16.8, 20.0
FIREWORK_GAP = 0.45


def _lands_at(part: int) -> float:
    """When the friend of this number, up to five, merges into a Ten."""
    return FIRST_MERGE + (part - 1) * MERGE_GAP + LEAP


class FinaleScene(Scene):
    def __init__(self, stage: IslandStage, avatar: Avatar | None) -> None:
        super().__init__(stage.ui)
        self.seconds = 0.0
        """Its own clock, which skipping moves on."""
        self._stage, self._avatar = stage, avatar
        self._sparks, self._random = Sparks(), random.Random(1)
        self._next_firework = MEDAL_AT
        sound = self.ui.sound
        steps = (FIRST_STEP + place * STEP_GAP for place in range(len(PLACES)))
        moments: list[tuple[float, Callable[[], None]]] = [
            (0.0, partial(sound.voice.enqueue, Say.FINALE_1, Say.FINALE_2)),
            *((at, partial(sound.cue, Cue.SFX_COUNT)) for at in steps),
            *((_lands_at(part), partial(self._merge, part)) for part in range(1, 6)),
            (MEDAL_AT, self._part_again),
            (MEDAL_AT, partial(sound.voice.enqueue, Say.FINALE_3)),
            (INVITATION_AT, partial(sound.voice.guide, Say.RESCUES_OPEN)),
        ]
        self._moments = sorted(moments, key=lambda moment: moment[0])

    @property
    def _projection(self) -> Projection:
        return self.ui.canvas.projection(VIEW)

    def buttons(self) -> list[Button]:
        ui = self.ui
        if self.seconds < INVITATION_AT:
            rect = action_corner(ui.screen, 104)
            return [Button("skip", rect, self._skip, Picture.SKIP, keys=(*ENTER, Key.ESCAPE))]
        island, rescue = (
            ui.screen.place(anchor, (156, 156), 16, 16)
            for anchor in (Anchor.BOTTOM_LEFT, Anchor.BOTTOM_RIGHT)
        )
        to_rescue = partial(ui.go, ToRescue())
        return [
            ui.back_button(ToMap()),
            Button("island", island, partial(ui.go, ToIsland()), Picture.ISLAND),
            Button("rescue", rescue, to_rescue, Picture.RESCUE, keys=ENTER, beckons=True),
        ]

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Tapped):
            self._firework(self.ui.canvas.point_of(gesture.at))

    def advance(self, seconds: float) -> None:
        self.seconds += seconds
        self._sparks.advance(seconds)
        while self._moments and self._moments[0][0] <= self.seconds:
            self._moments.pop(0)[1]()
        if self.seconds > self._next_firework:
            is_slow = self.ui.reduced_motion or self.seconds > INVITATION_AT
            self._next_firework = self.seconds + FIREWORK_GAP * (2.5 if is_slow else 1)
            screen, chance = self.ui.screen, self._random
            across = 0.5 + chance.choice((-1, 1)) * chance.uniform(0.18, 0.42)
            self._firework(Point(screen.width * across, screen.height * chance.uniform(0.76, 0.9)))

    def paint(self) -> None:
        stage, canvas, projection = self._stage, self.ui.canvas, self._projection
        dusk = clamped((self.seconds - DUSK_AT) / (MEDAL_AT - DUSK_AT))
        design = stage.scenery.design
        stage.backdrop.draw(design, projection, dusk=round(dusk * DUSK_STEPS) / DUSK_STEPS)
        figures = list(self.figures())
        stage.heroes.draw_ground(figures, design.theme, projection)
        self._sparks.draw(canvas, reduced_motion=self.ui.reduced_motion)
        stage.draw_friends(figures, projection)
        if self.seconds >= MEDAL_AT:
            self._paint_medal()
        else:
            self._paint_sum()

    def figures(self) -> Iterator[Figure]:
        for number, place in PLACES.items():
            part = min(number, 10 - number)
            if self.seconds >= MEDAL_AT:
                yield self._cheering(number, place, self.seconds - MEDAL_AT)
            elif not part or self.seconds < _lands_at(part):
                walked = (self.seconds - FIRST_STEP - (number - 1) * STEP_GAP) / WALK
                if walked >= 0:
                    yield self._leaping(number, self._walking(number, walked), place)
            elif number >= 5:
                yield self._cheering(10, place, self.seconds - _lands_at(part))
        if 0 < _lands_at(5) - self.seconds < LEAP and not self.ui.reduced_motion:
            share = 1 - (_lands_at(5) - self.seconds) / LEAP
            yield self._friend(5, TWIN_FROM.towards(PLACES[5] + Vec3(1.2, 0, 0), share))

    def _friend(
        self,
        number: int,
        feet: Vec3,
        expression: Expression = Expression.SMILING,
        size: float = SIZE,
    ) -> Figure:
        seconds = 0.0 if self.ui.reduced_motion else self.seconds
        return standing_friend(
            self.ui.costumes, number, feet, size, self._projection, seconds, expression
        )

    def _walking(self, number: int, walked: float) -> Figure:
        """Out of the cottage door, in hops, growing to its full size."""
        place = PLACES[number]
        if self.ui.reduced_motion:
            return self._friend(number, place)
        if walked >= 1:
            return self._friend(number, place + UP * self._dance(number, 0.12))
        feet = DOOR.towards(place, walked) + UP * (0.5 * arc(walked * 4 % 1))
        size = SIZE * (0.3 + 0.7 * smooth(walked * 4))
        return replace(self._friend(number, feet, size=size), flare=1.0)

    def _leaping(self, number: int, figure: Figure, place: Vec3) -> Figure:
        share = 1 - (_lands_at(number) - self.seconds) / LEAP
        if number >= 5 or share <= 0 or self.ui.reduced_motion:
            return figure
        feet = place.towards(PLACES[10 - number] + Vec3(0, 0.6, 0.7), share) + UP * (
            1.8 * arc(share)
        )
        return replace(self._friend(number, feet, Expression.CELEBRATING), flare=1.0)

    def _cheering(self, number: int, place: Vec3, age: float) -> Figure:
        if self.ui.reduced_motion:
            return self._friend(number, place, Expression.CELEBRATING)
        feet = place + UP * self._dance(round(place.x), 0.45 if self.seconds > MEDAL_AT else 0.12)
        size = SIZE * (0.75 + 0.25 * overshoot(age / 0.35))
        return replace(
            self._friend(number, feet, Expression.CELEBRATING, size), flash=clamped(1 - age / 0.4)
        )

    def _dance(self, beat: int, height: float) -> float:
        return height * arc((self.seconds * 1.6 + beat * 0.15) % 1)

    def _merge(self, part: int) -> None:
        self.ui.sound.cue(Cue.SFX_MERGE)
        at = self._projection.pixel_of(PLACES[10 - part] + UP)
        self._sparks.burst(self.ui.canvas.point_of(at), 130, count=12)

    def _part_again(self) -> None:
        """All ten friends are there for the medal."""
        self.ui.sound.cue(Cue.SFX_VICTORY)
        for place in PLACES.values():
            self._sparks.burst(self.ui.canvas.point_of(self._projection.pixel_of(place + UP)), 100)

    def _firework(self, at: Point) -> None:
        colour = self.ui.costumes[self._random.choice((2, 4, 4, 5, 7))].orb
        self._sparks.firework(at, self._random.uniform(90, 140), colour.towards(WHITE, 0.15))

    def _skip(self) -> None:
        """To just before the invitation, so that a double tap does not accept it."""
        self.ui.sound.voice.clear()
        self.seconds, self._moments = max(self.seconds, INVITATION_AT - 0.6), self._moments[-1:]

    def _paint_sum(self) -> None:
        merged = [part for part in range(1, 6) if self.seconds >= _lands_at(part) - LEAP / 2]
        if merged:
            canvas, part = self.ui.canvas, merged[-1]
            sentence, at = (part, "+", 10 - part, "=", 10), self.ui.screen.point(Anchor.TOP, y=100)
            age = self.seconds - _lands_at(part) + LEAP / 2
            grown = 1.0 if self.ui.reduced_motion else 0.7 + 0.3 * overshoot(age / 0.3)
            canvas.panel(at, ((sentence_width(canvas, sentence, 76) + 80) * grown, 104 * grown))
            draw_sentence(canvas, self.ui.costumes, sentence, at, 76, grown=grown)

    def _paint_medal(self) -> None:
        canvas, still = self.ui.canvas, self.ui.reduced_motion
        grown = 1.0 if still else overshoot((self.seconds - MEDAL_AT) / 0.5)
        at = self.ui.screen.point(Anchor.TOP, y=186).moved(
            up=0 if still else 4 * math.sin(self.seconds * 2)
        )
        face = at.moved(up=18 * grown)
        canvas.picture(Picture.MARK_GLOW, face, 128, grown=3.8 * grown, tint=GOLD)
        canvas.picture(Picture.ICON_MEDAL, at, 216, grown=grown)
        picture = picture_of(self._avatar) if self._avatar else Picture.ICON_MAGNET
        canvas.picture(picture, face, 118, grown=grown)
        if self.seconds >= CROWN_AT:
            left = 0.0 if still else 1 - overshoot((self.seconds - CROWN_AT) / 0.7)
            canvas.picture(costume_picture("hat_crown"), face.moved(up=114 + 160 * left), 132)
