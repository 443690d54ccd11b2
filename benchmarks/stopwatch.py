"""Times frames and the reference layer alternately, so that a busy machine slows both."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import arcade
from PIL import Image
from pyglet import gl

DRIVER_CALLS = ("glDraw", "glBlit", "glClear", "glBuffer", "glTexSub", "glBindFramebuffer")
"""A software driver does its drawing inside these calls."""

WARM_UP = 20


@dataclass(frozen=True)
class FrameTimes:
    """In milliseconds."""

    reference: float
    median: float
    p95: float
    python_median: float
    python_p95: float


class Stopwatch:
    def __init__(self, window: arcade.Window) -> None:
        self.frames = 0
        """How many have been timed."""
        self._window = window
        self._in_driver = 0.0
        picture = arcade.Texture(Image.new("RGBA", window.size, (90, 140, 220, 200)))
        self._layer: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._layer.append(arcade.Sprite(picture, 1, window.width / 2, window.height / 2))
        for name in dir(gl):
            if name.startswith(DRIVER_CALLS):
                setattr(gl, name, self._timed(getattr(gl, name)))

    def measure(self, frame: Callable[[int], None], frames: int) -> FrameTimes:
        """`frame` is given its number, and does a whole frame: input, update and drawing."""
        references, totals, pythons = [], [], []
        for number in range(WARM_UP + frames):
            reference, _ = self._time(self._layer.draw)
            total, python = self._time(lambda: frame(number))  # noqa: B023
            self._window.flip()
            self.frames += 1
            if number >= WARM_UP:
                references.append(reference)
                totals.append(total)
                pythons.append(python)
        median = statistics.median
        return FrameTimes(
            median(references), median(totals), _p95(totals), median(pythons), _p95(pythons)
        )

    def _time(self, work: Callable[[], None]) -> tuple[float, float]:
        self._window.ctx.finish()
        self._in_driver, began = 0.0, time.perf_counter()
        work()
        python = time.perf_counter() - began - self._in_driver
        self._window.ctx.finish()
        return (time.perf_counter() - began) * 1000, python * 1000

    def _timed(self, call: Callable[..., Any]) -> Callable[..., Any]:
        def timed(*arguments: Any) -> Any:
            began = time.perf_counter()
            result = call(*arguments)
            self._in_driver += time.perf_counter() - began
            return result

        return timed


def _p95(samples: list[float]) -> float:
    return statistics.quantiles(samples, n=20)[-1]
