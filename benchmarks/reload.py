"""Seconds from saving a file until `authoring play` has reloaded it, in a real window.

The command prints its result only after it has drawn the frame that shows it.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from game.content.folders import bundled

ROUNDS = 4
BETWEEN_SAVES = 1.0


@dataclass(frozen=True)
class TimedEdit:
    """An edit that the benchmark alternately applies and reverts."""

    description: str
    subject: str
    file: str
    old: bytes
    new: bytes


EDITS = (
    TimedEdit("a puzzle's goal", "13", "stages/puzzle/13.json", b"[2, 3]", b"[1, 4]"),
    TimedEdit("a syntax error, fixed", "13", "stages/puzzle/13.json", b"[2, 3]", b"[2, 3,]"),
    TimedEdit("a puzzle's prop", "13", "stages/puzzle/13.json", b'"scale": 1.05', b'"scale": 1.1'),
    TimedEdit(
        "a stage's terrain", "outskirts", "stages/expedition/01.json", b"..@...*", b"..@..*."
    ),
    TimedEdit(
        "an encounter's ward", "fox_riddle", "encounters/fox_riddle.json", b'd": 3', b'd": 2'
    ),
    TimedEdit("a foe's picture", "fox_riddle", "art/foes/wisp.png", b"", b""),
)


def reload_times(edit: TimedEdit, content: Path) -> Iterator[float]:
    file = content / edit.file
    before = file.read_bytes()
    assert edit.old in before
    versions = before.replace(edit.old, edit.new), before
    command = [sys.executable, "-m", "authoring", "play", edit.subject, "--content", str(content)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout
        try:
            _read_until(game.stdout, "playing")
            for turn in range(2 * ROUNDS):
                time.sleep(BETWEEN_SAVES)
                began = time.perf_counter()
                file.write_bytes(versions[turn % 2])
                _read_until(game.stdout, "reloaded", "not reloaded")
                yield time.perf_counter() - began
        finally:
            game.terminate()


def _read_until(lines: Iterable[str], *prefixes: str) -> None:
    if not any(line.startswith(prefixes) for line in lines):
        sys.exit("the game stopped")


def main() -> None:
    os.environ.setdefault("ALSOFT_DRIVERS", "null")
    with tempfile.TemporaryDirectory() as scratch:
        content = Path(scratch, "content")
        shutil.copytree(bundled("content"), content, ignore=shutil.ignore_patterns("generated"))
        for edit in EDITS:
            seconds = list(reload_times(edit, content))
            median, worst = statistics.median(seconds), max(seconds)
            print(f"{edit.description:24} {median:5.2f} s at the median, {worst:5.2f} s at worst")


if __name__ == "__main__":
    main()
