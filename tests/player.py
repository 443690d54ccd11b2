"""Plays the game through its window's own events, as a hand on a mouse would."""

from dataclasses import replace

from game.app import App
from game.content.words import Language
from game.input.double_tap import DOUBLE_TAP_SECONDS
from game.rules.magnets.commands import Collect, Count, Merge, Send, Split, StartOver
from game.rules.magnets.hints import Advice
from game.rules.magnets.play import Play
from game.rules.magnets.progress import Progress
from game.rules.magnets.puzzle import Demo
from game.saves.save_data import Avatar, SaveData
from game.saves.store import MemoryStore
from game.scenes.flow import ToPlayground, ToTitle
from game.space.camera import Pixel
from game.space.picking import pick
from game.space.vector import UP

LEFT, RIGHT = 1, 4
FRAME = 1 / 30


def practised(**progress):
    """A store for a child who has seen each demonstration."""
    profile = Progress(demos_seen=frozenset(Demo), **progress)
    return MemoryStore(SaveData({Avatar.CAT: profile}, Avatar.CAT))


class Player:
    def __init__(self, window, content, store, language=Language.KOREAN, clock=None):
        self.window, self.content, self.store = window, content, store
        self.seconds, self.today = 0.0, 740_000
        window.held_keys.clear()
        self.app = App(
            window,
            content,
            store,
            language,
            clock or (lambda: self.seconds),
            seed=1,
            today=lambda: self.today,
        )
        self.app.go(ToTitle())
        self.wait(FRAME)

    @property
    def scene(self):
        return self.app.scene

    @property
    def screen(self):
        return type(self.scene).__name__

    @property
    def board_view(self):
        return self.scene.board_view

    @property
    def board(self):
        return self.board_view.play.board

    @property
    def progress(self):
        return self.store.save_data.progress

    @property
    def speaking(self):
        return self.app.ui.sound.voice.speaking

    def listen(self, seconds=None):
        """The lines that are said in this time, or else until the voice falls silent."""
        heard, last, until = [], None, self.seconds + (seconds or 0)
        while self.seconds < until or (seconds is None and self.speaking):
            if self.speaking not in (last, None):
                heard.append(self.speaking)
            last = self.speaking
            self.wait(FRAME)
        return heard

    def send(self, event, *arguments):
        self.window.dispatch_event(event, *arguments)
        self.window.dispatch_events()

    def wait(self, seconds):
        for _ in range(max(round(seconds / FRAME), 1)):
            self.seconds += FRAME
            self.send("on_update", FRAME)

    def draw(self):
        self.send("on_draw")

    def resize(self, width, height):
        self.window.set_size(width, height)
        self.send("on_resize", width, height)
        self.wait(FRAME)

    def key(self, symbol):
        self.send("on_key_press", symbol, 0)
        self.send("on_key_release", symbol, 0)

    def down(self, at, button=LEFT):
        self.at = Pixel(round(at[0]), round(at[1]))
        self.send("on_mouse_press", *self.at, button, 0)

    def slide(self, to, steps=4, button=LEFT):
        start = self.at
        for step in range(1, steps + 1):
            at = Pixel(*(round(a + (b - a) * step / steps) for a, b in zip(start, to, strict=True)))
            self.send("on_mouse_drag", *at, at.x - self.at.x, at.y - self.at.y, button, 0)
            self.at = at
            self.wait(FRAME)

    def up(self, button=LEFT):
        self.send("on_mouse_release", *self.at, button, 0)

    def tap(self, at):
        self.down(at)
        self.up()

    def drag(self, start, end):
        self.down(start)
        self.slide(end)
        self.up()
        self.wait(0.5)

    def button(self, name):
        return next((button for button in self.scene.buttons() if button.name == name), None)

    def pixel_of_button(self, name):
        return self.app.ui.canvas.pixel_of(self.button(name).at)

    def press(self, *names):
        for name in names:
            self.tap(self.pixel_of_button(name))
            self.wait(FRAME)

    def hold(self, name, seconds):
        self.down(self.pixel_of_button(name))
        self.wait(seconds)
        self.up()

    def pixel_of(self, orb):
        return self.board_view.projection.pixel_of(self.board.positions[orb])

    def jump_to(self, number, board=None, *, free=False):
        """Round the locks, as only tests and tools may go."""
        puzzle = self.content.puzzles[number - 1]
        play = replace(Play.begin(puzzle), free=free)
        self.app.go(ToPlayground(replace(play, board=board or play.board), puzzle.layout.camera))
        self.wait(FRAME)

    def empty_space(self, away_from=()):
        """A pixel with no orb or button near it, and nothing in `away_from` either."""
        projection, play = self.board_view.projection, self.board_view.play
        shares = [(x, y) for y in (0.25, 0.45, 0.62, 0.16) for x in (0.3, 0.7, 0.5, 0.22, 0.78)]
        pixels = [Pixel(x * projection.width, y * projection.height) for x, y in shares]
        others = [*map(self.pixel_of, play.board.positions), *away_from, Pixel(-999, -999)]
        free = [
            pixel
            for pixel in pixels
            if pick(projection.ray_through(pixel), play.board.positions, play.terrain, 0.5) is None
        ]
        return max(free, key=lambda p: min(abs(p.x - o.x) + abs(p.y - o.y) for o in others))

    def orbit(self, right, up=0):
        start = self.empty_space()
        self.drag(start, (start.x + right, start.y + up))

    def follow_help(self):
        """Press help, and do as it points. Returns its advice."""
        if self.scene.double_taps.is_left_over(self.pixel_of_button("help"), slop=1):
            self.wait(DOUBLE_TAP_SECONDS + FRAME)
        self.press("help")
        while self.board_view.rig.shown != self.board_view.rig.confirmed:
            self.wait(FRAME)
        hint, projection = self.scene.session.help.hint, self.board_view.projection
        match hint.command:
            case _ if hint.advice is Advice.FIND:
                if stroke := self.scene.session.help.stroke():
                    self.orbit(stroke.end.x - stroke.start.x, stroke.end.y - stroke.start.y)
            case Count(orb):
                self.tap(self.pixel_of(orb))
            case Collect(orb):
                ring = projection.pixel_of(self.board_view.play.ring.centre + UP * 0.5)
                start = self.pixel_of(orb)
                self.down(start)
                self.slide((start.x, start.y + 40), steps=1)
                self.slide(ring)
                self.up()
                self.wait(0.5)
            case Merge(orb, onto):
                self.drag(self.pixel_of(orb), self.pixel_of(onto))
            case Split(chosen):
                self.split_off(chosen)
            case Send():
                stroke = self.scene.session.help.stroke()
                self.drag(stroke.start, stroke.end)
            case StartOver():
                self.press("start_over")
        return hint.advice

    def split_off(self, chosen):
        if not self.board_view.board_input.selection.splitting:
            self.press("split")
        for orb in chosen:
            if orb not in self.board_view.board_input.selection.orbs:
                self.tap(self.pixel_of(orb))
        self.drag(self.pixel_of(chosen[0]), self.empty_space())

    def solve(self, most_moves=80):
        advice = []
        while not self.board_view.play.free:
            assert len(advice) < most_moves, (
                f"stuck in {self.board_view.play.puzzle.id}: {advice[-8:]}"
            )
            advice.append(self.follow_help())
        return advice
