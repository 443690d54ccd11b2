import signal
from pathlib import Path

import pytest

from audio_tools.atomic_write import write_atomically
from audio_tools.errors import VoiceError


def test_one_failed_write_leaves_the_other_files_unchanged(tmp_path):
    clip, blocked = tmp_path / "clip.wav", tmp_path / "file"
    clip.write_bytes(b"old")
    blocked.write_bytes(b"not a folder")
    with pytest.raises(VoiceError, match=r"record\.json cannot be written"):
        write_atomically({clip: b"new", blocked / "record.json": b"new"})
    assert clip.read_bytes() == b"old"
    assert sorted(tmp_path.iterdir()) == [clip, blocked]


def test_ctrl_c_between_two_renames_waits_for_the_second(tmp_path, monkeypatch):
    rename = Path.replace

    def rename_and_interrupt(part, path):
        rename(part, path)
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(Path, "replace", rename_and_interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_atomically({tmp_path / "clip.wav": b"1", tmp_path / "record.json": b"2"})
    assert sorted(path.read_bytes() for path in tmp_path.iterdir()) == [b"1", b"2"]
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
