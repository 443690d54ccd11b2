"""Audio on Web Audio. A sound is silent until the first touch, and until it is downloaded."""

import itertools
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePath

from game.platform.web.bridge import Js, asset_name

SEGMENT_MARGIN = 0.15
"""Seconds of its neighbours at each end of a segment of music. They hide MP3's ragged ends."""


def segment_name(path: PurePath, index: int) -> str:
    """The build cuts music into segments, which the browser decodes one at a time."""
    return unicodedata.normalize("NFC", f"{path.as_posix()}/{index}")


class WebPlayback:
    def __init__(self, js: Js, volume: float) -> None:
        self._js, self._volume = js, volume

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = volume
        self._js.setVolume(volume)

    def stop(self) -> None:
        self._js.stop()


@dataclass(frozen=True)
class WebClip:
    js: Js
    seconds: float

    def play(self, volume: float) -> WebPlayback:
        return WebPlayback(self.js.play(volume), volume)


class WebAudio:
    def __init__(self, js: Js, lengths: Mapping[str, float]) -> None:
        """`lengths` are the seconds of each sound and segment, since decoding is not immediate."""
        self._js, self._lengths = js, lengths

    def load(self, path: Path) -> WebClip | None:
        name = asset_name(path)
        return WebClip(self._js.clip(name), self._lengths[name]) if name in self._lengths else None

    def stream(self, path: Path) -> WebClip | None:
        names = (segment_name(path, index) for index in itertools.count())
        segments = [
            (name, self._lengths[name])
            for name in itertools.takewhile(self._lengths.__contains__, names)
        ]
        seconds = sum(length for _, length in segments)
        return WebClip(self._js.stream(segments, SEGMENT_MARGIN), seconds) if segments else None
