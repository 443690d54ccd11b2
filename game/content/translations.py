"""Checks the texts that definitions hold, and adds their translations from `text/definitions/`.

A translation is found by the kind of file and the original text, as in gettext. So it follows a
definition that is renamed or moved, and is dropped when the original changes.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.content.blanks import blanks_in, check_blanks
from game.content.diagnostics import Report
from game.content.document import Document
from game.content.font import check_glyphs, check_script, letters_by_language
from game.content.languages import (
    SHIPPED,
    Language,
    Languages,
    advice_on_language,
    read_languages,
)
from game.content.layers import Layers
from game.content.names import name_in
from game.content.positions import Pointer
from game.content.schema import schema_named
from game.rules.battle.sheets import Name

DEFINITIONS_FILE = "text/definitions/{}.json"
ORIGINAL_LANGUAGES = (Language.ENGLISH, Language.KOREAN)

Texts = Mapping[str, Mapping[str, str]]
"""By section, then by key."""


@dataclass
class DefinitionText:
    """One original text of one kind of file, which several definitions may share."""

    name: dict[str, str] = field(default_factory=dict)
    places: list[tuple[Document, Pointer]] = field(default_factory=list)

    @property
    def longest(self) -> int:
        """The most letters that the schema allows in all its places."""
        return min(_longest_at(document, pointer) for document, pointer in self.places)


@dataclass(frozen=True)
class Translations:
    """What reading any text needs, and a record of the texts that have been read."""

    languages: Languages = field(default_factory=lambda: SHIPPED)
    letters: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """What each language's fonts draw. One is left out if they cannot be read."""
    tables: Mapping[str, list[Document]] = field(default_factory=dict)
    """The files of `text/definitions/`, for each language that has any. The top one is first."""
    definitions: dict[tuple[str, str], DefinitionText] = field(default_factory=dict)
    """By the schema's name and the original text."""
    own_texts: dict[tuple[str, str], Texts] = field(default_factory=dict)
    """By the schema's name and the language: the texts of `text/` that are not a fallback's."""

    def check_glyphs(self, document: Document, pointer: Pointer, language: str) -> None:
        if letters := self.letters.get(language):
            check_glyphs(document, pointer, letters)

    def name(self, document: Document, pointer: Pointer) -> Name:
        """The text at the pointer, in each language that it is written in or translated to."""
        name: Name = document.value(pointer)
        for language in name:
            self.check_glyphs(document, (*pointer, language), language)
            if language not in self.languages and not document.is_inherited(pointer):
                place = document.place_of_key((*pointer, language))
                message = f'there is no language "{language}"'
                advice = advice_on_language(language, self.languages)
                document.report.warning(place, "unknown-language", message, advice)
        at = (document.schema, name_in(name, ORIGINAL_LANGUAGES, ""))
        if at not in self.definitions:
            self.definitions[at] = DefinitionText()
        text = self.definitions[at]
        text.places.append((document, pointer))
        for language, tables in self.tables.items():
            if table := next((each for each in tables if each.has(("texts", *at))), None):
                name = {**name, language: table.value(("texts", *at))}
                if len(name[language]) > (longest := _longest_at(document, pointer)):
                    message = f"this must be at most {longest} letters long"
                    table.warning(("texts", *at), "out-of-range", message, "it is drawn smaller")
        text.name.update(name)
        return name


def read_translations(layers: Layers, report: Report) -> Translations:
    languages = read_languages(layers, report)
    letters = letters_by_language(layers, languages, report)
    tables = {
        tag: documents[::-1]
        for tag in languages
        if (documents := layers.read_each(DEFINITIONS_FILE.format(tag), "definition-text", report))
    }
    translations = Translations(languages, letters, tables)
    for tag, language in languages.items():
        if language.source:
            translations.check_glyphs(language.source, ("name",), tag)
            check_script(language.source, ("name",))
        for table in tables.get(tag, ()):
            for kind, texts in table.data["texts"].items():
                for original in texts:
                    check_blanks(table, ("texts", kind, original), blanks_in(original))
                    translations.check_glyphs(table, ("texts", kind, original), tag)
    return translations


def _longest_at(document: Document, pointer: Pointer) -> int:
    root = schema_named(document.schema)
    rules: Any = root
    for step in (*pointer, Language.ENGLISH):
        if "$ref" in rules:
            rules = root["$defs"][rules["$ref"].rpartition("/")[2]]
        if isinstance(step, int):
            rules = rules["items"]
        else:
            rules = rules.get("properties", {}).get(step) or rules["additionalProperties"]
    return int(rules["maxLength"])
