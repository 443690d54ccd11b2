"""The files of a new pack."""

import re
import secrets
from pathlib import Path

import typer

from authoring.options import PACK_SCHEMAS
from authoring.starting.filling import DraftFile, filled, title_of
from game.content.folder_limits import is_content
from game.content.folders import PACK_FILE, bundled, files_in

LONGEST_PACK_ID = 32


def pack_drafts(folder: Path) -> list[DraftFile]:
    if is_content(folder):
        message = f"{folder} has content already, and is left as it is; choose another folder"
        raise typer.BadParameter(message, param_hint="DIR")
    name = _id_for(folder)
    values = {"schema": f"{PACK_SCHEMAS}/pack.schema.json", "id": name, "title": title_of(name)}
    return [
        DraftFile(folder / PACK_FILE, filled("pack", values), f'the pack "{name}"'),
        *(
            DraftFile(folder / PACK_SCHEMAS / schema.name, schema.read_bytes(), "")
            for schema in files_in(bundled("schemas"))
        ),
    ]


def _id_for(folder: Path) -> str:
    """The folder's name; or, if that is not in English letters, one that no other pack has."""
    written = folder.resolve().name.lower()
    name = "_".join(re.findall("[a-z0-9]+", written))[:LONGEST_PACK_ID]
    return name if written.isascii() and name[:1].isalpha() else f"pack_{secrets.token_hex(4)}"
