"""Whether a file is a picture that the game can open."""

from functools import lru_cache
from pathlib import Path

from PIL.PngImagePlugin import PngImageFile

from game.content.diagnostics import Location, Report
from game.content.folders import stamp_of

LONGEST_SIDE = 8192
NOT_WHOLE = "this is not a whole PNG picture"


def check_png(path: Path, report: Report) -> bool:
    try:
        fault = _fault_in(path, stamp_of(path)) if path.is_file() else NOT_WHOLE
    except OSError as error:
        fault = f"this picture cannot be read: {error.strerror}"
    if fault:
        advice = f"export it again as a PNG, at most {LONGEST_SIDE} pixels each way"
        report.error(Location(path), "bad-picture", fault, advice)
    return fault is None


@lru_cache(maxsize=4096)
def _fault_in(path: Path, stamp: tuple[int, ...]) -> str | None:
    """By its checksums, which is far quicker than unpacking it."""
    try:
        with PngImageFile(path) as image:
            if max(image.size) > LONGEST_SIDE:
                return f"this picture is too large: {image.width} by {image.height} pixels"
            image.verify()
    except (OSError, SyntaxError, ValueError, IndexError):
        return NOT_WHOLE
    return None
