"""Seconds to prove every section: with an empty cache, a full one, and after one has changed."""

import os
import time
from dataclasses import replace
from tempfile import TemporaryDirectory

from authoring.checks.reachability import proof_tasks
from authoring.routes.cache import FOLDER_VARIABLE
from authoring.routes.stage_proofs import ProofTask, faults_of_all
from game.content.folders import default_content
from game.content.library import load_content
from game.rules.expedition.stage import SectionMap
from game.rules.expedition.terrain import Tile, TileMap


def main() -> None:
    content = load_content(default_content())
    tasks = list(proof_tasks(content.stage_files, content.expedition.rules).values())
    with TemporaryDirectory() as folder:
        os.environ[FOLDER_VARIABLE] = folder
        sections, cores = sum(len(task.sections) for task in tasks), os.cpu_count() or 1
        print(f"cold, {sections} sections and their joins on {cores} cores: {_timed(tasks):.2f} s")
        print(f"nothing changed: {_timed(tasks):.2f} s")
        times = []
        for task in tasks:
            for section in (each for maps in task.choices for each in maps):
                times.append(_timed([_with_changed(task, section)]))
                print(f"  {section.id:24} changed: {times[-1]:5.2f} s")
        print(
            f"one changed: {sorted(times)[len(times) // 2]:.2f} s, and at most {max(times):.2f} s"
        )


def _timed(tasks: list[ProofTask]) -> float:
    began = time.perf_counter()
    faults_of_all(tasks, os.cpu_count() or 1)
    return time.perf_counter() - began


def _with_changed(task: ProofTask, section: SectionMap) -> ProofTask:
    """A row of air on top changes its key in the cache, and nothing else."""
    terrain = section.terrain
    taller = replace(section, terrain=TileMap((*terrain.rows, (Tile.AIR,) * terrain.width)))
    choices = (tuple(taller if each is section else each for each in maps) for maps in task.choices)
    return replace(task, choices=tuple(choices))


if __name__ == "__main__":
    main()
