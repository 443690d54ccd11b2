"""Decodes the short text in which the review page hands back a listener's verdicts.

A code is `vCOUNT-FINGERPRINT-BODY`. It refers to the first COUNT takes of `numbered_takes`, which
later runs only add to. The body has a letter for each group of three takes: a to z are 1 to 26,
whose base-3 digits, lowest first, are the verdicts. A number stands for that many groups with no
verdict. So 500 takes need 167 letters. `authoring/voice/review.js` writes the body.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from audio_tools.errors import VoiceError
from audio_tools.hashes import hash_of_data
from audio_tools.manifest import Manifest, OriginalFile, Take
from audio_tools.voice import VoiceFolder

NO_VERDICT, APPROVED, REJECTED = range(3)
GROUP_SIZE = 3
FINGERPRINT_LENGTH = 12

_CODE = re.compile(r"(v([0-9]{1,7})-[0-9a-f]+-)([a-z0-9]+)")


@dataclass(frozen=True)
class TakeVerdict:
    run: Manifest
    take: Take
    is_approved: bool


def numbered_takes(voice: VoiceFolder) -> list[tuple[Manifest, Take]]:
    """Each distinct take, oldest first, with the first run that lists it."""
    takes: dict[OriginalFile, tuple[Manifest, Take]] = {}
    for run in voice.runs:
        for clip in run.clips:
            if isinstance(clip, Take):
                takes.setdefault(clip.original, (run, clip))
    return list(takes.values())


def code_prefix(takes: Sequence[tuple[Manifest, Take]]) -> str:
    fingerprint = hash_of_data([(take.id, take.wav.sha256) for _, take in takes])
    return f"v{len(takes)}-{fingerprint[:FINGERPRINT_LENGTH]}-"


def read_verdicts(code: str, voice: VoiceFolder) -> list[TakeVerdict]:
    """Raises `VoiceError` if the code is incomplete, or is for other takes than this folder's."""
    incomplete = VoiceError("the verdicts are incomplete", "copy the whole command from the page")
    match = _CODE.fullmatch(code)
    if match is None:
        raise incomplete
    takes = numbered_takes(voice)[: int(match[2])]
    if match[1] != code_prefix(takes):
        raise VoiceError(
            f"these verdicts are not for the takes in {voice.folder}",
            "run `review` again and reload the page, which keeps your verdicts",
        )
    verdicts, first = [], 0
    for part in re.findall("[0-9]{1,7}|[a-z]", match[3]):
        if part.isdecimal():
            first += GROUP_SIZE * int(part)
            continue
        digits = ascii_lowercase.index(part) + 1
        for run, take in takes[first : first + GROUP_SIZE]:
            digits, verdict = divmod(digits, 3)
            if verdict != NO_VERDICT:
                verdicts.append(TakeVerdict(run, take, verdict == APPROVED))
        first += GROUP_SIZE
    if first != GROUP_SIZE * math.ceil(len(takes) / GROUP_SIZE):
        raise incomplete
    return verdicts
