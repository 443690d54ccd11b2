"""Runs the checks and tests, including the stand-alone build's. Results go in artifacts/."""

import argparse
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from scripts.environment import ROOT, install_system_packages, pins, prepare
from scripts.test import SYSTEM_PACKAGES
from scripts.verification.phases import DEFAULT_PHASES, PHASES, run_phase


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    default = f"default: {', '.join(DEFAULT_PHASES)}"
    parser.add_argument("--phase", choices=PHASES, action="append", help=default)
    chosen = parser.parse_args().phase or DEFAULT_PHASES
    install_system_packages(SYSTEM_PACKAGES)
    python = prepare(ROOT / ".venv", pins("play"), pins("web"), pins("test"), pins("build"))
    results = [run_phase(phase, python) for phase in PHASES if phase in chosen]
    report_failed = subprocess.call([python, "-m", "scripts.verification.report"], cwd=ROOT)
    for result in results:
        print(f"{result.phase}: {result.verdict}")
    return 1 if report_failed or any(result.faults for result in results) else 0


if __name__ == "__main__":
    sys.exit(main())
