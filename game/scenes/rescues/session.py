"""One rescue on screen: the board, its kind's view, and the script that follows each sending."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.content.cues import Cue
from game.content.lines import Say, animal_line, rescue_done_line
from game.content.pictures import Picture, Pose
from game.content.sets import SetFolder
from game.input.board_input import Dragging, LetGo, Touching
from game.input.dragging import DropZone
from game.input.gestures import Cancelled, Gesture, Pressed, Tapped
from game.render.flat.canvas import Canvas, Point
from game.render.heroes.figure import Expression
from game.render.heroes.moods import Mood
from game.render.heroes.painter import HeroPainter, Marks
from game.render.scenery.backdrop import Backdrop
from game.render.scenery.posed import PosedProp
from game.rules.magnets.board import Board, OrbId
from game.rules.magnets.commands import (
    Merged,
    Missed,
    Parted,
    Rescued,
    Send,
    Served,
    Solved,
    StartOver,
)
from game.rules.magnets.hints import Hint
from game.rules.magnets.objectives.rescue import MISSES_BEFORE_HELP, RESCUE_CAMERA
from game.rules.magnets.play import Outcome, Play
from game.saves.profile import ActiveProfile
from game.scenes.playground.board_view import BoardView, Response
from game.scenes.playground.effects import BoardEffects
from game.scenes.playground.narration import number_lines, play_sounds
from game.scenes.playground.session import BoardSession
from game.scenes.rescues.actors import StagedFriend
from game.scenes.rescues.job import JobContext
from game.scenes.rescues.kinds import view_for
from game.scenes.rescues.record import RescueRecord
from game.scenes.script import Script, ScriptPlayer
from game.scenes.ui import Ui
from game.space.camera import Pixel, Projection
from game.space.picking import Capsule
from game.space.vector import UP
from game.widgets.layout import Anchor

UNHURRIED_SECONDS = 0.7
"""A press this soon after a script has begun is left over from the drop."""

SENTENCE_DOWN = 52
"""From the top of the canvas to the middle of a sum."""

SPLIT_RISE = 0.9
"""In orbs: how much higher a drop zone is for orbs that are being split off."""

WATCHING = Mood(Expression.CURIOUS, 1.5)


@dataclass(frozen=True)
class RescueSet:
    """What a rescue is drawn with."""

    backdrop: Backdrop
    heroes: HeroPainter
    folder: SetFolder
    props: tuple[PosedProp, ...] = ()
    """A designer's own, in a puzzle file."""


class TopEffects(BoardEffects):
    """Its sentences are at the very top, where they hide no part of the job."""

    def sentence_spot(self, canvas: Canvas, projection: Projection, board: Board) -> Point:
        return Point(canvas.width / 2, canvas.height - SENTENCE_DOWN)


