"""Audio on pyglet's players."""

import io
import wave
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pyglet import clock
from pyglet.media import Player, Source, StaticSource, get_audio_driver
from pyglet.media.codecs.wave import WaveSource
from pyglet.media.drivers.base import AbstractAudioPlayer

SAMPLE_BYTES = 2
UNREADABLE = (OSError, EOFError, wave.Error, RuntimeError)
"""`wave` raises RuntimeError for a seek past the length that the RIFF header gives."""

# To keep in step with video, pyglet drops or repeats samples when the device's clock drifts from
# the computer's, or after a stall. In music, each correction would be a click.
NEVER = 1e9
AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = NEVER

NO_DEVICE = AttributeError
"""What pyglet's XAudio2 layer raises from when the last device is unplugged until one is back."""
RETRY_SECONDS = 1.0


class PygletPlayback:
    def __init__(self, source: Source, volume: float) -> None:
        self.player = Player()
        self.player.volume = volume
        self.player.queue(source)
        self.player.push_handlers(on_driver_reset=_forget_destroyed_voices)
        self._once_there_is_a_device(0.0, self.player.play)

    @property
    def volume(self) -> float:
        return float(self.player.volume)

    @volume.setter
    def volume(self, volume: float) -> None:
        with suppress(NO_DEVICE):
            self.player.volume = volume

    def stop(self) -> None:
        clock.unschedule(self._once_there_is_a_device)
        self._once_there_is_a_device(0.0, self._free)

    def _once_there_is_a_device(self, _waited: float, action: Callable[[], None]) -> None:
        """The retry also keeps the player alive, which pyglet expects when a device returns."""
        try:
            action()
        except NO_DEVICE:
            clock.schedule_once(self._once_there_is_a_device, RETRY_SECONDS, action)

    def _free(self) -> None:
        # A player that is not deleted keeps its OpenAL source for ever. One that is only deleted
        # keeps the buffers that it has not played: seeking frees them.
        self.player.pause()
        self.player.seek(0)
        self.player.delete()


def _forget_destroyed_voices() -> None:
    """When a device returns, pyglet's XAudio2 layer would still position the old one's voices."""
    engine = get_audio_driver()._xa2_driver
    engine._emitting_voices[:] = [voice for voice in engine._emitting_voices if voice.is_emitter]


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
