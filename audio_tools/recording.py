"""Reads a person's recordings, and saves them as originals."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from audio_tools.errors import VoiceError
from audio_tools.generation import versions_of
from audio_tools.manifest import Provenance, Take
from audio_tools.profile import EngineName
from audio_tools.quality import unusable_reason
from audio_tools.run_writer import RunWriter
from audio_tools.sound import Sound
from audio_tools.voice import VoiceFolder, inputs_for
from audio_tools.wav import WavInfo
from game.content.voice import Line

MAX_SECONDS = 60
UNKNOWN_LENGTH = 2**63 - 1
"""What libsndfile reports for a FLAC that was written as a stream."""
STREAMED_SIZE = 0x7F000000
"""A recorder that cannot seek back to its header leaves at least this size in it."""
HEADER_SLACK_BYTES = 64
"""Some programs count the header in a chunk's size."""
MIN_SHARE_OF_FRAMES = 0.95
"""Below 1, because an MP3's length may be an estimate."""

_WRONG_SIZE = re.compile(r"(?:RIFF|Riff size|riff|data|FORM|SSND) : (\d+) \(should be (\d+)\)")
_OGG_PAGE_START = b"OggS\0"
_OGG_HEADER_BYTES = 27
_OGG_LAST_PAGE_FLAG = 4


@dataclass(frozen=True)
class Recording:
    sound: Sound
    source_format: str


def read_recording(file: Path) -> Recording:
    """Raises `VoiceError` unless the file is whole, short enough and audible."""
    try:
        with file.open("rb") as opened, soundfile.SoundFile(opened) as source:
            recording = _read_open_file(file, source)
    except OSError as error:
        raise VoiceError(f"{file} cannot be read: {error.strerror}") from None
    except soundfile.LibsndfileError as error:
        advice = "export it as WAV, FLAC, OGG or MP3; a phone's M4A needs converting"
        message = f"{file} is not a recording that can be read: {error.error_string}"
        raise VoiceError(message, advice) from None
    if problem := unusable_reason(recording.sound):
        raise VoiceError(f"{file} {problem}")
    return recording


def save_recordings(voice: VoiceFolder, recordings: Mapping[Line, Recording]) -> RunWriter:
    """Saves all of them in a new run, or none: mono, at their own rates, and without metadata."""
    provenance = Provenance(EngineName.RECORDING, None, None, None, None, versions_of(()), None)
    run = RunWriter(voice, provenance, tuple(line.id for line in recordings))
    takes = []
    for line, recording in recordings.items():
        wav, settings = recording.sound.as_wav("FLOAT"), {"source": recording.source_format}
        inputs, original = inputs_for(line, None), run.original_for(line.id, 1)
        takes.append((Take(line.id, 1, inputs, original, WavInfo.of(wav), settings, 0), wav))
    run.add(*takes)
    return run


def is_imported(voice: VoiceFolder, line: Line, recording: Recording) -> bool:
    """Whether the line has an up-to-date take with exactly these samples."""
    earlier = (
        Sound.read(take.original.path_in(voice.folder))
        for _, take in voice.takes_of(line.id)
        if take.inputs == inputs_for(line, None) and voice.is_intact(take)
    )
    sound = recording.sound
    return any(
        each.rate == sound.rate and np.array_equal(each.samples, sound.samples) for each in earlier
    )


def _read_open_file(file: Path, source: soundfile.SoundFile) -> Recording:
    if source.frames in (0, UNKNOWN_LENGTH):
        message = f"{file} is empty, or its recorder never wrote its length"
        raise VoiceError(message, "open it in a sound editor, and export it again")
    if source.frames > MAX_SECONDS * source.samplerate:
        message = f"{file} lasts over {MAX_SECONDS} s"
        raise VoiceError(message, "save each line in a file of its own")
    advice = "copy it again, or export it again from the recorder"
    try:
        channels = source.read(source.frames, dtype="float32", always_2d=True)
    except soundfile.LibsndfileError:
        raise VoiceError(f"{file} is cut short or damaged", advice) from None
    if len(channels) < MIN_SHARE_OF_FRAMES * source.frames or _lacks_its_end(file, source):
        seconds = len(channels) / source.samplerate
        raise VoiceError(f"{file} is cut short: it breaks off after {seconds:.1f} s", advice)
    return Recording(
        Sound.of_loudest_channel(channels, source.samplerate),
        f"{source.format} {source.subtype}, {source.channels} ch, {source.samplerate} Hz",
    )


def _lacks_its_end(file: Path, source: soundfile.SoundFile) -> bool:
    """libsndfile reads what there is of a truncated file, and reports it only in its log."""
    if source.format == "OGG":
        return not _has_last_ogg_page(file.read_bytes())
    return any(
        int(present) + HEADER_SLACK_BYTES < int(declared) < STREAMED_SIZE
        for declared, present in _WRONG_SIZE.findall(source.extra_info)
    )


def _has_last_ogg_page(raw: bytes) -> bool:
    """libsndfile's log only sometimes says that this page is missing."""
    page = raw[raw.rfind(_OGG_PAGE_START) :]
    header, rest = page[:_OGG_HEADER_BYTES], page[_OGG_HEADER_BYTES:]
    if len(header) < _OGG_HEADER_BYTES:
        return False
    flags, segments = header[len(_OGG_PAGE_START)], header[-1]
    return bool(flags & _OGG_LAST_PAGE_FLAG) and len(rest) >= segments + sum(rest[:segments])
