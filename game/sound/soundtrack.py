"""Everything that scenes play: lines in the chosen language, cues and the numbers' notes."""

from collections.abc import Callable

from game.content.cues import NUMBER_CUES, Cue
from game.content.languages import DEFAULT_LANGUAGE, tag_of
from game.content.library import Content
from game.platform.browser import DeviceVoice
from game.sound.mixer import Bus, Mixer
from game.sound.voice import VoiceQueue

READING_PACE = 0.12
"""Seconds for each letter of a caption that has no clip to time it."""

CAPTION_LINGERS = 1.2

SHORTEST_SPEECH = 0.2
SPEECH_GRACE = 4.0
"""Some devices' voices hang, so one is given only these seconds past twice the reading time."""


class Soundtrack:
    def __init__(
        self,
        content: Content,
        mixer: Mixer,
        clock: Callable[[], float],
        speech: DeviceVoice | None = None,
    ) -> None:
        self._language: str = DEFAULT_LANGUAGE
        self.mixer = mixer
        self.speech = speech
        self.voice = VoiceQueue(self, clock)
        self._content, self._clock = content, clock
        self._caption, self._caption_until = "", 0.0
        self._speech_deadline = 0.0

    @property
    def language(self) -> str:
        """A save may name one that the content lacks. Setting that gives the default."""
        return self._language

    @language.setter
    def language(self, tag: str) -> None:
        self._language = tag_of(tag) if tag in self._content.languages else DEFAULT_LANGUAGE

    def if_translated(self, line: str | None) -> str | None:
        """The line, or None if the language has only a fallback for it."""
        known = self._content.catalogs[self.language].lines.get(line or "")
        return line if known and not known.is_fallback else None

    @property
    def caption(self) -> str | None:
        return self._caption if self._clock() < self._caption_until else None

    def speak(self, line: str) -> float:
        """For the voice queue. It captions a line that has no clip, and skips an unknown one."""
        return self._speak(
            line, by_device=bool(self.speech and self.speech.is_chosen(self.language))
        )

    def sample(self, line: str, *, by_device: bool) -> None:
        """Says a line at once, in this voice, whichever has been chosen."""
        self.voice.clear()
        self._speak(line, by_device=by_device)

    def is_speaking(self) -> bool:
        return self._clock() < self._speech_deadline and bool(
            self.speech and self.speech.is_speaking
        )

    def stop_speaking(self) -> None:
        self.mixer.stop(Bus.VOICE)
        if self.speech:
            self.speech.stop()
        self._caption_until = self._speech_deadline = 0.0

    def cue(self, cue: Cue) -> None:
        if path := self._content.cues.get(cue):
            self.mixer.play(path, Bus.EFFECTS)

    def note(self, number: int) -> None:
        """Plays the number's own note, if it has one."""
        if cue := NUMBER_CUES.get(number):
            self.cue(cue)

    def update(self) -> None:
        self.voice.update()
        is_speaking = self.is_speaking()
        if is_speaking:
            self._caption_until = self._clock() + CAPTION_LINGERS
        self.mixer.update(other_speech=is_speaking)

    def _speak(self, line: str, *, by_device: bool) -> float:
        known = self._content.catalogs[self.language].lines.get(line)
        if known is None:
            return 0.0
        reading_time = len(known.text) * READING_PACE
        if known.is_fallback:
            seconds = reading_time
        elif by_device and self.speech:
            self.speech.stop()
            self.speech.say(known.text, self.language, self.mixer.volumes[Bus.VOICE])
            self._speech_deadline = self._clock() + 2 * reading_time + SPEECH_GRACE
            seconds = SHORTEST_SPEECH
        else:
            seconds = self.mixer.play(known.clip, Bus.VOICE) or reading_time
        self._caption, self._caption_until = known.text, self._clock() + seconds + CAPTION_LINGERS
        return seconds
