"""Audio on Web Audio. A sound is silent until the first touch, and until it is downloaded."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game.platform.web.bridge import Js, asset_name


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

    def play(self, volume: float, *, loop: bool) -> WebPlayback:
        return WebPlayback(self.js.play(volume, loop), volume)


class WebAudio:
    def __init__(self, js: Js, lengths: Mapping[str, float]) -> None:
        """`lengths` are the seconds of each sound in the build, since decoding is not immediate."""
        self._js, self._lengths = js, lengths

    def load(self, path: Path) -> WebClip | None:
        return self._clip(path, self._js.clip)

    def stream(self, path: Path) -> WebClip | None:
        return self._clip(path, self._js.stream)

    def _clip(self, path: Path, open_sound: Js) -> WebClip | None:
        name = asset_name(path)
        return WebClip(open_sound(name), self._lengths[name]) if name in self._lengths else None
