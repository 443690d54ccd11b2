"""Writes the crash log."""

import platform
import sys
import traceback
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

LOG = "crash.log"


@dataclass
class CrashLog:
    folder: Path
    count: int = 0

    def report(self, error: Exception, where: str) -> Path | None:
        """Appends to the log and returns its path. If it cannot, prints the entry instead."""
        self.count += 1
        entry, log = _entry(error, where), (self.folder / LOG).absolute()
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(entry)
        except OSError as failure:
            print(f"{entry}{log} cannot be written: {failure.strerror}", file=sys.stderr)
            return None
        print(f"Sorry, the game crashed. The cause is in {log}", file=sys.stderr)
        return log


def _entry(error: Exception, where: str) -> str:
    from importlib.metadata import version

    versions = (f"{name} {version(name)}" for name in ("magnetism-heroes", "arcade", "pyglet"))
    return (
        f"== {datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}, in {where}\n"
        f"{', '.join(versions)}, Python {platform.python_version()}, {platform.platform()}\n"
        f"{''.join(traceback.format_exception(error))}\n"
    )
