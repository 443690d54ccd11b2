"""The pictures that a stage is drawn with, in `art/scenery/<name>/`."""

from enum import StrEnum
from pathlib import Path

from game.content.document import Document
from game.content.folders import files_in
from game.content.pictures import check_set
from game.content.registry import Registry


class Piece(StrEnum):
    SKY = "sky"
    FAR = "far"
    NEAR = "near"
    ARENA = "arena"
    TOP = "top"
    TOP_LEFT = "top_left"
    TOP_RIGHT = "top_right"
    FILL = "fill"
    LEDGE = "ledge"
    HAZARD = "hazard"
    DECOR_1 = "decor_1"
    DECOR_2 = "decor_2"
    DECOR_3 = "decor_3"


def check_scenery(content: Path, stage: Document) -> None:
    """Checks a stage's scenery. Folders are listed, so that letter case counts on every system."""
    sceneries, report = content / "art" / "scenery", stage.report
    known = {path.name: path for path in files_in(sceneries, "*") if path.is_dir()}
    if folder := Registry("scenery", dict(known), known, sceneries).take(stage, ("scenery",)):
        before = report.setbacks
        check_set(folder, list(Piece), report)
        if report.setbacks > before:
            report.wait(stage.path, folder)
