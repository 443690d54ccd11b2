"""The battle screen: routes fingers, the mouse, keys and a pad to the session, and draws it."""

import math
from functools import partial

from game.content.cues import Cue
from game.input.battle_cursor import hover
from game.input.battle_input import NOWHERE, PointerTarget
from game.input.gestures import Cancelled, Dragged, Dropped, Gesture, Pressed, Tapped
from game.platform.events import HostEvent, KeyDown, PointerDown
from game.platform.keys import Key
from game.render.battle.conditions import draw_conditions
from game.render.battle.hourglass import draw_hourglass
from game.render.battle.night import DEEP
from game.render.battle.timeline import draw_forecast, draw_order
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Point
from game.render.heroes.painter import HeroPainter
from game.rules.battle.battle import BattlePhase
from game.rules.battle.cards import CardId
from game.rules.battle.commands import Merge
from game.rules.magnets.board import OrbId
from game.saves.profile import ActiveProfile
from game.scenes.battle import arrows, tooltips
from game.scenes.battle.arena import ArenaView
from game.scenes.battle.controls import (
    Menu,
    low_buttons,
    put_down_button,
    speed_buttons,
    top_buttons,
)
from game.scenes.battle.cutscene_view import ON_TOP, UNDER_UNITS, draw_cutscene
from game.scenes.battle.cutscenes import Cutscene
from game.scenes.battle.hand import HandView
from game.scenes.battle.keys import STEERING_KEYS, STEPS, steer
from game.scenes.battle.lesson_card import covers_forecast, draw_lesson, lesson_button
from game.scenes.battle.party_view import VIEW
from game.scenes.battle.pause import PauseMenu
from game.scenes.battle.result import draw_result, result_buttons
from game.scenes.battle.session import RESULT_AFTER, BattleSession
from game.scenes.battle.setup import BattleSetup
from game.scenes.scene import Scene
from game.scenes.ui import Ui
from game.space.camera import Pixel
from game.widgets.buttons import Button

KEYS_IGNORED_SECONDS = 0.8
STICKER_FROM_EDGE = 276
PERK_REACH = 44
"""How far from the middle of a perk's icon a finger may land."""

GRAB, LEAST_GRAB_PIXELS = 44, 34
"""How far a press on a unit must move to pick it up. One that slips less is a tap."""

MAGNET_PULL = 0.75
"""The share of the way by which a held friend is drawn beside the one that it would join."""


