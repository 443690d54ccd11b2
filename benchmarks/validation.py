"""Times validation: against check-jsonschema, on ten times the content, and in watch mode."""

import json
import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from benchmarks.tenfold import TIMES, multiply
from game.content.folders import bundled

RUNS = 3
VALIDATE = ("-m", "authoring", "validate")
CHECK = ("-m", "check_jsonschema", "--quiet", "--schemafile")
NOT_READ_WHEN_QUICK = ("adopted", "assets", "manifest", "profile")

WITHOUT_ROUTES = """
import sys, time, tracemalloc
from pathlib import Path
import authoring.checks.assets, authoring.checks.findability, authoring.checks.stages
from authoring.focus import Focus
from authoring.validation import inspect
if sys.argv[2] == "memory":
    tracemalloc.start()
began = time.process_time()
report = inspect(Focus.on(Path(sys.argv[1])), quick=False, release=False).report
assert not report.errors, report.errors[0]
print(tracemalloc.get_traced_memory()[1] / 1e6 or time.process_time() - began)
"""

CommandLine = Sequence[str | Path]


def seconds_for(commands: Sequence[CommandLine]) -> float:
    began = time.perf_counter()
    for command in commands:
        subprocess.run([sys.executable, *command], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def compare_with_check_jsonschema(content: Path, scratch: Path) -> None:
    """check-jsonschema takes one schema a run, so its best case is all files joined into one."""
    files: dict[Path, list[Path]] = defaultdict(list)
    for path in sorted(content.rglob("*.json")):
        schema = bundled("schemas") / Path(json.loads(path.read_bytes())["$schema"]).name
        if schema.name.partition(".")[0] not in NOT_READ_WHEN_QUICK:
            files[schema].append(path)
    joined = {each.name: [json.loads(path.read_bytes()) for path in files[each]] for each in files}
    # By reference, which spares it checking the schemas themselves: that is most of its time.
    lists = {each.name: {"items": {"$ref": each.as_uri()}} for each in files}
    (scratch / "all.json").write_text(json.dumps(joined))
    (scratch / "schema.json").write_text(json.dumps({"properties": lists}))
    validators: dict[str, list[CommandLine]] = {
        "validate --quick": [(*VALIDATE, content, "--quick")],
        "check-jsonschema, one run": [(*CHECK, scratch / "schema.json", scratch / "all.json")],
        f"check-jsonschema, {len(files)} runs": [(*CHECK, each, *files[each]) for each in files],
        "voice validate": [("-m", "authoring", "voice", "validate", "--content", content)],
    }
    rounds = [list(map(seconds_for, validators.values())) for _ in range(RUNS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    print(f"{sum(map(len, files.values()))} files; the median of {RUNS} runs, interleaved")
    for name, median in zip(validators, medians, strict=True):
        ratio = f"; --quick takes {medians[0] / median:.2f} times that" * name.startswith("check")
        print(f"  {name:28} {median:5.2f} s{ratio}")


def measure_scaling(small: Path, large: Path) -> None:
    """Start-up is left out, as it would shrink the ratio. Routes cost one search a stage."""
    print(f"{TIMES} times the content; every check but the routes")
    for measure, unit, runs in (("time", "s", 3), ("memory", "MB", 1)):
        commands = [
            [sys.executable, "-c", WITHOUT_ROUTES, str(at), measure] for at in (small, large)
        ]
        rounds = [[float(subprocess.check_output(each)) for each in commands] for _ in range(runs)]
        before, after = map(statistics.median, zip(*rounds, strict=True))
        print(f"  {measure:7}{before:6.2f} to {after:6.2f} {unit:3}{after / before:5.1f} times")


def measure_watch_latency(content: Path) -> None:
    """A stage is saved each time too, so that a route is always being searched."""
    puzzle, stage = content / "stages/puzzle/13.json", content / "stages/expedition/05.json"
    command = [sys.executable, *VALIDATE, str(content), "--watch", "--format", "json"]
    waits = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as watcher:
        assert watcher.stdout
        watcher.stdout.readline()
        for edit in range(3 * RUNS):
            time.sleep(0.5)
            began, name = time.perf_counter(), f"edit_{edit}"
            _set(stage, "id", name)
            _set(puzzle, "theme", name)
            next(answer for answer in watcher.stdout if name.encode() in answer)
            waits.append(time.perf_counter() - began)
        watcher.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
    median, worst = statistics.median(waits), max(waits)
    print(f"from a save to the answer of --watch: {median:.2f} s, and at worst {worst:.2f} s")


def _set(path: Path, key: str, value: str) -> None:
    path.write_text(json.dumps({**json.loads(path.read_bytes()), key: value}))


def main() -> None:
    as_installed = shutil.ignore_patterns("generated")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        compare_with_check_jsonschema(bundled("content"), scratch)
        small = shutil.copytree(bundled("content"), scratch / "small", ignore=as_installed)
        measure_scaling(small, multiply(shutil.copytree(small, scratch / "large")))
        measure_watch_latency(shutil.copytree(bundled("content"), scratch / "watched"))


if __name__ == "__main__":
    main()
