"""What screens know of the installed packs, and the notices about them that lie over any screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from unicodedata import normalize

from game.content.pack_status import InstalledPack, PackProblem
from game.content.pictures import Picture
from game.content.words import Word
from game.scenes.scene import Scene
from game.scenes.ui import Ui
from game.widgets.panels import draw_strip
from game.widgets.text_field import shortened

NOTICE_SECONDS, LONGEST_STEP = 10.0, 0.1
TEXT_SIZE, STRIP_STEP, WIDEST_NAME = 21, 44, 220
MOST_NOTICES = 4


@dataclass(frozen=True)
class PackControls:
    folder: Path
    listed: Callable[[], Sequence[InstalledPack]]
    switch: Callable[[InstalledPack, bool], None]
    remove: Callable[[InstalledPack], None]


def pack_name(ui: Ui, pack: InstalledPack, size: float, within: float) -> str:
    """Its file's name, if it has no other."""
    name = ui.wording.name(pack.name, normalize("NFC", pack.path.name))
    return shortened(ui.canvas, name, size, within)


class PackNotices:
    def __init__(self) -> None:
        self._notices: list[tuple[Picture, Callable[[Ui], str]]] = []
        self._seconds_left = 0.0

    def tell_of_drop(self, results: Sequence[InstalledPack], *, is_playable: bool) -> None:
        """Of several, the refused ones come first."""
        added = Word.PACK_ADDED if is_playable else Word.PACK_ADDED_FOR_LATER
        self._notices = [
            (Picture.ICON_WARNING, partial(_about, pack, Word.PACK_REFUSED))
            if pack.problem
            else (Picture.YES, partial(_about, pack, added))
            for pack in sorted(results, key=lambda pack: not pack.problem)[:MOST_NOTICES]
        ]
        self._seconds_left = NOTICE_SECONDS

    def tell_of_run(self) -> None:
        """Adds to the notices of a drop."""
        self._notices.append((Picture.VILLAGE, lambda ui: ui.words(Word.PACKS_END_RUN)))

    def tell_of_problem(self, problem: PackProblem) -> None:
        self._notices = [(Picture.ICON_WARNING, lambda ui: ui.words(Word(problem)))]
        self._seconds_left = NOTICE_SECONDS

    def advance(self, seconds: float) -> None:
        """The time that checking a pack took does not count."""
        self._seconds_left -= min(seconds, LONGEST_STEP)

    def shown(self, ui: Ui, packs: Sequence[InstalledPack]) -> list[tuple[Picture, str]]:
        """The latest notices; or else, if any of these packs is left out, a notice of that."""
        if self._seconds_left > 0:
            return [(icon, text(ui)) for icon, text in self._notices]
        if left_out := sum(pack.needs_attention for pack in packs):
            return [(Picture.ICON_WARNING, ui.words(Word.PACKS_LEFT_OUT, count=left_out))]
        return []

    def draw(self, scene: Scene, packs: Sequence[InstalledPack], first_row: int) -> None:
        """In rows from the place of a save's notice, towards the middle of the screen."""
        canvas = scene.ui.canvas
        step = STRIP_STEP if scene.notice_height < canvas.height / 2 else -STRIP_STEP
        for row, (icon, text) in enumerate(self.shown(scene.ui, packs), first_row):
            draw_strip(canvas, icon, text, TEXT_SIZE, scene.notice_height + row * step)


def _about(pack: InstalledPack, word: Word, ui: Ui) -> str:
    text = ui.words(word, name=pack_name(ui, pack, TEXT_SIZE, WIDEST_NAME))
    return f"{text} {ui.words(Word(pack.problem))}" if pack.problem else text
