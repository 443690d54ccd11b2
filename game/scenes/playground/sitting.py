"""One sitting at a table: all that follows a move, on the screen, in the voice and in the save."""

from game.content.cues import Cue
from game.content.lines import Say, free_play_line, help_line, number_line
from game.input.gestures import Gesture
from game.input.hands import Choose, PickUp, Tap
from game.input.supplying import clearest_spot
from game.render.heroes.moods import GREETING, PUZZLED
from game.rules.magnets.board import OrbId
from game.rules.magnets.commands import Command, Supply
from game.rules.magnets.hints import Advice
from game.rules.magnets.play import Outcome
from game.scenes.kit import Kit
from game.scenes.playground.effects import Effects
from game.scenes.playground.help import Help
from game.scenes.playground.narration import Narrator
from game.scenes.playground.sight import Sight
from game.scenes.playground.table import Table
from game.space.camera import Pixel


class Sitting:
    def __init__(self, kit: Kit, table: Table) -> None:
        content, puzzle = kit.content, table.play.puzzle
        self.table = table
        self.help = Help(content.tuning.timing)
        self.effects = Effects(content.tuning)
        is_last = content.puzzle_after(puzzle) is None
        self.narrator = Narrator(kit.sound, content.staging_of(puzzle), is_last=is_last)
        self._kit = kit
        self._kept_camera = table.rig.confirmed
        self._sight: Sight | None = None
        """As of the last help, which goes on to the move once its orb has been found."""

    def handle(self, gesture: Gesture) -> None:
        self.help.keep_showing()
        response = self.table.handle(gesture)
        match response.action:
            case PickUp():
                self.effects.clear()
                self._kit.sound.cue(Cue.SFX_PICKUP)
            case Choose(_, accepted=True):
                self._kit.sound.cue(Cue.SFX_SPLIT_SELECT)
            case Choose(orb):
                self.table.troupe.feel(self.table.play.board.friend_of(orb), PUZZLED)
            case Tap(orb) if not response.outcomes:
                self._greet(orb)
        self._confirmed(*response.outcomes)

    def command(self, *commands: Command) -> None:
        self._confirmed(*self.table.apply(commands))

    def turn(self, yaw: float, pitch: float) -> None:
        if self.table.hands.grip is None:
            self.table.rig.orbit(yaw, pitch)
            self.table.rig.confirm()
            self._confirmed()

    def zoom(self, notches: float) -> None:
        self.table.rig.zoom(self._kit.content.tuning.handling.zoom_step**notches)
        self._confirmed()

    def toggle_splitting(self) -> None:
        hands = self.table.hands
        hands.choice.set_splitting(not hands.choice.splitting)
        self.help.keep_showing()
        if hands.choice.splitting:
            self._kit.sound.voice.guide(Say.GUIDE_CHOOSE)

    def take_from_supply(self) -> None:
        before = self.table.play
        self.command(Supply(clearest_spot(before, self.table.lens)))
        if self.table.play is before:
            self._kit.sound.voice.guide(Say.BOARD_FULL)

    def drag_from_supply(self, at: Pixel) -> bool:
        carrying = self.table.hands.draw_from_supply(at, self.table.play, self.table.lens)
        if not carrying:
            self._kit.sound.voice.guide(Say.BOARD_FULL)
        return carrying

    def ask_for_help(self, sight: Sight) -> None:
        """It backs the camera away by itself, if need be. Turning it is left to the child."""
        kit, play, rig = self._kit, self.table.play, self.table.rig
        if not sight.shows_a_move(rig.confirmed):
            for orb in play.board.positions:
                self.table.keep_in_frame(orb)
        view = sight.view_for_a_move()
        rig.zoom(rig.confirmed.distance / view.distance)
        self._keep_camera()
        hint, self._sight = sight.hint_from(rig.confirmed), sight
        kit.sound.cue(Cue.SFX_HINT)
        kit.sound.voice.guide(help_line(hint, play.board) if hint else free_play_line(play.board))
        if hint and hint.pair and hint != self.help.hint:
            kit.keep(kit.progress.helped_with(hint.pair))
        if hint and hint.advice is not Advice.SPLIT:
            # While splitting, the tap or drag that help shows would do something else.
            self.table.hands.choice.set_splitting(False)
        self.effects.clear()
        self.help.show(hint, view if hint and hint.advice is Advice.FIND else None)

    def _confirmed(self, *outcomes: Outcome) -> None:
        kit, camera = self._kit, self.table.rig.confirmed
        for outcome in outcomes:
            kit.keep(kit.progress.after(outcome, camera))
            self.effects.react(outcome.events, outcome.play.board)
            self.narrator.narrate(outcome)
            self.help.show(None)
        if camera != self._kept_camera:
            self._keep_camera()
            if self.help.view and self._sight and self._sight.shows_a_move(camera):
                self.ask_for_help(self._sight)

    def _keep_camera(self) -> None:
        kit, camera = self._kit, self.table.rig.confirmed
        if camera != self._kept_camera:
            self._kept_camera = camera
            kit.keep(kit.progress.keeping(self.table.play, camera))

    def _greet(self, orb: OrbId) -> None:
        """A tap that counts nothing: the friend says its number, or asks for the ring."""
        play, voice = self.table.play, self._kit.sound.voice
        friend = play.board.friend_of(orb)
        if not play.ring:
            self.table.troupe.feel(friend, GREETING)
            voice.guide(number_line(friend.number))
        elif orb not in play.board.collected:
            self.table.troupe.feel(friend, PUZZLED)
            voice.guide(Say.GUIDE_COLLECT)
