"""Qwen3-TTS, the production engine, through the official `qwen-tts` package."""

import contextlib
import io
import math
import re
from pathlib import Path
from typing import Any

import numpy as np

from audio_tools.engines.engine import (
    CONTENT_HASH_PREFIX,
    Speech,
    SpeechEngine,
    SpeechModel,
    content_revision,
    import_from_extra,
    reporting_download_errors,
    with_full_stop,
)
from audio_tools.engines.installation import device_advice
from audio_tools.engines.machine import find_machine
from audio_tools.errors import BadTakeError, VoiceError
from audio_tools.quality import expected_seconds
from audio_tools.sound import Sound
from game.content.diagnostics import did_you_mean

TOKEN_SECONDS = 0.08
RUNAWAY_FACTOR = 3.0
RUNAWAY_MARGIN_SECONDS = 2.0
"""A take is stopped at `RUNAWAY_FACTOR` times its expected length, plus this margin."""

NEEDED_FILES = (
    "config.json",
    "generation_config.json",
    "*.safetensors",
    "speech_tokenizer/config.json",
    "speech_tokenizer/*.safetensors",
)
_COMMIT = re.compile("[0-9a-f]{40}")


class Qwen(SpeechEngine):
    packages = ("qwen-tts", "torch", "torchaudio", "transformers", "accelerate")
    subtype = "FLOAT"

    _torch: Any
    _package: Any
    _model: Any

    def check_installed(self) -> None:
        # The package prints notices about FlashAttention and SoX, neither of which is needed.
        with contextlib.redirect_stdout(io.StringIO()):
            self._package = import_from_extra("qwen_tts", "voice")
        self._torch = import_from_extra("torch", "voice")

    def check_device(self) -> str:
        torch, device = self._torch, self.profile.device
        if cause := self._missing_device_cause():
            advice = device_advice(device, find_machine())
            raise VoiceError(f"there is no {device}: torch {torch.__version__} {cause}", advice)
        try:
            # A GPU that is too new for this torch is "available", but fails at its first operation.
            ones = torch.ones(8, 8, device=device, dtype=self._dtype)
            (ones @ ones).sum().item()
        except (RuntimeError, TypeError) as error:
            advice = device_advice(device, find_machine())
            if self.profile.dtype in str(error).lower().split():
                advice = f'set "dtype" to "float32" in {self.profile.name}'
            raise VoiceError(f"{device} cannot compute: {_first_line(error)}", advice) from None
        if device in ("cpu", "mps"):
            return device
        return f"{device} ({torch.cuda.get_device_name(device)}, CUDA {torch.version.cuda})"

    def find_model(self) -> SpeechModel:
        folder = self.model_dir or self._snapshot()
        if missing := _missing_from(folder):
            advice = f"it must hold all the files of {self.profile.model_id}"
            raise VoiceError(f"{folder} is an incomplete model: it has no {missing}", advice)
        if _COMMIT.fullmatch(folder.resolve().name):
            return SpeechModel(folder, folder.resolve().name)
        files = sorted(file for pattern in NEEDED_FILES for file in folder.glob(pattern))
        return SpeechModel(folder, content_revision(*files))

    def load(self, model: SpeechModel) -> None:
        profile = self.profile
        try:
            # Load from a folder, because `revision=` does not apply to the processor or defaults.
            self._model = self._package.Qwen3TTSModel.from_pretrained(
                str(model.path),
                device_map=profile.device,
                dtype=self._dtype,
                attn_implementation=profile.attention,
            )
        except Exception as error:  # Each kind of damaged file has a library's own error.
            raise VoiceError(f"{model.path} does not load: {_first_line(error)}") from None
        # Warnings during loading may matter. After it, the same notice repeats for every take.
        import_from_extra("transformers", "voice").logging.set_verbosity_error()
        self._check_supported("language", profile.language, self._model.get_supported_languages())
        self._check_supported("speaker", profile.speaker, self._model.get_supported_speakers())

    def speak(self, words: str, seed: int) -> Speech:
        profile, cap = self.profile, token_cap(words)
        requested = {**profile.parameters, "max_new_tokens": cap}
        voice = {
            "text": with_full_stop(words),
            "speaker": profile.speaker,
            "language": profile.language,
        }
        try:
            # The package takes a `seed` argument, and ignores it.
            self._torch.manual_seed(seed)
            (samples,), rate = self._model.generate_custom_voice(
                **voice, instruct=profile.instruct, **requested
            )
        except (RuntimeError, ValueError) as error:
            # Only CUDA has an error class for this.
            if "out of memory" in str(error):
                advice = "close other programs that use it, then run the same command again"
                raise VoiceError(f"{profile.device} ran out of memory", advice) from None
            # NaN in Qwen's talker model shows up here, as probabilities that cannot be sampled.
            raise BadTakeError(f"stopped with an error: {_first_line(error)}") from None
        sound = Sound(np.asarray(samples, dtype=np.float32), rate)
        # A take that hits the cap is one token shorter than it. Nothing else indicates this.
        if round(sound.seconds / TOKEN_SECONDS) >= cap - 1:
            raise BadTakeError(f"ran away, and was stopped at {sound.seconds:.1f} s")
        used = self._model._merge_generate_kwargs(**requested)
        precision = {"dtype": profile.dtype, "attention": profile.attention}
        return Speech(
            sound, {**voice, "instruct": profile.instruct, "seed": seed, **precision, **used}
        )

    def peak_memory(self) -> str | None:
        if self.profile.device == "cpu":
            # accelerate depends on psutil.
            in_use = import_from_extra("psutil", "voice").Process().memory_info().rss
            return f"{in_use / 2**30:.1f} GiB of memory in use"
        if self.profile.device == "mps":
            return f"{self._torch.mps.driver_allocated_memory() / 2**30:.1f} GiB of GPU memory"
        peak = self._torch.cuda.max_memory_allocated(self.profile.device)
        return f"{peak / 2**30:.1f} GiB of GPU memory at most"

    @property
    def _dtype(self) -> Any:
        return getattr(self._torch, str(self.profile.dtype))

    def _missing_device_cause(self) -> str | None:
        torch, device = self._torch, self.profile.device
        if device == "mps":
            return None if torch.backends.mps.is_available() else "finds no Apple GPU"
        if device == "cpu" or torch.cuda.is_available():
            return None
        return "finds no NVIDIA GPU" if torch.version.cuda else "is not built for NVIDIA GPUs"

    def _snapshot(self) -> Path:
        """The model's folder in the hub cache. A complete, pinned snapshot needs no network."""
        model_id, pin = self.profile.model_id, self.profile.revision
        if pin and pin.startswith(CONTENT_HASH_PREFIX):
            message = f"{self.profile.name} is pinned to a folder of your own"
            raise VoiceError(message, 'pass that --model-dir, or set "modelRevision" to null')
        download = import_from_extra("huggingface_hub", "voice").snapshot_download
        with contextlib.suppress(OSError, ValueError):
            if pin:
                folder = Path(download(model_id, revision=pin, local_files_only=True))
                if not _missing_from(folder):
                    return folder
        with reporting_download_errors(
            model_id, "check the connection, or pass --model-dir with a copy of it"
        ):
            # With more workers, huggingface_hub races in its test for symbolic links on Windows.
            return Path(download(model_id, revision=pin, max_workers=1))

    def _check_supported(self, kind: str, name: str, known: list[str] | None) -> None:
        if name.lower() not in (known or ()):
            advice = did_you_mean(name, known or ()) or "it has " + ", ".join(known or ["none"])
            raise VoiceError(f'the model has no {kind} "{name}"', advice)


def token_cap(words: str) -> int:
    longest = RUNAWAY_FACTOR * expected_seconds(words) + RUNAWAY_MARGIN_SECONDS
    return math.ceil(longest / TOKEN_SECONDS)


def _missing_from(folder: Path) -> str | None:
    return next((pattern for pattern in NEEDED_FILES if not any(folder.glob(pattern))), None)


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
