"""Loads the content with each installed pack that works, and says why any other does not."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.content.diagnostics import Diagnostic, Report
from game.content.folders import is_missing
from game.content.island import ISLAND_FILE
from game.content.layers import read_layers
from game.content.library import BrokenContentError, Content, load_content
from game.content.pack_status import InstalledPack, PackProblem, problem_from

READ_BY_SETS = ("sets", "props", ISLAND_FILE)


@dataclass(frozen=True)
class LoadedPacks:
    content: Content
    packs: tuple[InstalledPack, ...]


def load_with_packs(
    base: Path, given: Sequence[Path], installed: Sequence[InstalledPack]
) -> LoadedPacks:
    """`given` are from the command line: they go on top, and an error in one is raised."""
    layers = read_layers(base, given, Report())
    given_ids = {pack.id for pack in layers.packs} if layers else set()
    packs = list(installed)
    while True:
        chosen = _one_for_each_id([p for p in packs if p.is_loaded and p.id not in given_ids])
        try:
            content = _load(base, given, chosen)
        # A stranger's pack may find a fault in the loader, and the game must start even so.
        except Exception as error:
            if not chosen:
                raise
            errors = error.report.errors if isinstance(error, BrokenContentError) else []
            blamed = _holding(errors, chosen) or _first_to_fail(base, given, chosen, errors)
            packs = [blamed.get(pack.path, pack) for pack in packs]
        else:
            unused = [pack for pack in packs if pack.is_loaded and pack not in chosen]
            superseded = {p.path: replace(p, problem=PackProblem.SUPERSEDED) for p in unused}
            return LoadedPacks(content, tuple(superseded.get(p.path, p) for p in packs))


def version_order(pack: InstalledPack) -> tuple[int, ...]:
    """By its numbers, so that 1.10 comes after 1.9, and 1.0 is the same as 1."""
    numbers = [int(number) for number in re.findall("[0-9]+", pack.version)]
    while numbers and not numbers[-1]:
        numbers.pop()
    return tuple(numbers)


def _one_for_each_id(packs: Sequence[InstalledPack]) -> list[InstalledPack]:
    """The highest version; of two alike, the later in the list. They are returned by id."""
    by_id = {pack.id: pack for pack in sorted(packs, key=version_order)}
    return [by_id[id_] for id_ in sorted(by_id)]


def _load(base: Path, given: Sequence[Path], packs: Sequence[InstalledPack]) -> Content:
    folders = [pack.folder for pack in packs if pack.folder]
    content = load_content(base, [*folders, *given])
    if any(not is_missing(folder / name) for folder in folders for name in READ_BY_SETS):
        # They are otherwise read only when first shown, which is too late to leave a pack out.
        _ = content.rescue_set, content.island_set
    return content


def _holding(
    errors: Sequence[Diagnostic], packs: Sequence[InstalledPack]
) -> dict[Path, InstalledPack]:
    """The packs that the errors are in."""
    blamed = {}
    for pack in packs:
        own = [each for each in errors if each.place.file.is_relative_to(pack.folder or pack.path)]
        if own:
            blamed[pack.path] = replace(pack, problem=problem_from(own), errors=tuple(own))
    return blamed


def _first_to_fail(
    base: Path, given: Sequence[Path], packs: Sequence[InstalledPack], errors: Sequence[Diagnostic]
) -> dict[Path, InstalledPack]:
    """By bisection, for errors in the game's own files, as when a pack has replaced their parts."""

    def fails_with(count: int) -> bool:
        try:
            _load(base, given, packs[:count])
        except Exception:
            if not count:
                raise
            return True
        return False

    culprit = packs[bisect_left(range(len(packs)), True, key=fails_with) - 1]
    return {culprit.path: replace(culprit, problem=PackProblem.BROKEN, errors=tuple(errors))}
