"""Hands the reloader's news to the game, the overlay and the terminal."""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from arcade import key

from authoring.live.overlay import Overlay
from authoring.live.playtest import Playtest
from authoring.live.reloader import Proved, Reloaded, ReloadMessage
from authoring.live.subject import SubjectKind
from game.scenes.scene import LONGEST_FRAME

KEYS = "Save a file to reload. F5 starts again"
GREETING_SECONDS = 5.0


class ReloadDispatcher:
    """Make it before any scene is shown: its handlers then run after the scene's, and draw over."""

    def __init__(
        self,
        game: Playtest,
        news: Callable[[], Iterable[ReloadMessage]],
        say: Callable[[str], None],
    ) -> None:
        self.game, self._news, self._say = game, news, say
        self.overlay = Overlay(game.kit.content.folder, low=game.subject.kind is SubjectKind.PUZZLE)
        self._unsaid: list[str] = []
        game.window.push_handlers(self)
        game.restart()
        self.overlay.note(KEYS, GREETING_SECONDS)

    def on_update(self, delta_time: float) -> None:
        self.overlay.advance(min(delta_time, LONGEST_FRAME))
        for news in self._news():
            if isinstance(news, Proved):
                self._take_proof(news)
            else:
                self._take_reload(news)

    def on_draw(self) -> None:
        self.overlay.draw(self.game.kit.canvas)
        # Only now, so that the terminal never tells of what the window does not show yet.
        while self._unsaid:
            self._say(self._unsaid.pop(0))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol == key.F5:
            self.game.restart()
        elif symbol == key.F2:
            self.overlay.folded = not self.overlay.folded

    def close(self) -> None:
        self.game.window.remove_handlers(self)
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
        self._unsaid += [*map(str, problems), verdict]

    def _take_proof(self, news: Proved) -> None:
        problems = news.reading.problems
        found = [str(each) for each in problems if each not in self.overlay.problems]
        verdict = "the route has problems" if found else "the route is proved"
        self.overlay.show(problems, is_behind=False)
        self.overlay.note(verdict)
        self._unsaid += [*found, verdict]


def _named(files: Collection[Path]) -> str:
    """An editor's own temporary files come and go with a save, so one that is there leads."""
    first = min(files, key=lambda file: (not file.is_file(), file))
    others = sum(file.is_file() for file in files if file != first)
    return first.name + (f" and {others} more" if others else "")
