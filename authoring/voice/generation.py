"""`authoring voice generate`: runs a generation, and tells how it went."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import typer

from audio_tools.engines.choice import engine_for
from audio_tools.flags import flags_of
from audio_tools.generation import Generation, Order
from audio_tools.manifest import Failure, Take, TakeResult
from audio_tools.profile import Profile
from audio_tools.sound import Sound
from audio_tools.voice import Voice
from authoring.voice.progress import with_progress
from game.content.voice import Line

tell = partial(typer.echo, err=True)


def generate_takes(
    voice: Voice, profile: Profile, model_dir: Path | None, lines: Sequence[Line], takes: int
) -> bool:
    """Whether every take was made. Prints the manifest's path, and nothing else, as output."""
    engine = engine_for(profile, model_dir)
    if takes > 1 and not engine.varies:
        tell(f"{profile.engine} says a line the same way each time, so there is one take of each")
    generation = Generation(voice, engine, Order(lines, takes), tell)
    made = list(with_progress(generation.clips(), len(generation.to_make), profile.engine))
    for clip in made:
        _tell_of(clip, voice)
    manifest = generation.run.manifest
    results = Counter(map(manifest.result_of, manifest.clips))
    tally = ", ".join(f"{results[result]} {result}" for result in TakeResult)
    tell(tally if manifest.maker.device else f"{tally}; no model was loaded")
    typer.echo(generation.run.path)
    return not results[TakeResult.FAILED]


def _tell_of(clip: Take | Failure, voice: Voice) -> None:
    if isinstance(clip, Failure):
        tell(f"error: {clip.id} failed: {clip.error}")
        return
    sound = Sound.read(clip.original.path_in(voice.folder))
    for flag in flags_of(sound, voice.catalog.lines[clip.id].text):
        tell(f"listen: take {clip.number} of {clip.id} {flag}")
