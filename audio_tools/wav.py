"""Reads a WAV file's format and length without an audio library, so that checks start fast."""

import math
import struct
from array import array
from dataclasses import dataclass
from typing import Any, Self

from audio_tools.hashes import hash_of_bytes

PCM_16 = "16-bit PCM"
FLOAT_32 = "32-bit float"
DELIVERY_RATE = 44_100
VOICE_RATES = (16_000, 22_050, 24_000, DELIVERY_RATE)
"""A voice clip keeps any of these rates, which are those of MBROLA, Piper and Qwen, and a CD's."""

_ENCODINGS = {1: "PCM", 3: "float", 0xFFFE: "with an extensible header"}
_CHUNK_HEADER = struct.Struct("<4sI")
_FORMAT = struct.Struct("<HHIIHH")


class BadWavError(Exception):
    """Its message finishes the sentence "the file ..."."""


@dataclass(frozen=True)
class WavInfo:
    sha256: str
    encoding: str
    rate: int
    channels: int
    samples: int

    @classmethod
    def of(cls, raw: bytes) -> Self:
        chunks = _chunks(raw)
        if len(chunks.get(b"fmt ", b"")) < _FORMAT.size or b"data" not in chunks:
            raise BadWavError("has no sound in it")
        tag, channels, rate, _, frame_bytes, bits = _FORMAT.unpack_from(chunks[b"fmt "])
        if not (channels and rate and frame_bytes):
            raise BadWavError("has a damaged header")
        encoding, data = f"{bits}-bit {_ENCODINGS.get(tag, 'compressed')}", chunks[b"data"]
        if len(data) < frame_bytes:
            raise BadWavError("has no sound in it")
        # Any NaN or infinity makes the sum non-finite; finite samples cannot overflow a double.
        if encoding == FLOAT_32 and not math.isfinite(sum(array("f", data[: len(data) // 4 * 4]))):
            raise BadWavError("has samples that are NaN or infinite")
        return cls(hash_of_bytes(raw), encoding, rate, channels, len(data) // frame_bytes)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(
            data["sha256"], data["encoding"], data["sampleRate"], data["channels"], data["samples"]
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "sha256": self.sha256,
            "encoding": self.encoding,
            "sampleRate": self.rate,
            "channels": self.channels,
            "samples": self.samples,
            "seconds": round(self.seconds, 3),
        }

    @property
    def seconds(self) -> float:
        return self.samples / self.rate

    @property
    def format(self) -> str:
        return describe_format(self.channels, self.encoding, self.rate)

    @property
    def voice_format(self) -> str:
        """The format that this sound must have to be a voice clip."""
        return describe_format(1, PCM_16, voice_rate(self.rate))


def voice_rate(original_rate: int) -> int:
    """Raising an engine's rate would add size and nothing to hear."""
    return original_rate if original_rate in VOICE_RATES else DELIVERY_RATE


def describe_format(channels: int, encoding: str, rate: int) -> str:
    layout = {1: "mono", 2: "stereo"}.get(channels, f"{channels} channels")
    return f"{layout}, {encoding}, {rate} Hz"


def _chunks(raw: bytes) -> dict[bytes, bytes]:
    """The RIFF chunks up to and including `data`. Anything after it is ignored."""
    if not raw:
        raise BadWavError("is empty")
    if raw[:4] != b"RIFF" or raw[8:12] != b"WAVE":
        raise BadWavError("is not a WAV file")
    chunks: dict[bytes, bytes] = {}
    offset = 12
    while b"data" not in chunks and offset + _CHUNK_HEADER.size <= len(raw):
        name, size = _CHUNK_HEADER.unpack_from(raw, offset)
        offset += _CHUNK_HEADER.size
        if offset + size > len(raw):
            raise BadWavError(f"is cut short: {offset + size - len(raw):,} bytes are missing")
        chunks[name] = raw[offset : offset + size]
        offset += size + size % 2
    return chunks
