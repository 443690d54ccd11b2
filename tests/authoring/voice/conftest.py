import errno
import os
import shutil
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from audio_tools.engines.engine import Speech, SpeechEngine, SpeechModel
from audio_tools.engines.registry import ENGINES
from audio_tools.profile import EngineName
from game.content.folders import bundled
from game.content.words import Language
from tests.audio_tools.sounds import hum_for_text
from tests.authoring.voice.workspace import IDS, VoiceWorkspace


@dataclass
class FakeEngineState:
    """Records the fake engine's calls, and scripts its failures."""

    revision: str = "a" * 40
    loads: int = 0
    said: list = field(default_factory=list)
    failures: dict = field(default_factory=dict)
    """Maps a text to functions that each damage the sound of one of its next attempts."""


@pytest.fixture
def workspace(tmp_path):
    """Four lines in each language and no clips yet, under a path with Hangul and a space."""
    content = tmp_path / "내 게임" / "content"
    for language in Language:
        scratch = VoiceWorkspace(content, language)
        made = shutil.ignore_patterns("generated", "clips", "adopted.json")
        shutil.copytree(bundled("content") / "voice" / language, scratch.folder, ignore=made)
        clips = [clip for clip in scratch.read("catalog.json")["clips"] if clip["id"] in IDS]
        scratch.change("catalog.json", clips=clips, patterns=[])
        scratch.change("qwen-profile.json", modelRevision=None)
        scratch.change("draft-profile.json", modelRevision=None)
    return VoiceWorkspace(content)


@pytest.fixture
def fake_engine(monkeypatch):
    """Replaces Qwen with an engine that makes tones. The rest of the pipeline is real."""
    fake_engine = FakeEngineState()

    class FakeEngine(SpeechEngine):
        subtype = "FLOAT"

        def check_installed(self):
            pass

        def find_model(self):
            return SpeechModel(Path("hum"), fake_engine.revision)

        def load(self, model):
            fake_engine.loads += 1

        def speak(self, words, seed):
            fake_engine.said.append((words, seed))
            sound, failures = hum_for_text(words, seed), fake_engine.failures.get(words)
            return Speech(failures.pop(0)(sound) if failures else sound, {"seed": seed})

    monkeypatch.setitem(ENGINES, EngineName.QWEN, FakeEngine)
    return fake_engine


@pytest.fixture
def voiced(workspace, fake_engine):
    """The workspace, with each line generated and adopted."""
    workspace.run("generate")
    workspace.run("adopt")
    fake_engine.loads, fake_engine.said = 0, []
    return workspace


@pytest.fixture
def fill_disk(monkeypatch):
    """Simulates a disk that is full after `writes_left` more files."""

    def fill_disk(writes_left):
        left = iter(range(writes_left))

        def sync(_descriptor):
            if next(left, None) is None:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        monkeypatch.setattr(os, "fsync", sync)

    return fill_disk
