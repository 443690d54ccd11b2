"""Generates the missing takes, and reuses those that exist."""

import math
import platform
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import version

from audio_tools.engines.engine import Speech, SpeechEngine
from audio_tools.errors import BadTakeError
from audio_tools.hashes import hash_of_data
from audio_tools.manifest import FailedTake, Provenance, Take
from audio_tools.profile import VoiceProfile
from audio_tools.quality import QualityFlag, ending_db, flags_of, unusable_reason
from audio_tools.run_writer import RunWriter
from audio_tools.voice import VoiceFolder, clips_for, inputs_for
from audio_tools.wav import WavInfo
from game.content.voice import Line

MAX_ATTEMPTS = 4
"""The limit for each requested take."""
RETRY_FLAGS = (QualityFlag.ABRUPT_END, QualityFlag.TOO_SHORT, QualityFlag.TOO_LONG)
"""Flags that cause a retry. If every attempt has one, the best is saved and flagged."""


@dataclass(frozen=True)
class GenerationRequest:
    lines: Sequence[Line]
    takes: int = 1
    """How many takes each line should have, including those that can be reused."""


@dataclass(frozen=True)
class TakeAttempt:
    number: int
    speech: Speech | None
    """None if the attempt is unusable."""
    problems: tuple[str, ...]

    @property
    def penalty(self) -> tuple[float, float]:
        """Lower is better: the fewest problems first, then the quietest ending."""
        return (len(self.problems), ending_db(self.speech.sound)) if self.speech else (math.inf, 0)

    def __str__(self) -> str:
        return f"take {self.number} {' and '.join(self.problems)}"


class TakeGenerator:
    """The constructor loads the model if it is needed; `clips` generates the takes."""

    def __init__(
        self,
        voice: VoiceFolder,
        engine: SpeechEngine,
        request: GenerationRequest,
        log: Callable[[str], None],
    ) -> None:
        self._voice, self._engine, self._request, self._log = voice, engine, request, log
        self._profile = engine.profile
        self._reused = self._reusable_takes()
        device = None
        # A --model-dir is checked against the pinned revision even if every take is reused.
        if self.pending_lines or engine.model_dir:
            device = self._start_engine()
        ids = tuple(line.id for line in request.lines)
        scope = None if len(ids) == len(voice.catalog.lines) else ids
        self.run = RunWriter(voice, self._provenance(device), scope)

    @property
    def pending_lines(self) -> list[Line]:
        """The lines to generate, each repeated once for every take that it lacks."""
        wanted = self._request.takes if self._engine.is_random else 1
        return [
            line for line in self._request.lines for _ in range(wanted - len(self._reused[line.id]))
        ]

    def clips(self) -> Iterator[Take | FailedTake]:
        """Generates the takes, and yields each once it is saved in the manifest."""
        if reused := [take for takes in self._reused.values() for take in takes]:
            self.run.record(*reused)
        for line in self.pending_lines:
            yield self._generate_take(line)

    def _start_engine(self) -> str | None:
        engine = self._engine
        engine.check_installed()
        device = engine.check_device()
        model = engine.pinned_model()
        if self._profile.revision and not self.pending_lines:
            return None
        engine.load(model)
        if self._profile.revision is None:
            self._profile = self._profile.pinned_to(model.revision)
            self._log(f"pinned {self._profile.name} to revision {model.revision}")
            self._reused = self._reusable_takes()
        return device

    def _reusable_takes(self) -> dict[str, list[Take]]:
        voice = self._voice
        return {
            line.id: [
                take
                for _, take in voice.takes_of(line.id)
                if take.inputs == inputs_for(line, self._profile)
                and take.original not in voice.rejected
                and voice.is_intact(take)
            ]
            for line in self._request.lines
        }

    def _generate_take(self, line: Line) -> Take | FailedTake:
        started, inputs = time.perf_counter(), inputs_for(line, self._profile)
        attempts = list(self._attempts(line))
        best = min(attempts, key=lambda attempt: attempt.penalty)
        if best.speech is None:
            failure = FailedTake(
                line.id, attempts[-1].number, inputs, "; ".join(map(str, attempts))
            )
            self.run.record(failure)
            return failure
        wav = best.speech.sound.as_wav(self._engine.subtype)
        take = Take(
            line.id,
            best.number,
            inputs,
            self.run.original_for(line.id, best.number),
            WavInfo.of(wav),
            best.speech.settings,
            time.perf_counter() - started,
            tuple(str(attempt) for attempt in attempts if attempt is not best),
        )
        self.run.add((take, wav))
        return take

    def _attempts(self, line: Line) -> Iterator[TakeAttempt]:
        """Yields attempts until one has no problems.

        Numbering continues from earlier runs, because a seed that failed would fail again.
        """
        inputs = inputs_for(line, self._profile)
        runs = (*self._voice.runs, self.run.manifest)
        earlier = (clip for run in runs for clip in clips_for(line.id, run))
        first = max((clip.number for clip in earlier if clip.inputs == inputs), default=0) + 1
        for number in range(first, first + (MAX_ATTEMPTS if self._engine.is_random else 1)):
            attempt = attempt_take(self._engine, self._profile, line, number)
            yield attempt
            if not attempt.problems:
                return

    def _provenance(self, device: str | None) -> Provenance:
        profile = self._profile
        return Provenance(
            profile.engine,
            profile.model_id,
            profile.revision,
            profile.name,
            hash_of_data(profile.source.data),
            versions_of(self._engine.packages if device else ()),
            device,
        )


def attempt_take(
    engine: SpeechEngine, profile: VoiceProfile, line: Line, number: int
) -> TakeAttempt:
    try:
        speech = engine.speak(profile.words_for(line), profile.seed + number - 1)
    except BadTakeError as error:
        return TakeAttempt(number, None, (str(error),))
    if problem := unusable_reason(speech.sound):
        return TakeAttempt(number, None, (problem,))
    flags = flags_of(speech.sound, line.text)
    return TakeAttempt(number, speech, tuple(flag for flag in flags if flag in RETRY_FLAGS))


def versions_of(packages: Iterable[str]) -> dict[str, str]:
    installed = {name: version(name) for name in (*packages, "numpy", "soundfile")}
    return {"python": platform.python_version(), **installed}
