"""The road screen: steps the run at a fixed rate, and interpolates between ticks to draw it."""

from collections.abc import Sequence, Set
from operator import or_

from game.content.expedition.scenery import Piece
from game.content.pictures import Picture
from game.content.words import Word
from game.input.held_keys import HeldKeys
from game.platform.events import HostEvent, PointerDown, Resized
from game.platform.keys import Key
from game.render.battle.night import DEEP, LANTERN
from game.render.easing import approach, overshoot
from game.render.flat.background import BackgroundImage
from game.render.heroes.painter import HeroPainter
from game.render.road.hero import RoadHero
from game.render.road.landscape import draw_strips, draw_terrain, picture_in
from game.render.road.mechanisms import MechanismView
from game.render.road.objects import draw_road_objects
from game.render.road.plates import draw_carried, draw_prompt
from game.render.road.view import FollowCamera, RoadView, between
from game.rules.expedition.events import (
    Entered,
    Event,
    Hurt,
    OrbLeft,
    OrbsReturned,
    OrbsTakenBack,
    Touched,
)
from game.rules.expedition.mechanisms import after_a_press, has_its_number, is_floating, plate_under
from game.rules.expedition.movement import TICK
from game.rules.expedition.run.events import Event as RunEvent
from game.rules.expedition.run.events import ItemFound
from game.rules.expedition.run.phases import Draft, Fighting, OnTheRoad
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.run import Run
from game.rules.expedition.runner import Keys
from game.rules.expedition.stage import BUILD_UP, SpotKind
from game.rules.expedition.terrain import RoadPoint
from game.saves.profile import ActiveProfile
from game.saves.runs import RunSaver
from game.scenes.battle.party_view import VIEW
from game.scenes.expedition.hud import Hud
from game.scenes.expedition.keys import moves_of
from game.scenes.expedition.pause import pause_button
from game.scenes.expedition.road_controls import RoadControls
from game.scenes.expedition.road_hints import RoadHints
from game.scenes.expedition.road_sounds import play_road_event
from game.scenes.expedition.transitions import continue_run
from game.scenes.flow import ToRunPause
from game.scenes.scene import Scene
from game.scenes.ui import Ui
from game.widgets.buttons import SMALL, Button, Label
from game.widgets.layout import Anchor
from game.widgets.panels import night_tag_style

ROUNDING = 1e-6
CAUGHT_SECONDS = 0.5
"""The road stands still this long before a fight or a draft, so that the player sees why."""
SAVE_EVERY_TICKS = round(5 / TICK)
"""Counted from the first move since the last save, so that a road left alone writes nothing."""
SAVED_AT_ONCE = Touched | Hurt | OrbLeft | OrbsTakenBack | OrbsReturned

COUNT_BELOW, COUNT_FADE_SECONDS, INVISIBLE = 0.62, 0.25, 0.02
"""The party's number hangs this many tiles under its feet, where it hides no plate."""


