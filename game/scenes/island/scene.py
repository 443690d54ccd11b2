"""The island's screen. It shows new gifts first, then the dusk if it is due, and lets her play."""

from collections.abc import Callable
from functools import partial

from game.content.cues import Cue
from game.content.lines import Say, animal_line, number_line
from game.content.pictures import Picture
from game.input.gestures import Gesture, Tapped
from game.platform.keys import ENTER
from game.render.easing import smooth
from game.rules.island.plan import Gift, GiftKind
from game.scenes.flow import ToMap, ToRescue, ToTitle
from game.scenes.island.decorating import Decorating
from game.scenes.island.gifts import GiftOpening, next_gift
from game.scenes.island.view import DUSK_SECONDS, FIRST_VIEW, IslandTarget, Sight
from game.scenes.island.visit import Activity, Visit
from game.scenes.island.wardrobe import Wardrobe
from game.scenes.rescue_access import LAST_DUSK
from game.scenes.scene import Scene
from game.space.camera import Pixel
from game.widgets.buttons import SMALL, Button, action_corner, corner
from game.widgets.layout import Anchor

TOOL = 116
FIRST_GIFT_AFTER = 0.7
BETWEEN_GIFTS = 0.8
"""Long enough to see the last one take its place."""


class IslandScene(Scene):
    def __init__(self, visit: Visit, *, is_dusk: bool, rescues_open: bool) -> None:
        super().__init__(visit.stage.ui)
        self.visit, self.view = visit, visit.view
        self.activity: Activity | None = None
        self._is_dusk, self._rescues_open = is_dusk, rescues_open
        self.view.least_dusk = LAST_DUSK if is_dusk else 0.0
        self._next_at = FIRST_GIFT_AFTER
        self._new_props: list[str] = []
        self._has_new_costume = False

    @property
    def is_carrying(self) -> bool:
        return self.activity is not None and self.activity.is_carrying

    def has_target_at(self, at: Pixel) -> bool:
        return self.view.target_at(at, *Sight) is not None

    def on_enter(self) -> None:
        if not (self._is_dusk or self._gift_due()):
            self.ui.sound.voice.guide(Say.ISLAND_WELCOME)

    def buttons(self) -> list[Button]:
        if isinstance(self.activity, Decorating | Wardrobe):
            return self.activity.buttons()
        ui = self.ui
        back = ui.back_button(ToTitle(), Picture.HOME) if self._is_dusk else ui.back_button(ToMap())
        if self.activity:
            return [back, *self.activity.buttons()]
        if self._gift_due():
            return [back]
        buttons = [back, *self._tools()]
        if self.view.rig.confirmed != FIRST_VIEW:
            reset = partial(self.view.rig.move_to, FIRST_VIEW)
            rect = corner(ui.screen, Anchor.TOP_RIGHT)
            buttons.append(Button("reset_view", rect, reset, Picture.RESET_VIEW))
        # Not at once: it is where a double tap on an activity's last button would land.
        if self._rescues_open and self.age > self._next_at:
            go, quiet = partial(ui.go, ToRescue()), self._is_dusk
            rect = action_corner(ui.screen, SMALL if quiet else 132)
            buttons.append(Button("rescue", rect, go, Picture.RESCUE, keys=() if quiet else ENTER))
        return buttons

    def handle(self, gesture: Gesture) -> None:
        if self.activity:
            self.activity.handle(gesture)
        elif isinstance(gesture, Tapped):
            if target := self.view.target_at(gesture.at, *Sight):
                self._greet(target)
        else:
            self.view.steer(gesture)

    def drag_from(self, button: Button, at: Pixel) -> bool:
        return self.activity is not None and self.activity.drag_from(button, at)

    def on_scroll(self, notches: float) -> None:
        self.view.rig.zoom(self.ui.tuning.handling.zoom_step ** max(min(notches, 3), -3))

    def advance(self, seconds: float) -> None:
        self.view.advance(seconds)
        if activity := self.activity:
            activity.advance(seconds)
            if activity.is_done:
                self._end(activity)
        elif self.age > self._next_at:
            self._begin_what_is_due()

    def paint(self) -> None:
        if self.activity:
            self.activity.paint()
            return
        self.view.paint()
        if self.view.since_sunset is not None:
            risen = 1.0 if self.ui.reduced_motion else smooth(self.view.since_sunset / DUSK_SECONDS)
            at = self.ui.screen.point(Anchor.TOP_RIGHT, 96, 230 - 60 * risen)
            self.ui.canvas.picture(Picture.ICON_MOON, at, 120, alpha=risen)
        self.view.paint_marks()

    def paint_over(self) -> None:
        if self.activity:
            self.activity.paint_over()

    def _gift_due(self) -> Gift | None:
        return next_gift(self.visit.stage, self.visit.island.unseen)

    def _tools(self) -> list[Button]:
        """Each appears when there is something to do with it."""
        island, tools = self.visit.island, []
        first = self.ui.screen.place(Anchor.BOTTOM_LEFT, (TOOL, TOOL), 12, 12)
        if island.props or any(island.statues.values()):
            begin = partial(self._begin, Decorating)
            tools.append(Button("decorate", first, begin, Picture.DECORATE))
        if island.costumes:
            rect, beckons = first.moved(up=TOOL * len(tools)), self._has_new_costume
            begin = partial(self._begin, Wardrobe)
            tools.append(Button("wardrobe", rect, begin, Picture.WARDROBE, beckons=beckons))
        return tools

    def _begin(self, make: Callable[[Visit], Activity]) -> None:
        self.cancel()
        self.ignore_second_tap()
        self.activity = make(self.visit)

    def _end(self, activity: Activity) -> None:
        self.cancel()
        self.activity, self._next_at = None, self.age + BETWEEN_GIFTS
        if isinstance(activity, Wardrobe):
            self._has_new_costume = False
        elif isinstance(activity, GiftOpening):
            self._has_new_costume |= activity.gift.kind is GiftKind.COSTUME
            if activity.gift.kind is GiftKind.PROP:
                self._new_props.append(activity.gift.id)
                self._next_at = self.age

    def _begin_what_is_due(self) -> None:
        if gift := self._gift_due():
            self._begin(partial(GiftOpening, gift=gift))
        elif self._new_props:
            self._begin(partial(Decorating, new=self._new_props))
            self._new_props = []
        elif self._is_dusk and self.view.since_sunset is None:
            self.view.since_sunset = 0.0
            self.ui.sound.voice.guide(Say.DAY_DUSK, Say.DAY_GO_ON)

    def _greet(self, target: IslandTarget) -> None:
        self.view.cheer(target)
        self.ui.sound.cue(Cue.SFX_PICKUP)
        voice = self.ui.sound.voice
        match target.sight:
            case Sight.ANIMAL:
                voice.guide(animal_line(target.name))
            case Sight.FRIEND:
                voice.guide(number_line(int(target.name)))
            case Sight.PLINTH:
                statue = self.visit.island.statues[target.name]
                voice.guide(Say.ISLAND_STATUE if statue else Say.ISLAND_PLINTH)
