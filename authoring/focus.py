"""Validating one file: which checks it can affect, and which diagnostics concern it."""

from collections.abc import Sequence
from dataclasses import dataclass
from os.path import abspath, normpath
from pathlib import Path

from game.content.diagnostics import Diagnostic, Report, Severity
from game.content.folder_limits import is_content, is_pack
from game.content.folders import files_in
from game.content.unpacking import as_folder, is_zip


@dataclass(frozen=True)
class Focus:
    folder: Path
    part: Path
    """A file or a folder within it, or else the whole of it."""
    packs: tuple[Path, ...] = ()
    """Loaded with it. They are checked too, if the whole of it is."""

    @classmethod
    def on(cls, path: Path, packs: Sequence[Path] = ()) -> "Focus":
        """Finds the nearest content folder that holds the path, keeping it relative if it can.

        A zip stands for its unpacked copy. One that is refused is left for the loader to report.
        """
        packs = [as_folder(pack, Report()) or pack for pack in packs]
        typed = Path(normpath(path))
        if archive := next(filter(is_zip, (typed, *typed.parents)), None):
            copy = as_folder(archive, Report())
            part = copy / typed.relative_to(archive) if copy else archive
            return cls(copy or archive, part, tuple(packs))
        for spelling in (typed, Path(abspath(typed))):  # noqa: PTH100
            for folder in (spelling, *spelling.parents):
                if folder.name != ".." and is_content(folder):
                    return cls(folder, spelling, tuple(packs))
        return cls(path, path, tuple(packs))

    @property
    def is_whole(self) -> bool:
        return self.part == self.folder

    @property
    def folders(self) -> tuple[Path, ...]:
        """The layers whose own files are checked."""
        return (self.folder, *self.packs) if self.is_whole else (self.folder,)

    def is_in(self, *names: str) -> bool:
        """Whether it overlaps any of these files or folders of the content."""
        return any(_overlap(self.part, self.folder / name) for name in names)

    def is_within(self, name: str) -> bool:
        return self.part.is_relative_to(self.folder / name)

    def holds(self, file: Path) -> bool:
        return any(map(file.is_relative_to, self.folders if self.is_whole else [self.part]))

    def narrowed(self, report: Report) -> Report:
        """Keeps problems in the part, those that it causes, and errors in files that it needs."""
        if not report.checked or (self.is_whole and not is_pack(self.folder)):
            return report
        if self.is_whole:
            return self._without_bundled_warnings(report)
        needed = self._broken_dependencies(report)
        narrowed = Report()
        narrowed.checked["files"] = len(files_in(self.part, "**/*.*")) if self.part.is_dir() else 1
        for found in report.diagnostics:
            is_needed = any(found.place.file.is_relative_to(each) for each in needed)
            if self._touches(found) or (is_needed and found.severity is Severity.ERROR):
                narrowed.add(found)
        return narrowed

    def _without_bundled_warnings(self, report: Report) -> Report:
        """Such as of a picture that is unused because a pack has replaced its foe."""
        kept = Report(report.checked, coverage=report.coverage)
        for found in report.diagnostics:
            files = (found.place.file, *found.place.causes)
            if found.severity is Severity.ERROR or any(map(self.holds, files)):
                kept.add(found)
        return kept

    def _touches(self, found: Diagnostic) -> bool:
        place = found.place
        if found.code == "missing-glyph" and self.is_in("fonts", "languages"):
            return True
        # A language's plural rules say which forms its texts and its voice's patterns must have.
        tags = (place.file.stem, place.file.parent.name)
        if self.is_within("languages") and any(
            path.stem in tags and self.holds(path) for path in files_in(self.folder / "languages")
        ):
            return True
        # A voice's catalog, profiles, records and clips are all checked against one another.
        voices = [f"voice/{path.name}" for path in files_in(self.folder / "voice", "*")]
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
