"""`authoring voice review`: an HTML page that plays each take beside the adopted clip."""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import jinja2
import numpy as np

from audio_tools.adopted import Adoption
from audio_tools.atomic_write import write_atomically
from audio_tools.manifest import FailedTake, Manifest, Take
from audio_tools.quality import flags_of
from audio_tools.sound import Sound
from audio_tools.voice import VoiceFolder, clips_for
from audio_tools.wav import BadWavError, WavInfo
from authoring.voice.asr import transcribe_files
from game.content.font import font_path
from game.content.voice import Line, clip_path

WAVE_COLUMNS = 120
WAVE_HEIGHT = 40


@dataclass(frozen=True)
class ClipPlayer:
    title: str
    about: str
    path: Path
    flags: tuple[str, ...]
    command: str | None = None
    """The command that adopts this take."""
    audio: str | None = None
    """The WAV in base 64, so that the page can be sent to a listener on its own."""
    wave: str = ""
    seconds: float = 0.0


@dataclass(frozen=True)
class ReviewRow:
    line: Line
    adopted: ClipPlayer | None
    takes: tuple[ClipPlayer, ...]
    failures: tuple[str, ...]

    @property
    def players(self) -> tuple[ClipPlayer, ...]:
        return (self.adopted, *self.takes) if self.adopted else self.takes

    @property
    def is_flagged(self) -> bool:
        return bool(self.failures) or not self.adopted or any(each.flags for each in self.players)


def write_review(voice: VoiceFolder, lines: Sequence[Line], page: Path, *, asr: bool) -> None:
    rows = [_row_of(line, voice) for line in lines]
    if asr:
        rows = list(_with_transcription_flags(rows, voice.language))
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("authoring.voice", ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    font = font_path(voice.folder.parents[1])
    html = templates.get_template("review.html").render(
        font=base64.b64encode(font.read_bytes()).decode() if font.is_file() else None,
        language=voice.language,
        rows=rows,
        columns=WAVE_COLUMNS,
        height=WAVE_HEIGHT,
    )
    write_atomically({page: html.encode()})


def _row_of(line: Line, voice: VoiceFolder) -> ReviewRow:
    adoption, latest = voice.adopted.get(line.id), voice.latest_run_with(line.id)
    takes = (
        _take_player(line, run, take, voice) for run, take in reversed(voice.takes_of(line.id))
    )
    tried = clips_for(line.id, latest) if latest else []
    return ReviewRow(
        line,
        _clip_player(line, adoption, voice) if adoption else None,
        tuple(takes),
        tuple(clip.error for clip in tried if isinstance(clip, FailedTake)),
    )


def _clip_player(line: Line, adoption: Adoption, voice: VoiceFolder) -> ClipPlayer:
    reason = voice.stale_reason(line, adoption.inputs, adoption.profile)
    player = ClipPlayer(
        f"In the game: {adoption.status}",
        f"{adoption.original.run}/{adoption.original.file}",
        clip_path(voice.folder, line.id),
        (f"stale: {reason}",) if reason else (),
    )
    return _with_audio(player, adoption.sha256, line)


def _take_player(line: Line, run: Manifest, take: Take, voice: VoiceFolder) -> ClipPlayer:
    reason = voice.stale_reason(line, take.inputs, run.provenance.profile)
    options = f"--ids {line.id} --run {int(run.run[:4])} --take {take.number}"
    player = ClipPlayer(
        f"Take {take.number}: {run.provenance.engine}",
        run.run,
        take.original.path_in(voice.folder),
        (f"stale: {reason}",) if reason else (),
        None if reason else f"authoring voice adopt --lang {voice.language} {options} --approve",
    )
    return _with_audio(player, take.wav.sha256, line)


def _with_audio(player: ClipPlayer, sha256: str, line: Line) -> ClipPlayer:
    """Embeds the audio, unless its hash is wrong: such a file could be approved by mistake."""
    try:
        raw = player.path.read_bytes()
        if WavInfo.of(raw).sha256 != sha256:
            raise BadWavError("has changed since it was recorded")
    except (OSError, BadWavError) as error:
        problem = f"cannot be read: {error.strerror}" if isinstance(error, OSError) else error
        return replace(player, flags=(*player.flags, f"the file {problem}"), command=None)
    sound = Sound.read(player.path)
    return replace(
        player,
        flags=(*player.flags, *flags_of(sound, line.text)),
        audio=base64.b64encode(raw).decode(),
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
        if player.audio and (player is row.adopted or player.command)
    ]
    transcriptions = transcribe_files(language, files)

    def flagged(player: ClipPlayer) -> ClipPlayer:
        transcription = transcriptions.get(player.path)
        if transcription is None or not transcription.sounds_different:
            return player
        return replace(player, flags=(*player.flags, f"Whisper hears “{transcription.heard}”"))

    for row in rows:
        adopted = flagged(row.adopted) if row.adopted else None
        yield replace(row, adopted=adopted, takes=tuple(map(flagged, row.takes)))
