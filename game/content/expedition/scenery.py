"""The pictures that a stage is drawn with, in `art/scenery/<name>/`."""

from enum import StrEnum
from pathlib import Path

from game.content.document import Document
from game.content.layers import Layers
from game.content.pictures import check_replacements, check_set
from game.content.registry import Registry

SCENERY_FOLDER = "art/scenery"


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


def read_sceneries(layers: Layers) -> Registry[Path]:
    """Folders are listed, so that letter case counts on every system."""
    found = layers.named_files(SCENERY_FOLDER, "*", lambda path: path.name)
    folders = {name: path for name, path in found.items() if path.is_dir()}
    return Registry("scenery", dict(folders), folders, layers.base / SCENERY_FOLDER)


def scenery_of(stage: Document, sceneries: Registry[Path], layers: Layers) -> str:
    """The id of a stage's scenery, whose pictures are checked."""
    name, report = sceneries.id_at(stage, ("scenery",)), stage.report
    if folder := sceneries.take(stage, ("scenery",)):
        before, of_base = report.setbacks, layers.base / SCENERY_FOLDER / name
        if of_base.is_dir():
            check_set(of_base, list(Piece), report)
            check_replacements(layers, f"scenery/{name}", list(Piece), report)
        else:
            check_set(folder, list(Piece), report)
        if report.setbacks > before:
            report.wait(stage.path, folder)
    return name
