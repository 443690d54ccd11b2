"""What a frame costs at 1280×720, in reference layers: one full-screen SpriteList."""

import argparse
import cProfile
import os
import pstats
import sys
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path
from statistics import median

from benchmarks.window import benchmark_window
from benchmarks.workloads import FRAME, Frame, heaviest_puzzle, rescue_switch_times, workloads
from game.app import App
from game.content.folders import default_content
from game.content.library import load_content
from game.saves.folder import FolderStore
from game.saves.save_data import Avatar, SaveData

DAY = date(2027, 1, 1).toordinal()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=400)
    parser.add_argument("--profile", action="store_true", help="show where the Python time goes")
    options = parser.parse_args()
    window = benchmark_window()
    # It imports Arcade, which must not come before the window is opened.
    from benchmarks.stopwatch import Stopwatch

    with tempfile.TemporaryDirectory() as folder, closing(FolderStore(Path(folder))) as store:
        store.save(SaveData().choosing(Avatar.CAT))
        content, stopwatch = load_content(default_content()), Stopwatch(window)
        # With a seed, a date and a clock that counts frames, every run draws the same frames.
        app = App(
            window,
            content,
            store,
            clock=lambda: stopwatch.frames * FRAME,
            seed=1,
            today=lambda: DAY,
        )
        print(f"{window.ctx.info.RENDERER}, {os.cpu_count()} cores")
        print(f"{'':11} layer ms  median ms  p95 ms  p95 layers  budget  Python ms (median, p95)")
        for name, budget, frame in workloads(app, heaviest_puzzle(content)):
            took = stopwatch.measure(frame, max(options.frames, 20))
            print(
                f"{name:11} {took.reference:8.1f} {took.median:10.1f} {took.p95:7.1f}"
                f" {took.p95 / took.reference:11.2f} {budget or '':>7}"
                f"  {took.python_median:.1f}, {took.python_p95:.1f}"
            )
            if options.profile:
                _profile(frame)
        times = [seconds * 1000 for seconds in rescue_switch_times(app, window.ctx.finish)]
        print(f"next rescue: median {median(times):.0f} ms, slowest {max(times):.0f}, budget 500")
    return 0


def _profile(frame: Frame) -> None:
    with cProfile.Profile() as profile:
        for number in range(200):
            frame(number)
    pstats.Stats(profile).strip_dirs().sort_stats("cumulative").print_stats(30)


if __name__ == "__main__":
    sys.exit(main())
