"""One new thing arrives: a gift to open, or an animal that moves in."""

import math

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.lines import Say
from game.content.pictures import ANIMALS, COSTUMES, Picture, Pose, animal_picture, costume_picture
from game.input.gestures import Dropped, Gesture, Tapped
from game.platform.keys import ENTER
from game.render.easing import arc, overshoot, smooth
from game.render.flat.canvas import Point
from game.render.flat.palette import CREAM, GOLD
from game.render.heroes.figure import Expression
from game.render.heroes.outfits import kind_of
from game.rules.island.commands import Wear
from game.rules.island.plan import Gift, GiftKind
from game.scenes.island.friends import height_of, standing_friend
from game.scenes.island.showcase import DEPTH, ShownProp, draw_props
from game.scenes.island.view import STONE, USUAL_FRIENDS, IslandStage, IslandTarget, Sight
from game.scenes.island.visit import Activity, Visit
from game.scenes.playground.strokes import draw_hand
from game.space.camera import Camera, Pixel, Projection
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect

BOX, DISC = 260, 380
SHOWN_SECONDS, LEAST_SHOWN_SECONDS, LEAVING_SECONDS = 4.2, 1.0, 0.3
HAND_AFTER = 2.5
FIRST_WEARERS = (*USUAL_FRIENDS, 6, 7, 8, 9, 10)

ANNOUNCEMENTS = {
    GiftKind.ANIMAL: Say.ISLAND_NEW_ANIMAL,
    GiftKind.COSTUME: Say.ISLAND_NEW_COSTUME,
    GiftKind.PLINTH: Say.ISLAND_PLINTH,
    GiftKind.PROP: Say.ISLAND_NEW_PROP,
}
"""In the order in which gifts are shown. Props come last, since the tray opens after them."""


def next_gift(stage: IslandStage, unseen: tuple[Gift, ...]) -> Gift | None:
    """One that this content does not have is left unseen."""
    if not unseen:
        return None
    known = {
        GiftKind.ANIMAL: ANIMALS,
        GiftKind.COSTUME: COSTUMES,
        GiftKind.PLINTH: tuple(stage.file.plinths),
        GiftKind.PROP: tuple(stage.scenery.props),
    }
    gifts = (gift for gift in unseen if gift.id in known[gift.kind])
    return min(gifts, key=lambda gift: list(ANNOUNCEMENTS).index(gift.kind), default=None)


