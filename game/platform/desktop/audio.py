"""Audio on pyglet's players."""

import io
import wave
from dataclasses import dataclass
from pathlib import Path

from pyglet.media import Player, Source, StaticSource
from pyglet.media.codecs.wave import WaveSource
from pyglet.media.drivers.base import AbstractAudioPlayer

SAMPLE_BYTES = 2
UNREADABLE = (OSError, EOFError, wave.Error, RuntimeError)
"""`wave` raises RuntimeError for a seek past the length that the RIFF header gives."""

# To keep in step with video, pyglet drops or repeats samples when the device's clock drifts from
# the computer's, or after a stall. In music, each correction would be a click.
NEVER = 1e9
AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = NEVER


class PygletPlayback:
    def __init__(self, source: Source, volume: float) -> None:
        self.player = Player()
        self.player.volume = volume
        self.player.queue(source)
        self.player.play()

    @property
    def volume(self) -> float:
        return float(self.player.volume)

    @volume.setter
    def volume(self, volume: float) -> None:
        self.player.volume = volume

    def stop(self) -> None:
        # A player that is not deleted keeps its OpenAL source for ever. One that is only deleted
        # keeps the buffers that it has not played: seeking frees them.
        self.player.pause()
        self.player.seek(0)
        self.player.delete()


@dataclass(frozen=True)
class PygletClip:
    seconds: float
    source: Source

    def play(self, volume: float) -> PygletPlayback:
        return PygletPlayback(self.source, volume)


class PygletAudio:
    def load(self, path: Path) -> PygletClip | None:
        """Only complete 16-bit PCM: other samples would be loud noise, or upset the driver."""
        try:
            raw = path.read_bytes()
            with wave.open(io.BytesIO(raw)) as file:
                channels, sample_bytes, rate, frames = file.getparams()[:4]
                if not (sample_bytes == SAMPLE_BYTES and channels <= 2 and rate and frames):
                    return None
                file.setpos(frames - 1)
                if len(file.readframes(1)) < channels * SAMPLE_BYTES:
                    return None
            source = StaticSource(WaveSource(path.name, io.BytesIO(raw)))
        except UNREADABLE:
            return None
        return PygletClip(frames / rate, source)

    def stream(self, path: Path) -> PygletClip | None:
        from game.platform.desktop.looping_source import LoopingSource

        source = LoopingSource.of(path)
        return PygletClip(source.duration, source) if source else None
