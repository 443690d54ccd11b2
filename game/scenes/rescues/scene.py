"""The rescue screen: the child's rescue, after a demonstration if its kind is new to her."""

from collections.abc import Callable
from dataclasses import replace

from game.content.pictures import ANIMALS
from game.input.board_input import Dragging
from game.input.gestures import Cancelled, Dragged, Dropped, Gesture, Pressed, Tapped
from game.platform.keys import ENTER
from game.rules.magnets.hints import Advice
from game.rules.magnets.play import Play
from game.rules.rescues.day import RESCUES_A_DAY
from game.saves.profile import ActiveProfile
from game.scenes.playground import controls
from game.scenes.playground.board_scene import BoardScene
from game.scenes.playground.demonstration import Demonstration
from game.scenes.playground.split_steps import SPLIT
from game.scenes.rescue_access import LAST_DUSK
from game.scenes.rescues.hud import draw_count, draw_day, draw_sum
from game.scenes.rescues.record import RescueRecord
from game.scenes.rescues.session import RescueSession, RescueSet
from game.scenes.ui import Ui
from game.widgets.buttons import Button, action_corner


class RescueScene(BoardScene):
    def __init__(
        self,
        ui: Ui,
        profile: ActiveProfile,
        rescue_set: RescueSet,
        play: Play,
        record: RescueRecord,
        example: Play | None = None,
    ) -> None:
        """`example` is another rescue of the same kind, for the ghost hand to play first."""
        super().__init__(ui)
        self._profile, self._record = profile, record
        self._first_friends = play.puzzle.starting_board().friends
        self._rescued = record.rescued_today
        self._since_rescued = self._since_sum = 1.0
        done = min(len(self._rescued or ()), RESCUES_A_DAY - 1)
        self.dusk = LAST_DUSK * (done / (RESCUES_A_DAY - 1)) ** 2
        animal = (play.rescue and play.rescue.animal) or ANIMALS[play.puzzle.number % len(ANIMALS)]
        self.session = self.shown = RescueSession(ui, profile, rescue_set, play, animal, record)
        self.board_view = self.session.board_view
        self.session.offer_help = self._show_help
        if example:
            other = ANIMALS[ANIMALS.index(animal) - 1]
            plain_set = replace(rescue_set, props=())
            self.shown = RescueSession(ui, profile, plain_set, example, other, None)
            split_button = ui.canvas.pixel_of(SPLIT.centre)
            self.demonstration = Demonstration(None, self.shown.board_view, split_button)

    def on_enter(self) -> None:
        self.shown.begin()

    def buttons(self) -> list[Button]:
        ui, session = self.ui, self.session
        buttons = [self.home_button(self._record.home)]
        if self.demonstration:
            end, view = self._end_demo, self.shown.board_view
            return [*buttons, *controls.buttons_in_demonstration(ui, view, end, end)]
        if session.celebrated:
            way, rect = self._record.way_on, action_corner(ui.screen, 168).moved(-22, 22)

            def go_on() -> None:
                ui.go(way.destination())

            buttons.append(Button("next", rect, go_on, way.picture, keys=ENTER, beckons=True))
        elif not session.play.free:
            playing = (
                *controls.board_buttons(ui, session, self._show_help),
                *self._start_over_button(),
                *session.job.buttons(),
            )
            buttons += (replace(each, action=self._after_script(each.action)) for each in playing)
        return buttons

    def handle(self, gesture: Gesture) -> None:
        match gesture, self.board_view.board_input.grip:
            case _ if self.demonstration:
                # A touch must tap or drag: one that only lands may be a palm.
                skips = (Tapped, Dragged) if self.ui.by_touch else (Pressed,)
                if isinstance(gesture, skips) and self.may_skip_demonstration:
                    self._end_demo()
            case Dropped(at), Dragging() if not self.is_on_board(at):
                self.session.handle(Cancelled())
            case _:
                self.session.handle(gesture)

    def advance(self, seconds: float) -> None:
        if self.demonstration and not self.shown.scripts.busy:
            for outcome in self.demonstration.advance(seconds):
                self.shown.effects.react(outcome.events, outcome.play.board)
                self.shown.on_outcome(outcome)
            if self.demonstration.finished and not self.ui.sound.voice.speaking:
                self._end_demo()
        self.shown.advance(seconds)
        self._since_sum = self._since_sum + seconds if self.shown.job.sum else 0.0
        self._since_rescued += seconds
        if self.session.celebrated and self._rescued != self._record.rescued_today:
            self._rescued, self._since_rescued = self._record.rescued_today, 0.0

    def paint(self) -> None:
        self.shown.paint(self.dusk)
        if self._rescued is not None:
            draw_day(self.ui, self._rescued, self._since_rescued)
        if whole_sum := self.shown.job.sum:
            draw_sum(self.ui, whole_sum, self._since_sum)
        elif number := self.shown.job.count_shown:
            draw_count(self.ui, number)

    def paint_over(self) -> None:
        if self.shown.scripts.busy or self.shown.play.free:
            return
        if self.demonstration:
            self.demonstration.draw(self.ui.canvas, by_touch=self.ui.by_touch)
        else:
            self.session.help.draw()

    def _start_over_button(self) -> list[Button]:
        play = self.session.play
        is_stuck = self.session.help.advises(Advice.START_OVER) or play.is_dead_end
        if play.board.friends == self._first_friends and not is_stuck:
            return []
        return [controls.start_over_button(self.ui, self.session.start_over, beckons=is_stuck)]

    def _after_script(self, action: Callable[[], None]) -> Callable[[], None]:
        def act() -> None:
            self.session.scripts.finish()
            action()

        return act

    def _show_help(self) -> None:
        self.session.ask_for_help(self.buttons())

    def _end_demo(self) -> None:
        """The child's own rescue fades in."""
        child, kind = self._profile.child, self.session.play.puzzle.kind
        self._profile.save_child(replace(child, demos_seen=child.demos_seen | {kind}))
        self.demonstration, self.shown, self.age = None, self.session, 0.0
        self.ignore_second_tap()
        self.ui.sound.voice.clear()
        self.session.begin()