class RoadScene(Scene):
    notice_height = 30.0
    fade_colour = DEEP

    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        heroes: HeroPainter,
        profile: ActiveProfile,
        saver: RunSaver,
        run: Run,
        events: Sequence[RunEvent],
        held_keys: Set[Key],
        *,
        paused: bool,
    ) -> None:
        super().__init__(ui)
        self._background, self._heroes, self._profile = background, heroes, profile
        self._saver, self._unsaved_ticks = saver, 0
        self.run = run
        self.is_waiting = paused
        """Whether the road is shown standing still, until the player's first move."""
        self.hud = Hud(ui, self.run)
        self.controls = RoadControls(ui)
        self.items_are_cards = run.item_spots_give_drafts
        self._interpolate_from_here()
        self._keys = HeldKeys(moves_of(ui.preferences.keys))
        self._keys.take_over(held_keys)
        self._camera_follower, self._hero = FollowCamera(), RoadHero()
        self._mechanisms, self._hints = MechanismView(run.road), RoadHints(run)
        self._unstepped_seconds = self._caught_for = self._count_alpha = 0.0
        if not paused:
            self._welcome()
        self.hud.react(events)

    @property
    def view(self) -> RoadView:
        return self._camera_follower.view(self.ui.canvas)

    @property
    def carried(self) -> int:
        """From the pack, because the road learns of a new orb a tick later."""
        return self.run.pack.orbs - len(self.run.road.left_on)

    def buttons(self) -> list[Button]:
        buttons = [pause_button(self.ui.screen, self._pause)]
        if self.is_waiting:
            rect = self.ui.screen.place(Anchor.TOP, (SMALL, SMALL), y=130)
            label = Label(self.ui.words(Word.MOVE_TO_GO_ON), night_tag_style(24), (0, -76))
            buttons.append(
                Button("resume", rect, self._stop_waiting, Picture.PLAY, labels=(label,))
            )
        return buttons

    def on_event(self, event: HostEvent) -> None:
        if isinstance(event, Resized):
            self.controls.touches.clear()
        if not self.controls.take(event):
            super().on_event(event)
        elif isinstance(event, PointerDown):
            self._stop_waiting()

    def on_key_down(self, key: Key) -> None:
        self._keys.press(key)
        if key in moves_of(self.ui.preferences.keys):
            self._stop_waiting()
        super().on_key_down(key)

    def on_key_up(self, key: Key) -> None:
        self._keys.release(key)
        super().on_key_up(key)

    def on_background(self) -> None:
        """Pauses, because the releases of held keys would go to another window."""
        super().on_background()
        self._pause()

    def save(self) -> None:
        self._unsaved_ticks = 0
        self._saver.save(self.run)

    def advance(self, seconds: float) -> None:
        ui = self.ui
        slowed = 0.0 if self.is_waiting else seconds * ui.preferences.road_pace
        self._unstepped_seconds += slowed
        while self._unstepped_seconds > TICK - ROUNDING and isinstance(self.run.phase, OnTheRoad):
            self._unstepped_seconds -= TICK
            self._step()
        self._hero.advance(slowed, self.run.road, reduced_motion=ui.reduced_motion)
        at = self._runner_at()
        self._advance_mechanisms(slowed, at)
        in_tail = max(self.carried - self._mechanisms.flights.returning, 1)
        self._hero.follow(slowed, self.run.road, at, in_tail)
        self._camera_follower.advance(slowed, self.run.road, at, ui.canvas)
        self.hud.advance(seconds, self.view.point_of(at[0], at[1] + 1))
        self.controls.advance(seconds, self.view.point_of(at[0], at[1] + 0.5))
        if not isinstance(self.run.phase, OnTheRoad):
            self._caught_for += seconds
            if self._caught_for > CAUGHT_SECONDS or not self._exclamation:
                continue_run(ui, self._saver, self.run)

    def paint(self) -> None:
        ui, road, view = self.ui, self.run.road, self.view
        tick, costumes = self._previous.tick + self._tick_fraction, ui.costumes
        self._mechanisms.interpolate(self._previous, self._tick_fraction)
        self._background.draw(picture_in(road.stage, Piece.SKY))
        draw_strips(road.stage, view)
        draw_terrain(road.stage, view, tick)
        draw_road_objects(
            road,
            view,
            tick,
            self.run.encounter_at,
            costumes,
            reduced_motion=ui.reduced_motion,
            items_are_cards=self.items_are_cards,
            mechanisms=self._mechanisms,
        )
        self._hero.draw_dust(view)
        projection, at = self.ui.canvas.projection(VIEW), self._runner_at()
        self._hero.draw(self._heroes, projection, view, road, at, self.carried, costumes)
        if self._exclamation:
            word = ui.words(self._exclamation)
            grown = 1.0 if ui.reduced_motion else overshoot(self._caught_for / 0.2)
            ui.canvas.text(
                word, view.point_of(at[0], at[1] + 2.2), 44, LANTERN, outline=DEEP, grown=grown
            )
        self.hud.draw()
        self.controls.draw()
        self._paint_counting(view, at)

    @property
    def _exclamation(self) -> Word | None:
        """What is written over the hero while the road stands still."""
        if isinstance(phase := self.run.phase, Fighting):
            if phase.spot.kind is SpotKind.BOSS:
                return Word.BOSS_AHEAD
            return Word.HEAD_START if phase.head_start else Word.SPIRIT
        return Word.DRAFT_FOUND if isinstance(phase, Draft) else None

    @property
    def _tick_fraction(self) -> float:
        return min(max(self._unstepped_seconds / TICK, 0.0), 1.0)

    def _runner_at(self) -> RoadPoint:
        before, now = self._previous.runner, self.run.road.runner
        return between(RoadPoint(before.x, before.y), RoadPoint(now.x, now.y), self._tick_fraction)

    def _interpolate_from_here(self) -> None:
        self._previous = self.run.road

    def _advance_mechanisms(self, seconds: float, at: RoadPoint) -> None:
        """Each orb that flies back sounds the number that it brings the party up to."""
        mechanisms, road = self._mechanisms, self.run.road
        returning = mechanisms.flights.returning
        mechanisms.advance(seconds, road, reduced_motion=self.ui.reduced_motion)
        if mechanisms.flights.returning < returning:
            self.ui.sound.note(self.carried - mechanisms.flights.returning)
        is_steady = road.runner.on_ground or is_floating(road)
        is_counting = is_steady and (bool(road.left_on) or mechanisms.counts_near(at.x))
        pull = approach(seconds, COUNT_FADE_SECONDS)
        self._count_alpha += (is_counting - self._count_alpha) * pull

    def _paint_counting(self, view: RoadView, at: RoadPoint) -> None:
        """The orbs in the air, the party's number, and the prompt over an unsolved plate."""
        ui, road = self.ui, self.run.road
        self._mechanisms.flights.draw(view, self._hero.tail_end, ui.costumes[self.carried].orb)
        if self._count_alpha > INVISIBLE:
            under = view.point_of(at.x, at.y - COUNT_BELOW)
            draw_carried(ui.canvas, ui.costumes, self.carried, under, self._count_alpha)
        if (plate := plate_under(road)) and not has_its_number(road, plate):
            change = len(after_a_press(road.left_on, road.orbs, plate)) - len(road.left_on)
            if change:
                seconds = 0.0 if ui.reduced_motion else self.age
                draw_prompt(view, plate, seconds, by_touch=ui.by_touch, takes_back=change < 0)

    def _step(self) -> None:
        ui, run = self.ui, self.run
        self._interpolate_from_here()
        keys = Keys(*map(or_, self._keys.for_tick(), self.controls.touches.for_tick()))
        events = run.step(keys, gentle_pits=ui.preferences.gentle_pits)
        assert not isinstance(events, Refusal)
        if self._unsaved_ticks or any(keys):
            self._unsaved_ticks += 1
        has_happened = any(isinstance(event, SAVED_AT_ONCE) for event in events)
        if has_happened or self._unsaved_ticks >= SAVE_EVERY_TICKS:
            self.save()
        self._show([event for event in events if isinstance(event, Event)])
        for event in events:
            match event:
                case Hurt():
                    self._interpolate_from_here()
                case Entered(section) if section.index == BUILD_UP and (rule := run.battlefield):
                    self.hud.announce(Picture.BATTLE_DANGER, ui.wording.battlefield(rule))
                case _ if isinstance(event, RunEvent):
                    self.hud.react([event])
            if isinstance(event, ItemFound):
                self.items_are_cards = run.item_spots_give_drafts

    def _show(self, events: Sequence[Event]) -> None:
        ui, road = self.ui, self.run.road
        self._hero.react(events, road)
        if not ui.reduced_motion:
            self._mechanisms.react(events, self._hero.tail_end)
        for event in events:
            play_road_event(ui.sound, event)
        if hint := self._hints.due_at(road.runner.x):
            counts = {} if hint.orbs is None else {"count": hint.orbs}
            self.hud.explain(hint.picture, ui.words(hint.word, **counts))

    def _welcome(self) -> None:
        if self.run.road.tick:
            return
        ui, stage = self.ui, self.run.stage
        self.hud.announce(Picture.GO_ON, f"{stage.number}. {ui.wording.name(stage.name, stage.id)}")
        if not self._profile.village.records.fights_won:
            if ui.by_touch:
                self.hud.announce(Picture.JUMP, ui.words(Word.HOW_TO_RUN_BY_TOUCH))
            else:
                jump = ui.preferences.keys.jump.label
                self.hud.announce(Picture.KEYS, ui.words(Word.HOW_TO_RUN, name=jump))
            self.hud.announce(Picture.LEARN, ui.words(Word.HOW_TO_POUNCE))

    def _pause(self) -> None:
        if isinstance(self.run.phase, OnTheRoad):
            self.save()
            self.ui.go(ToRunPause(self.run))

    def _stop_waiting(self) -> None:
        if self.is_waiting:
            self.is_waiting = False
            self._welcome()
