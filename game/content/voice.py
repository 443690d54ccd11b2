"""Voice catalogs: all that the game can say in one language."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from game.content.diagnostics import Report, typos_of
from game.content.document import Document
from game.content.folders import is_missing
from game.content.font import check_glyphs
from game.content.languages import SHIPPED, LanguageDefinition, Languages
from game.content.layers import Layers
from game.content.line_patterns import expand_pattern
from game.content.plurals import SINGULAR_AND_PLURAL, PluralRules
from game.content.positions import Pointer
from game.content.reading import read_document
from game.content.registry import Registry
from game.rules.pack_ids import qualified

CATALOG_FILE = "voice/{}/catalog.json"

INTRO_PREFIX = "intro_"
"""Such a line belongs to one of its own layer's puzzles, and so is never inherited."""


class Line(NamedTuple):
    """A tuple, because hundreds are made at start-up and a frozen dataclass is slower to make."""

    id: str
    text: str
    pronounced: str | None
    usage: str
    stage_ids: tuple[int, ...]
    required: bool
    pointer: Pointer
    """Where its clip or its pattern is in the catalog file."""
    folder: Path
    """The voice folder of the layer that has the line."""
    is_fallback: bool = False
    """Whether its text is another language's. Such a line is captioned, and never spoken."""

    @property
    def clip(self) -> Path:
        """The WAV to play. It may not exist yet."""
        return clip_path(self.folder, self.id)

    @property
    def is_from_pattern(self) -> bool:
        return self.pointer[0] == "patterns"


@dataclass(frozen=True)
class Catalog:
    lines: Mapping[str, Line]
    source: Document = field(compare=False, repr=False)
    inherited: frozenset[str] = frozenset()
    """The ids of the lines that were taken from a lower layer, and are not in `source`."""
    of_packs: Mapping[str, "Catalog"] = field(default_factory=dict)
    """Each pack's own catalog, by the pack's id. `lines` has their lines too."""
    of_base: "Catalog | None" = None
    """As it would be with no packs, if there are any."""

    @property
    def own(self) -> "Catalog":
        """The base's, without the lines of any other layer."""
        if self.of_base:
            return self.of_base.own
        if not self.inherited:
            return self
        lines = {name: line for name, line in self.lines.items() if name not in self.inherited}
        return Catalog(lines, self.source)


def voice_folder(content: Path, language: str) -> Path:
    return content / "voice" / language


def clip_path(folder: Path, line_id: str) -> Path:
    """The WAV that the game plays for a line, in a language's voice folder."""
    return folder / "clips" / f"{line_id}.wav"


def read_catalogs(layers: Layers, languages: Languages, report: Report) -> dict[str, Catalog]:
    """Each language whose catalogs have no error."""
    own = {tag: found for tag in SHIPPED if (found := read_layered_catalog(layers, tag, report))}
    added = [language for language in languages.values() if language.is_added]
    of_base = {id_ for each in own.values() for id_ in each.lines} if added else set()
    for language in added:
        if found := _read_added(layers, language, of_base, report):
            own[language.tag] = found
    catalogs = dict(own)
    for language in (each for each in added if each.tag in own):
        folder, lines = voice_folder(layers.top, language.tag), dict(own[language.tag].lines)
        for fallback in (own[tag] for tag in language.fallbacks if tag in own):
            for id_, line in fallback.lines.items():
                lines.setdefault(id_, line._replace(folder=folder, is_fallback=True))
        catalogs[language.tag] = replace(own[language.tag], lines=lines)
    return catalogs


def voice_registry(
    layers: Layers, catalogs: Mapping[str, Catalog], languages: Languages
) -> Registry[Line]:
    """The lines of every language. While a catalog is broken, no id is reported as unknown."""
    broken = (layers.find(CATALOG_FILE.format(tag)) for tag in languages if tag not in catalogs)
    registry: Registry[Line] = Registry("voice", unread=next(broken, None))
    for catalog in catalogs.values():
        registry.things.update(catalog.lines)
    return registry


def _read_added(
    layers: Layers, language: LanguageDefinition, of_base: set[str], report: Report
) -> Catalog | None:
    """The lines that any layer has in this language, which may be none."""
    name, before = CATALOG_FILE.format(language.tag), report.setbacks
    base = Catalog({}, Document(layers.base / name, "", {"clips": []}, report))
    lines: dict[str, Line] = {}
    of_packs = {}
    for path in (folder / name for folder in reversed(layers.folders)):
        if is_missing(path) or not (own := read_catalog(path, report, language.plurals)):
            continue
        if pack := layers.pack_holding(path):
            of_packs[pack] = own
        elif path == base.source.path:
            base = own
        for id_, line in own.lines.items():
            lines[id_ if id_ in of_base or id_ in lines else qualified(pack, id_)] = line
    catalog = Catalog(lines, base.source, of_packs=of_packs, of_base=base)
    return catalog if report.setbacks == before else None


