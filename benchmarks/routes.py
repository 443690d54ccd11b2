"""Times `authoring validate` as a whole process: cold, unchanged, and after edits to a section."""

import argparse
import os
import random
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.content.expedition.sections import SectionFile
from game.content.folders import bundled
from game.content.library import load_content
from game.platform.desktop.cache_folder import FOLDER_VARIABLE
from game.rules.expedition.stage import FIGHTS, PICK_UPS
from game.rules.expedition.terrain import Tile, TileCell

GOAL_SECONDS = 3
LEDGE_WIDTH, LEDGE_HEIGHT = 3, 2

Edit = dict[TileCell, str]
"""The new letters of some cells."""


class ProcessTime(NamedTuple):
    wall: float
    processor: float
    """With that of its workers. Windows reports none."""

    def __str__(self) -> str:
        return f"{self.wall:5.2f} s ({self.processor:.2f} s of CPU)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", help="the sections to edit; default: all")
    parser.add_argument("--seed", type=int, default=0, help="chooses where the edits are")
    parser.add_argument("--runs", type=int, default=1, help="of each edit; the median is given")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        os.environ[FOLDER_VARIABLE] = str(cache := Path(scratch, "cache"))
        folder, as_installed = Path(scratch, "content"), shutil.ignore_patterns("generated")
        shutil.copytree(bundled("content"), folder, ignore=as_installed)
        stages = load_content(folder).stage_files
        sections = [section for stage in stages for section in stage.sections.values()]
        if unknown := set(options.ids) - {section.map.id for section in sections}:
            parser.error(f"there is no section called {min(unknown)}")
        print(f"{len(sections)} sections, {os.cpu_count()} cores")
        print(f"cold:      {_validated(bundled('content'))}")
        print(f"unchanged: {_validated(bundled('content'))}")
        timings: list[ProcessTime] = []
        for section in sections:
            if section.map.id in options.ids or not options.ids:
                edits = dict(_edits_of(section, random.Random(f"{section.map.id} {options.seed}")))
                each = {
                    name: statistics.median_high(
                        _after(edit, section, cache) for _ in range(options.runs)
                    )
                    for name, edit in edits.items()
                }
                timings += each.values()
                cells = (f"{name} {timing}" for name, timing in each.items())
                print(f"  {section.map.id:24}", *cells, sep="  ", flush=True)
    late = sum(each.wall >= GOAL_SECONDS for each in timings)
    print(f"{len(timings)} edits, of which {late} took {GOAL_SECONDS} s or more")
    walls, processors = zip(*timings, strict=True)
    print(f"median:    {ProcessTime(statistics.median(walls), statistics.median(processors))}")
    print(f"longest:   {ProcessTime(max(walls), max(processors))}")


def _validated(path: Path) -> ProcessTime:
    command = [sys.executable, "-m", "authoring", "validate", str(path)]
    began, before = time.perf_counter(), os.times()
    subprocess.run(command, check=False, stdout=subprocess.DEVNULL)
    after = os.times()
    user = after.children_user - before.children_user
    return ProcessTime(
        time.perf_counter() - began, user + after.children_system - before.children_system
    )


def _after(edit: Edit, section: SectionFile, cache: Path) -> ProcessTime:
    """The file and the cache are put back afterwards."""
    path, proofs = section.place_of(TileCell(0, 0)).file, set(cache.glob("routes/*"))
    original, kept = path.read_text("utf-8"), shutil.copytree(cache, cache.with_name("kept"))
    lines = [list(line) for line in original.split("\n")]
    for cell, letter in edit.items():
        place = section.place_of(cell)
        lines[place.line - 1][place.column - 1] = letter
    path.write_text("\n".join(map("".join, lines)), "utf-8")
    timing = _validated(path)
    path.write_text(original, "utf-8")
    if proofs == set(cache.glob("routes/*")):
        sys.exit(f"{section.map.id} was not proved again after the edit {edit}")
    shutil.rmtree(cache)
    kept.rename(cache)
    return timing


def _edits_of(section: SectionFile, chance: random.Random) -> Iterator[tuple[str, Edit]]:
    """A ledge drawn above some ground; a pick-up and a foe moved by a tile, if there is room."""
    terrain, spots = section.map.terrain, section.map.spots

    def letter(cell: TileCell) -> str:
        place = section.place_of(cell)
        return place.source[place.column - 1]

    air = {cell for cell in terrain.cells_of(Tile.AIR) if letter(cell) == Tile.AIR}
    ledges = (
        [TileCell(column + offset, row + LEDGE_HEIGHT) for offset in range(LEDGE_WIDTH)]
        for column, row in sorted(air)
        if terrain.is_safe(column, row)
    )
    yield "ledge", dict.fromkeys(chance.choice([*filter(air.issuperset, ledges)]), Tile.LEDGE)
    guards = (spot for spot in spots if spot.kind in FIGHTS and spot.unavoidable)
    for name, those in (("pick-up", (s for s in spots if s.kind in PICK_UPS)), ("foe", guards)):
        moves = [
            {spot.cell: str(terrain.at(*spot.cell)), beside: letter(spot.cell)}
            for spot in those
            for beside in (TileCell(spot.column + side, spot.row) for side in (-1, 1))
            if beside in air and not any(spot.patrol)
            if spot.kind in PICK_UPS or terrain.is_safe(*beside)
        ]
        if moves:
            yield name, chance.choice(moves)


if __name__ == "__main__":
    main()
