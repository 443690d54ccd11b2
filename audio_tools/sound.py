"""Mono samples in memory."""

import io
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import soundfile
from numpy.typing import NDArray

Samples = NDArray[np.float32]

FRAME_SECONDS = 0.01
_MIN_AMPLITUDE = 1e-10


@dataclass(frozen=True)
class Sound:
    samples: Samples
    rate: int

    @classmethod
    def read(cls, file: Path | io.BytesIO) -> Self:
        return cls.of_loudest_channel(*soundfile.read(file, dtype="float32", always_2d=True))

    @classmethod
    def of_loudest_channel(cls, channels: Samples, rate: int) -> Self:
        """A downmix could halve a voice or cancel it."""
        strongest = np.argmax(np.abs(channels).sum(axis=0))
        return cls(np.ascontiguousarray(channels[:, strongest]), rate)

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    @property
    def peak_db(self) -> float:
        return float(decibels(np.abs(self.samples).max(initial=0)))

    @property
    def frame_size(self) -> int:
        """The number of samples in each frame of `levels_db`."""
        return max(round(self.rate * FRAME_SECONDS), 1)

    @cached_property
    def levels_db(self) -> NDArray[np.float64]:
        """The RMS level of each 10 ms frame, ignoring any DC offset."""
        starts = range(self.frame_size, len(self.samples) - self.frame_size + 1, self.frame_size)
        return decibels(np.array([frame.std() for frame in np.split(self.samples, starts)]))

    def as_wav(self, subtype: str) -> bytes:
        file = io.BytesIO()
        soundfile.write(file, self.samples, self.rate, subtype, format="WAV")
        return file.getvalue()


def decibels(amplitude: NDArray[np.floating]) -> NDArray[np.float64]:
    return np.asarray(20 * np.log10(np.maximum(amplitude, _MIN_AMPLITUDE)), dtype=np.float64)