class BattleScene(Scene):
    caption_height = 346.0
    """Between the sides, over the start button."""
    notice_height = 540.0
    fade_colour = DEEP
    slop_factor = 1.6

    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        heroes: HeroPainter,
        profile: ActiveProfile,
        setup: BattleSetup,
    ) -> None:
        super().__init__(ui)
        self.session = BattleSession(ui, heroes, profile, setup)
        self.battle, self.battle_input = self.session.battle, self.session.battle_input
        self.hand = HandView(ui, self.battle, self.session.preview)
        self.menu: Menu | None = Menu.PAUSE if setup.starts_paused else None
        self._arena = ArenaView(ui, background, self.session.field_view.field)
        self._setup = setup
        self._pause = self._fresh_pause()
        self._pointer, self._pressed_at = Point(0.0, 0.0), Pixel(0, 0)
        self.reading: CardId | None = None
        """The card that a long press has enlarged, clear of the finger, until the next press."""
        self._left_open = NOWHERE
        """The pile or perk whose tooltip was open when the press began."""
        self._press_is_spent = False
        """Whether it has opened or closed the enlarged card, and so is not a tap."""

    @property
    def is_carrying(self) -> bool:
        return self.battle_input.is_carrying

    def buttons(self) -> list[Button]:
        ui, session, lesson = self.ui, self.session, self.session.tutorial.lesson
        if self.battle.over:
            ended = session.since_end > RESULT_AFTER
            return list(result_buttons(ui, self._setup)) if ended else []
        if self.menu is Menu.PAUSE:
            return list(self._pause.buttons())
        return [
            *top_buttons(ui.canvas, session, self._toggle),
            *low_buttons(ui.canvas, session, self.hand),
            *(put_down_button(session, self.hand) if ui.by_touch else ()),
            *([lesson_button(ui, session, lesson)] if lesson else ()),
            *(
                speed_buttons(ui.canvas, session.hourglass.speed, self._set_speed)
                if self.menu
                else ()
            ),
        ]

    def toggled_at(self, at: Pixel) -> OrbId | None:
        return self._spot_at(at).orb if self.battle_input.selection.splitting else None

    def handle(self, gesture: Gesture) -> None:
        if self.menu or self.battle.over:
            if self.menu is Menu.SPEEDS and isinstance(gesture, Tapped | Dropped):
                self.menu = None
        elif self.ui.by_touch:
            self._handle_finger(gesture)
        else:
            self._play(gesture)

    def has_target_at(self, at: Pixel) -> bool:
        if (panel := self.session.inspector.rect) and panel.contains(self.ui.canvas.point_of(at)):
            return True
        spot = self._target_at(at)
        is_bare = spot.unit is None and spot.side is not None
        return spot != NOWHERE and (self.battle_input.half_done or not is_bare)

    def on_event(self, event: HostEvent) -> None:
        if not self._skip_cutscene(event):
            super().on_event(event)
        self.session.field_view.field.refresh()

    def on_long_press(self, at: Pixel) -> None:
        card = self.battle_input.card
        if card is not None and card == self.battle_input.pointed.card:
            self.reading, self._press_is_spent = card, True

    def activate(self, button: Button) -> None:
        if self.ui.by_touch:
            self.reading, self.battle_input.pointed = None, NOWHERE
        super().activate(button)

    def on_hover(self, at: Pixel) -> None:
        hover(self.battle_input, self._spot_at(at))

    def on_pointer_down(self, down: PointerDown) -> None:
        """The right button puts down what is held; or closes the inspector and marks a card."""
        if not down.pointer.secondary:
            super().on_pointer_down(down)
        elif not (self.cancel() or self.battle_input.put_down() or self.menu):
            self.battle_input.close_inspector()
            self.session.mark(self._spot_at(down.at).card)

    def on_key_down(self, key: Key) -> None:
        if self._ignores_keys and (key == Key.SPACE or key in STEERING_KEYS):
            return
        if self.menu is Menu.PAUSE and key in STEPS:
            self._pause.step(STEPS[key])
        elif self.menu is Menu.PAUSE or self.battle.over:
            super().on_key_down(key)
        elif key == Key.ESCAPE:
            self._back_out()
        elif key in STEERING_KEYS:
            self.cancel()
            self.menu = None
            steer(self.session, key)
        else:
            super().on_key_down(key)

    def on_background(self) -> None:
        super().on_background()
        is_idle = (
            self.battle.stage is BattlePhase.PREPARING and not self.session.cutscenes.covers_field
        )
        if not (is_idle or self.battle.over or self.menu is Menu.PAUSE):
            self._toggle(Menu.PAUSE)

    def advance(self, seconds: float) -> None:
        battle_input = self.battle_input
        if self.battle.over:
            self.menu = None
        self.session.advance(seconds, in_menu=self.menu is not None)
        self._arena.advance(seconds)
        projection = self.ui.canvas.projection(VIEW)
        self.session.field_view.party.advance(
            seconds, self.battle, projection, battle_input.carried, self._held_at()
        )
        if self.reading != battle_input.card or not self.ui.by_touch:
            self.reading = None
        is_hovering = not (battle_input.options or self.menu or self.ui.by_touch)
        reading = battle_input.pointed.card if is_hovering else None
        self.hand.advance(
            seconds, reading if battle_input.card in (None, reading) else None, battle_input.card
        )

    def draw(self) -> None:
        if (cutscene := self._cutscene) and cutscene.is_alone:
            self._arena.draw(self._setup.background, self.session.effects.shake)
            draw_cutscene(self.ui, cutscene, self.session.field_view.field, ON_TOP)
        else:
            super().draw()

    def paint(self) -> None:
        ui, session, canvas = self.ui, self.session, self.ui.canvas
        seconds, costumes = 0.0 if ui.reduced_motion else self.age, ui.costumes
        self._arena.draw(self._setup.background, session.effects.shake)
        draw_cutscene(ui, self._cutscene, session.field_view.field, UNDER_UNITS)
        lesson = session.tutorial.lesson
        if not (self.battle.over or (lesson and covers_forecast(lesson))):
            draw_forecast(canvas, costumes, session.preview.columns)
        session.field_view.draw(self.ui.canvas.projection(VIEW), seconds, self._cutscene)
        draw_conditions(canvas, ui.wording, self.battle)
        draw_hourglass(
            canvas,
            session.hourglass,
            session.since_flip,
            seconds,
            reduced_motion=ui.reduced_motion,
        )
        draw_order(
            canvas, costumes, self.battle.waiting, Point(canvas.width / 2, canvas.height - 168)
        )
        arrows.draw_threat(
            canvas, session.field_view.field, self.battle_input, session.preview, seconds
        )
        session.inspector.draw()
        if session.since_end < RESULT_AFTER:
            if magnet := self.hand.magnet:
                session.magnet.draw(magnet, seconds)
            self.hand.draw(session.playable, self.battle_input.card)
        held = None if self.battle_input.card is None else self.hand.home_of(self.battle_input.card)
        arrows.draw_aim(ui, session, held, self._pointer, seconds)
        if not self._shows_blow_on_top:
            session.effects.draw()
        session.field_view.draw_new_friends()
        if self.session.since_end > RESULT_AFTER:
            draw_result(ui, self._setup, session.since_end - RESULT_AFTER)
        elif self.menu is Menu.PAUSE and not self.battle.over:
            self._pause.draw()
        elif session.tutorial.lesson:
            draw_lesson(ui, session, self.hand, session.tutorial.lesson, seconds)

    def paint_over(self) -> None:
        canvas = self.ui.canvas
        self._paint_tooltips()
        if not self.battle.over:
            self.hand.draw_read(self.session.playable, self.battle_input.card)
            self.session.perk_icons.draw(self.battle_input.pointed.perk_icon)
        draw_cutscene(self.ui, self._cutscene, self.session.field_view.field, ON_TOP)
        if self._shows_blow_on_top:
            self.session.effects.draw()
        self.session.effects.sums.draw(Point(canvas.width - STICKER_FROM_EDGE, canvas.height - 46))
        if not (self.menu or self.battle.over):
            self.session.effects.sum_panel.draw()
        if self.reading in self.battle.piles.hand:
            x, text = self.hand.home_of(self.reading).x, self.hand.present_text(self.reading)
            tooltips.draw_raised_card(self.ui, self.battle.hand[self.reading], x, text)

    @property
    def _ignores_keys(self) -> bool:
        """A late press of jump must not start the battle before the party has been arranged."""
        preparing = self.battle.stage is BattlePhase.PREPARING and self.menu is None
        return self._setup.interrupted_road and preparing and self.age < KEYS_IGNORED_SECONDS

    @property
    def _cutscene(self) -> Cutscene | None:
        """It waits, unseen, while a menu is open."""
        return None if self.menu else self.session.cutscenes.playing

    @property
    def _shows_blow_on_top(self) -> bool:
        """Until its climax, a cutscene lies under the blow that set it off."""
        return (cutscene := self._cutscene) is not None and cutscene.since_climax < 0

    def _skip_cutscene(self, event: HostEvent) -> bool:
        """Any press ends a cutscene. Returns whether the press must do nothing else."""
        if not (self._cutscene and isinstance(event, PointerDown | KeyDown)):
            return False
        is_spent = self.session.cutscenes.covers_field
        if is_spent:
            self.cancel()
        if not (isinstance(event, KeyDown) and self._ignores_keys):
            self.session.cutscenes.skip()
        return is_spent

    def _handle_finger(self, gesture: Gesture) -> None:
        """A lifted finger points at nothing, but a tapped pile or perk keeps its tooltip open."""
        battle_input, was_busy = self.battle_input, self.battle_input.half_done
        match gesture:
            case Pressed(at):
                self._left_open, self._press_is_spent = battle_input.pointed, self._is_on_read(at)
                self.reading = None
                if self._press_is_spent:
                    battle_input.put_down()
                else:
                    self._play(gesture)
            case Dragged():
                self.reading = None
                self._play(gesture)
            case Tapped() if self._press_is_spent:
                battle_input.pointed = NOWHERE
            case Tapped() | Dropped():
                self._play(gesture)
                spot = battle_input.pointed
                opens = isinstance(gesture, Tapped) and not was_busy and spot != self._left_open
                battle_input.pointed = spot if spot.has_tooltip and opens else NOWHERE
            case Cancelled():
                self.reading = None
                battle_input.undo_press()

    def _is_on_read(self, at: Pixel) -> bool:
        if self.reading is None:
            return False
        card = tooltips.raised_card_rect(self.hand.home_of(self.reading).x)
        return card.contains(self.ui.canvas.point_of(at))

    def _play(self, gesture: Gesture) -> None:
        battle_input, sound = self.battle_input, self.ui.sound
        carried, chosen = battle_input.carried, battle_input.selection.orbs
        match gesture:
            case Pressed(at):
                self._pressed_at = at
                battle_input.press(self._spot_at(at))
            case Dragged(_, at) if self._has_only_slipped(at):
                pass
            case Dragged(_, at):
                battle_input.drag(self._spot_at(at))
            case Dropped(at) if not self._has_only_slipped(at):
                self.session.command(battle_input.drop(self._spot_at(at)))
            case Tapped() | Dropped():
                self.session.command(battle_input.tap(self._spot_at(self._pressed_at)))
            case _:
                battle_input.put_down()
        if battle_input.carried and not carried:
            sound.cue(Cue.SFX_PICKUP)
        elif battle_input.selection.splitting and battle_input.selection.orbs != chosen:
            sound.cue(Cue.SFX_SPLIT_SELECT)

    def _has_only_slipped(self, to: Pixel) -> bool:
        reach = max(GRAB * self.ui.canvas.scale, LEAST_GRAB_PIXELS)
        return self.battle_input.is_pressing_a_unit and math.dist(self._pressed_at, to) < reach

    def _held_at(self) -> Point:
        """Where a carried friend is drawn."""
        preview, pointer = self.session.preview, self._pointer
        if not (isinstance(merge := preview.proposal, Merge) and preview.new_friends):
            return pointer
        field, units = self.session.field_view.field, self.battle.units
        source, target = field.middle(units[merge.unit]), field.middle(units[merge.onto])
        reach = sum(field.width_of(units[friend]) for friend in (merge.unit, merge.onto)) / 2
        x, y = target.moved(-reach if source.x < target.x else reach)
        return pointer.moved((x - pointer.x) * MAGNET_PULL, (y - pointer.y) * MAGNET_PULL)

    def _paint_tooltips(self) -> None:
        hand, battle_input, piles = self.hand, self.battle_input, self.battle.piles
        if self.menu or self.battle.over or battle_input.card is not None:
            return
        if hand.read is not None and hand.read in piles.hand:
            tooltips.draw_card_keywords(
                self.ui, self.battle.hand[hand.read], hand.home_of(hand.read).x
            )
        elif battle_input.pointed.magnet and hand.magnet:
            self.session.magnet.draw_tooltip(hand.magnet)
        elif battle_input.pointed.deck:
            tooltips.draw_pile(self.ui, [piles.cards[card] for card in piles.deck], hand.deck)
        elif battle_input.pointed.graveyard:
            discarded = [piles.cards[card] for card in piles.graveyard]
            tooltips.draw_pile(self.ui, discarded, hand.graveyard)

    def _spot_at(self, pixel: Pixel) -> PointerTarget:
        """Also moves the pointer there."""
        self._pointer = self.ui.canvas.point_of(pixel)
        return self._target_at(pixel)

    def _target_at(self, pixel: Pixel) -> PointerTarget:
        point = self.ui.canvas.point_of(pixel)
        if not self.ui.canvas.projection(VIEW).contains(pixel):
            return NOWHERE
        if (panel := self.session.inspector.rect) and panel.contains(point):
            return NOWHERE
        field, placing = self.session.field_view.field, self.battle_input.is_placing
        spot = self.hand.spot_at(point) or self._perk_at(point)
        return spot or field.spot_at(point, placing=placing)

    def _perk_at(self, point: Point) -> PointerTarget | None:
        icons = self.session.perk_icons
        if self.ui.by_touch:
            homes = map(icons.home_of, range(len(icons)))
            near = (home for home in homes if math.dist(home, point) < PERK_REACH)
            point = min(near, key=partial(math.dist, point), default=point)
        return icons.spot_at(point)

    def _back_out(self) -> None:
        """Esc undoes one thing at a time, and with nothing to undo it pauses."""
        if self.cancel() or self.battle_input.put_down():
            return
        if self.menu is None and self.battle_input.inspected is not None:
            self.battle_input.close_inspector()
        else:
            self._toggle(self.menu or Menu.PAUSE)

    def _toggle(self, menu: Menu) -> None:
        self.battle_input.put_down()
        self.menu, self._pause = None if self.menu is menu else menu, self._fresh_pause()

    def _fresh_pause(self) -> PauseMenu:
        resume = partial(self._toggle, Menu.PAUSE)
        return PauseMenu(self.ui, self._setup, resume, lambda: self.age)

    def _set_speed(self, speed: float) -> None:
        self.session.set_speed(speed)
        self.menu = None
