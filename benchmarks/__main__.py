"""Runs the benchmarks behind docs/figures.md, each in a process of its own."""

import argparse
import subprocess
import sys

from scripts.test import on_a_display

QUICK = {
    "frames": ("benchmarks.frames",),
    "startup": ("benchmarks.startup",),
    "memory": ("benchmarks.memory",),
    "validation": ("benchmarks.validation",),
    "packs": ("benchmarks.packs",),
    "reload": ("benchmarks.reload",),
    "turns": ("benchmarks.turns",),
    "routes": ("benchmarks.routes",),
    "saves": ("benchmarks.saves",),
}
LONG = {
    "curve": ("authoring", "simulate", "--runs", "100", "--seed", "5000"),
    "parties": (
        *("authoring", "simulate", "--runs", "100", "--seed", "5000", "--party", "all"),
        *("--policy", "sensible", "--traits", "all"),
        *("--drafting", "none", "--drafting", "random", "--drafting", "plan"),
    ),
    "moons": ("benchmarks.moons",),
    "campaign": ("authoring", "campaign", "--runs", "36"),
    "rescues": ("benchmarks.rescues",),
    "children": ("benchmarks.children",),
    "soak": ("benchmarks.soak",),
    "web": ("benchmarks.web",),
}


def main() -> int:
    known = QUICK | LONG
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(known)}; default: the first nine")
    parser.add_argument("--all", action="store_true", help="the long ones too: hours")
    parser.add_argument("--against", metavar="COMMIT", help="compare timings with another commit")
    options = parser.parse_args()
    if options.against:
        against = [sys.executable, "-m", "benchmarks.against", options.against, *options.names]
        return subprocess.call(on_a_display(against))
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"there is no benchmark called {unknown[0]}")
    failed = []
    for name in options.names or (known if options.all else QUICK):
        print(f"\n== {name}", flush=True)
        if subprocess.call(on_a_display([sys.executable, "-m", *known[name]])):
            failed.append(name)
    if failed:
        print("Failed:", ", ".join(failed))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
