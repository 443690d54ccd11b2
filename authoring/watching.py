"""Watches a content folder for saved files."""

from collections.abc import Iterator
from pathlib import Path
from threading import Event

import watchfiles

from game.content.folders import is_litter

SETTLING_MILLISECONDS = 30
"""An editor saves in several steps. They are one edit if they come this close together."""


def edits_in(folder: Path, stop: Event | None = None) -> Iterator[set[Path]]:
    """The files of each edit, until `stop` is set or Ctrl-C is pressed."""
    depth = len(folder.resolve().parts)
    for changes in watchfiles.watch(
        folder.resolve(),
        watch_filter=lambda _, name: (
            not any(is_litter(Path(at)) for at in Path(name).parts[depth:])
        ),
        step=SETTLING_MILLISECONDS,
        stop_event=stop,
        raise_interrupt=False,
    ):
        yield {folder.absolute().joinpath(*Path(name).parts[depth:]) for _, name in changes}
