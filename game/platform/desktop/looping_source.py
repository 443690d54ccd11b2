"""Music for pyglet's player: decoded as it plays, and looped with no gap."""

import io
from pathlib import Path
from typing import Any, Self

import soundfile
from pyglet.media import StreamingSource
from pyglet.media.codecs import AudioData, AudioFormat

FULL_SCALE = 2**15


class LoopingSource(StreamingSource):
    """It never ends. pyglet's own looping waits for the device to run dry, which leaves a gap."""

    # pyglet declares both of these as None.
    _duration: Any
    audio_format: Any

    def __init__(self, sound: soundfile.SoundFile) -> None:
        self._sound = sound
        self._duration = sound.frames / sound.samplerate
        self.audio_format = AudioFormat(sound.channels, 16, sound.samplerate)

    @classmethod
    def of(cls, path: Path) -> Self | None:
        try:
            sound = soundfile.SoundFile(UnlockedFile(path))
        except (OSError, soundfile.SoundFileError):
            return None
        return cls(sound) if sound.channels <= 2 and sound.frames else None

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """A player seeks only as it stops."""

    def get_audio_data(self, num_bytes: float, compensation_time: float = 0.0) -> AudioData:
        frame_bytes = self.audio_format.bytes_per_frame
        length = int(num_bytes) // frame_bytes * frame_bytes
        samples = self._read(length // frame_bytes)
        while len(samples) < length:
            more = self._read((length - len(samples)) // frame_bytes, from_start=True)
            samples += more or bytes(length - len(samples))
        return AudioData(samples, length)

    def _read(self, frames: int, *, from_start: bool = False) -> bytes:
        try:
            if from_start:
                self._sound.seek(0)
            decoded = self._sound.read(frames, "float32")
        except soundfile.SoundFileError:
            return b""
        # Loud Vorbis overshoots full scale, which libsndfile's own conversion turns into clicks.
        return bytes((decoded * FULL_SCALE).clip(-FULL_SCALE, FULL_SCALE - 1).astype("int16"))


class UnlockedFile(io.RawIOBase):
    """Opens the file for each read, so that a designer can replace it, on Windows too.

    Once the file has gone or changed, it reads as empty.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._position = path, 0
        self._opened_as = self._size_and_time()

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        size, _ = self._opened_as
        origins = {io.SEEK_SET: 0, io.SEEK_CUR: self._position, io.SEEK_END: size}
        self._position = origins[whence] + offset
        return self._position

    def readinto(self, buffer: Any) -> int:
        try:
            with self._path.open("rb") as file:
                file.seek(self._position)
                count = file.readinto(buffer) if self._size_and_time() == self._opened_as else 0
        except OSError:
            return 0
        self._position += count
        return count

    def _size_and_time(self) -> tuple[int, int]:
        status = self._path.stat()
        return status.st_size, status.st_mtime_ns
