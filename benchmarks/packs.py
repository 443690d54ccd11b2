"""Times loading and validating with copies of the example pack, beside how much they add."""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from game.content.folders import PACK_FILE, bundled, files_in

EXAMPLE = Path(__file__).parents[1] / "examples" / "beach"
COUNTS, RUNS = (0, 1, 20), 5

MEASURE = """
import sys, time, tracemalloc
from pathlib import Path
from authoring.validation import validate
from game.content.library import load_content
base, *packs = map(Path, sys.argv[2:])
if sys.argv[1] == "memory":
    tracemalloc.start()
began = time.process_time()
if sys.argv[1] == "validate":
    assert not validate(base, quick=True, packs=packs).diagnostics
else:
    content = load_content(base, packs)
print(tracemalloc.get_traced_memory()[1] / 1e6 or time.process_time() - began)
"""


def copies_of(pack: Path, count: int, scratch: Path) -> list[Path]:
    copies = [shutil.copytree(pack, scratch / f"pack_{number}") for number in range(count)]
    for copy in copies:
        about = json.loads((copy / PACK_FILE).read_bytes()) | {"id": copy.name}
        (copy / PACK_FILE).write_text(json.dumps(about))
    return copies


def files_read(folders: list[Path]) -> int:
    paths = (path for folder in folders for path in files_in(folder, "**/*.json"))
    return sum("generated" not in path.parts for path in paths)


def print_row(name: str, figures: list[float], unit: str) -> None:
    cells = "".join(f"{figure:9.2f}" for figure in figures)
    print(f"{name:17}{cells} {unit:3}{figures[-1] / figures[0]:6.2f} times")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        packs = copies_of(EXAMPLE, max(COUNTS), Path(scratch))
        stacks = [[bundled("content"), *packs[:count]] for count in COUNTS]
        print(f"{'packs':17}" + "".join(f"{count:9}" for count in COUNTS))
        print_row("JSON files", [files_read(stack) for stack in stacks], "")
        for measure, unit, runs in (
            ("load", "s", RUNS),
            ("validate", "s", RUNS),
            ("memory", "MB", 1),
        ):
            commands = [[sys.executable, "-c", MEASURE, measure, *map(str, it)] for it in stacks]
            rounds = [[float(subprocess.check_output(it)) for it in commands] for _ in range(runs)]
            print_row(measure, list(map(statistics.median, zip(*rounds, strict=True))), unit)


if __name__ == "__main__":
    main()
