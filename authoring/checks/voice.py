"""The voice check: each line that a child can hear has a valid clip."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from audio_tools.adopted import AdoptionStatus, adopted_path
from audio_tools.verification import VoiceChecker
from audio_tools.voice import VoiceFolder, read_voice
from authoring.checks.puzzles import PUZZLES_REMEMBERED
from authoring.phrasing import first_few
from game.content.codes import Code
from game.content.diagnostics import Location, Report
from game.content.layers import Layer
from game.content.library import PartialContent, check_has_line
from game.content.lines import help_line, lines_always_needed, lines_of_rescues
from game.content.voice import voice_folder
from game.rules.magnets.hints import hint_for
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import Layout, Puzzle
from game.rules.magnets.ways import Numbers, steps_from
from game.rules.pack_ids import unqualified


def check_voice(
    content: PartialContent, report: Report, *, release: bool, layer: Layer | None = None
) -> Mapping[str, VoiceFolder]:
    """Checks each language of a layer, by default the base. Returns the voices that were read."""
    asked_for, (folder, pack) = _lines_of_puzzles(content), layer or content.layers.defining[0]
    asked_for = {unqualified(pack, line_id): why for line_id, why in asked_for.items()}
    for_rescues = [line_id for line_id in lines_of_rescues() if line_id not in asked_for]
    needed = {*lines_always_needed(), *asked_for, *for_rescues}
    voices = {}
    for language, catalog in content.catalogs.items():
        is_added = content.languages[language].is_added
        for line_id, (reason, files) in asked_for.items():
            if reason and not is_added:
                check_has_line(catalog, line_id, reason, *files)
        missing = [line_id for line_id in for_rescues if line_id not in catalog.lines]
        if missing and not is_added:
            others = f", and also {first_few(missing[1:])}" if missing[1:] else ""
            check_has_line(catalog, missing[0], f"a rescue can ask for it{others}")
        # An inherited line's clip and records are checked with the layer that it came from.
        own = catalog.of_packs.get(pack) if pack else catalog.own
        if own is None:
            continue
        for line_id in asked_for.keys() & own.lines.keys():
            at = (*own.lines[line_id].pointer, "id")
            own.source.rests_on(at, asked_for[line_id][1])
        if voice := read_voice(voice_folder(folder, language), own, report):
            voices[language] = voice
            checker = VoiceChecker(voice, report)
            may_lack_clips = is_added or (pack and not voice.adopted)
            lines = [
                it for it in own.lines.values() if it.id in voice.adopted or not may_lack_clips
            ]
            checker.check_lines(lines, needed)
            checker.check_leftovers()
            report.checked["clips"] += len(voice.adopted)
            if release:
                _check_final(voice, report)
    return voices


def _lines_of_puzzles(content: PartialContent) -> dict[str, tuple[str, set[Path]]]:
    """Each line that a puzzle can ask for: the first board that needs it, and the puzzles' files.

    An intro has no such board, and the loader has checked that it is in the catalog.
    """
    lines: dict[str, tuple[str, set[Path]]] = {}
    for puzzle_file in content.puzzle_files:
        puzzle = puzzle_file.puzzle
        asked = [(puzzle_file.intro, "")] if puzzle_file.intro else []
        # Which line is said depends on the numbers alone, so any ground will do.
        helps = {} if puzzle.kind.is_rescue else _help_in(replace(puzzle, layout=Layout()))
        for line_id, numbers in helps.items():
            asked.append((line_id, f"help says it in puzzle {puzzle.number}, at {list(numbers)}"))
        for line_id, reason in asked:
            lines.setdefault(line_id, (reason, set()))[1].add(puzzle_file.source.path)
    return lines


@lru_cache(PUZZLES_REMEMBERED)
def _help_in(puzzle: Puzzle) -> dict[str, Numbers]:
    lines: dict[str, Numbers] = {}
    for numbers in boards_in(puzzle):
        board = replace(puzzle, start=numbers).board_as_written()
        if hint := hint_for(Play(puzzle, board)):
            lines.setdefault(help_line(hint, board), numbers)
    return lines


def boards_in(puzzle: Puzzle) -> Iterator[Numbers]:
    """Each board that a child can reach before the goal. Free play, after it, has no help."""
    reached = [tuple(sorted(puzzle.start))]
    for numbers in reached:
        if not puzzle.objective.accepts(numbers):
            yield numbers
            further = (after for _, after in steps_from(numbers, puzzle.tools))
            reached.extend(after for after in further if after not in reached)


def _check_final(voice: VoiceFolder, report: Report) -> None:
    place = Location(adopted_path(voice.folder))
    clips = [
        (line, voice.adopted[line.id])
        for line in voice.catalog.lines.values()
        if line.id in voice.adopted
    ]
    drafts = [line.id for line, clip in clips if clip.engine.is_draft]
    unapproved = [
        line.id
        for line, clip in clips
        if clip.status is AdoptionStatus.DRAFT and line.id not in drafts
    ]
    stale = [line.id for line, clip in clips if voice.stale_reason(line, clip.inputs, clip.profile)]
    problems: tuple[tuple[list[str], Code, str, str], ...] = (
        (
            drafts,
            "draft-voice",
            "made by a draft engine",
            "generate them with Qwen, or record them",
        ),
        (
            unapproved,
            "draft-voice",
            "not approved",
            "listen to them with `authoring voice review`, and run the page's command",
        ),
        (stale, "stale-voice", "stale", "generate and adopt them again"),
    )
    for ids, code, problem, advice in problems:
        if ids:
            report.error(place, code, f"{problem}: {first_few(ids)}", advice)
