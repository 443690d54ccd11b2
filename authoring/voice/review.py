"""`authoring voice review`: an HTML page on which a listener approves or rejects each take."""

import base64
import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import jinja2
import numpy as np
import soundfile

from audio_tools.adopted import Adoption, AdoptionStatus
from audio_tools.adoption import flags_of_take, is_in_game
from audio_tools.atomic_write import write_atomically
from audio_tools.hashes import hash_of_data
from audio_tools.manifest import FailedTake, Manifest, OriginalFile, Take
from audio_tools.mastering import master
from audio_tools.profile import EngineName
from audio_tools.quality import flags_of, unusable_reason
from audio_tools.sound import Sound
from audio_tools.verdicts import code_prefix, numbered_takes
from audio_tools.voice import VoiceFolder, clips_for
from audio_tools.wav import BadWavError, WavInfo
from authoring.voice.asr import transcribe_files
from authoring.voice.progress import with_progress
from game.content.font import FONT_FILE
from game.content.layers import Layers
from game.content.voice import Line, clip_path

WAVE_COLUMNS = 120
WAVE_HEIGHT = 40


@dataclass(frozen=True)
class ClipPlayer:
    title: str
    original: OriginalFile
    engine: EngineName
    path: Path
    flags: tuple[str, ...]
    is_in_game: bool = False
    verdict: str = ""
    """What the voice folder records: "approved", "rejected" or nothing."""
    index: int | None = None
    """The take's place in `numbered_takes`. None if it cannot be approved."""
    key: str = ""
    """Identifies the line and the exact sound, in the browser's storage."""
    audio: str | None = None
    """FLAC in base 64, so that the page can be sent to a listener on its own."""
    wave: str = ""
    seconds: float = 0.0


@dataclass(frozen=True)
class ReviewRow:
    line: Line
    players: tuple[ClipPlayer, ...]
    """Newest first."""
    failures: tuple[str, ...]

    @property
    def candidates(self) -> list[ClipPlayer]:
        """The takes that await a verdict. Older engines' takes are there only for comparison."""
        usable = [each for each in self.players if each.index is not None]
        latest = [each for each in usable if each.engine is usable[0].engine]
        waiting = []
        for player in latest:
            if player.verdict == "approved":
                break
            if not player.verdict:
                waiting.append(player)
        return waiting

    @property
    def is_flagged(self) -> bool:
        return bool(self.failures) or any(each.flags for each in self.candidates or self.players)


