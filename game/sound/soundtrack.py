"""Everything that scenes play: lines in the chosen language, cues and music."""

from collections.abc import Callable

from game.content.cues import Cue
from game.content.library import Content
from game.content.words import Language
from game.sound.mixer import Bus, Mixer
from game.sound.voice import VoiceQueue

READING_PACE = 0.12
"""Seconds for each letter of a caption that has no clip to time it."""

CAPTION_LINGERS = 1.2


class Soundtrack:
    def __init__(self, content: Content, mixer: Mixer, clock: Callable[[], float]) -> None:
        self.language = Language.KOREAN
        self.mixer = mixer
        self.voice = VoiceQueue(self, clock)
        self._content, self._clock = content, clock
        self._caption, self._caption_until = "", 0.0
        self._music: Cue | None = None

    @property
    def caption(self) -> str | None:
        return self._caption if self._clock() < self._caption_until else None

    def speak(self, line: str) -> float:
        """For the voice queue. It captions a line that has no clip, and skips an unknown one."""
        known = self._content.catalogs[self.language].lines.get(line)
        if known is None:
            return 0.0
        seconds = self.mixer.play(known.clip, Bus.VOICE) or len(known.text) * READING_PACE
        self._caption, self._caption_until = known.text, self._clock() + seconds + CAPTION_LINGERS
        return seconds

    def stop_speaking(self) -> None:
        self.mixer.stop(Bus.VOICE)
        self._caption_until = 0.0

    def cue(self, cue: Cue) -> None:
        if path := self._content.cues.get(cue):
            self.mixer.play(path, Bus.EFFECTS)

    def music(self, cue: Cue) -> None:
        """Carries on, unbroken, from one screen to another with the same music."""
        if cue is not self._music:
            self._music = cue
            self.mixer.stop(Bus.MUSIC)
            if path := self._content.cues.get(cue):
                self.mixer.play(path, Bus.MUSIC)

    def update(self) -> None:
        self.voice.update()
        self.mixer.update()
