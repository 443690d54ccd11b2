"""Passes each reload's result to the game, the overlay and the terminal."""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from authoring.live.overlay import Overlay
from authoring.live.playtest import Playtest
from authoring.live.reloader import Proved, Reloaded, ReloadMessage
from authoring.live.subject import SubjectKind
from game.app import LONGEST_FRAME
from game.platform.events import HostEvent, KeyDown
from game.platform.keys import Key

KEYS = "Save a file to reload. F5 starts again"
GREETING_SECONDS = 5.0


class ReloadDispatcher:
    """Stands between the host and the game, so that it can draw over each frame."""

    def __init__(
        self,
        game: Playtest,
        news: Callable[[], Iterable[ReloadMessage]],
        say: Callable[[str], None],
    ) -> None:
        self.game, self._news, self._say = game, news, say
        self.overlay = Overlay(
            game.services.content.layers, low=game.subject.kind is SubjectKind.PUZZLE
        )
        self._to_print: list[str] = []
        game.restart()
        game.host.listener = self
        self.overlay.note(KEYS, GREETING_SECONDS)

    def update(self, seconds: float) -> None:
        self.game.update(seconds)
        self.overlay.advance(min(seconds, LONGEST_FRAME))
        for news in self._news():
            if isinstance(news, Proved):
                self._take_proof(news)
            else:
                self._take_reload(news)

    def draw(self) -> None:
        self.game.draw()
        self.overlay.draw(self.game.ui.canvas)
        # Only now, so that the terminal never reports what the window does not show yet.
        while self._to_print:
            self._say(self._to_print.pop(0))

    def on_event(self, event: HostEvent) -> None:
        self.game.on_event(event)
        if event == KeyDown(Key.F5):
            self.game.restart()
        elif event == KeyDown(Key.F2):
            self.overlay.folded = not self.overlay.folded

    def close(self) -> None:
        self.game.close()

    def _take_reload(self, news: Reloaded) -> None:
        content, problems = news.reading.content, news.reading.problems
        self.game.notice(news.files)
        if not news.files:
            verdict = f"playing {self.game.subject}. {KEYS}"
        elif content:
            self.game.reload(content)
            verdict = f"reloaded: {_named(news.files)}"
            self.overlay.note(verdict)
        else:
            verdict = f"not reloaded: {_named(news.files)}"
        self.overlay.show(problems, is_behind=content is None)
        self._to_print += [*map(str, problems), verdict]

    def _take_proof(self, news: Proved) -> None:
        problems = news.reading.problems
        found = [str(each) for each in problems if each not in self.overlay.problems]
        verdict = "the route has problems" if found else "the route is proved"
        self.overlay.show(problems, is_behind=False)
        self.overlay.note(verdict)
        self._to_print += [*found, verdict]


def _named(files: Collection[Path]) -> str:
    """An editor's own temporary files come and go with a save, so one that is there leads."""
    first = min(files, key=lambda file: (not file.is_file(), file))
    others = sum(file.is_file() for file in files if file != first)
    return first.name + (f" and {others} more" if others else "")
