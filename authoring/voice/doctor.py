"""`authoring voice doctor`: checks each requirement of speech generation separately."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import typer

from audio_tools.engines.engine import SpeechEngine, SpeechModel
from audio_tools.engines.machine import find_machine
from audio_tools.engines.registry import engine_for
from audio_tools.errors import VoiceError
from audio_tools.generation import MAX_ATTEMPTS, attempt_take, versions_of
from audio_tools.profile import EngineName, VoiceProfile
from audio_tools.voice import VoiceFolder
from game.content.lines import Say
from game.content.voice import Line


@dataclass
class _DoctorChecks:
    """Each check returns a description of what it found, or raises `VoiceError`."""

    engine: SpeechEngine
    line: Line
    model: SpeechModel | None = None

    def packages(self) -> str:
        self.engine.check_installed()
        versions = versions_of(self.engine.packages)
        return ", ".join(f"{name} {version}" for name, version in versions.items())

    def snapshot(self) -> str:
        profile, self.model = self.engine.profile, self.engine.pinned_model()
        pin = "as pinned" if profile.revision else "which the first `generate` will pin"
        return f"{profile.model_id} at {self.model.revision}, {pin}"

    def loading(self) -> str:
        started, profile = time.perf_counter(), self.engine.profile
        self.engine.load(self.model or self.engine.pinned_model())
        return f"{profile.speaker}, {profile.language}, in {time.perf_counter() - started:.1f} s"

    def generation(self) -> str:
        failures: list[str] = []
        for number in range(1, MAX_ATTEMPTS + 1):
            started = time.perf_counter()
            attempt = attempt_take(self.engine, self.engine.profile, self.line, number)
            if attempt.speech:
                length, taken = attempt.speech.sound.seconds, time.perf_counter() - started
                made = f"{self.line.id}: {length:.1f} s of sound in {taken:.1f} s"
                return "; ".join(filter(None, [made, self.engine.peak_memory(), *failures]))
            failures.append(str(attempt))
        raise VoiceError(f"{self.line.id}: {'; '.join(failures)}")


def run_doctor(voice: VoiceFolder, profile: VoiceProfile, model_dir: Path | None) -> bool:
    """Returns whether every check passed. The device and the model are checked independently."""
    lines = voice.catalog.lines
    line = lines.get(Say.GUIDE_COLLECT) or next(iter(lines.values()))
    checks = _DoctorChecks(engine_for(profile, model_dir), line)
    typer.echo(f"{'machine':<11} {find_machine()}")
    installed = _step("packages", checks.packages, can_run=True)
    device = _step("device", checks.engine.check_device, can_run=installed)
    snapshot = _step("snapshot", checks.snapshot, can_run=installed)
    loaded = _step("loading", checks.loading, can_run=device and snapshot)
    generated = _step("generation", checks.generation, can_run=loaded)
    if installed and profile.engine is EngineName.QWEN:
        typer.echo("Warnings about FlashAttention or SoX are not failures: neither is used.")
    return generated


def _step(name: str, step: Callable[[], str], *, can_run: bool) -> bool:
    passed = False
    try:
        outcome = f"ok       {step()}" if can_run else "skipped"
        passed = can_run
    except VoiceError as error:
        outcome = f"FAILED   {error}"
    typer.echo(f"{name:<11} {outcome}")
    return passed
