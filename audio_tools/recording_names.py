"""Matches the files of a folder of recordings to lines, by their names."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from audio_tools.hashes import normalize_nfc
from game.content.diagnostics import did_you_mean
from game.content.folders import is_litter
from game.content.voice import Catalog, Line

READABLE_SUFFIXES = frozenset(
    {".wav", ".wave", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".aif", ".aiff", ".caf", ".w64"}
)
UNREADABLE_SUFFIXES = frozenset({".m4a", ".aac", ".mp4", ".3gp", ".amr", ".wma", ".webm"})
"""Recorders save these too, but libsndfile cannot read them."""
SOUND_SUFFIXES = READABLE_SUFFIXES | UNREADABLE_SUFFIXES
WINDOWS_LITTER = ("desktop.ini", "thumbs.db")


@dataclass(frozen=True)
class FolderMatch:
    files: dict[Line, list[Path]]
    """The recordings that are named after each line. More than one is ambiguous."""
    skipped: dict[Path, str]
    """Each other entry, with the reason. Hidden and system files are not listed."""


def match_folder(folder: Path, catalog: Catalog) -> FolderMatch:
    """A file is named by a line's id or by its text. Subfolders are not searched."""
    lines = _lines_by_name(catalog.lines.values())
    files: dict[Line, list[Path]] = defaultdict(list)
    skipped = {}
    for path in sorted(folder.iterdir()):
        if is_litter(path) or path.name.lower() in WINDOWS_LITTER:
            continue
        stem = _stem_of(path)
        if path.is_dir():
            skipped[path] = "a folder; import it separately"
        elif path.suffix.lower() not in SOUND_SUFFIXES:
            skipped[path] = "not a sound file"
        elif named := lines.get(_words_of(stem)):
            for line in named:
                files[line].append(path)
        else:
            guess = did_you_mean(stem.lower(), catalog.lines)
            skipped[path] = "; ".join(filter(None, ["no line has this id or text", guess]))
    for line, paths in files.items():
        if readable := [path for path in paths if path.suffix.lower() in READABLE_SUFFIXES]:
            reason = f"{readable[0].name} is used instead"
            skipped |= {path: reason for path in paths if path not in readable}
            files[line] = readable
    return FolderMatch(dict(files), skipped)


def _lines_by_name(lines: Iterable[Line]) -> dict[tuple[str, ...], list[Line]]:
    """Lines that have the same words share a recording. An id takes priority over a text."""
    by_id, by_text = defaultdict(list), defaultdict(list)
    for line in lines:
        by_id[_words_of(line.id)].append(line)
        by_text[_words_of(line.text)].append(line)
    return {**by_text, **by_id}


def _stem_of(path: Path) -> str:
    """Windows hides suffixes, so people often type a second one."""
    while path.suffix.lower() in SOUND_SUFFIXES:
        path = path.with_suffix("")
    return path.name


def _words_of(name: str) -> tuple[str, ...]:
    """Ignores letter case, punctuation, the Unicode normal form, and a number's leading zeros."""
    letters = normalize_nfc(name).casefold().replace("'", "").replace("’", "")
    words = "".join(letter if letter.isalnum() else " " for letter in letters).split()
    return tuple(word.lstrip("0") or "0" for word in words)
