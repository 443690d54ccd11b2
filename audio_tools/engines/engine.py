"""The base class of the speech engines, and the import and download code that they share."""

import errno
import importlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import ClassVar

from audio_tools.engines.installation import install_advice
from audio_tools.engines.machine import find_machine
from audio_tools.errors import VoiceError
from audio_tools.hashes import hash_of_data, hash_of_file
from audio_tools.profile import EngineSettings, VoiceProfile
from audio_tools.sound import Sound

CONTENT_HASH_PREFIX = "sha256-"
"""The prefix of a revision that is a hash of the model's files rather than a commit."""


@dataclass(frozen=True)
class Speech:
    sound: Sound
    settings: EngineSettings
    """The settings that the engine actually used."""


@dataclass(frozen=True)
class SpeechModel:
    """A model's files, on this machine."""

    path: Path
    revision: str


class SpeechEngine(ABC):
    """The methods are called in the order defined here, so that cheap checks fail first."""

    packages: ClassVar[tuple[str, ...]] = ()
    """The distributions whose versions a manifest records."""
    is_random: ClassVar[bool] = True
    """Whether another attempt at the same text can sound different."""
    subtype: ClassVar[str] = "PCM_16"
    """The soundfile subtype that stores this engine's output without loss."""

    def __init__(self, profile: VoiceProfile, model_dir: Path | None = None) -> None:
        self.profile = profile
        self.model_dir = model_dir

    @abstractmethod
    def check_installed(self) -> None: ...

    def check_device(self) -> str:
        """Checks that the device works, and returns its name."""
        return "cpu"

    @abstractmethod
    def find_model(self) -> SpeechModel:
        """Locates the model, downloading it if necessary."""

    @abstractmethod
    def load(self, model: SpeechModel) -> None: ...

    @abstractmethod
    def speak(self, words: str, seed: int) -> Speech:
        """Raises `BadTakeError` if this attempt failed, or `VoiceError` if none can succeed."""

    def peak_memory(self) -> str | None:
        """A description of memory use, or None if the engine does not measure it."""
        return None

    def pinned_model(self) -> SpeechModel:
        """Finds the model, and raises `VoiceError` if the profile pins a different revision."""
        model, pin = self.find_model(), self.profile.revision
        if pin not in (None, model.revision):
            raise VoiceError(
                f"{self.profile.name} is pinned to revision {pin}, but {model.path} is "
                f"{model.revision}",
                'to move to it, set "modelRevision" to null; the clips made so far become stale',
            )
        return model


def with_full_stop(words: str) -> str:
    """Adds a full stop to text with no final punctuation, to tell the model that it ends there."""
    words = words.strip()
    return f"{words}." if words[-1].isalnum() else words


def content_revision(*files: Path) -> str:
    return CONTENT_HASH_PREFIX + hash_of_data([hash_of_file(file) for file in files])[:40]


def import_from_extra(module: str, extra: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except (ImportError, OSError) as error:
        missing = isinstance(error, ModuleNotFoundError)
        cause = f"{error}".lower() if missing else f"{module} does not load: {error}"
        advice = install_advice(extra, find_machine())
        raise VoiceError(f'the "{extra}" extra is not fully installed: {cause}', advice) from None


@contextmanager
def reporting_download_errors(model_id: str, advice: str) -> Iterator[None]:
    """Turns the Hugging Face client's errors, all OSError or ValueError, into a `VoiceError`."""
    try:
        yield
    except (OSError, ValueError) as error:
        cause = _root_cause(error)
        if isinstance(cause, OSError) and (cause.filename or cause.errno == errno.ENOSPC):
            raise VoiceError(
                f"the model {model_id} cannot be saved: {cause}",
                "make room, or set HF_HOME to a folder that you can write to; then run it again",
            ) from None
        raise VoiceError(
            f"the model {model_id} cannot be downloaded: {_describe(cause)}", advice
        ) from None


def _root_cause(error: BaseException) -> BaseException:
    """The client wraps the HTTP status or the system's error in generic connection advice."""
    return error if _status_of(error) or not error.__cause__ else _root_cause(error.__cause__)


def _status_of(error: BaseException) -> int | None:
    return getattr(getattr(error, "response", None), "status_code", None)


def _describe(error: BaseException) -> str:
    if status := _status_of(error):
        return f"the model hub answered {status}"
    return str(getattr(error, "strerror", None) or error).strip().partition("\n")[0]
