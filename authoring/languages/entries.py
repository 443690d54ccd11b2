"""Every text that can be translated: its original, its limits, and where a translation is kept."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.content.battle.phrases import PHRASES_FILE
from game.content.blanks import blanks_in, can_fill
from game.content.codes import Code
from game.content.diagnostics import Report
from game.content.document import Document
from game.content.expedition.run.text import RUN_PHRASES_FILE
from game.content.folders import is_missing
from game.content.languages import Language, LanguageDefinition
from game.content.library import Content
from game.content.line_patterns import BLANK, LONGEST_TEXT, expand_pattern
from game.content.plurals import PluralText, form_of, number_blank
from game.content.reading import read_document
from game.content.schema import schema_named
from game.content.texts import TextFile
from game.content.translations import DEFINITIONS_FILE, ORIGINAL_LANGUAGES
from game.content.voice import CATALOG_FILE
from game.content.words import WORDS_FILE, Word
from game.rules.pack_ids import pack_of, unqualified

TEXT_FILES = (WORDS_FILE, PHRASES_FILE, RUN_PHRASES_FILE)
LONGEST_NUMBER_WORD = 40
COMMA = re.compile("[,、，،]")

Json = dict[str, Any]
Forms = tuple[str, ...]
"""One text; or one for each of the language's plural categories."""
Problem = tuple[Code, str, str]
"""A diagnostic's code, message and advice."""


@dataclass(frozen=True)
class Translatable:
    context: str
    original: Forms
    """In English. If it has plural forms, the singular and the plural."""
    translation: Forms
    """Empty if there is none."""
    notes: tuple[str, ...]
    longest: int | None
    problem_in: Callable[[str], Problem | None]
    file: str
    store: Callable[[Json, Forms], None]
    """Puts a translation into the JSON of `file`."""


def entries_of(content: Content, language: LanguageDefinition) -> list[Translatable]:
    return [
        *(entry for file in TEXT_FILES for entry in _texts(content, language, file)),
        *_definitions(content, language.tag),
        *_lines(content, language.tag),
        *_patterns(content, language),
    ]


def empty_files(tag: str) -> dict[str, Json]:
    """What each file that holds translations starts as."""
    files: dict[str, Json] = {
        **{each.path: {section: {} for section in each.blanks} for each in TEXT_FILES},
        DEFINITIONS_FILE: {"texts": {}},
        CATALOG_FILE: {"clips": []},
    }
    return {name.format(tag): {"schemaVersion": 1, **data} for name, data in files.items()}


def _texts(
    content: Content, language: LanguageDefinition, file: TextFile
) -> Iterator[Translatable]:
    english, korean, own = (
        content.translations.own_texts[file.schema, tag]
        for tag in (*ORIGINAL_LANGUAGES, language.tag)
    )
    singulars = {(section, key) for (section, _), key in file.singulars.items()}
    for section, keys in file.blanks.items():
        rules = schema_named(file.schema)["properties"][section]
        for key, blanks in keys.items():
            if (section, key) in singulars or key == Word.LANGUAGE_NAME:
                continue
            singular, number = file.singulars.get((section, key), key), number_blank(blanks)
            is_plural = number in blanks_in(english[section][key]) or isinstance(
                own[section].get(key), PluralText
            )
            samples = [numbers[0] for numbers in language.plurals.samples.values()]
            if len(samples) == 1 or not is_plural:
                samples = [0]
            notes = [] if file is WORDS_FILE else [rules["description"]]
            notes += [f"Korean: {korean[section][key]}", *_note_on_blanks(blanks)]
            notes += [f"The form is chosen by {{{number}}}."] if samples[1:] else []
            count = file.word_counts.get((section, key))
            notes += [f"{count} words, with spaces between them."] if count else []
            forms_for = partial(_forms_for, singular, key, number or "")
            yield Translatable(
                f"{file.schema}/{section}/{key}",
                forms_for(english[section], [1, 2] if is_plural else [2]),
                forms_for(own[section], samples) if key in own[section] else (),
                tuple(notes),
                rules["additionalProperties"].get("maxLength", LONGEST_TEXT),
                partial(_problem_in, blanks, file.formats, count),
                file.path.format(language.tag),
                partial(_store_text, language, section, key, singular),
            )


