"""Prints the median milliseconds of Python in a battle frame, for the tree that it is run in.

`against` runs this file in other commits too, so it uses only names that every release has. It lets
that tree's `benchmarks.frames` start the game, and cuts it down to the one workload.
"""

import sys
import time
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from benchmarks import frames, workloads
from game.scenes.flow import ToTitle

FRAMES = 400

CLOCK = time.perf_counter if sys.platform == "win32" else time.thread_time
"""The thread's own time leaves out other programs. Windows counts it in steps of 16 ms."""


def main() -> None:
    def battle_only(app: Any, *_: object) -> Iterator[tuple[str, None, workloads.Frame]]:
        # It imports Arcade, so it must wait until the window is open.
        from benchmarks.stopwatch import Stopwatch

        app.go(ToTitle())  # The workload expects to find some scene.
        measure = Stopwatch.measure

        def measure_once(stopwatch: Stopwatch, frame: workloads.Frame, _: int) -> None:
            with patch("benchmarks.stopwatch.time", SimpleNamespace(perf_counter=CLOCK)):
                print(measure(stopwatch, frame, FRAMES).python_median)
            sys.exit()

        with patch.object(Stopwatch, "measure", measure_once):
            yield "battle", None, workloads.battle_frame(app)

    any_puzzle = SimpleNamespace(id="not sought")
    with patch.multiple(frames, workloads=battle_only, heaviest_puzzle=lambda *_: any_puzzle):
        frames.main()


if __name__ == "__main__":
    main()
