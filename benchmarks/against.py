"""Times this checkout and another commit in interleaved rounds, and prints the ratios.

Absolute times vary between machines, and from minute to minute on a shared one. Ratios vary less:
if the other commit met a goal, this checkout does too while the ratio is within that goal's margin.
"""

import argparse
import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks.startup import seconds_for
from scripts.environment import ROOT

PACKAGES = ("game", "authoring", "audio_tools", "benchmarks")


@cache
def launcher_of(tree: Path) -> str:
    """Each commit has its own script that starts the game and stops at its first frame."""
    script = "from benchmarks.startup import GAME; print(GAME)"
    return subprocess.check_output([sys.executable, "-c", script], cwd=tree, text=True)


def first_frame(tree: Path) -> float:
    with tempfile.TemporaryDirectory() as saves:
        return seconds_for("-c", launcher_of(tree), "--data-dir", saves, tree=tree)


def quick_validation(tree: Path) -> float:
    return seconds_for("-m", "authoring", "validate", "--quick", tree=tree)


def ten_thousand_turns(tree: Path) -> float:
    output = subprocess.check_output(
        [sys.executable, "-m", "benchmarks.turns"], cwd=tree, text=True
    )
    return 10_000 / int(output.split()[0].replace(",", ""))


def python_in_a_battle_frame(tree: Path) -> float:
    """This checkout's script, on the tree's own game and workload."""
    script = Path(__file__).with_name("battle_frame.py").read_text("utf-8")
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tree, text=True)
    return float(output.split()[-1])


class Measure(NamedTuple):
    title: str
    unit: str
    take: Callable[[Path], float]


MEASURES = {
    "startup": Measure("the first frame", "s", first_frame),
    "validation": Measure("validate --quick", "s", quick_validation),
    "turns": Measure("10,000 turns", "s", ten_thousand_turns),
    "battle": Measure("Python in a battle frame", "ms", python_in_a_battle_frame),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("names", nargs="*", help=f"of {', '.join(MEASURES)}; default: all")
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.names if name not in MEASURES]:
        parser.error(f"there is no measure called {unknown[0]}: choose from {', '.join(MEASURES)}")
    os.environ.setdefault("ALSOFT_DRIVERS", "null")
    with tempfile.TemporaryDirectory() as folder:
        archive, other = Path(folder, "other.zip"), Path(folder, "other")
        if subprocess.call(["git", "archive", "-o", archive, options.commit], cwd=ROOT):
            sys.exit(f"there is no commit called {options.commit}")
        shutil.unpack_archive(archive, other)
        for package in (tree / name for tree in (other, ROOT) for name in PACKAGES):
            compileall.compile_dir(package, quiet=1)
        print(f"{'median':28} {options.commit:>10} {'here':>6}  ratio")
        for name in options.names or MEASURES:
            title, unit, take = MEASURES[name]
            pairs = [(take(other), take(ROOT)) for _ in range(options.rounds)]
            theirs, ours = map(statistics.median, zip(*pairs, strict=True))
            ratio = statistics.median(here / there for there, here in pairs)
            print(f"{f'{title}, {unit}':28} {theirs:10.2f} {ours:6.2f} {ratio:6.2f}", flush=True)


if __name__ == "__main__":
    main()
