"""What the pipeline asks of a speech engine."""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import ClassVar

from audio_tools.errors import VoiceError
from audio_tools.hashes import hash_of_data, hash_of_file
from audio_tools.profile import EngineSettings, VoiceProfile
from audio_tools.sound import Sound

CONTENT_HASH_PREFIX = "sha256-"
"""Starts the revision of a model that is known by its files, and not by a commit."""


@dataclass(frozen=True)
class Speech:
    sound: Sound
    settings: EngineSettings
    """All that the engine really used."""


@dataclass(frozen=True)
class SpeechModel:
    """A model's files, on this machine."""

    path: Path
    revision: str


class SpeechEngine(ABC):
    """The steps come in this order, so that each failure is told before a costlier one."""

    packages: ClassVar[tuple[str, ...]] = ()
    """The distributions whose versions a manifest records."""
    is_random: ClassVar[bool] = True
    """Whether another try can sound different."""
    subtype: ClassVar[str] = "PCM_16"
    """How soundfile stores an original without loss."""

    def __init__(self, profile: VoiceProfile, model_dir: Path | None = None) -> None:
        self.profile = profile
        self.model_dir = model_dir

    @abstractmethod
    def check_installed(self) -> None: ...

    def check_device(self) -> str:
        """Proves that the device works, and names it."""
        return "cpu"

    @abstractmethod
    def find_model(self) -> SpeechModel:
        """Downloads it, if need be."""

    @abstractmethod
    def load(self, model: SpeechModel) -> None: ...

    @abstractmethod
    def speak(self, words: str, seed: int) -> Speech:
        """Raises `BadTakeError` if this try is spoilt, and `VoiceError` if none could work."""

    def peak_memory(self) -> str | None:
        """Where the engine keeps a count of it."""
        return None

    def pinned_model(self) -> SpeechModel:
        """The model, if it is the one that the profile is pinned to, or there is no pin yet."""
        model, pin = self.find_model(), self.profile.revision
        if pin not in (None, model.revision):
            raise VoiceError(
                f"{self.profile.name} is pinned to revision {pin}, but {model.path} is "
                f"{model.revision}",
                'to move to it, set "modelRevision" to null; the clips made so far become stale',
            )
        return model


def with_full_stop(words: str) -> str:
    """A bare word gets a full stop, to tell the model that nothing follows it."""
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
        advice = f'in the project\'s folder, run: pip install -e ".[{extra}]"'
        if not missing:
            advice = "if torch was replaced, install torchaudio from the same build"
        raise VoiceError(f'the "{extra}" extra is not installed whole: {cause}', advice) from None


@contextmanager
def reporting_download_errors(model_id: str, advice: str) -> Iterator[None]:
    """Words whatever the hub's client raises; all of its errors are one of these two kinds."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise VoiceError(f"the model {model_id} cannot be had: {_cause(error)}", advice) from None


def _cause(error: BaseException) -> str:
    """The client wraps a refusal in advice about the connection; the status is further down."""
    status = getattr(getattr(error, "response", None), "status_code", None)
    if status:
        return f"the model hub answered {status}"
    if error.__cause__:
        return _cause(error.__cause__)
    return str(getattr(error, "strerror", None) or error).strip().partition("\n")[0]
