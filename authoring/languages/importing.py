"""Checks the translations of a PO file, and works out the files that they change."""

import gettext
import json
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from babel.messages.catalog import Message

from audio_tools.atomic_write import json_bytes
from authoring.languages.entries import (
    Forms,
    Json,
    Translatable,
    blanks_used,
    empty_files,
    entries_of,
)
from authoring.languages.po_reading import PoFile
from game.content.diagnostics import Report
from game.content.font import undrawn_in
from game.content.languages import LanguageDefinition
from game.content.library import Content

OUTCOMES = ("changed", "unchanged", "fuzzy", "untranslated", "out of date")


@dataclass
class PoImport:
    content: Content
    language: LanguageDefinition
    po: PoFile
    report: Report
    counts: Counter[str] = field(default_factory=Counter)
    """The entries, by their `OUTCOMES`."""

    def changed_files(self) -> dict[Path, bytes]:
        """In the top layer. Write them only if the report has no errors."""
        indexes = self._form_indexes()
        entries = {
            (each.context, each.original[0]): each
            for each in entries_of(self.content, self.language)
        }
        files: dict[str, Json] = {}
        seen: dict[tuple[str, str], Message] = {}
        for message in self.po.catalog.listed if indexes else ():
            key = (message.context or "", _forms_in(message.id)[0])
            if (first := seen.setdefault(key, message)) is not message:
                problem = f"this text is given twice, first on line {first.lineno}"
                self.report.error(self.po.place_of(message), "bad-po", problem, "keep only one")
            elif forms := self._new_forms(message, entries.get(key), indexes):
                entry = entries[key]
                if entry.file not in files:
                    files[entry.file] = self._json_of(entry.file)
                entry.store(files[entry.file], forms)
        return {self.content.folder / name: json_bytes(data) for name, data in files.items()}

    def _form_indexes(self) -> list[int]:
        """The file's index for each category. An editor may have numbered the forms its own way."""
        catalog, samples = self.po.catalog, self.language.plurals.samples.values()
        try:
            index_of = gettext.c2py(catalog.plural_expr)
            found = [{index_of(number) for number in numbers} for numbers in samples]
        except (ValueError, ArithmeticError):
            found = [set()]
        if all(len(each) == 1 and 0 <= min(each) < catalog.num_plurals for each in found):
            return [min(each) for each in found]
        place = self.po.place_of_header("Plural-Forms")
        message = f'these are not the plural forms of "{self.language.tag}"'
        advice = "copy the Plural-Forms header from a file of `authoring language export`"
        self.report.error(place, "bad-plural", message, advice)
        return []

    def _new_forms(self, message: Message, entry: Translatable | None, indexes: list[int]) -> Forms:
        """Empty, unless the message has a translation that differs from the content's."""
        written = _forms_in(message.string)
        if not any(map(str.strip, written)):
            outcome = "untranslated"
        elif message.fuzzy:
            outcome = "fuzzy"
        elif entry is None:
            outcome, problem = "out of date", "the content has no such text, so it is skipped"
            advice = "its original has changed, or it is a pack's; export again, with any --pack"
            self.report.warning(self.po.place_of(message), "unused", problem, advice)
        else:
            places = indexes if message.pluralizable and entry.original[1:] else [0]
            forms = tuple(written[at] for at in places)
            if forms != entry.translation:
                self.counts["changed"] += 1
                checks = [self._check(entry, message, at) for at in dict.fromkeys(places)]
                return forms if all(checks) else ()
            outcome = "unchanged"
        self.counts[outcome] += 1
        return ()

    def _check(self, entry: Translatable, message: Message, form: int) -> bool:
        text, place = _forms_in(message.string)[form], self.po.place_of(message, form)
        letters = self.content.translations.letters[self.language.tag]
        if not text.strip():
            advice = "fill in every form, or none"
            self.report.error(place, "bad-plural", "this plural form is empty", advice)
        elif found := entry.problem_in(text):
            self.report.error(place, *found)
        elif entry.longest and len(text) > entry.longest:
            too_long = f"this must be at most {entry.longest} letters long, not {len(text)}"
            self.report.error(place, "out-of-range", too_long, "say it more briefly")
        elif undrawn := undrawn_in(text, letters):
            self.report.error(place, "missing-glyph", *undrawn)
        else:
            dropped = sorted(blanks_used(entry.original[-1]) - blanks_used(text))
            # A form for one number alone may well say it as a word: "a card".
            if dropped and not message.pluralizable:
                left_out = f"this leaves out {{{dropped[0]}}}, which the original has"
                self.report.warning(place, "bad-blank", left_out, "put it in, unless that is meant")
            return True
        return False

    def _json_of(self, name: str) -> Json:
        path = self.content.folder / name
        if not path.exists():
            return empty_files(self.language.tag)[name]
        return dict(json.loads(path.read_bytes()))


def _forms_in(text: str | tuple[str, ...] | list[str] | None) -> Forms:
    return (text,) if isinstance(text, str) else tuple(text or ("",))