def _forms_for(singular: str, key: str, blank: str, texts: Any, numbers: list[int]) -> Forms:
    return tuple(str(form_of(texts[singular if n == 1 else key], {blank: n})) for n in numbers)


def _store_text(
    language: LanguageDefinition, section: str, key: str, singular: str, data: Json, forms: Forms
) -> None:
    by_category = dict(zip(language.plurals.samples, forms, strict=False))
    texts = data.setdefault(section, {})
    texts[key] = by_category if len(set(forms)) > 1 else forms[0]
    if singular != key:
        texts[singular] = by_category[language.plurals.category_of(1)] if forms[1:] else forms[0]


def _note_on_blanks(blanks: Collection[str]) -> list[str]:
    named = ", ".join(f"{{{name}}}" for name in blanks)
    return [f"The game fills in {named}. Do not translate what is in braces."] if blanks else []


def _problem_in(
    blanks: Collection[str], formats: Collection[str], word_count: int | None, text: str
) -> Problem | None:
    if not can_fill(text, blanks, formats):
        allowed = ", ".join(f"{{{name}}}" for name in blanks) or "nothing"
        return "bad-blank", "the game cannot fill in these braces", f"this text may use {allowed}"
    if word_count not in (None, len(text.split())):
        return "bad-text", f"this must be {word_count} words", "put a space between each two"
    return None


def _definitions(content: Content, tag: str) -> Iterator[Translatable]:
    for (kind, original), text in content.translations.definitions.items():
        files = dict.fromkeys(each.file_of(at).name for each, at in text.places)
        key = next(step for step in reversed(text.places[0][1]) if isinstance(step, str))
        notes = [f'"{key}" in {", ".join(list(files)[:3])}']
        notes += [f"Korean: {text.name[Language.KOREAN]}"] if Language.KOREAN in text.name else []
        yield Translatable(
            kind,
            (original,),
            (text.name[tag],) if tag in text.name else (),
            (*notes, *_note_on_blanks(blanks_in(original))),
            text.longest,
            partial(_problem_in, blanks_in(original), (), None),
            DEFINITIONS_FILE.format(tag),
            partial(_store_definition, kind, original),
        )


def _store_definition(kind: str, original: str, data: Json, forms: Forms) -> None:
    data["texts"].setdefault(kind, {})[original] = forms[0]


def _lines(content: Content, tag: str) -> Iterator[Translatable]:
    """Those of another pack are left out, since only that pack's catalog can name them."""
    pack, own = content.layers.top_pack, content.catalogs[tag].lines
    catalogs = [content.catalogs[each].lines for each in (*ORIGINAL_LANGUAGES, tag)]
    listed = (id_ for lines in catalogs for id_, line in lines.items() if not line.is_from_pattern)
    for id_ in dict.fromkeys(listed):
        if pack_of(id_) in ("", pack):
            line = next(lines[id_] for lines in catalogs if id_ in lines)
            yield Translatable(
                f"voice/{id_}",
                (line.text,),
                (own[id_].text,) if id_ in own and not own[id_].is_fallback else (),
                (f"Said to a child, and shown as a caption. {line.usage}".strip(),),
                LONGEST_TEXT,
                partial(_problem_in, (), (), None),
                CATALOG_FILE.format(tag),
                partial(_store_line, unqualified(pack, id_), line.usage),
            )


def _store_line(id_: str, usage: str, data: Json, forms: Forms) -> None:
    clip = next((each for each in data["clips"] if each["id"] == id_), None)
    if clip is None:
        data["clips"].append({"id": id_, "text": forms[0], **({"usage": usage} if usage else {})})
    else:
        clip["text"] = forms[0]
        clip.pop("pronounced", None)


