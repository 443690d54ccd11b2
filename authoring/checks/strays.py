"""Finds JSON files that nothing reads, and voice lines that name a missing puzzle."""

import re
from pathlib import Path

from game.content.diagnostics import Location, Report, nearest
from game.content.folders import files_in
from game.content.languages import SHIPPED, TAG, Languages, advice_on_language
from game.content.library import PartialContent
from game.content.puzzles import PUZZLES_FOLDER
from game.content.reading import parse_document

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
    "expedition.json",
    "perks.json",
    "moons.json",
    "unlocks.json",
    "story.json",
    "folklore.json",
    "tales/*.json",
    "rosters/*.json",
    "parties/*.json",
    "languages/*.json",
    "voice/*/*-profile.json",
    "voice/*/generated/*/manifest.json",
    "schemas/*.schema.json",
)

OF_EACH_LANGUAGE = (
    "text/{}.json",
    "text/battle/{}.json",
    "text/run/{}.json",
    "text/definitions/{}.json",
    "voice/{}/catalog.json",
    "voice/{}/adopted.json",
)

HOMES = {
    "puzzle": PUZZLES_FOLDER,
    "stage": "stages/expedition",
    "party": "parties",
    **{
        kind: f"{kind}s"
        for kind in ("unit", "card", "encounter", "battlefield", "tale", "roster", "section")
    },
}


def check_stray_files(folder: Path, report: Report, languages: Languages = SHIPPED) -> None:
    patterns = [*READ, *(name.format(tag) for name in OF_EACH_LANGUAGE for tag in languages)]
    read = {path for pattern in patterns for path in folder.glob(pattern)}
    # Notepad adds .txt to a name, and Windows hides that it has.
    for path in set(files_in(folder, "**/*.[jJ][sS][oO][nN]*")) - read:
        advice = _advice_on(path, folder, patterns, languages)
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


def _advice_on(path: Path, folder: Path, patterns: list[str], languages: Languages) -> str:
    name = path.relative_to(folder)
    if name.suffix != ".json":
        return "the name must end in .json, in lower case"
    for pattern in OF_EACH_LANGUAGE:
        match = re.fullmatch(pattern.format(f"({TAG})"), name.as_posix())
        if match and match[1] not in languages:
            return f'there is no language "{match[1]}"; {advice_on_language(match[1], languages)}'
    if home := _home_by_schema(path):
        return f"move it to {home}/{name.name}, or delete it"
    places = [pattern.replace("*.json", name.name) for pattern in patterns]
    guess = nearest(name.as_posix(), [place for place in places if "*" not in place])
    return f"move it to {guess}, or delete it" if guess else "move it or delete it"


def _home_by_schema(path: Path) -> str | None:
    """The folder for the kind of file that its `$schema` names."""
    document = parse_document(path, Report())
    written = document.value(("$schema",)) if document and document.has(("$schema",)) else ""
    kind = str(written).rpartition("/")[2].removesuffix(".schema.json")
    return HOMES.get(kind)
