"""The peak memory of one process that shows every puzzle, and then every scene of `frames`."""

import multiprocessing
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

from authoring.routes import route_of
from benchmarks.window import benchmark_window
from benchmarks.workloads import FRAME, heaviest_puzzle, workloads
from game.app import App
from game.content.folders import default_content
from game.content.library import load_content
from game.saves.folder import FolderStore
from game.saves.save_data import Avatar, SaveData
from game.scenes.flow import ToPlayground

FRAMES_A_PUZZLE, FRAMES_A_SCENE = 12, 100


def peak_megabytes() -> int:
    import resource  # Windows has none.

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak >> (20 if sys.platform == "darwin" else 10)


def main() -> int:
    if os.name != "posix":
        print("Memory is measured only on Linux and macOS.")
        return 0
    window = benchmark_window()
    empty_window = peak_megabytes()

    def report(name: str) -> None:
        peak = peak_megabytes()
        print(f"{name:14} {peak:4} MB  {peak / empty_window:4.2f} times the empty window")

    with (
        tempfile.TemporaryDirectory() as folder,
        closing(FolderStore(Path(folder))) as store,
        # The game never searches for a route, so that memory is kept out of this process.
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as solver,
    ):
        store.save(SaveData().choosing(Avatar.CAT))
        content = load_content(default_content())
        app = App(window, content, store, seed=1)
        for puzzle in content.puzzles:
            app.go(ToPlayground(*app.services.profile.progress.resume(puzzle)))
            for _ in range(FRAMES_A_PUZZLE):
                app.update(FRAME)
                app.draw()
                window.flip()
        report("every puzzle")
        scenes = workloads(
            app, heaviest_puzzle(content), lambda stage: solver.submit(route_of, stage).result()
        )
        for name, _, frame in scenes:
            for number in range(FRAMES_A_SCENE):
                frame(number)
                window.flip()
            report(name)
    return 0


if __name__ == "__main__":
    sys.exit(main())
