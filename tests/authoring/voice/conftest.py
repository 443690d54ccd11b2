import errno
import os
import shutil
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from audio_tools.engines.choice import ENGINES
from audio_tools.engines.engine import Engine, Speech, SpeechModel
from audio_tools.profile import EngineName
from game.content.folders import bundled
from game.content.words import Language
from tests.audio_tools.sounds import hum_of
from tests.authoring.voice.studio import IDS, Studio


@dataclass
class Speaker:
    """What the stand-in engine has done, and is to do."""

    revision: str = "a" * 40
    loads: int = 0
    said: list = field(default_factory=list)
    mishaps: dict = field(default_factory=dict)
    """For some words, what to do to each of their next tries: a function of the sound."""


@pytest.fixture
def studio(tmp_path):
    """Four lines in each language and no clips yet, under a path with Hangul and a space."""
    content = tmp_path / "내 게임" / "content"
    for language in Language:
        scratch = Studio(content, language)
        made = shutil.ignore_patterns("generated", "clips", "adopted.json")
        shutil.copytree(bundled("content") / "voice" / language, scratch.folder, ignore=made)
        clips = [clip for clip in scratch.read("catalog.json")["clips"] if clip["id"] in IDS]
        scratch.change("catalog.json", clips=clips)
        scratch.change("qwen-profile.json", modelRevision=None)
        scratch.change("draft-profile.json", modelRevision=None)
    return Studio(content)


@pytest.fixture
def speaker(monkeypatch):
    """Puts an engine that hums in Qwen's place. All the rest of the pipeline is real."""
    speaker = Speaker()

    class Humming(Engine):
        subtype = "FLOAT"

        def check_installed(self):
            pass

        def find_model(self):
            return SpeechModel(Path("hum"), speaker.revision)

        def load(self, model):
            speaker.loads += 1

        def speak(self, words, seed):
            speaker.said.append((words, seed))
            sound, mishaps = hum_of(words, seed), speaker.mishaps.get(words)
            return Speech(mishaps.pop(0)(sound) if mishaps else sound, {"seed": seed})

    monkeypatch.setitem(ENGINES, EngineName.QWEN, Humming)
    return speaker


@pytest.fixture
def voiced(studio, speaker):
    """The studio with each line generated and adopted."""
    studio.run("generate")
    studio.run("adopt")
    speaker.loads, speaker.said = 0, []
    return studio


@pytest.fixture
def fill_disk(monkeypatch):
    """Lets so many more files be written, and no more."""

    def fill_disk(room):
        left = iter(range(room))

        def sync(_descriptor):
            if next(left, None) is None:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        monkeypatch.setattr(os, "fsync", sync)

    return fill_disk
