"""What only a browser gives: its downloads, its storage's state, speech and the page."""

from collections.abc import Set

from game.platform.images import Rgb
from game.platform.web.bridge import Js, css_colour
from game.platform.web.speech import WebSpeech
from game.platform.web.uploads import UploadQueue

UNPACKING_SHARE = 0.05


class WebBrowser:
    def __init__(self, parts: Js, draft_languages: Set[str], uploads: UploadQueue) -> None:
        self.speech = WebSpeech(parts.speech, draft_languages)
        self._parts, self._page, self._uploads = parts, parts.page, uploads
        self._screen: tuple[str, str, Rgb] | None = None
        self._caption = ""

    @property
    def downloaded(self) -> float:
        return 1.0 if self._parts.isLoaded() else self._parts.download.share * (1 - UNPACKING_SHARE)

    @property
    def download_is_failing(self) -> bool:
        return bool(self._parts.download.isFailing)

    @property
    def keeps_storage(self) -> bool:
        return bool(self._parts.records.isPersistent)

    @property
    def plays_offline(self) -> bool:
        return bool(self._page.playsOffline())

    @property
    def can_turn(self) -> bool:
        return bool(self._page.canTurn())

    def describe(self, screen: str, language: str, margin: Rgb, caption: str) -> None:
        if (screen, language, margin) != self._screen:
            self._screen = screen, language, margin
            self._page.showScreen(screen, str(language), css_colour(margin))
        if caption != self._caption:
            self._caption = caption
            self._page.announce(caption)

    def begin_screen(self) -> None:
        self._uploads.begin_screen()

    def reload(self) -> None:
        self._page.reload()

    def ask_for_file(self) -> None:
        self._page.pickFile()
