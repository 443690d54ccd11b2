"""Three buses over pyglet's players. Effects and music are lowered while a voice speaks."""

import wave
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path

from pyglet.media import Player, StaticSource, load
from pyglet.media.codecs.wave import WaveDecoder

DUCKED = 0.35
DUCKING_SECONDS = 0.2
TAIL = 0.5
"""Seconds that a player is kept after its sound should have ended, for a slow device."""

MOST_EFFECTS = 12
"""At once. OpenAL runs out of sources, and nobody could hear more."""

SOURCES_KEPT = 48


class Bus(Enum):
    VOICE = auto()
    EFFECTS = auto()
    MUSIC = auto()


@dataclass(frozen=True)
class Playing:
    player: Player
    bus: Bus
    ends_at: float


class Mixer:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.volumes = dict.fromkeys(Bus, 1.0)
        self.playing: list[Playing] = []
        self._clock = clock
        self._updated_at = clock()
        self._under_speech = 1.0
        self._source = lru_cache(SOURCES_KEPT)(_source)

    def play(self, path: Path, bus: Bus) -> float | None:
        """How many seconds the sound lasts, or None if it cannot be played. Music loops."""
        source = self._source(path)
        if source is None:
            return None
        on_bus = [playing for playing in self.playing if playing.bus is bus]
        if len(on_bus) >= MOST_EFFECTS:
            self._end(on_bus[0])
        player = Player()
        player.loop = bus is Bus.MUSIC
        player.volume = self._level(bus)
        player.queue(source)
        player.play()
        seconds = float(source.duration)
        ends_at = float("inf") if player.loop else self._clock() + seconds
        self.playing.append(Playing(player, bus, ends_at))
        return seconds

    def stop(self, *buses: Bus) -> None:
        for playing in [playing for playing in self.playing if playing.bus in buses]:
            self._end(playing)

    def update(self) -> None:
        now = self._clock()
        for playing in [playing for playing in self.playing if now > playing.ends_at + TAIL]:
            self._end(playing)
        speech = any(playing.bus is Bus.VOICE for playing in self.playing)
        step = (now - self._updated_at) / DUCKING_SECONDS * (-1 if speech else 1)
        self._under_speech = min(max(self._under_speech + step, DUCKED), 1.0)
        self._updated_at = now
        for playing in self.playing:
            if playing.player.volume != (level := self._level(playing.bus)):
                playing.player.volume = level

    def _level(self, bus: Bus) -> float:
        return self.volumes[bus] * (1.0 if bus is Bus.VOICE else self._under_speech)

    def _end(self, playing: Playing) -> None:
        """A player that is merely forgotten keeps its OpenAL source for ever.

        One that is merely deleted keeps the buffers that it has not played. Seeking returns them.
        """
        self.playing.remove(playing)
        playing.player.pause()
        playing.player.seek(0)
        playing.player.delete()


def _source(path: Path) -> StaticSource | None:
    """Only whole 16-bit PCM: other samples would come out as loud noise, or upset the driver."""
    try:
        with wave.open(str(path)) as file:
            channels, width, rate, frames, *_ = file.getparams()
            length = len(file.readframes(frames))
    except (OSError, EOFError, wave.Error):
        return None
    if not (width == 2 and channels <= 2 and rate and 0 < length == frames * channels * width):
        return None
    return StaticSource(load(str(path), decoder=WaveDecoder()))
