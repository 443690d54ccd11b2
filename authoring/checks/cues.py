"""The sound check: the game can play each file that is bound to a cue, and each Ogg file."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import soundfile

from audio_tools.verification import read_wav
from audio_tools.wav import PCM_16
from game.content.cues import CUES_FILE, Cue
from game.content.diagnostics import Location, Report
from game.content.folders import files_in, stamp_of
from game.content.library import PartialContent

EXPORT = "export it as a 16-bit PCM WAV"
EXPORT_MUSIC = "export it as Ogg Vorbis, in stereo"
LAST_PAGE = 0x04
"""The flag, in the sixth byte of an Ogg page, that ends the stream."""


class OggInfo(NamedTuple):
    codec: str
    channels: int
    seconds: float


def check_cues(content: PartialContent, report: Report) -> None:
    sounds = content.layers.paths("sound")
    oggs = [path for folder in sounds for path in files_in(folder, "**/*.[oO][gG][gG]")]
    lengths = {path: _check_ogg(path, report) for path in oggs}
    document = content.layers.read(CUES_FILE, "cues", report)
    if document is None:
        return
    for cue, path in content.cues.items():
        if document.is_inherited(("cues", cue)) and not any(map(path.is_relative_to, sounds)):
            continue
        seconds = lengths[path] if path in lengths else _check_wav(path, cue, report)
        shortest, longest = document.data["cues"][cue]["seconds"]
        if seconds is None:
            report.wait(document.path, path)
        elif not shortest <= seconds <= longest:
            message = f"{path.name} lasts {seconds:.2f} s, not {shortest} to {longest} s"
            document.rests_on(("cues", cue), [path])
            advice = 'trim or replace it, or change "seconds"'
            document.warning(("cues", cue, "file"), "cue-length", message, advice)


def _check_wav(path: Path, cue: Cue, report: Report) -> float | None:
    """Returns its seconds, if it can be read."""
    name = f'the sound of "{cue}"'
    if (wav := read_wav(path, name, report, lambda: EXPORT)) is None:
        return None
    # Played as if they were PCM, float samples are noise at full volume.
    if wav.encoding != PCM_16 or wav.channels not in ((2,) if cue.is_music else (1, 2)):
        advice = f"{EXPORT}, in {'' if cue.is_music else 'mono or '}stereo"
        report.error(Location(path), "wrong-format", f"{name} is {wav.format}", advice)
    return wav.seconds


def _check_ogg(path: Path, report: Report) -> float | None:
    """Returns its seconds, if it can be read."""
    try:
        ogg = _ogg_info(path, stamp_of(path))
    except (OSError, soundfile.SoundFileError):
        ogg = None
    if ogg is None:
        message = "this music is empty, cut short or not an Ogg file"
        report.error(Location(path), "bad-ogg", message, EXPORT_MUSIC)
        return None
    if (ogg.codec, ogg.channels) != ("VORBIS", 2):
        message = f"this music is {ogg.channels}-channel {ogg.codec.title()}"
        report.error(Location(path), "wrong-format", message, EXPORT_MUSIC)
    return ogg.seconds


@lru_cache(maxsize=256)
def _ogg_info(path: Path, stamp: tuple[int, ...]) -> OggInfo | None:
    """Cached, so that validating after an edit reads only the files that have changed."""
    if not (path.is_file() and _is_whole(path.read_bytes())):
        return None
    info = soundfile.info(path)
    return OggInfo(info.subtype, info.channels, info.duration) if info.frames else None


def _is_whole(ogg: bytes) -> bool:
    """Whether its last page is complete and ends the stream. libsndfile does not say."""
    page = ogg[ogg.rfind(b"OggS\0") :]
    header, sizes_and_body = page[:27], page[27:]
    if len(header) < 27 or not header[5] & LAST_PAGE:
        return False
    count = header[26]
    return len(sizes_and_body) >= count + sum(sizes_and_body[:count])
