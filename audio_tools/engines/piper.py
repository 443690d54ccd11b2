"""Piper, the draft engine for English."""

from pathlib import Path
from typing import Any

import numpy as np

from audio_tools.engines.engine import (
    Speech,
    SpeechEngine,
    SpeechModel,
    content_revision,
    import_from_extra,
    reporting_download_errors,
    with_full_stop,
)
from audio_tools.errors import BadTakeError, VoiceError
from audio_tools.sound import Sound

PAUSE_SECONDS = 0.2
"""Between sentences, which Piper says one at a time."""
HEADROOM = 0.9


class Piper(SpeechEngine):
    packages = ("piper-tts", "onnxruntime")

    _package: Any
    _voice: Any

    def check_installed(self) -> None:
        self._package = import_from_extra("piper", "draft")

    def find_model(self) -> SpeechModel:
        names = [f"{self.profile.speaker}.onnx", f"{self.profile.speaker}.onnx.json"]
        files = [self.model_dir / name if self.model_dir else self._fetch(name) for name in names]
        for file in files:
            if not file.is_file():
                raise VoiceError(f"there is no {file}")
        # One repository holds every Piper voice, so its commit does not identify this one.
        return SpeechModel(files[0], content_revision(*files))

    def load(self, model: SpeechModel) -> None:
        # Piper's noise is drawn inside the ONNX graph, which can be seeded only as it is loaded.
        import_from_extra("onnxruntime", "draft").set_seed(self.profile.seed)
        try:
            self._voice = self._package.PiperVoice.load(model.path)
        except Exception as error:  # onnxruntime's errors have no narrower base.
            raise VoiceError(f"{model.path} does not load: {error}") from None

    def speak(self, words: str, seed: int) -> Speech:
        words = with_full_stop(words)
        config = self._package.SynthesisConfig(**self.profile.parameters, volume=HEADROOM)
        sentences = [chunk.audio_float_array for chunk in self._voice.synthesize(words, config)]
        if not sentences:
            raise BadTakeError("has no words that Piper can say")
        voice_config = self._voice.config
        pause = np.zeros(round(PAUSE_SECONDS * voice_config.sample_rate), dtype=np.float32)
        parts = [part for sentence in sentences for part in (pause, sentence)]
        defaults = {
            name: getattr(voice_config, name)
            for name in ("length_scale", "noise_scale", "noise_w_scale")
        }
        settings = {"text": words, **defaults, **self.profile.parameters}
        return Speech(Sound(np.concatenate(parts[1:]), voice_config.sample_rate), settings)

    def _fetch(self, name: str) -> Path:
        """Downloads one file. The hub has en_US-ljspeech-medium in en/en_US/ljspeech/medium/."""
        speaker, model_id = self.profile.speaker, self.profile.model_id
        hub_path = "/".join([speaker.partition("_")[0], *speaker.split("-"), name])
        download = import_from_extra("huggingface_hub", "draft").hf_hub_download
        with reporting_download_errors(
            f"{model_id} ({speaker})", f"pass --model-dir with a copy of {name}"
        ):
            return Path(download(model_id, hub_path))
