"""Decodes a pack's pictures and fonts: right checksums do not prove that they can be drawn."""

from pathlib import Path

from game.content.diagnostics import Location, Report
from game.content.folders import files_in
from game.content.pictures import check_png
from game.platform.images import Images


def check_media(folder: Path, images: Images, report: Report) -> None:
    """Sounds need no check: one that cannot be decoded is silent."""
    for path in files_in(folder / "art", "**/*.[pP][nN][gG]"):
        try:
            if check_png(path, report):
                images.decode(path)
        # Damaged data can make a decoder raise nearly anything.
        except Exception as error:
            message = f"this picture cannot be decoded: {error}"
            report.error(Location(path), "bad-picture", message, "export it again as a PNG")
    for font in files_in(folder / "fonts", "*.[ot]tf"):
        try:
            images.font(font).lettering("8", 20, (0, 0, 0), None, 0)
        except Exception as error:
            message = f"the font cannot be read: {error}"
            report.error(Location(font), "bad-font", message, "put a whole font here")
