"""Makes the takes that are missing, and reuses those that are not."""

import math
import platform
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import version

from audio_tools.engines.engine import Engine, Speech
from audio_tools.errors import BadTakeError
from audio_tools.flags import Flag, ending_db, flags_of, why_unusable
from audio_tools.hashes import hash_of_data
from audio_tools.manifest import Failure, Maker, Take
from audio_tools.profile import Profile
from audio_tools.run import VoiceRun
from audio_tools.voice import Voice, clips_for, recipe_for
from audio_tools.wav import Wav
from game.content.voice import Line

TRIES = 4
"""For each take that is wanted."""
DOUBTS = (Flag.ABRUPT_END, Flag.TOO_SHORT, Flag.TOO_LONG)
"""Worth another try. They are only signs, so if every try has one, the best is kept and flagged."""


@dataclass(frozen=True)
class Order:
    lines: Sequence[Line]
    takes: int = 1
    """Wanted of each line, counting those that can be reused."""


@dataclass(frozen=True)
class Try:
    number: int
    speech: Speech | None
    """None if it cannot be used at all."""
    faults: tuple[str, ...]

    @property
    def badness(self) -> tuple[float, float]:
        """Between tries with as many faults, the one that dies away furthest is better."""
        return (len(self.faults), ending_db(self.speech.sound)) if self.speech else (math.inf, 0)

    def __str__(self) -> str:
        return f"take {self.number} {' and '.join(self.faults)}"


class Generation:
    """Making one loads the model, if it is needed; `clips` then does the work."""

    def __init__(
        self, voice: Voice, engine: Engine, order: Order, tell: Callable[[str], None]
    ) -> None:
        self._voice, self._engine, self._order, self._tell = voice, engine, order, tell
        self._profile = engine.profile
        self._reused = self._reusable()
        device = None
        # A folder of the designer's own must be checked against the pin before it is believed.
        if self.to_make or engine.model_dir:
            device = self._start_engine()
        ids = tuple(line.id for line in order.lines)
        scope = None if len(ids) == len(voice.catalog.lines) else ids
        self.run = VoiceRun(voice, self._maker(device), scope)

    @property
    def to_make(self) -> list[Line]:
        """A line once for each take that it lacks."""
        wanted = self._order.takes if self._engine.varies else 1
        return [
            line for line in self._order.lines for _ in range(wanted - len(self._reused[line.id]))
        ]

    def clips(self) -> Iterator[Take | Failure]:
        """Each new result, once it is safely in the manifest."""
        if reused := [take for takes in self._reused.values() for take in takes]:
            self.run.note(*reused)
        for line in self.to_make:
            yield self._make(line)

    def _start_engine(self) -> str | None:
        engine = self._engine
        engine.check_installed()
        device = engine.check_device()
        model = engine.pinned_model()
        if self._profile.revision and not self.to_make:
            return None
        engine.load(model)
        if self._profile.revision is None:
            self._profile = self._profile.pinned_to(model.revision)
            self._tell(f"pinned {self._profile.name} to revision {model.revision}")
            self._reused = self._reusable()
        return device

    def _reusable(self) -> dict[str, list[Take]]:
        voice = self._voice
        return {
            line.id: [
                take
                for _, take in voice.takes_of(line.id)
                if take.recipe == recipe_for(line, self._profile) and voice.is_intact(take)
            ]
            for line in self._order.lines
        }

    def _make(self, line: Line) -> Take | Failure:
        started, recipe = time.perf_counter(), recipe_for(line, self._profile)
        tries = list(self._tries(line))
        best = min(tries, key=lambda attempt: attempt.badness)
        if best.speech is None:
            failure = Failure(line.id, tries[-1].number, recipe, "; ".join(map(str, tries)))
            self.run.note(failure)
            return failure
        wav = best.speech.sound.as_wav(self._engine.subtype)
        take = Take(
            line.id,
            best.number,
            recipe,
            self.run.original_for(line.id, best.number),
            Wav.of(wav),
            best.speech.settings,
            time.perf_counter() - started,
            tuple(str(attempt) for attempt in tries if attempt is not best),
        )
        self.run.add(take, wav)
        return take

    def _tries(self, line: Line) -> Iterator[Try]:
        """Up to the first with no fault. Seeds go on from earlier runs: one that failed, fails."""
        recipe = recipe_for(line, self._profile)
        runs = (*self._voice.runs, self.run.manifest)
        earlier = (clip for run in runs for clip in clips_for(line.id, run))
        first = max((clip.number for clip in earlier if clip.recipe == recipe), default=0) + 1
        for number in range(first, first + (TRIES if self._engine.varies else 1)):
            attempt = try_once(self._engine, self._profile, line, number)
            yield attempt
            if not attempt.faults:
                return

    def _maker(self, device: str | None) -> Maker:
        profile = self._profile
        return Maker(
            profile.engine,
            profile.model_id,
            profile.revision,
            profile.name,
            hash_of_data(profile.source.data),
            versions_of(self._engine.packages if device else ()),
            device,
        )


def try_once(engine: Engine, profile: Profile, line: Line, number: int) -> Try:
    try:
        speech = engine.speak(profile.words_for(line), profile.seed + number - 1)
    except BadTakeError as error:
        return Try(number, None, (str(error),))
    if fault := why_unusable(speech.sound):
        return Try(number, None, (fault,))
    flags = flags_of(speech.sound, line.text)
    return Try(number, speech, tuple(flag for flag in flags if flag in DOUBTS))


def versions_of(packages: Iterable[str]) -> dict[str, str]:
    installed = {name: version(name) for name in (*packages, "numpy", "soundfile")}
    return {"python": platform.python_version(), **installed}
