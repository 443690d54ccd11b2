"""Plays rescues of any kind by mouse, through a `Player`."""

from dataclasses import replace

from game.rules.child import Child
from game.rules.magnets.commands import Merge, Send, Split, StartOver
from game.rules.magnets.hints import hint_for
from game.rules.magnets.puzzle import RESCUE_KINDS
from game.scenes.flow import ToRescue
from game.scenes.playground.strokes import stroke_for
from tests.player import FRAME, practised

LONGEST_SCRIPT = 40
"""Seconds."""

BRIDGE_FILE = {
    "schemaVersion": 1,
    "id": "long_way",
    "number": 31,
    "kind": "bridge",
    "level": 1,
    "given": {"gap": 7},
    "start": [4, 6, 3, 5],
    "animal": "fox",
    "theme": "garden",
    "layout": {"props": [{"prop": "stump", "at": [0, 0, 0]}]},
}
"""A designer's rescue, to save as `stages/puzzle/31.json`."""


def rescuing(content, *, puzzles=13, demos_seen=RESCUE_KINDS, **child):
    """A store for a child who has solved the first puzzles, and seen each demonstration."""
    store = practised(completed=frozenset(puzzle.id for puzzle in content.puzzles[:puzzles]))
    save_data = store.save_data
    child = replace(Child(), demos_seen=frozenset(demos_seen), **child)
    store.save(save_data.with_child(save_data.playing, child))
    return store


class RescuePlayer:
    def __init__(self, player):
        self.player = player

    @property
    def session(self):
        return self.player.scene.session

    @property
    def job(self):
        return self.session.job

    @property
    def rescue(self):
        return self.session.play.rescue

    @property
    def child(self):
        return self.player.store.save_data.child

    def begin(self, kind, level=1, which=0):
        """The level's spec number `which`, once its opening is over."""
        specs = self.player.content.rescues.specs_of(kind, level)
        self.player.app.go(ToRescue(specs[which]))
        self.watch()

    def watch(self):
        """Waits until the opening, the deed or the miss is over. Returns the lines that began."""
        player, lines = self.player, []
        for _ in range(round(LONGEST_SCRIPT / FRAME)):
            line = player.app.ui.sound.voice.speaking
            if line and lines[-1:] != [line]:
                lines.append(line)
            player.wait(FRAME)
            if not self.session.scripts.busy:
                return lines
        raise AssertionError(f"a script is still playing after {LONGEST_SCRIPT} seconds")

    def pixel_of_job(self, job=0):
        return self.player.board_view.projection.pixel_of(self.job.zones()[job].middle)

    def friend(self, number):
        return next(friend for friend in self.player.board.friends if friend.number == number)

    def send(self, friend, job=0):
        """Drags it there by its highest orb, and does not wait for what follows."""
        player = self.player
        player.down(player.pixel_of(max(friend.orbs, key=lambda o: player.board.positions[o].y)))
        player.slide(self.pixel_of_job(job))
        player.up()
        player.wait(FRAME)

    def send_a_wrong_friend(self):
        wanted = self.rescue.wanted
        job = max(range(len(wanted)), key=wanted.__getitem__)
        self.send(next(f for f in self.player.board.friends if f.number != wanted[job]), job)

    def make_move(self):
        """The move that help would show, without asking for help. Returns its command."""
        player, command = self.player, hint_for(self.session.play).command
        match command:
            case Send(orb, job):
                self.send(player.board.friend_of(orb), job)
            case StartOver():
                player.press("start_over")
            case Merge() | Split():
                if isinstance(command, Split):
                    player.press("split")
                    for orb in command.chosen:
                        player.tap(player.pixel_of(orb))
                stroke = stroke_for(command, player.board_view)
                player.drag(stroke.start, stroke.end)
        return command

    def get_ready(self, most_moves=20):
        """Merges and splits until a friend is ready to send, and returns that `Send`."""
        for _ in range(most_moves):
            if isinstance(command := hint_for(self.session.play).command, Send):
                return command
            self.make_move()
        raise AssertionError(f"no friend is ready on {self.player.board.numbers}: {self.rescue}")

    def solve(self, most_moves=30):
        """Up to the end of the deed. Returns the lines of the last sending."""
        lines = self.watch()
        for _ in range(most_moves):
            if self.session.play.free:
                return lines
            self.make_move()
            lines = self.watch()
        raise AssertionError(f"stuck on {self.player.board.numbers}: {self.rescue}")
