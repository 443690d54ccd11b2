"""MBROLA with its `hn1` voice, the draft engine for Korean. It is run as a separate program."""

import io
import shutil
import subprocess
from pathlib import Path

from audio_tools.engines.engine import Speech, SpeechEngine, SpeechModel, content_revision
from audio_tools.engines.korean_phonemes import mbrola_input
from audio_tools.errors import BadTakeError, VoiceError
from audio_tools.sound import Sound

DATABASES = Path("/usr/share/mbrola")
INSTALL = "on Debian, enable contrib and non-free, then run: apt-get install mbrola mbrola-hn1"
DEFAULTS = {"pitch_hz": 135.0, "slowness": 1.0}
VOLUME = 0.6
"""hn1 is recorded loud enough to clip where its diphones overlap."""


class Mbrola(SpeechEngine):
    is_random = False

    _database: Path

    def check_installed(self) -> None:
        if shutil.which("mbrola") is None:
            raise VoiceError("the mbrola program is not installed", INSTALL)

    def find_model(self) -> SpeechModel:
        name = self.profile.speaker
        database = (self.model_dir or DATABASES / name) / name
        if not database.is_file():
            raise VoiceError(f"there is no MBROLA voice at {database}", INSTALL)
        return SpeechModel(database, content_revision(database))

    def load(self, model: SpeechModel) -> None:
        self._database = model.path

    def speak(self, words: str, seed: int) -> Speech:
        settings = {**DEFAULTS, **self.profile.parameters}
        try:
            phonemes = mbrola_input(words, **settings)
        except ValueError as error:
            raise BadTakeError(f'cannot be read: {error}; spell it out in "pronounced"') from None
        command = ["mbrola", "-v", str(VOLUME), str(self._database), "-", "-.au"]
        done = subprocess.run(command, input=phonemes.encode(), capture_output=True, check=False)
        # A missing diphone may give only a warning, but it leaves a gap in the word.
        if done.returncode or done.stderr.strip():
            stderr = " ".join(done.stderr.decode(errors="replace").split())
            raise BadTakeError(f'was refused by MBROLA ({stderr}); respell it in "pronounced"')
        return Speech(Sound.read(io.BytesIO(done.stdout)), {"text": words, **settings})
