"""Seconds to prove every stage's gates, pick-ups and boss reachable."""

import os
import time

from authoring.routes.stage_search import search_stage, search_stages
from game.content.folders import default_content
from game.content.library import load_content
from game.rules.expedition.beat import TICKS_A_SECOND


def main() -> None:
    stages = load_content(default_content()).stages
    for stage in stages:
        before = time.process_time()
        found = search_stage(stage)
        ticks = len(found.route.keys) if found.route else 0
        print(
            f"{stage.id:12} {time.process_time() - before:5.2f} s,"
            f" a route of {ticks / TICKS_A_SECOND:.0f} s, {len(found.missed)} spots missed"
        )
    began, cores = time.perf_counter(), os.cpu_count() or 1
    proven = sum(not found.missed for found in search_stages(stages, cores))
    took = time.perf_counter() - began
    print(f"{proven} proven on {cores} cores, as validate does it: {took:.2f} s")


if __name__ == "__main__":
    main()