class RescueSession(BoardSession):
    def __init__(
        self,
        ui: Ui,
        profile: ActiveProfile,
        rescue_set: RescueSet,
        play: Play,
        animal: str,
        record: RescueRecord | None,
    ) -> None:
        """With no `record`, as in a demonstration, nothing is saved."""
        backdrop, heroes, folder = rescue_set.backdrop, rescue_set.heroes, rescue_set.folder
        view = BoardView(ui, backdrop, heroes, folder.design, play, RESCUE_CAMERA, locked=True)
        super().__init__(ui, profile, view)
        self.effects = TopEffects(ui.tuning)
        # Stickers would cover the job, so they wait until the split button's corner is free.
        self.keepsakes.anchor, self.keepsakes.inset = Anchor.BOTTOM_LEFT, (88, 76)
        self.keepsakes.held_back = True
        self.scripts = ScriptPlayer()
        self.job = view_for(
            play.puzzle.kind, JobContext(ui, folder.props, animal, lambda: view.play, self.scripts)
        )
        self.celebrated = False
        """Whether the deed is over."""
        self.offer_help: Callable[[], None] = lambda: None
        """Called after a second miss, and after each further one."""
        self._set, self._record, self._board = rescue_set, record, play.board
        self._fixtures = (*self.job.fixtures(), *rescue_set.props)
        self._place_zones()
        self._frame_board()

    @property
    def play(self) -> Play:
        return self.board_view.play

    @property
    def _staged_orbs(self) -> set[OrbId]:
        """The job shows these. Their places on the board look empty, and must act so."""
        return {orb for friend in self.job.friends for orb in friend.orbs}

    def begin(self) -> None:
        self._speak_task()
        if opening := self.job.opening():
            self.scripts.play(opening)

    def say_task(self) -> None:
        self._speak_task()
        if not (self.play.free or self.scripts.busy) and (reminder := self.job.reminder()):
            self.scripts.play(reminder)

    def _speak_task(self) -> None:
        intro = self.ui.sound.if_translated(self._record.intro if self._record else None)
        if not self.play.free:
            self.ui.sound.voice.guide(*([intro] if intro else self.job.task_lines()))

    def start_over(self) -> None:
        self.scripts.finish()
        self.board_view.board_input.selection.set_splitting(False)
        self.help.show(None)
        self.effects.clear()
        self.command(StartOver())
        self.scripts.play(self.job.start_over())
        self._frame_board()
        self.say_task()

    def on_help(self, hint: Hint) -> None:
        self.board_view.play = self.play.with_help()
        if self._record:
            self._record.save_help(self.play)

    def on_outcome(self, outcome: Outcome) -> None:
        sound, before, self._board = self.ui.sound, self._board, outcome.play.board
        if self._record and not self.celebrated:
            self._record.save(outcome)
        for event in outcome.events:
            match event:
                case Merged() | Parted():
                    play_sounds(sound, event)
                    sound.voice.guide(*number_lines(event))
                case Rescued() | Missed() | Served():
                    self._answer(event, before)

    def handle(self, gesture: Gesture) -> Response:
        if self.scripts.busy and not self._interrupts(gesture):
            return Response()
        response = super().handle(gesture)
        board_input = self.board_view.board_input
        if isinstance(board_input.grip, Touching) and board_input.grip.orb in self._staged_orbs:
            board_input.begin_orbit()
        self._place_zones()
        if isinstance(response.action, LetGo):
            self._frame_board()
        elif isinstance(gesture, Tapped) and response.action is None:
            self._tap_set(gesture.at)
        return response

    def advance(self, seconds: float) -> None:
        view, job = self.board_view, self.job
        self.scripts.advance(seconds)
        if not self.scripts.busy:
            # The confetti waits with it, for the end of the deed.
            super().advance(seconds)
        view.advance(seconds)
        zone = view.drop.zone if view.drop else None
        job.hovered = view.board_input.zones.index(zone) if zone else None
        job.advance(seconds)
        staged = self._staged_orbs
        view.animator.figures = [
            figure for figure in view.animator.figures if staged.isdisjoint(figure.friend.orbs)
        ]

    def paint(self, dusk: float) -> None:
        ui, view, job, backdrop = self.ui, self.board_view, self.job, self._set.backdrop
        design, projection = self._set.folder.design, view.projection
        backdrop.draw(design, projection, self._fixtures, dusk)
        backdrop.draw_props(job.moving_props(), design.theme, projection, dusk)
        self._set.heroes.draw_ground(view.animator.figures, design.theme, projection)
        if not self.scripts.busy:
            # Under the job's orbs and numerals, so that confetti hides none.
            self.effects.draw(
                ui.canvas, projection, self.play.board, reduced_motion=job.reduced_motion
            )
            ui.canvas.flush()
        figures = [
            friend.figure(ui.costumes, job.seconds, reduced_motion=job.reduced_motion)
            for friend in job.friends
        ]
        self._set.heroes.draw(figures, Marks(), design.theme.bounce, projection)
        job.add_sprites(backdrop.sprites)
        backdrop.sprites.draw(ui.canvas, design.theme, projection)
        view.paint_heroes()
        self.keepsakes.draw()

    def _answer(self, event: Rescued | Missed | Served, before: Board) -> None:
        job, animator = self.job, self.board_view.animator
        shown = {orb: animator.centres.get(orb, at) for orb, at in before.positions.items()}
        job.board_before = replace(before, positions=shown)
        sent = job.stage(event.friend)
        self.effects.clear()
        self.ui.sound.voice.drop_guidance()
        for friend in self.play.board.friends:
            animator.feel(friend, WATCHING)
        if not isinstance(event, Served):
            # They stay worried until the answer is plain, or a miss would look like a success.
            for animal in job.animals:
                animal.pose = Pose.WORRIED
        match event:
            case Rescued():
                self.scripts.play(self._deed(sent, event))
            case Missed():
                self.scripts.play(self._miss(sent, event))
            case Served():
                self.scripts.play(job.serve(sent, event))

    def _deed(self, sent: StagedFriend, event: Rescued) -> Script:
        yield from self.job.deed(sent, event)
        self.job.show_sum(event.sum)
        self.celebrated = True
        self.keepsakes.held_back = False
        self.board_view.animator.react([Solved()], self.play.board)
        self.ui.sound.cue(Cue.SFX_SUCCESS)
        self.job.say(rescue_done_line(self.play.puzzle.kind))
        if self._record and self._record.way_on.picture is Picture.NEXT:
            self.way_on_lines = (Say.NEXT_PUZZLE,)
            self.ui.sound.voice.guide(*self.way_on_lines)

    def _miss(self, sent: StagedFriend, event: Missed) -> Script:
        job = self.job
        yield from job.miss(sent, event)
        yield from job.hop_back()
        if job.rescue.tries.misses == MISSES_BEFORE_HELP:
            self.ui.sound.voice.guide(Say.MISS_COUNT_WITH_ME)
            yield from job.until_quiet()
            yield from job.recount()
        if job.rescue.needs_help:
            self.offer_help()

    def _interrupts(self, gesture: Gesture) -> bool:
        """A press hurries a script. One on a friend ends it, unless it is the deed."""
        if not isinstance(gesture, Pressed) or self.scripts.age < UNHURRIED_SECONDS:
            return False
        self.scripts.hurried = True
        view = self.board_view
        view.handle(gesture)
        grip = view.board_input.grip
        view.handle(Cancelled())
        is_on_friend = isinstance(grip, Touching) and grip.orb in view.animator.centres
        if is_on_friend and not self.play.free:
            self.scripts.finish()
        return not self.scripts.busy

    def _tap_set(self, at: Pixel) -> None:
        projection = self.board_view.projection
        if self.job.tap(at, projection):
            return
        tapped = [animal for animal in self.job.animals if animal.covers(at, projection)]
        for animal in tapped:
            animal.jump()
        if tapped and self.play.free:
            self.ui.sound.voice.guide(animal_line(tapped[-1].id))
        elif tapped or any(zone.covers(at, projection) for zone in self.job.zones()):
            self.ui.sound.cue(Cue.SFX_JUMP if tapped else Cue.SFX_UI)
            self.say_task()

    def _place_zones(self) -> None:
        """Orbs that are being split off must go farther, since many children pull them upwards."""
        board_input = self.board_view.board_input
        is_split = isinstance(grip := board_input.grip, Dragging) and grip.drag.lift
        rise = UP * (SPLIT_RISE if is_split else 0.0)
        board_input.zones = tuple(
            DropZone(Capsule(start + rise, end + rise, radius), partial(Send, job=job))
            for job, (start, end, radius) in enumerate(() if self.play.free else self.job.zones())
        )

    def _frame_board(self) -> None:
        """The camera backs away only while a tower would be out of the window."""
        rig, camera = self.board_view.rig, RESCUE_CAMERA
        while camera.distance < rig.limits.farthest:
            projection = Projection(camera, *self.ui.canvas.window_size)
            if all(
                map(projection.contains, map(projection.pixel_of, self._board.positions.values()))
            ):
                break
            camera = replace(camera, distance=camera.distance + 2)
        rig.move_to(camera)
