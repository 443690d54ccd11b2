"""`pack.json`, which makes a folder a pack: content that only adds to other content."""

from dataclasses import dataclass, field
from pathlib import Path

from game.content.diagnostics import Location, Report
from game.content.document import Document
from game.content.folder_limits import check_links, is_pack
from game.content.folders import PACK_FILE
from game.content.reading import read_document
from game.rules.battle.sheets import Name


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
    document = read_document(folder / PACK_FILE, "pack", report)
    if document is None:
        return None
    data = document.data
    return ContentPack(data["id"], data["version"], data["name"], document, folder)
