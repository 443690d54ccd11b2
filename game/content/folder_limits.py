"""Whether a folder can be read as content at all."""

import os
from pathlib import Path

from game.content.diagnostics import Location, Report
from game.content.folders import PACK_FILE, links_out_of


def is_pack(folder: Path) -> bool:
    return os.path.lexists(folder / PACK_FILE)


def is_content(folder: Path) -> bool:
    """A whole content folder, or a pack."""
    try:
        return (folder / "stages").is_dir() or is_pack(folder)
    except OSError:
        return False


def check_folder(folder: Path, report: Report) -> bool:
    if not is_content(folder):
        advice = f"content has a stages/ folder or a {PACK_FILE} in it; `authoring init` starts one"
        report.error(Location(folder), "not-content", "there is no content folder here", advice)
        return False
    return check_links(folder, report)


def check_links(folder: Path, report: Report) -> bool:
    """Call it before reading any file, or a diagnostic could quote one outside the folder."""
    links = list(links_out_of(folder))
    for link in links:
        message = "this link leads out of the content folder"
        report.error(Location(link), "outside-folder", message, "put a copy in its place")
    return not links
