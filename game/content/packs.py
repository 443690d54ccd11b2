"""`pack.json`, which makes a folder a pack: content that only adds to other content."""

from dataclasses import dataclass, field
from pathlib import Path

from game.content.diagnostics import NEWER_RELEASE, Location, Report
from game.content.document import Document
from game.content.folder_limits import check_links, is_pack
from game.content.folders import PACK_FILE
from game.content.reading import checked_against, parse_document
from game.rules.battle.sheets import Name

RELEASE = 2
"""`authoring pack` stamps it into a zip. Raise it when content gains a key or a kind of file."""


@dataclass(frozen=True)
class ContentPack:
    id: str
    version: str
    name: Name = field(compare=False)
    source: Document = field(compare=False, repr=False)
    folder: Path


def read_pack(folder: Path, report: Report) -> ContentPack | None:
    if not is_pack(folder):
        advice = f"a pack has a {PACK_FILE} in it; `authoring new pack` starts one"
        report.error(Location(folder), "not-content", "there is no pack here", advice)
        return None
    if not check_links(folder, report):
        return None
    before, document = report.setbacks, parse_document(folder / PACK_FILE, report)
    if document is None or not _check_release(document):
        return None
    document = checked_against(document, "pack")
    if document is None or report.setbacks != before:
        return None
    data = document.data
    return ContentPack(data["id"], data["version"], data["name"], document, folder)


def _check_release(document: Document) -> bool:
    """Before the schema, which would report a later release's keys as mistakes."""
    release = document.data.get("release") if isinstance(document.data, dict) else None
    if isinstance(release, int) and release > RELEASE:
        message = f"this pack was {NEWER_RELEASE}: {release}, and this is release {RELEASE}"
        document.error(("release",), "unknown-version", message, "update the game")
        return False
    return True
