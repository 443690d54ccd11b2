"""The road screen: steps the run at a fixed rate, and interpolates between ticks to draw it."""

from collections.abc import Sequence, Set
from operator import or_

from game.content.cues import Cue
from game.content.expedition.scenery import Piece
from game.content.pictures import Picture
from game.content.words import Word
from game.input.held_keys import HeldKeys
from game.platform.events import HostEvent, PointerDown, Resized
from game.platform.keys import Key
from game.render.battle.night import DEEP, LANTERN
from game.render.easing import overshoot
from game.render.flat.background import BackgroundImage
from game.render.heroes.painter import HeroPainter
from game.render.road.hero import RoadHero
from game.render.road.landscape import draw_strips, draw_terrain, picture_in
from game.render.road.objects import draw_road_objects
from game.render.road.view import FollowCamera, RoadView
from game.rules.expedition.events import (
    DoorShut,
    Entered,
    Event,
    Hurt,
    Jumped,
    Landed,
    Sprang,
    Touched,
)
from game.rules.expedition.movement import TICK
from game.rules.expedition.run.events import Event as RunEvent
from game.rules.expedition.run.events import ItemFound
from game.rules.expedition.run.phases import Draft, Fighting, OnTheRoad
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.run import Run
from game.rules.expedition.runner import Keys
from game.rules.expedition.stage import BUILD_UP
from game.saves.profile import ActiveProfile
from game.saves.runs import RunSaver
from game.scenes.battle.party_view import VIEW
from game.scenes.expedition.hud import Hud
from game.scenes.expedition.keys import moves_of
from game.scenes.expedition.pause import pause_button
from game.scenes.expedition.road_controls import RoadControls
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

CUES: dict[type[Event | RunEvent], Cue] = {
    Jumped: Cue.SFX_JUMP,
    Landed: Cue.SFX_LAND,
    Sprang: Cue.SFX_SPRING,
    Hurt: Cue.SFX_HURT,
    DoorShut: Cue.SFX_DOOR,
}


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
        self._unstepped_seconds = self._caught_for = 0.0
        if not paused:
            self._welcome()
        self.hud.react(events)

    @property
    def view(self) -> RoadView:
        return self._camera_follower.view(self.ui.canvas)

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
        self._hero.tail.advance(slowed, at, self.run.road.runner.facing, self.run.pack.orbs)
        self._camera_follower.advance(slowed, self.run.road, at, ui.canvas)
        self.hud.advance(seconds, self.view.point_of(at[0], at[1] + 1))
        self.controls.advance(seconds, self.view.point_of(at[0], at[1] + 0.5))
        if not isinstance(self.run.phase, OnTheRoad):
            self._caught_for += seconds
            if self._caught_for > CAUGHT_SECONDS or not self._exclamation:
                continue_run(ui, self._saver, self.run)

    def paint(self) -> None:
        ui, road, view = self.ui, self.run.road, self.view
        tick, costumes = self._previous_tick + self._tick_fraction, ui.costumes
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
        )
        self._hero.draw_dust(view)
        projection, at = self.ui.canvas.projection(VIEW), self._runner_at()
        self._hero.draw(self._heroes, projection, view, road, at, self.run.pack.orbs, costumes)
        if self._exclamation:
            word = ui.words(self._exclamation)
            grown = 1.0 if ui.reduced_motion else overshoot(self._caught_for / 0.2)
            ui.canvas.text(
                word, view.point_of(at[0], at[1] + 2.2), 44, LANTERN, outline=DEEP, grown=grown
            )
        self.hud.draw()
        self.controls.draw()

    @property
    def _exclamation(self) -> Word | None:
        """What is written over the hero while the road stands still."""
        if isinstance(phase := self.run.phase, Fighting):
            return Word.HEAD_START if phase.head_start else Word.SPIRIT
        return Word.DRAFT_FOUND if isinstance(phase, Draft) else None

    @property
    def _tick_fraction(self) -> float:
        return min(max(self._unstepped_seconds / TICK, 0.0), 1.0)

    def _runner_at(self) -> tuple[float, float]:
        before, now, share = self._previous_runner, self.run.road.runner, self._tick_fraction
        return before.x + (now.x - before.x) * share, before.y + (now.y - before.y) * share

    def _interpolate_from_here(self) -> None:
        self._previous_tick, self._previous_runner = self.run.road.tick, self.run.road.runner

    def _step(self) -> None:
        ui, run = self.ui, self.run
        self._interpolate_from_here()
        keys = Keys(*map(or_, self._keys.for_tick(), self.controls.touches.for_tick()))
        events = run.step(keys, gentle_pits=ui.preferences.gentle_pits)
        assert not isinstance(events, Refusal)
        if self._unsaved_ticks or any(keys):
            self._unsaved_ticks += 1
        has_happened = any(isinstance(event, Touched | Hurt) for event in events)
        if has_happened or self._unsaved_ticks >= SAVE_EVERY_TICKS:
            self.save()
        self._hero.react([event for event in events if isinstance(event, Event)], run.road)
        for event in events:
            if cue := CUES.get(type(event)):
                ui.sound.cue(cue)
            match event:
                case Hurt():
                    self._interpolate_from_here()
                case Entered(section) if section.index == BUILD_UP and (rule := run.battlefield):
                    self.hud.announce(Picture.BATTLE_DANGER, ui.wording.battlefield(rule))
                case _ if isinstance(event, RunEvent):
                    self.hud.react([event])
            if isinstance(event, ItemFound):
                self.items_are_cards = run.item_spots_give_drafts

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
