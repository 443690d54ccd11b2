"""Audio on pyglet's players."""

import wave
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pyglet.media import Player, Source, StaticSource, StreamingSource
from pyglet.media.codecs import AudioData, AudioFormat

SAMPLE_BYTES = 2
UNREADABLE = (OSError, EOFError, wave.Error, RuntimeError)
"""`wave` raises RuntimeError for a seek past the length that the RIFF header gives."""


class WaveHeader(NamedTuple):
    channels: int
    sample_bytes: int
    rate: int
    frames: int


class PygletPlayback:
    def __init__(self, source: Source, volume: float, *, loop: bool) -> None:
        self.player = Player()
        self.player.loop, self.player.volume = loop, volume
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
    source: Callable[[], Source]

    def play(self, volume: float, *, loop: bool) -> PygletPlayback:
        return PygletPlayback(self.source(), volume, loop=loop)


class PygletAudio:
    def load(self, path: Path) -> PygletClip | None:
        if streamed := self.stream(path):
            in_memory = StaticSource(streamed.source())
            return PygletClip(streamed.seconds, lambda: in_memory)
        return None

    def stream(self, path: Path) -> PygletClip | None:
        if header := _playable_header(path):
            return PygletClip(header.frames / header.rate, partial(WaveStream, path, header))
        return None


class WaveStream(StreamingSource):
    """Opens the file for each read, so that a designer can replace it, on Windows too.

    If the file has gone or its header has changed, the rest of the sound is silence.
    """

    # pyglet declares both of these as None.
    _duration: Any
    audio_format: Any

    def __init__(self, path: Path, header: WaveHeader) -> None:
        self._path, self._header, self._position = path, header, 0
        self._duration = header.frames / header.rate
        self.audio_format = AudioFormat(header.channels, 8 * SAMPLE_BYTES, header.rate)

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        self._position = min(int(timestamp * self._header.rate), self._header.frames)

    def get_audio_data(self, num_bytes: float, compensation_time: float = 0.0) -> AudioData | None:
        frame_bytes, rate = self._header.channels * SAMPLE_BYTES, self._header.rate
        start = self._position
        frames = min(int(num_bytes) // frame_bytes, self._header.frames - start)
        if frames <= 0:
            return None
        self._position += frames
        samples = self._read(start, frames).ljust(frames * frame_bytes, b"\0")
        return AudioData(samples, len(samples), start / rate, frames / rate, [])

    def _read(self, start: int, frames: int) -> bytes:
        try:
            with wave.open(str(self._path)) as file:
                if file.getparams()[:4] != self._header:
                    return b""
                file.setpos(start)
                return bytes(file.readframes(frames))
        except UNREADABLE:
            return b""


def _playable_header(path: Path) -> WaveHeader | None:
    """Only complete 16-bit PCM: other samples would come out as loud noise, or upset the driver."""
    try:
        with wave.open(str(path)) as file:
            header = WaveHeader(*file.getparams()[:4])
            channels, sample_bytes, rate, frames = header
            if not (sample_bytes == SAMPLE_BYTES and channels <= 2 and rate and frames):
                return None
            file.setpos(frames - 1)
            is_complete = len(file.readframes(1)) == channels * SAMPLE_BYTES
    except UNREADABLE:
        return None
    return header if is_complete else None
