"""The progress bar of the slow commands."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

T = TypeVar("T")


def with_progress(steps: Iterable[T], total: int, label: str) -> Iterator[T]:
    """Draws on standard error, so that standard output holds only the command's result."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, disable=not total, redirect_stdout=False) as progress:
        yield from progress.track(steps, total, description=label)
