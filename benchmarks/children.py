"""The simulated children over many seeds: `python -m benchmarks.children [FIRST COUNT]`."""

import sys
from collections.abc import Sequence
from statistics import fmean

from authoring.children.pupils import APTITUDES
from authoring.children.trial import ChildTrial, RescueOrder, play_trial
from game.content.folders import default_content
from game.content.library import load_content

FIRST_SEED, SEEDS = 1000, 30


def spread(values: Sequence[float | None], form: str) -> str:
    found = [value for value in values if value is not None]
    never = f", never in {len(values) - len(found)}" if len(found) < len(values) else ""
    if not found:
        return "never"
    return f"{fmean(found):{form}} ({min(found):{form}} to {max(found):{form}}){never}"


def describe(trials: Sequence[ChildTrial]) -> str:
    known = [set(trial.learner.known) for trial in trials]
    lines = [
        f"first tries right {spread([trial.first_try for trial in trials], '.1%')}",
        f"remembered {spread([len(trial.days[-1].remembered) for trial in trials], '.0f')}",
        f"mastered {spread(list(map(len, known)), '.0f')}",
        f"first teen on day {spread([trial.first_teen_day for trial in trials], '.1f')}",
    ]
    if trials[0].weak_facts:
        days = [trial.days_to_show_weak_facts for trial in trials]
        lines.append(f"weak facts shown after {spread(days, '.1f')} days")
    return "; ".join(lines)


def main() -> None:
    first, count = map(int, sys.argv[1:]) if sys.argv[1:] else (FIRST_SEED, SEEDS)
    levels = load_content(default_content()).rescues
    print(f"Seeds {first} to {first + count - 1}: the mean, and the least to the most")
    for aptitude in APTITUDES:
        for order in RescueOrder:
            seeds = range(first, first + count)
            trials = [play_trial(levels, aptitude, seed, order) for seed in seeds]
            print(f"{aptitude.name}, {order}: {describe(trials)}", flush=True)


if __name__ == "__main__":
    main()
