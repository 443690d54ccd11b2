"""The device's own voice, on the Web Speech API."""

from collections.abc import Set

from game.platform.web.bridge import Js


class WebSpeech:
    def __init__(self, js: Js, draft_languages: Set[str]) -> None:
        self._js, self._drafts = js, draft_languages

    @property
    def is_speaking(self) -> bool:
        return bool(self._js.isSpeaking())

    def is_offered(self, language: str) -> bool:
        return language in self._drafts

    def has_voice(self, language: str) -> bool:
        return bool(self._js.hasVoice(str(language)))

    def is_chosen(self, language: str) -> bool:
        is_wanted = self.is_offered(language) and self._js.isChosen(str(language))
        return bool(is_wanted) and self.has_voice(language)

    def choose(self, language: str, *, chosen: bool) -> None:
        self._js.choose(str(language), chosen)

    def say(self, text: str, language: str, volume: float) -> None:
        self._js.say(text, str(language), volume)

    def stop(self) -> None:
        self._js.stop()
