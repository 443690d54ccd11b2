"""Atomic file writes: a full disk or Ctrl-C leaves the old files intact."""

import json
import os
import signal
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from audio_tools.errors import VoiceError


def json_bytes(data: object) -> bytes:
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()


def write_atomically(files: Mapping[Path, bytes]) -> None:
    """Writes every file under a temporary name, then renames them all in the order given."""
    temporary_files: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            temporary_files[path] = path.with_name(f".{path.name}.{os.getpid()}.part")
            with temporary_files[path].open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        with _defer_interrupt():
            for path, temporary in temporary_files.items():
                temporary.replace(path)
    except OSError as error:
        raise VoiceError(f"{path} cannot be written: {error.strerror}") from None
    finally:
        for temporary in temporary_files.values():
            temporary.unlink(missing_ok=True)


@contextmanager
def _defer_interrupt() -> Iterator[None]:
    """Delays Ctrl-C until the block ends, so that a WAV is never saved without its record."""
    received: list[int] = []
    previous_handler = signal.signal(signal.SIGINT, lambda number, _frame: received.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous_handler)
    if received:
        raise KeyboardInterrupt