def read_layered_catalog(layers: Layers, language: str, report: Report) -> Catalog | None:
    """The base's lines, the game's lines that it lacks, and those that packs add or replace."""
    name = CATALOG_FILE.format(language)
    base = _read_whole_catalog(layers.without_packs, name, report)
    of_packs = {
        pack.id: read_catalog(pack.folder / name, report) for pack in layers.having(name).packs
    }
    valid = {pack: own for pack, own in of_packs.items() if own}
    if base is None or len(valid) < len(of_packs):
        return None
    lines = dict(base.lines)
    for pack, own in valid.items():
        for id_, line in own.lines.items():
            lines[id_ if id_ in base.lines else qualified(pack, id_)] = line
    return replace(base, lines=lines, of_packs=valid, of_base=base) if valid else base


def _read_whole_catalog(layers: Layers, name: str, report: Report) -> Catalog | None:
    below = layers.below
    own: Catalog | None
    if layers.is_inherited(name):
        own = Catalog({}, Document(layers.top / name, "", {"clips": []}, report))
    else:
        own = read_catalog(layers.top / name, report)
    if own is None or below is None:
        return own
    lower = _read_whole_catalog(below, name, report)
    if lower is None:
        return None
    taken = {
        line.id: line
        for line in lower.lines.values()
        if line.id not in own.lines and not line.id.startswith(INTRO_PREFIX)
    }
    unknown = (
        each for each in own.lines if each not in lower.lines and not each.startswith(INTRO_PREFIX)
    )
    for meant, typo in typos_of(taken, unknown).items():
        pointer, message = (*own.lines[typo].pointer, "id"), f'the game has no line "{typo}"'
        own.source.warning(pointer, "unused", message, f'did you mean "{meant}"?')
    return Catalog({**own.lines, **taken}, own.source, frozenset(taken))


def read_catalog(
    path: Path, report: Report, plurals: PluralRules = SINGULAR_AND_PLURAL
) -> Catalog | None:
    """A line in `clips` replaces a pattern's line of the same id."""
    document = read_document(path, "catalog", report)
    if document is None:
        return None
    before = report.setbacks
    lines = _by_id(_listed_lines(document), document)
    for name, line in _by_id(_pattern_lines(document, plurals), document).items():
        lines.setdefault(name, line)
    return Catalog(lines, document) if report.setbacks == before else None


def check_captions(catalog: Catalog, letters: frozenset[str]) -> None:
    """Reports letters that the font lacks, once for each clip or pattern."""
    for own in catalog.of_packs.values():
        check_captions(own, letters)
    lines = catalog.own.lines.values()
    if letters.issuperset("".join([line.text for line in lines])):
        return
    texts: dict[Pointer, str] = {}
    for line in lines:
        texts[line.pointer] = texts.get(line.pointer, "") + line.text
    for pointer, text in texts.items():
        check_glyphs(catalog.source, (*pointer, "text"), letters, text)


def _listed_lines(document: Document) -> Iterator[Line]:
    folder = document.path.parent
    for index, clip in enumerate(document.data["clips"]):
        yield Line(
            clip["id"],
            clip["text"],
            clip.get("pronounced"),
            clip.get("usage", ""),
            tuple(clip.get("stageIds", ())),
            clip.get("required", True),
            ("clips", index),
            folder,
        )


def _pattern_lines(document: Document, plurals: PluralRules) -> Iterator[Line]:
    folder = document.path.parent
    for index, pattern in enumerate(document.data.get("patterns", ())):
        usage, pointer = pattern["usage"], ("patterns", index)
        for name, text, pronounced in expand_pattern(document, index, plurals) or ():
            yield Line(name, text, pronounced, usage, (), True, pointer, folder)


def _by_id(lines: Iterable[Line], document: Document) -> dict[str, Line]:
    found: dict[str, Line] = {}
    repeats: dict[Pointer, Line] = {}
    for line in lines:
        if (first := found.setdefault(line.id, line)) is not line:
            repeats.setdefault(line.pointer, first)
    for pointer, first in repeats.items():
        earlier = document.place_of((*first.pointer, "id")).line
        owner = "a line of the pattern" if first.is_from_pattern else "the clip"
        message = f'"{first.id}" is already the id of {owner} on line {earlier}'
        document.error((*pointer, "id"), "duplicate-id", message, "rename or remove one")
    return found
