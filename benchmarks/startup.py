"""Times the first frame and a quick validation against an empty window."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.platform.desktop.cache_folder import FOLDER_VARIABLE
from scripts.environment import ROOT

RUNS = 7

STOP_AT_FIRST_FRAME = """
import os, sys
from game.platform.desktop import opening
def open_for_one_frame(*arguments, open_window=opening.open_window):
    window = open_window(*arguments)
    def flip(show=window.flip):
        show()
        if window.listener:
            window.ctx.finish()
            os._exit(0)
    window.flip = flip
    return window
opening.open_window = open_for_one_frame
"""
BARE_ARCADE = (
    STOP_AT_FIRST_FRAME
    + """
class Blank:
    update = draw = on_event = lambda *_: None
window = open_for_one_frame("")
window.listener = Blank()
window.run_frames()
"""
)
GAME = STOP_AT_FIRST_FRAME + "import game.launch; sys.exit(game.launch.main() or 1)"

WITH_AN_EMPTY_CACHE = f"""
import os, sys, tempfile
os.environ["{FOLDER_VARIABLE}"] = tempfile.mkdtemp(dir=sys.argv[-1])
"""


def seconds_for(*arguments: str, tree: Path = ROOT) -> float:
    """Times a Python command. Run in `tree`, it imports that tree and not the installed game."""
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL, cwd=tree)
    return time.perf_counter() - began


def main() -> None:
    os.environ.setdefault("ALSOFT_DRIVERS", "null")
    with tempfile.TemporaryDirectory() as saves:
        os.environ[FOLDER_VARIABLE] = saves
        commands = {
            "an empty Arcade window": ("-c", BARE_ARCADE),
            "the game's first frame": ("-c", GAME, "--data-dir", saves),
            "the same, cache empty": ("-c", WITH_AN_EMPTY_CACHE + GAME, "--data-dir", saves),
            "validate --quick": ("-m", "authoring", "validate", "--quick"),
            "voice validate": ("-m", "authoring", "voice", "validate"),
        }
        rounds = [[seconds_for(*command) for command in commands.values()] for _ in range(RUNS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for name, median in zip(commands, medians, strict=True):
        print(f"{name:24} {median:5.2f} s  {median / medians[0]:4.2f} times the empty window")


if __name__ == "__main__":
    main()
