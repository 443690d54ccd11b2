"""Decodes the designer's pictures as the game does, and finds those that it does not read."""

from functools import lru_cache
from pathlib import Path

from authoring.checks.shipped import is_shipped_file
from game.content.diagnostics import Location, Report
from game.content.folders import files_in, name_of, stamp_of
from game.content.layers import Layers
from game.content.pictures import OTHER_FORMATS, advice_on_unread, bare_name, check_png
from game.platform.desktop.decoding import UNDECODABLE
from game.platform.desktop.framing import framed
from game.platform.desktop.paper import SMALLEST_SIDE
from game.platform.images import Frame
from game.render.flat.frames import frame_of

SOURCES = (".svg", ".psd", ".xcf", ".kra", ".ora", ".clip", ".procreate", ".aseprite", ".pdf")
"""Working files, which may lie among the pictures."""


def check_own_pictures(layers: Layers, report: Report) -> None:
    for art in layers.paths("art"):
        _check_folder(art, report)


def _check_folder(art: Path, report: Report) -> None:
    errors = report.errors
    for path in files_in(art, "*/**/*.*"):
        suffix = path.suffix.lower()
        if suffix in SOURCES or suffix not in (".png", *OTHER_FORMATS):
            continue
        name = (path.parent.relative_to(art) / bare_name(path)).as_posix()
        if path.suffix == ".png" and bare_name(path) == name_of(path):
            _check_decoded(path, frame_of(name), report)
        elif not any(f'"{path.name}"' in each.help for each in errors):
            _warn_if_unread(path, report)


def _warn_if_unread(path: Path, report: Report) -> None:
    """Not of an original that lies beside its PNG."""
    name = bare_name(path)
    is_exported = any(each.name == f"{name}.png" for each in files_in(path.parent, "*.png"))
    if not is_exported and (advice := advice_on_unread(path.parent, name)):
        report.warning(Location(path), "stray-file", "nothing reads this file", advice)


def _check_decoded(path: Path, frame: Frame, report: Report) -> None:
    # The loader reports a file that is not whole, or is too large to decode.
    if is_shipped_file(path) or not check_png(path, Report()):
        return
    try:
        shows_background = _shows_background(path, stamp_of(path), frame)
    except UNDECODABLE as error:
        message = f"this picture cannot be decoded: {error}"
        report.error(Location(path), "bad-picture", message, "export it again as a PNG")
        return
    if shows_background:
        message = (
            "this picture will show as a box: it has no transparency, and no plain paper to clear"
        )
        advice = (
            "erase its background and export it with transparency, or scan it with plain paper "
            "all round; if the box is meant, give it a transparent margin"
        )
        report.warning(Location(path), "opaque-picture", message, advice)


@lru_cache(maxsize=4096)
def _shows_background(path: Path, stamp: tuple[int, ...], frame: Frame) -> bool:
    """A placeholder of a few pixels has no background to speak of."""
    picture, shows_background = framed(path, frame)
    return shows_background and min(picture.size) >= SMALLEST_SIDE
