"""Three buses, each with a volume. Music crossfades, and a voice lowers music and effects."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path

from game.platform.audio import Audio, Playback


class Bus(Enum):
    VOICE = auto()
    EFFECTS = auto()
    MUSIC = auto()


DUCKED = 0.35
DUCKING_SECONDS = 0.2
RECOVERY_SECONDS = {Bus.EFFECTS: 0.2, Bus.MUSIC: 1.5}
"""Music comes back slowly, or it would swell between one counted number and the next."""

CROSSFADE_SECONDS = 1.5
LONGEST_FADE_STEP = 0.1
"""Seconds. A screen that is slow to open delays a crossfade, rather than making it jump."""

END_MARGIN = 0.5
"""Seconds that a sound is left to play after it should have ended, for a slow device."""

MOST_EFFECTS = 12
"""At once, on one bus. OpenAL runs out of sources, and nobody could hear more."""

CACHED_CLIPS = 96


@dataclass(eq=False)
class Playing:
    playback: Playback
    bus: Bus
    path: Path
    ends_at: float = math.inf
    fade: float = 1.0
    """How far music has faded in, from 0 to 1."""


class Mixer:
    def __init__(self, audio: Audio, clock: Callable[[], float]) -> None:
        self.volumes = dict.fromkeys(Bus, 1.0)
        self.playing: list[Playing] = []
        self.music: Path | None = None
        """The piece that is playing or fading in. Any other is fading out."""
        self.can_stream = True
        """While it is false, music that is asked for waits."""
        self._is_music_waiting = False
        self._audio, self._clock = audio, clock
        self._updated_at = clock()
        self._ducking = dict.fromkeys(Bus, 1.0)
        self._load = lru_cache(CACHED_CLIPS)(audio.load)

    def play(self, path: Path, bus: Bus) -> float | None:
        """Plays a sound once. Returns how many seconds it lasts, or None if it cannot be played."""
        if (clip := self._load(path)) is None:
            return None
        if len(on_bus := self.playing_on(bus)) >= MOST_EFFECTS:
            self._end(on_bus[0])
        playback = clip.play(self._level(bus))
        self.playing.append(Playing(playback, bus, path, self._clock() + clip.seconds))
        return clip.seconds

    def play_music(self, path: Path | None) -> None:
        """Crossfades to this loop, or to silence. A piece that can still be heard carries on."""
        self.music, self._is_music_waiting = path, not self.can_stream
        is_playing = any(playing.path == path for playing in self.playing_on(Bus.MUSIC))
        if path and self.can_stream and not is_playing and (clip := self._audio.stream(path)):
            self.playing.append(Playing(clip.play(0.0), Bus.MUSIC, path, fade=0.0))

    def playing_on(self, *buses: Bus) -> list[Playing]:
        return [playing for playing in self.playing if playing.bus in buses]

    def stop(self, *buses: Bus) -> None:
        for playing in self.playing_on(*buses):
            self._end(playing)

    def update(self, *, other_speech: bool = False) -> None:
        """`other_speech` is a voice that does not go through the mixer."""
        if self._is_music_waiting:
            self.play_music(self.music)
        now = self._clock()
        seconds, self._updated_at = now - self._updated_at, now
        for playing in [playing for playing in self.playing if now > playing.ends_at + END_MARGIN]:
            self._end(playing)
        self._duck(seconds, is_speech=other_speech or bool(self.playing_on(Bus.VOICE)))
        self._crossfade(min(seconds, LONGEST_FADE_STEP))
        for playing in self.playing:
            # On a sine curve, two pieces together are as loud as one.
            level = self._level(playing.bus) * math.sin(playing.fade * math.pi / 2)
            if playing.playback.volume != level:
                playing.playback.volume = level

    def _duck(self, seconds: float, *, is_speech: bool) -> None:
        for bus, recovery in RECOVERY_SECONDS.items():
            step = -seconds / DUCKING_SECONDS if is_speech else seconds / recovery
            self._ducking[bus] = min(max(self._ducking[bus] + step, DUCKED), 1.0)

    def _crossfade(self, seconds: float) -> None:
        step = seconds / CROSSFADE_SECONDS
        for playing in self.playing_on(Bus.MUSIC):
            if playing.path == self.music:
                playing.fade = min(playing.fade + step, 1.0)
            elif playing.fade > 0:
                playing.fade = max(playing.fade - step, 0.0)
            else:
                self._end(playing)

    def _level(self, bus: Bus) -> float:
        return self.volumes[bus] * self._ducking[bus]

    def _end(self, playing: Playing) -> None:
        self.playing.remove(playing)
        playing.playback.stop()
