"""Three buses, each with a volume. Effects and music are lowered while a voice speaks."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path

from game.platform.audio import Audio, Playback

DUCKED = 0.35
DUCKING_SECONDS = 0.2
END_MARGIN = 0.5
"""Seconds that a sound is left to play after it should have ended, for a slow device."""

MOST_EFFECTS = 12
"""At once, on one bus. OpenAL runs out of sources, and nobody could hear more."""

CACHED_CLIPS = 48


class Bus(Enum):
    VOICE = auto()
    EFFECTS = auto()
    MUSIC = auto()


@dataclass(frozen=True)
class Playing:
    playback: Playback
    bus: Bus
    ends_at: float


class Mixer:
    def __init__(self, audio: Audio, clock: Callable[[], float]) -> None:
        self.volumes = dict.fromkeys(Bus, 1.0)
        self.playing: list[Playing] = []
        self._audio, self._clock = audio, clock
        self._updated_at = clock()
        self._ducking = 1.0
        self._load = lru_cache(CACHED_CLIPS)(audio.load)

    def play(self, path: Path, bus: Bus) -> float | None:
        """How many seconds the sound lasts, or None if it cannot be played. Music loops."""
        is_music = bus is Bus.MUSIC
        clip = self._audio.stream(path) if is_music else self._load(path)
        if clip is None:
            return None
        on_bus = [playing for playing in self.playing if playing.bus is bus]
        if len(on_bus) >= MOST_EFFECTS:
            self._end(on_bus[0])
        playback = clip.play(self._level(bus), loop=is_music)
        ends_at = float("inf") if is_music else self._clock() + clip.seconds
        self.playing.append(Playing(playback, bus, ends_at))
        return clip.seconds

    def stop(self, *buses: Bus) -> None:
        for playing in [playing for playing in self.playing if playing.bus in buses]:
            self._end(playing)

    def update(self, *, other_speech: bool = False) -> None:
        """`other_speech` is a voice that does not go through the mixer."""
        now = self._clock()
        for playing in [playing for playing in self.playing if now > playing.ends_at + END_MARGIN]:
            self._end(playing)
        speech = other_speech or any(playing.bus is Bus.VOICE for playing in self.playing)
        step = (now - self._updated_at) / DUCKING_SECONDS * (-1 if speech else 1)
        self._ducking = min(max(self._ducking + step, DUCKED), 1.0)
        self._updated_at = now
        for playing in self.playing:
            if playing.playback.volume != (level := self._level(playing.bus)):
                playing.playback.volume = level

    def _level(self, bus: Bus) -> float:
        return self.volumes[bus] * (1.0 if bus is Bus.VOICE else self._ducking)

    def _end(self, playing: Playing) -> None:
        self.playing.remove(playing)
        playing.playback.stop()