class GiftOpening(Activity):
    def __init__(self, visit: Visit, gift: Gift) -> None:
        super().__init__(visit)
        self.gift = gift
        self.opened_at: float | None = None
        self._leaves_at = math.inf
        self._wearer = FIRST_WEARERS[0]
        if gift.kind is GiftKind.ANIMAL:
            self._open()
        else:
            self.ui.sound.voice.guide(Say.ISLAND_GIFT)

    @property
    def _middle(self) -> Point:
        return self.ui.screen.point(Anchor.CENTRE, y=-10)

    def buttons(self) -> list[Button]:
        if self.opened_at is not None:
            return []
        rect = Rect.square(self._middle, BOX)
        return [
            Button(
                "gift", rect, self._open, Picture.ICON_GIFT, round=False, keys=ENTER, beckons=True
            )
        ]

    def drag_from(self, button: Button, at: Pixel) -> bool:
        return button.name == "gift"

    def handle(self, gesture: Gesture) -> None:
        """A press anywhere will do."""
        if not isinstance(gesture, Tapped | Dropped):
            return
        if self.opened_at is None:
            self._open()
        elif self.age - self.opened_at > LEAST_SHOWN_SECONDS:
            self._leaves_at = min(self._leaves_at, self.age)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self.age > self._leaves_at + LEAVING_SECONDS:
            self.visit.save(self.visit.island.having_seen(self.gift))
            if target := self._target():
                self.view.cheer(target)
            self.finish()

    def paint(self) -> None:
        self.view.paint()
        if self.opened_at is not None:
            grown = 1.0
            if not self.ui.reduced_motion:
                leaving = smooth((self.age - self._leaves_at) / LEAVING_SECONDS)
                grown = overshoot((self.age - self.opened_at) / 0.4) * (1 - leaving)
            if grown > 0.02:
                self._paint_disc(grown)
                self._paint_gift(grown)
        self.view.paint_marks()

    def paint_over(self) -> None:
        if self.opened_at is None and self.age > HAND_AFTER:
            at = self.ui.canvas.pixel_of(self._middle.moved(30, -40))
            draw_hand(self.ui.canvas, at, pressing=self.age % 1.2 > 0.7)

    def _open(self) -> None:
        self.opened_at, self._leaves_at = self.age, self.age + SHOWN_SECONDS
        self.ui.sound.cue(Cue.SFX_TREASURE)
        self.ui.sound.voice.guide(ANNOUNCEMENTS[self.gift.kind])
        for place, number in enumerate((3, 4, 5)):
            colour = self.ui.costumes[number].orb
            self.view.sparks.burst(self._middle, DISC * (0.6 + 0.12 * place), colour, 11 + place)
        if self.gift.kind is GiftKind.COSTUME:
            self._put_on(self.gift.id)

    def _put_on(self, costume: str) -> None:
        """On a friend that has nothing of its kind, so that nothing she chose is taken off."""
        worn = self.visit.island.worn
        wearing = (number for number, outfit in worn.items() if costume in outfit)
        bare = (
            number
            for number in FIRST_WEARERS
            if kind_of(costume) not in map(kind_of, worn.get(number, ()))
        )
        self._wearer = next(wearing, 0) or next(bare, 0)
        if self._wearer:
            self.visit.apply(Wear(self._wearer, costume))

    def _target(self) -> IslandTarget | None:
        if self.gift.kind is GiftKind.ANIMAL:
            return IslandTarget(Sight.ANIMAL, self.gift.id)
        targets = (
            IslandTarget(Sight.PLINTH, self.gift.id),
            IslandTarget(Sight.FRIEND, str(self._wearer)),
        )
        shown = targets[self.gift.kind is GiftKind.COSTUME]
        return shown if shown in self.view.standing else None

    def _paint_disc(self, grown: float) -> None:
        canvas, middle = self.ui.canvas, self._middle
        seconds = 0.0 if self.ui.reduced_motion else self.age
        canvas.picture(Picture.MARK_GLOW, middle, 128, grown=DISC * 1.8 / 128 * grown, tint=GOLD)
        canvas.rounded_rect(middle, ((DISC + 20) * grown,) * 2, GOLD)
        canvas.rounded_rect(middle, (DISC * grown,) * 2, CREAM)
        for place in range(12):
            angle, reach = place * math.tau / 12 + seconds * 0.4, (DISC / 2 + 6) * grown
            at = middle.moved(math.cos(angle) * reach, math.sin(angle) * reach)
            twinkle = 0.8 + 0.25 * math.sin(seconds * 4 + place * 2)
            canvas.picture(Picture.MARK_SPARKLE, at, 52, grown=grown * twinkle, tint=WHITE)

    def _paint_gift(self, grown: float) -> None:
        canvas, middle, stage = self.ui.canvas, self._middle, self.visit.stage
        seconds = 0.0 if self.ui.reduced_motion else self.age
        turn = -16 + 34 * math.sin(seconds * 1.4)
        match self.gift.kind:
            case GiftKind.ANIMAL:
                at = middle.moved(up=8 + 16 * arc(seconds * 1.6 % 1))
                canvas.picture(animal_picture(self.gift.id, Pose.HAPPY), at, 290, grown=grown)
            case GiftKind.COSTUME if self._wearer:
                self._paint_wearer(grown, seconds)
            case GiftKind.COSTUME:
                canvas.picture(costume_picture(self.gift.id), middle, 260, grown=grown)
            case GiftKind.PROP:
                prop = stage.scenery.props[self.gift.id]
                draw_props(stage, [ShownProp(prop, middle, 236 * grown, turn)])
            case GiftKind.PLINTH:
                draw_props(
                    stage, [ShownProp(stage.plinth, middle.moved(up=-60 * grown), 190 * grown)]
                )
                for right, up in ((-0.5, 0.0), (0.5, 0.0), (0.0, 0.87)):
                    at = middle.moved(right * 76 * grown, (8 + up * 76) * grown)
                    canvas.orb(STONE, at, 80, grown=grown)

    def _paint_wearer(self, grown: float, seconds: float) -> None:
        canvas, height = self.ui.canvas, height_of(self._wearer)
        projection = Projection(Camera(pitch=0), *canvas.window_size)
        orb, pixels_a_unit = 290 / (height + 1.0) * grown, projection.focal_length / DEPTH
        feet = canvas.pixel_of(self._middle.moved(up=-orb * (height + 0.7) / 2))
        figure = standing_friend(
            self.ui.costumes,
            self._wearer,
            projection.point_at(feet, pixels_a_unit),
            orb * canvas.scale / pixels_a_unit,
            projection,
            seconds,
            Expression.SMILING,
        )
        self.visit.stage.draw_friends([figure], projection)
