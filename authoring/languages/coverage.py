"""Counts how much of the content each language has, and finds translations that are out of date."""

import os
from functools import cache
from pathlib import Path

from game.content.battle.phrases import PHRASES_FILE
from game.content.diagnostics import Report, typos_of
from game.content.expedition.run.text import RUN_PHRASES_FILE
from game.content.library import Content
from game.content.schema import MOST_FAULTS
from game.content.texts import TextFile
from game.content.words import WORDS_FILE, Word

Share = tuple[int, int]
"""How many a language has, and how many there are."""


def check_coverage(content: Content, report: Report) -> None:
    definitions = content.translations.definitions.values()
    every_line = {id_ for catalog in content.catalogs.values() for id_ in catalog.lines}
    clips_in = cache(_clips_in)
    for tag, catalog in content.catalogs.items():
        lines = [line for line in catalog.lines.values() if not line.is_fallback]
        clips = sum(f"{line.id}.wav" in clips_in(line.folder) for line in lines)
        report.coverage[tag] = {
            "words": _share_of(content, tag, WORDS_FILE),
            "rules": _share_of(content, tag, PHRASES_FILE, RUN_PHRASES_FILE),
            "definitions": (sum(tag in each.name for each in definitions), len(definitions)),
            "captions": (len(lines), len(every_line)),
            "clips": (clips, len(every_line)),
        }
    _warn_of_changed_originals(content, report)


def _share_of(content: Content, tag: str, *files: TextFile) -> Share:
    """A language's name is not counted, since it is no translation."""
    found = [
        key in content.translations.own_texts[file.schema, tag][section]
        for file in files
        for section, keys in file.blanks.items()
        for key in keys
        if key != Word.LANGUAGE_NAME
    ]
    return sum(found), len(found)


def _clips_in(voice: Path) -> set[str]:
    folder = voice / "clips"
    return set(os.listdir(folder)) if folder.is_dir() else set()  # noqa: PTH208


def _warn_of_changed_originals(content: Content, report: Report) -> None:
    """Only of those near an untranslated text: any other may be for a pack that is not loaded."""
    definitions = content.translations.definitions
    for tag, tables in content.translations.tables.items():
        for table in tables:
            for kind, texts in table.data["texts"].items():
                unknown = [original for original in texts if (kind, original) not in definitions]
                lacking = [
                    original
                    for (of_kind, original), text in definitions.items()
                    if of_kind == kind and tag not in text.name
                ]
                for meant, written in typos_of(lacking, unknown[:MOST_FAULTS]).items():
                    place = table.place_of_key(("texts", kind, written))
                    message = f"no {kind} has this text, so its translation is not shown"
                    report.warning(place, "unused", message, f'did you mean "{meant}"?')
