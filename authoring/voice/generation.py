"""`authoring voice generate`: generates the takes, and prints progress and a summary."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import typer

from audio_tools.engines.registry import engine_for
from audio_tools.generation import GenerationRequest, TakeGenerator
from audio_tools.manifest import FailedTake, Take, TakeResult
from audio_tools.profile import VoiceProfile
from audio_tools.quality import flags_of
from audio_tools.sound import Sound
from audio_tools.voice import VoiceFolder
from authoring.voice.options import log
from authoring.voice.progress import with_progress
from game.content.voice import Line


def generate_takes(
    voice: VoiceFolder,
    profile: VoiceProfile,
    model_dir: Path | None,
    lines: Sequence[Line],
    takes: int,
) -> bool:
    """Returns whether every take was made. Only the manifest's path goes to standard output."""
    engine = engine_for(profile, model_dir)
    if takes > 1 and not engine.is_random:
        log(f"{profile.engine} says a line the same way each time, so there is one take of each")
    generator = TakeGenerator(voice, engine, GenerationRequest(lines, takes), log)
    made = list(with_progress(generator.clips(), len(generator.pending_lines), profile.engine))
    for clip in made:
        _log_problems(clip, voice)
    manifest = generator.run.manifest
    results = Counter(map(manifest.result_of, manifest.clips))
    summary = ", ".join(f"{results[result]} {result}" for result in TakeResult)
    log(summary if manifest.provenance.device else f"{summary}; no model was loaded")
    typer.echo(generator.run.path)
    return not results[TakeResult.FAILED]


def _log_problems(clip: Take | FailedTake, voice: VoiceFolder) -> None:
    if isinstance(clip, FailedTake):
        log(f"error: {clip.id} failed: {clip.error}")
        return
    sound = Sound.read(clip.original.path_in(voice.folder))
    for flag in flags_of(sound, voice.catalog.lines[clip.id].text):
        log(f"listen: take {clip.number} of {clip.id} {flag}")
