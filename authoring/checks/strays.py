"""Finds JSON files that nothing reads, and voice lines that name a missing puzzle."""

from pathlib import Path

from game.content.diagnostics import Location, Report, nearest
from game.content.folders import files_in
from game.content.library import PartialContent
from game.content.puzzles import PUZZLES_FOLDER
from game.content.words import Language

READ = (
    "pack.json",
    "chapters.json",
    "renames.json",
    "assets.json",
    "settings.json",
    "rescues.json",
    "island.json",
    "sound/cues.json",
    "props/*.json",
    "themes/*.json",
    "sets/*/*.json",
    "sets/*/props/*.json",
    "stages/puzzle/*.json",
    "stages/expedition/*.json",
    "sections/*.json",
    "battle.json",
    "foe_shows.json",
    *(f"{kind}/*.json" for kind in ("units", "cards", "encounters", "battlefields")),
    *(f"text/battle/{language}.json" for language in Language),
    "expedition.json",
    "perks.json",
    "moons.json",
    "unlocks.json",
    "story.json",
    "folklore.json",
    "tales/*.json",
    "rosters/*.json",
    "parties/*.json",
    *(f"text/run/{language}.json" for language in Language),
    *(f"text/{language}.json" for language in Language),
    *(f"voice/{language}/{name}.json" for language in Language for name in ("catalog", "adopted")),
    "voice/*/*-profile.json",
    "voice/*/generated/*/manifest.json",
    "schemas/*.schema.json",
)


def check_stray_files(folder: Path, report: Report) -> None:
    read = {path for pattern in READ for path in folder.glob(pattern)}
    # Notepad adds .txt to a name, and Windows hides that it has.
    for path in set(files_in(folder, "**/*.[jJ][sS][oO][nN]*")) - read:
        advice = _advice_on(path.relative_to(folder))
        report.warning(Location(path), "stray-file", "nothing reads this file", advice)


def check_stage_ids(content: PartialContent, report: Report) -> None:
    """Skipped while a puzzle is broken, since a line may name that one."""
    if report.has_errors_in(*content.layers.paths(PUZZLES_FOLDER)) or (
        len(content.puzzles) < report.checked["puzzles"]
    ):
        return
    numbers = {puzzle.number for puzzle in content.puzzles}
    for catalog in content.catalogs.values():
        for line in catalog.own.lines.values():
            if line.stage_ids and (gone := sorted(set(line.stage_ids) - numbers)):
                pointer, message = (
                    (*line.pointer, "stageIds"),
                    f"there is no puzzle {gone[0]}",
                )
                advice = f"the last is {len(numbers)}; take this number out, or add the puzzle"
                catalog.source.error(pointer, "unknown-puzzle", message, advice)


def _advice_on(name: Path) -> str:
    if name.suffix != ".json":
        return "the name must end in .json, in lower case"
    places = [pattern.replace("*.json", name.name) for pattern in READ]
    guess = nearest(name.as_posix(), [place for place in places if "*" not in place])
    return f"move it to {guess}, or delete it" if guess else "move it or delete it"
