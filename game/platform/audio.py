"""Playing sounds. Buses, ducking and the voice queue are in `game.sound`."""

from pathlib import Path
from typing import Protocol


class Playback(Protocol):
    volume: float
    """From 0 to 1."""

    def stop(self) -> None:
        """Frees what the device holds. Call it once, even if the sound has ended by itself."""


class Clip(Protocol):
    @property
    def seconds(self) -> float: ...

    def play(self, volume: float) -> Playback: ...


class Audio(Protocol):
    """Both methods return None for a file that is missing or cannot be played safely."""

    def load(self, path: Path) -> Clip | None:
        """Reads the whole sound into memory. It plays once."""

    def stream(self, path: Path) -> Clip | None:
        """Decodes the sound as it plays. It loops with no gap, until it is stopped.

        Each playing needs a stream of its own.
        """
