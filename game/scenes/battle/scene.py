"""The battle screen: routes the mouse, keys and pad to a bout, and draws it."""

from functools import partial

from arcade import MOUSE_BUTTON_RIGHT, key

from game.content.colour import WHITE
from game.content.cues import Cue
from game.input.gestures import Dragged, Dropped, Gesture, Pressed, Tapped
from game.input.orders import NOWHERE, Spot
from game.input.steering import hover
from game.render.battle import inspector
from game.render.battle.conditions import draw_conditions
from game.render.battle.night import DEEP, LANTERN
from game.render.battle.sandglass import draw_sandglass, speed_label
from game.render.battle.timeline import draw_forecast, draw_order
from game.render.flat.canvas import Point
from game.rules.battle.battle import Stage
from game.rules.battle.commands import Switch
from game.rules.battle.hourglass import GAME_SPEEDS
from game.rules.magnets.board import OrbId
from game.scenes.battle import menus, pointers, reminders
from game.scenes.battle.bout import Bout
from game.scenes.battle.controls import Menu, low_buttons, top_buttons
from game.scenes.battle.engagement import Engagement
from game.scenes.battle.hand import Hand
from game.scenes.battle.keys import STEERING_KEYS, STEPS, steer
from game.scenes.battle.lesson_card import covers_forecast, draw_lesson, lesson_button
from game.scenes.battle.party_view import VIEW
from game.scenes.battle.pause import PauseMenu
from game.scenes.buttons import Button
from game.scenes.kit import Kit
from game.scenes.scene import Scene
from game.space.camera import Pixel

ENDING_AFTER = 1.3
"""Seconds that the last blow is left to land."""

STARTLED_SECONDS = 0.8
SHAKE = 0.005
STICKER_FROM_EDGE = 276


