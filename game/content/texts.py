"""Reads a file of `text/` in each language, and checks its keys, blanks and letters."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.content.blanks import check_blanks
from game.content.diagnostics import Report, did_you_mean, nearest
from game.content.document import Document
from game.content.folders import is_missing
from game.content.languages import LanguageDefinition
from game.content.layers import Layers
from game.content.plurals import PluralText, number_blank
from game.content.reading import checked_against, parse_document
from game.content.schema import MOST_FAULTS
from game.content.translations import Texts, Translations


@dataclass(frozen=True)
class TextFile:
    """One of the files of texts that each language has."""

    path: str
    """With `{}` for the language."""
    schema: str
    blanks: Mapping[str, Mapping[str, Collection[str]]]
    """Each section's keys, and the blanks that each text may use."""
    formats: Collection[str] = ()
    """What may follow a colon in a blank."""
    singulars: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """For a section and a key, the key that is used in its place for a count of 1."""
    word_counts: Mapping[tuple[str, str], int] = field(default_factory=dict)
    """For a text that is a list of words, how many."""


class TextTable(NamedTuple):
    texts: Texts
    source: Document


def read_texts(
    layers: Layers, file: TextFile, translations: Translations, report: Report
) -> dict[str, TextTable]:
    """Each language whose files have no error. What one lacks is taken from its fallbacks."""
    own: dict[str, TextTable] = {}
    for tag, language in translations.languages.items():
        before, texts = report.setbacks, {section: dict[str, str]() for section in file.blanks}
        source = language.source
        for source in _documents_of(layers, file, language, report):
            for section, written in _texts_in(source, file, language, translations).items():
                texts[section] |= written
        if source and report.setbacks == before:
            own[tag] = TextTable(texts, source)
            translations.own_texts[file.schema, tag] = texts
    tables = {}
    for tag, table in own.items():
        language = translations.languages[tag]
        if not language.is_added:
            tables[tag] = table
        elif all(each in own for each in language.order):
            chain = [own[each].texts for each in reversed(language.order)]
            texts = {
                section: {key: text for each in chain for key, text in each[section].items()}
                for section in file.blanks
            }
            tables[tag] = TextTable(texts, table.source)
    return tables


def _documents_of(
    layers: Layers, file: TextFile, language: LanguageDefinition, report: Report
) -> Iterator[Document]:
    """The lowest first. An added language's files need not exist, nor have every section."""
    name = file.path.format(language.tag)
    if not language.is_added:
        if document := layers.read(name, file.schema, report, texts=True):
            yield document
        return
    for path in (folder / name for folder in reversed(layers.folders)):
        if not is_missing(path) and (document := parse_document(path, report)):
            for section in file.blanks if isinstance(document.data, dict) else ():
                document.data.setdefault(section, {})
            if document := checked_against(document, file.schema):
                yield document


def _texts_in(
    document: Document, file: TextFile, language: LanguageDefinition, translations: Translations
) -> Texts:
    texts: dict[str, dict[str, str]] = {}
    for section, blanks in file.blanks.items():
        _check_keys(document, section, blanks, is_partial=language.is_added)
        texts[section] = own = {}
        for key, text in document.data[section].items():
            if key not in blanks:
                continue
            at, is_plural = (section, key), isinstance(text, dict)
            own[key] = PluralText.of(text, language.plurals) if is_plural else text
            if is_plural:
                _check_forms(document, at, blanks[key], language)
            for pointer in [(*at, category) for category in text] if is_plural else [at]:
                check_blanks(document, pointer, blanks[key], file.formats)
                translations.check_glyphs(document, pointer, language.tag)
    for (section, key), singular in file.singulars.items():
        if key in texts[section]:
            texts[section].setdefault(singular, texts[section][key])
    for (section, key), count in file.word_counts.items():
        if key in texts[section] and len(texts[section][key].split()) != count:
            message = f"this must be {count} words"
            document.error((section, key), "bad-text", message, "put a space between each two")
    return texts


def _check_forms(
    document: Document, at: tuple[str, str], blanks: Collection[str], language: LanguageDefinition
) -> None:
    needed, given = language.plurals.samples, document.value(at)
    if not number_blank(blanks):
        message = "this text has no number, and so no plural forms"
        document.error(at, "bad-plural", message, "write one text")
    elif "other" not in given and (missing := [each for each in needed if each not in given]):
        message = f'there is no form "{missing[0]}", as for {needed[missing[0]][0]}'
        document.error(at, "bad-plural", message, f"this language's forms are {', '.join(needed)}")


def _check_keys(
    document: Document, section: str, keys: Collection[str], *, is_partial: bool
) -> None:
    """A misspelt key is one error, not a missing text and a spare one."""
    given = document.data[section]
    missing = [key for key in keys if key not in given]
    for key in [key for key in given if key not in keys][:MOST_FAULTS]:
        place = document.place_of_key((section, key))
        if not is_partial and (meant := nearest(key, missing)):
            missing.remove(meant)
            message = f'the game has no text "{key}"'
            document.report.error(place, "unknown-text", message, f'did you mean "{meant}"?')
        else:
            inherited = [each for each in given if document.is_inherited((section, each))]
            advice = did_you_mean(key, [*inherited, *missing]) or "remove it"
            document.report.warning(place, "unused", "nothing shows this text", advice)
    if missing and not is_partial:
        named = ", ".join(f'"{key}"' for key in missing)
        advice = "copy from the same file of the game's own content"
        document.key_error((section,), "unknown-text", f"there is no text for {named}", advice)
