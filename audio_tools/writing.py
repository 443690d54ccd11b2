"""Writes files so that a full disk or Ctrl-C leaves each as it was."""

import json
import os
import signal
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from audio_tools.errors import VoiceError


def json_bytes(data: object) -> bytes:
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()


def write_together(files: Mapping[Path, bytes]) -> None:
    """None is put in place until all are on the disk. They are then renamed in the order given."""
    puzzle_file: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            puzzle_file[path] = path.with_name(f".{path.name}.{os.getpid()}.part")
            with puzzle_file[path].open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        with _interruption_held():
            for path, part in puzzle_file.items():
                part.replace(path)
    except OSError as error:
        raise VoiceError(f"{path} cannot be written: {error.strerror}") from None
    finally:
        for part in puzzle_file.values():
            part.unlink(missing_ok=True)


@contextmanager
def _interruption_held() -> Iterator[None]:
    """Ctrl-C waits for the block, so that a WAV and its record never part."""
    pressed: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _frame: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        raise KeyboardInterrupt