class BattleScene(Scene):
    music = Cue.MUSIC_BATTLE
    caption_height = 332.0
    """Over the start button, and under the middle lane's plates."""
    trouble_height = 540.0
    veil = DEEP
    slop_factor = 1.6

    def __init__(self, kit: Kit, engagement: Engagement) -> None:
        super().__init__(kit)
        self.bout = Bout(kit, engagement)
        self.battle, self.orders = self.bout.battle, self.bout.orders
        self.hand = Hand(kit, self.battle)
        self.menu: Menu | None = None
        self._engagement = engagement
        self._pause = self._fresh_pause()
        self._pointer = Point(0.0, 0.0)

    def buttons(self) -> list[Button]:
        kit, bout, lesson = self.kit, self.bout, self.bout.teacher.lesson
        if self.battle.over:
            ended = bout.since_end > ENDING_AFTER
            return list(menus.ending_buttons(kit, self._engagement)) if ended else []
        if self.menu is Menu.PAUSE:
            return list(self._pause.buttons())
        return [
            *top_buttons(kit.canvas, bout, self._toggle),
            *low_buttons(kit.canvas, bout, self.hand),
            *([lesson_button(kit, bout, lesson)] if lesson else ()),
            *(menus.speed_buttons(kit, self._set_speed) if self.menu else ()),
        ]

    def toggled_at(self, at: Pixel) -> OrbId | None:
        return self._spot_at(at).orb if self.orders.choice.splitting else None

    def handle(self, gesture: Gesture) -> None:
        orders = self.orders
        if self.menu or self.battle.over:
            if self.menu is Menu.SPEEDS and isinstance(gesture, Tapped | Dropped):
                self.menu = None
            return
        match gesture:
            case Pressed(at):
                orders.press(self._spot_at(at))
            case Dragged(_, at):
                orders.drag(self._spot_at(at))
            case Dropped(at):
                self.bout.order(orders.drop(self._spot_at(at)))
            case Tapped(at):
                self.bout.order(orders.tap(self._spot_at(at)))
            case _:
                orders.put_down()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        hover(self.orders, self._spot_at(Pixel(x, y)))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        """The right button puts down what is held; or else marks a card for discard."""
        if button != MOUSE_BUTTON_RIGHT:
            super().on_mouse_press(x, y, button, modifiers)
        elif not (self.cancel() or self.orders.put_down() or self.menu):
            self.bout.mark(self._spot_at(Pixel(x, y)).card)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if self._is_startled and (symbol == key.SPACE or symbol in STEERING_KEYS):
            return
        if self.menu is Menu.PAUSE and symbol in STEPS:
            self._pause.step(STEPS[symbol])
        elif self.menu is Menu.PAUSE or self.battle.over:
            super().on_key_press(symbol, modifiers)
        elif symbol == key.ESCAPE:
            self._back_out()
        elif symbol in STEERING_KEYS:
            self.cancel()
            self.menu = None
            steer(self.bout, symbol)
        else:
            super().on_key_press(symbol, modifiers)

    def on_deactivate(self) -> None:
        super().on_deactivate()
        if self.battle.stage is not Stage.PREPARING and self.menu is not Menu.PAUSE:
            self._toggle(Menu.PAUSE)

    def advance(self, seconds: float) -> None:
        orders = self.orders
        self.bout.advance(seconds, in_menu=self.menu is not None)
        lens = self.lens_for(VIEW)
        self.bout.arena.party.advance(seconds, self.battle, lens, orders.carried, self._pointer)
        reading = None if orders.options or self.menu else orders.pointed.card
        self.hand.advance(seconds, reading if orders.card in (None, reading) else None, orders.card)

    def paint(self) -> None:
        kit, bout, canvas = self.kit, self.bout, self.kit.canvas
        seconds, costumes = 0.0 if kit.calm else self.age, kit.content.tuning.costumes
        kit.mural.draw(
            self._engagement.backdrop,
            self.window.get_framebuffer_size(),
            bout.spectacle.shake * SHAKE,
        )
        lesson = bout.teacher.lesson
        if not (self.battle.over or (lesson and covers_forecast(lesson))):
            draw_forecast(canvas, costumes, bout.outlook.columns)
        bout.arena.draw(self.lens_for(VIEW), seconds)
        draw_conditions(canvas, kit.wording, self.battle)
        draw_sandglass(canvas, bout.hourglass, bout.since_flip, seconds, calm=kit.calm)
        draw_order(
            canvas, costumes, self.battle.waiting, Point(canvas.width / 2, canvas.height - 168)
        )
        pointers.draw_threat(canvas, bout.arena.field, self.orders, bout.outlook, seconds)
        self._paint_hand_or_inspector()
        held = None if self.orders.card is None else self.hand.home_of(self.orders.card)
        pointers.draw_aim(kit, bout, held, self._pointer, seconds)
        bout.spectacle.draw()
        if self.bout.since_end > ENDING_AFTER:
            menus.draw_ending(kit, self._engagement, bout.since_end - ENDING_AFTER)
        elif self.menu is Menu.PAUSE and not self.battle.over:
            self._pause.draw()
        elif bout.teacher.lesson:
            draw_lesson(kit, bout, self.hand, bout.teacher.lesson, seconds)

    def paint_over(self) -> None:
        canvas = self.kit.canvas
        self._paint_reminders()
        if not self.battle.over:
            self.hand.draw_read(self.bout.playable, self.orders.card)
            self.bout.charms.draw(self.orders.pointed.charm)
        self.bout.spectacle.sums.draw(Point(canvas.width - STICKER_FROM_EDGE, canvas.height - 46))
        speed = speed_label(self.bout.hourglass.speed)
        labels = {"speed": speed, **{speed_label(each): speed_label(each) for each in GAME_SPEEDS}}
        for button in self.buttons():
            if label := labels.get(button.name):
                colour = LANTERN if button.name == speed else WHITE
                grown = self.faces.grown(button)
                canvas.text(label, button.at, 25, colour, within=44, grown=grown)
        if not (self.menu or self.battle.over):
            self.bout.spectacle.tablet.draw()

    @property
    def _is_startled(self) -> bool:
        """A late jump must not start the battle, and throw away the turn for regrouping."""
        preparing = self.battle.stage is Stage.PREPARING and self.menu is None
        return self._engagement.sudden and preparing and self.age < STARTLED_SECONDS

    def _paint_hand_or_inspector(self) -> None:
        canvas, proposal = self.kit.canvas, self.bout.outlook.proposal
        if unit := self.battle.standing(self.orders.inspected):
            offered = proposal.intent if isinstance(proposal, Switch) else None
            inspector.draw_inspector(
                canvas, self.kit.wording, unit, inspector.middle_of(canvas), offered
            )
        elif self.bout.since_end < ENDING_AFTER:
            self.hand.draw(self.bout.playable, self.orders.card)

    def _paint_reminders(self) -> None:
        hand, orders, piles = self.hand, self.orders, self.battle.piles
        if self.menu or self.battle.over or orders.inspected is not None or orders.card is not None:
            return
        if hand.read is not None and hand.read in piles.hand:
            reminders.draw_meanings(
                self.kit, self.battle.hand[hand.read], hand.home_of(hand.read).x
            )
        elif orders.pointed.deck:
            reminders.draw_pile(self.kit, [piles.cards[card] for card in piles.deck], hand.deck)
        elif orders.pointed.graveyard:
            buried = [piles.cards[card] for card in piles.graveyard]
            reminders.draw_pile(self.kit, buried, hand.graveyard)

    def _spot_at(self, pixel: Pixel) -> Spot:
        self._pointer = point = self.kit.canvas.point_of(pixel)
        if not self.lens_for(VIEW).frames(pixel):
            return NOWHERE
        if self.orders.inspected is None and (spot := self.hand.spot_at(point)):
            return spot
        return self.bout.charms.spot_at(point) or self.bout.arena.field.spot_at(point, self.battle)

    def _back_out(self) -> None:
        """Esc undoes one thing at a time, and with nothing to undo it pauses."""
        if self.cancel() or self.orders.put_down():
            return
        if self.menu is None and self.orders.inspected is not None:
            self.orders.inspected, self.orders.pointed = None, NOWHERE
        else:
            self._toggle(self.menu or Menu.PAUSE)

    def _toggle(self, menu: Menu) -> None:
        self.orders.put_down()
        self.menu, self._pause = None if self.menu is menu else menu, self._fresh_pause()

    def _fresh_pause(self) -> PauseMenu:
        resume = partial(self._toggle, Menu.PAUSE)
        return PauseMenu(self.kit, self._engagement, resume, lambda: self.age)

    def _set_speed(self, speed: float) -> None:
        self.bout.hourglass.speed, self.menu = speed, None
