"""The languages of the content: Korean, English, and one for each file of `languages/`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path

from game.content.diagnostics import Report, did_you_mean
from game.content.document import Document
from game.content.folders import files_in
from game.content.layers import Layers
from game.content.plurals import CATEGORIES, ONE_FORM, SINGULAR_AND_PLURAL, PluralRules, rule_of

LANGUAGES_FOLDER = "languages"
TAG = r"[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}"


class Language(StrEnum):
    """The two that all content has. Anywhere else, a language is its tag, such as `pt-BR`."""

    KOREAN = "ko"
    ENGLISH = "en"


DEFAULT_LANGUAGE = Language.KOREAN


@dataclass(frozen=True)
class LanguageDefinition:
    tag: str
    plurals: PluralRules
    name: str
    """In the language itself."""
    fallbacks: tuple[str, ...] = ()
    """Where a text that it lacks is looked for, in order. English is always among them."""
    font: Path | None = None
    source: Document | None = field(default=None, compare=False, repr=False)

    @property
    def is_added(self) -> bool:
        """If so, it may lack any text or clip."""
        return not isinstance(self.tag, Language)

    @property
    def order(self) -> tuple[str, ...]:
        return self.tag, *self.fallbacks


Languages = Mapping[str, LanguageDefinition]
"""By tag."""

SHIPPED: Languages = {
    Language.KOREAN: LanguageDefinition(Language.KOREAN, ONE_FORM, "한국어", (Language.ENGLISH,)),
    Language.ENGLISH: LanguageDefinition(Language.ENGLISH, SINGULAR_AND_PLURAL, "English"),
}


def tag_of(text: str) -> str:
    """A `Language`, if it is one, so that programs that expect one get it."""
    return SHIPPED[text].tag if text in SHIPPED else text


def advice_on_language(tag: str, known: Languages) -> str:
    """For a tag that is not among those known."""
    listed = f"{', '.join(known)}; `authoring new language` adds one"
    guess = did_you_mean(tag, known)
    return f"{guess} The languages are {listed}" if guess else f"the languages are {listed}"


def read_languages(layers: Layers, report: Report) -> Languages:
    """The shipped two, then the others by tag. Each is defined by its topmost file."""
    folders = (folder / LANGUAGES_FOLDER for folder in reversed(layers.folders))
    paths = {path.stem: path for folder in folders for path in files_in(folder, "*.json")}
    found = dict(SHIPPED)
    for tag, path in sorted(paths.items()):
        if (document := layers.read_file(path, "language", report)) and _check_tag(document):
            found[tag] = _definition_of(document)
    for each in found.values():
        if each.source and each.fallbacks[0] not in (*found, *paths):
            message = f'there is no language "{each.fallbacks[0]}", so English is used'
            advice = advice_on_language(each.fallbacks[0], found)
            each.source.warning(("fallback",), "unknown-language", message, advice)
    return {tag: replace(each, fallbacks=_fallbacks_of(each, found)) for tag, each in found.items()}


def _check_tag(document: Document) -> bool:
    tag = document.path.stem
    if tag in SHIPPED:
        message, advice = f'the game has the language "{tag}" already', "delete this file"
        document.error((), "duplicate-id", message, advice)
    elif not re.fullmatch(TAG, tag):
        advice = "name the file after the language's tag, such as es.json or pt-BR.json"
        document.error((), "unknown-language", f'"{tag}" is not a language tag', advice)
    else:
        return True
    return False


def _definition_of(document: Document) -> LanguageDefinition:
    data, rules = document.data, {}
    for category in filter(data["plurals"].__contains__, CATEGORIES):
        try:
            rules[category] = rule_of(data["plurals"][category])
        except ValueError as error:
            advice = 'write it as CLDR does: "n % 10 = 2..4 and n % 100 != 12..14"'
            message = f'"{error}" is not part of a plural rule'
            document.error(("plurals", category), "bad-plural", message, advice)
    font = document.path.parents[1] / "fonts" / data["font"] if "font" in data else None
    fallback = data.get("fallback", Language.ENGLISH)
    return LanguageDefinition(
        document.path.stem, PluralRules(rules), data["name"], (fallback,), font, document
    )


def _fallbacks_of(language: LanguageDefinition, known: Languages) -> tuple[str, ...]:
    """Its fallback, that one's, and so on, until one is repeated or unknown; then English."""
    chain = [language.tag]
    for tag in chain:
        chain += [each for each in known[tag].fallbacks if each in known and each not in chain]
    return tuple(dict.fromkeys([*chain, Language.ENGLISH]))[1:]
