"""Validating one file: which checks it can affect, and which diagnostics concern it."""

from dataclasses import dataclass
from os.path import abspath, normpath
from pathlib import Path

from game.content.diagnostics import Diagnostic, Report, Severity
from game.content.folder_limits import is_content
from game.content.folders import files_in
from game.content.words import Language


@dataclass(frozen=True)
class Focus:
    folder: Path
    part: Path
    """A file or a folder within it, or else the whole of it."""

    @classmethod
    def on(cls, path: Path) -> "Focus":
        """Finds the nearest content folder that holds the path, keeping it relative if it can."""
        typed = Path(normpath(path))
        for spelling in (typed, Path(abspath(typed))):  # noqa: PTH100
            for folder in (spelling, *spelling.parents):
                if folder.name != ".." and is_content(folder):
                    return cls(folder, spelling)
        return cls(path, path)

    @property
    def is_whole(self) -> bool:
        return self.part == self.folder

    def is_in(self, *names: str) -> bool:
        """Whether it overlaps any of these files or folders of the content."""
        return any(_overlap(self.part, self.folder / name) for name in names)

    def holds(self, file: Path) -> bool:
        return file.is_relative_to(self.part)

    def narrowed(self, report: Report) -> Report:
        """Keeps problems in the part, those that it causes, and errors in files that it needs."""
        if self.is_whole or not report.checked:
            return report
        needed = self._broken_dependencies(report)
        narrowed = Report()
        narrowed.checked["files"] = len(files_in(self.part, "**/*.*")) if self.part.is_dir() else 1
        for found in report.diagnostics:
            is_needed = any(found.place.file.is_relative_to(each) for each in needed)
            if self._touches(found) or (is_needed and found.severity is Severity.ERROR):
                narrowed.add(found)
        return narrowed

    def _touches(self, found: Diagnostic) -> bool:
        place = found.place
        if found.code == "missing-glyph" and self.is_in("fonts"):
            return True
        # A voice's catalog, profiles, records and clips are all checked against one another.
        voices = [f"voice/{language}" for language in Language]
        if any(self.is_in(at) and place.file.is_relative_to(self.folder / at) for at in voices):
            return True
        return _overlap(place.file, self.part) or any(map(self.holds, place.causes))

    def _broken_dependencies(self, report: Report) -> set[Path]:
        needed = [file for file in report.waiting_on if self.holds(file)]
        for file in needed:
            needed.extend(report.waiting_on.get(file, set()).difference(needed))
        return set(needed)


def _overlap(one: Path, other: Path) -> bool:
    return one.is_relative_to(other) or other.is_relative_to(one)
