"""Hands a file to the grown-up: the desktop writes it to a folder, and a browser downloads it."""

from typing import NamedTuple, Protocol


class Exported(NamedTuple):
    name: str
    """It differs from the name asked for if that one was taken."""
    place: str | None
    """The folder's path; or None, for wherever the browser puts downloads."""


class Exports(Protocol):
    def export(self, name: str, data: bytes) -> Exported:
        """Never replaces a file. On failure it raises `OSError`, and leaves no part of the file."""


class NoExports:
    """Writes nothing: for previews and benchmarks."""

    def export(self, name: str, data: bytes) -> Exported:
        raise OSError("files are not saved in a preview")