def _patterns(content: Content, language: LanguageDefinition) -> Iterator[Translatable]:
    english, english_words = _patterns_in(content, Language.ENGLISH)
    own, own_words = _patterns_in(content, language.tag)
    file, plain = CATALOG_FILE.format(language.tag), english_words["plain"]
    # Until the number words are translated, a pattern says its numbers in digits.
    digits = list(map(str, range(len(plain))))
    words = {"plain": digits, **own_words}
    for form, listed in words.items():
        yield Translatable(
            f"voice/numbers/{form}",
            (", ".join(plain),),
            () if listed == digits else (", ".join(listed),),
            ("The numbers as they are said, from zero, with commas between them.",),
            None,
            partial(_problem_in_numbers, len(listed)),
            file,
            partial(_store_numbers, form),
        )
    forms = "/".join(language.plurals.samples)
    for name, original in english.items():
        pattern = own.get(name, original)
        numbers = [each.partition("=")[0].strip() for each in pattern["for"]]
        notes = [f"Said to a child, once for each of: {'; '.join(pattern['for'])}."]
        notes += [original["usage"], *_note_on_blanks(numbers)]
        if "/" in forms:
            notes += [f"For a word that follows a number's plural: {{{numbers[-1]}:{forms}}}."]
        yield Translatable(
            f"voice/{name}",
            (original["text"],),
            (pattern["text"],) if name in own else (),
            tuple(notes),
            LONGEST_TEXT,
            partial(_problem_in_pattern, content, language, pattern, words),
            file,
            partial(_store_pattern, pattern, words),
        )


def _patterns_in(content: Content, tag: str) -> tuple[dict[str, Json], dict[str, list[str]]]:
    """The patterns by name, and the number words by form, of all the layers."""
    patterns: dict[str, Json] = {}
    words: dict[str, list[str]] = {}
    for path in (folder / CATALOG_FILE.format(tag) for folder in reversed(content.layers.folders)):
        if not is_missing(path) and (document := read_document(path, "catalog", Report())):
            patterns |= {_name_of(each): each for each in document.data.get("patterns", ())}
            words |= document.data.get("numberWords", {})
    return patterns, words


def _name_of(pattern: Json) -> str:
    return " when ".join(pattern[key] for key in ("id", "when") if key in pattern)


def _words_in(text: str) -> list[str]:
    return [word.strip() for word in COMMA.split(text)]


def _problem_in_numbers(count: int, text: str) -> Problem | None:
    words = _words_in(text)
    if len(words) == count and all(0 < len(word) <= LONGEST_NUMBER_WORD for word in words):
        return None
    message = f"this must be {count} short words, from zero to {count - 1}"
    return "bad-text", message, f"put a comma between each two; there are {len(words)} now"


def _store_numbers(form: str, data: Json, forms: Forms) -> None:
    data.setdefault("numberWords", {})[form] = _words_in(forms[0])


def _problem_in_pattern(
    content: Content, language: LanguageDefinition, pattern: Json, words: Json, text: str
) -> Problem | None:
    data = {"patterns": [{**pattern, "text": text}], "numberWords": words}
    expand_pattern(Document(content.folder, "", data, report := Report()), 0, language.plurals)
    return next((("bad-blank", each.message, each.help) for each in report.errors), None)


def _store_pattern(pattern: Json, words: Json, data: Json, forms: Forms) -> None:
    data["numberWords"] = {**words, **data.get("numberWords", {})}
    patterns = {_name_of(each): each for each in data.get("patterns", ())}
    translated = {key: value for key, value in pattern.items() if key != "pronounced"}
    data["patterns"] = [*{**patterns, _name_of(pattern): {**translated, "text": forms[0]}}.values()]


def blanks_used(text: str) -> set[str]:
    """Without their formats, so that `{target:을}` is a use of `target`."""
    return {blank.partition(":")[0] for blank in BLANK.findall(text)}