def write_review(
    voice: VoiceFolder, lines: Sequence[Line], page: Path, adopt_command: str, *, asr: bool
) -> None:
    takes = numbered_takes(voice)
    indexes = {take.original: index for index, (_, take) in enumerate(takes)}
    rows = [_row_of(line, voice, indexes) for line in with_progress(lines, len(lines), "review")]
    if asr:
        rows = list(_with_transcription_flags(rows, voice.language))
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("authoring.voice", ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    font = Layers.of(voice.folder.parents[1]).find(FONT_FILE)
    html = templates.get_template("review.html").render(
        font=base64.b64encode(font.read_bytes()).decode() if font.is_file() else None,
        language=voice.language,
        rows=sorted(rows, key=_listening_order),
        command=f"{adopt_command} --verdicts {code_prefix(takes)}",
        script=Path(__file__).with_suffix(".js").read_text("utf-8"),
        take_count=len(takes),
        columns=WAVE_COLUMNS,
        height=WAVE_HEIGHT,
    )
    write_atomically({page: html.encode()})


def _listening_order(row: ReviewRow) -> tuple[bool, ...]:
    is_draft = not row.failures and all(each.engine.is_draft for each in row.players)
    return is_draft, not row.is_flagged, not row.candidates


def _row_of(line: Line, voice: VoiceFolder, indexes: Mapping[OriginalFile, int]) -> ReviewRow:
    adoption, latest = voice.adopted.get(line.id), voice.latest_run_with(line.id)
    players = [
        _take_player(line, run, take, voice, indexes[take.original])
        for run, take in reversed(voice.takes_of(line.id))
        if not is_in_game(voice, line, take)
    ]
    if adoption:
        players.append(_clip_player(line, adoption, voice, indexes.get(adoption.original)))
    players.sort(key=lambda player: -indexes.get(player.original, -1))
    tried = clips_for(line.id, latest) if latest else []
    failures = [f"failed: {clip.error}" for clip in tried if isinstance(clip, FailedTake)]
    return ReviewRow(line, tuple(players), tuple(failures))


def _clip_player(
    line: Line, adoption: Adoption, voice: VoiceFolder, index: int | None
) -> ClipPlayer:
    reason = voice.stale_reason(line, adoption.inputs, adoption.profile)
    verdict = "approved" if adoption.status is AdoptionStatus.APPROVED else ""
    player = ClipPlayer(
        f"In the game: {adoption.engine}",
        adoption.original,
        adoption.engine,
        clip_path(voice.folder, line.id),
        (f"stale: {reason}",) if reason else (),
        is_in_game=True,
        verdict="rejected" if adoption.original in voice.rejected else verdict,
    )
    if problem := _file_problem(player.path, adoption.sha256):
        return replace(player, flags=(*player.flags, problem), verdict="")
    takes = (take for _, take in voice.takes_of(line.id) if take.original == adoption.original)
    take = next(takes, None)
    flags = (
        flags_of_take(voice, line, take) if take else flags_of(Sound.read(player.path), line.text)
    )
    player = replace(player, flags=(*player.flags, *flags), index=None if reason else index)
    return _with_audio(player, player.path.read_bytes())


def _take_player(
    line: Line, run: Manifest, take: Take, voice: VoiceFolder, index: int
) -> ClipPlayer:
    """It plays the take as mastered, which is the sound that an approval applies to."""
    reason = voice.stale_reason(line, take.inputs, run.provenance.profile)
    player = ClipPlayer(
        f"Take {take.number}: {run.provenance.engine}",
        take.original,
        run.provenance.engine,
        take.original.path_in(voice.folder),
        (f"stale: {reason}",) if reason else (),
        verdict="rejected" if take.original in voice.rejected else "",
    )
    if problem := _file_problem(player.path, take.wav.sha256):
        return replace(player, flags=(*player.flags, problem))
    sound = Sound.read(player.path)
    if problem := unusable_reason(sound):
        return replace(player, flags=(*player.flags, problem))
    flags = (*player.flags, *flags_of(sound, line.text))
    player = replace(player, flags=flags, index=None if reason else index)
    return _with_audio(player, master(sound).wav)


def _file_problem(path: Path, sha256: str) -> str | None:
    """A file with the wrong hash is not played, because it could be approved by mistake."""
    try:
        if WavInfo.of(path.read_bytes()).sha256 != sha256:
            return "the file has changed since it was recorded"
    except OSError as error:
        return f"the file cannot be read: {error.strerror}"
    except BadWavError as error:
        return f"the file {error}"
    return None


def _with_audio(player: ClipPlayer, wav: bytes) -> ClipPlayer:
    flac, sound = io.BytesIO(), Sound.read(io.BytesIO(wav))
    soundfile.write(flac, *soundfile.read(io.BytesIO(wav), dtype="int16"), format="FLAC")
    return replace(
        player,
        key=hash_of_data([player.original.as_json(), WavInfo.of(wav).sha256])[:20],
        audio=base64.b64encode(flac.getvalue()).decode(),
        wave=_waveform_path(sound),
        seconds=sound.seconds,
    )


def _waveform_path(sound: Sound) -> str:
    """An SVG path with one vertical stroke for each slice of the sound; full height is 0 dBFS."""
    columns = np.array_split(np.abs(sound.samples), WAVE_COLUMNS)
    heights = (max(min(part.max(initial=0), 1) * WAVE_HEIGHT, 0.5) for part in columns)
    return "".join(
        f"M{column + 0.5} {(WAVE_HEIGHT - height) / 2:.1f}v{height:.1f}"
        for column, height in enumerate(heights)
    )


def _with_transcription_flags(rows: Sequence[ReviewRow], language: str) -> Iterator[ReviewRow]:
    """Whisper is slow, so it transcribes only adopted clips and the takes that can be adopted."""
    files = [
        (row.line, player.path)
        for row in rows
        for player in row.players
        if player.audio and (player.is_in_game or player.index is not None)
    ]
    transcriptions = transcribe_files(language, files)

    def flagged(player: ClipPlayer) -> ClipPlayer:
        transcription = transcriptions.get(player.path)
        if transcription is None or not transcription.sounds_different:
            return player
        return replace(player, flags=(*player.flags, f"Whisper hears “{transcription.heard}”"))

    for row in rows:
        yield replace(row, players=tuple(map(flagged, row.players)))
