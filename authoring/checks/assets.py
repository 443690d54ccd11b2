"""The asset check: each picture, font and sound has a record of who made it, and on what terms."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from audio_tools.manifest import runs_folder
from audio_tools.voice import VoiceFolder
from authoring.checks.shipped import is_shipped_file, is_shipped_record
from authoring.phrasing import first_few
from game.content.diagnostics import Location, Report
from game.content.document import Document
from game.content.folder_limits import is_pack
from game.content.folders import files_in
from game.content.reading import read_document
from game.content.voice import clip_path

_TO_ART = "to a folder of art/, such as art/foes/"
_TO_SOUND = "to sound/ (for speech, use `authoring voice import`)"
KINDS = {
    **dict.fromkeys((".png", ".svg"), f"move it {_TO_ART}"),
    **dict.fromkeys((".jpg", ".jpeg"), f"export it as a PNG {_TO_ART}"),
    **dict.fromkeys((".ttf", ".otf"), "move it to fonts/"),
    **dict.fromkeys((".wav", ".ogg"), f"move it {_TO_SOUND}"),
    **dict.fromkeys((".mp3", ".flac"), f"export it as WAV or Ogg Vorbis {_TO_SOUND}"),
}
"""The suffixes of assets, and what to do with one that is in the wrong folder."""
_WILDCARDS = {"**/": "(.*/)?", "**": ".*", "*": "[^/]*"}


@dataclass(frozen=True)
class Asset:
    name: str
    """Its path within the content folder."""
    voice_engine: str | None
    """None unless it is a voice clip whose adoption is on record."""
    path: Path

    @property
    def folder(self) -> str:
        return self.name.rpartition("/")[0]


@dataclass(frozen=True)
class AssetRecord:
    index: int
    patterns: tuple[str, ...]
    voice_engine: str | None
    is_draft: bool
    is_shipped: bool
    """It describes the game's own files, so it covers no other, whatever its patterns match."""

    def covers(self, asset: Asset) -> bool:
        return self.names(asset) and (not self.is_shipped or is_shipped_file(asset.path))

    def names(self, asset: Asset) -> bool:
        # A clip with no adoption is reported by the voice check.
        is_other_voice = self.voice_engine and asset.voice_engine not in (None, self.voice_engine)
        return not is_other_voice and any(matches(each, asset.name) for each in self.patterns)


def check_assets(
    folder: Path, voices: Mapping[str, VoiceFolder], report: Report, *, release: bool
) -> None:
    """A file with no record is a warning. With `release`, that and a draft are errors."""
    report_problem = report.error if release else report.warning
    path = folder / "assets.json"
    if not path.exists() and not is_pack(folder):
        message = "this file is missing, so no asset has a record"
        report_problem(
            Location(path), "unrecorded-asset", message, "copy it from the game's own content"
        )
        return
    # A pack with no pictures or sounds needs none.
    empty = Document(path, "", {"assets": []}, report)
    document = read_document(path, "assets", report) if path.exists() else empty
    if document is None:
        return
    assets, records = _assets_in(folder, voices.values()), _records_in(document)
    report.checked["assets"] += len(assets)
    unrecorded = [asset for asset in assets if not any(each.covers(asset) for each in records)]
    for (within, engine), group in groupby(unrecorded, lambda a: (a.folder, a.voice_engine)):
        alike = list(group)
        names = [asset.path.name for asset in alike]
        advice = "add one to assets.json" + (f', with "voiceEngine": "{engine}"' if engine else "")
        if any(record.names(asset) for record in records for asset in alike):
            advice += (
                ", with your own maker and source: the game's records cover only its own files"
            )
        advice = _advice_if_misplaced(alike[0]) or advice
        causes = frozenset([path, *(folder / within / name for name in names)])
        place = Location(folder / within / names[0], causes=causes)
        report_problem(
            place, "unrecorded-asset", f"there is no record of {first_few(names)}", advice
        )
    for record in records:
        _check_record(record, assets, document, release=release)


def _advice_if_misplaced(asset: Asset) -> str | None:
    """A file in the wrong folder needs moving, and a record would only hide that."""
    top, _, below = asset.folder.partition("/")
    if top in ("sound", "fonts") or (top == "art" and below) or below.endswith("/clips"):
        return None
    fix = KINDS[asset.path.suffix.lower()]
    return f"the game reads nothing here: {fix}, or move it out of the content"


def matches(pattern: str, name: str) -> bool:
    """Letter case counts, on every system."""
    return _expression_for(pattern).fullmatch(name) is not None


@lru_cache(maxsize=1024)
def _expression_for(pattern: str) -> re.Pattern[str]:
    """Repeated wildcards are collapsed, since each would multiply the regex's backtracking."""
    single = re.sub(r"(\*\*/)+", "**/", re.sub(r"\*{2,}", "**", pattern))
    pieces = re.split(r"(\*\*/|\*\*|\*)", single)
    return re.compile("".join(_WILDCARDS.get(piece) or re.escape(piece) for piece in pieces))


def _check_record(
    record: AssetRecord, assets: list[Asset], source: Document, *, release: bool
) -> None:
    for place, pattern in enumerate(record.patterns):
        if not any(matches(pattern, asset.name) for asset in assets):
            pointer = ("assets", record.index, "files", place)
            source.warning(pointer, "unused", "no picture, font or sound matches this", "remove it")
    is_refused = release and record.is_draft
    if covered := [asset.name for asset in assets if is_refused and record.covers(asset)]:
        message = f"a draft cannot be released: {first_few(covered)}"
        advice = 'replace them, or mark the record "final"'
        source.error(("assets", record.index, "status"), "draft-asset", message, advice)


def _assets_in(folder: Path, voices: Iterable[VoiceFolder]) -> list[Asset]:
    """The folder's own pictures, fonts and sounds, except voice originals, which do not ship."""
    engines = {
        clip_path(voice.folder, line_id).parts: adoption.engine
        for voice in voices
        for line_id, adoption in voice.adopted.items()
    }
    originals = {runs_folder(voice).parts for voice in files_in(folder / "voice", "*")}
    depth = len(folder.parts)
    assets = (
        Asset("/".join(path.parts[depth:]), engines.get(path.parts), path)
        for path in files_in(folder, "**/*.*")
        if path.suffix.lower() in KINDS and path.parts[:-2] not in originals
    )
    return sorted(assets, key=lambda asset: (asset.folder, asset.voice_engine or "", asset.name))


def _records_in(document: Document) -> list[AssetRecord]:
    return [
        AssetRecord(
            index,
            tuple(data["files"]),
            data.get("voiceEngine"),
            data["status"] == "draft",
            is_shipped_record(data),
        )
        for index, data in enumerate(document.data["assets"])
    ]
