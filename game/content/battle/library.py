"""All the battle content of a folder, read and cross-checked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from game.content.battle.cards import card_of
from game.content.battle.encounters import EncounterReader, battlefield_of
from game.content.battle.foe_shows import FoeShow, read_foe_shows
from game.content.battle.labels import Labels, read_pictures
from game.content.battle.lists import all_named
from game.content.battle.phrases import PHRASES_FILE
from game.content.battle.rules_text import RulesText
from game.content.battle.settings import settings_of
from game.content.battle.summons import link_summons
from game.content.battle.units import UnitReader, heroes_of
from game.content.diagnostics import Report
from game.content.document import Document
from game.content.layers import Layers
from game.content.registry import Registry, Thing, read_registry
from game.content.texts import read_texts
from game.content.translations import Translations
from game.rules.battle.cards import Card
from game.rules.battle.encounter import Battlefield, Encounter, Rulebook
from game.rules.battle.sheets import Sheet
from game.rules.pack_ids import pack_of

LIMITED = ("speed", "intents", "phases", "cost", "upgrade")
"""The keys of a unit or a card whose limits battle.json sets."""


@dataclass(frozen=True)
class BattleRegistries:
    """Rosters use these too, so unused entries are known only after the rosters are read."""

    units: Registry[Sheet]
    cards: Registry[Card]
    battlefields: Registry[Battlefield]
    pictures: Registry[Path]

    def warn_of_unused(self, folder: Path, report: Report, packs: Sequence[Path] = ()) -> None:
        def paths(*names: str) -> list[Path]:
            return [layer / name for layer in (folder, *packs) for name in names]

        fights = paths("encounters", "rosters")
        decks = paths("battle.json", "expedition.json", "parties")
        self.units.warn_of_unused(report, *fights)
        self.battlefields.warn_of_unused(report, *fights)
        self.cards.warn_of_unused(report, *decks, *fights)
        self.pictures.warn_of_unused(report, *paths("units", "cards"))


@dataclass(frozen=True)
class PartialBattleContent:
    """The battle content that loaded without errors."""

    rulebook: Rulebook | None
    units: Mapping[str, Sheet]
    """Heroes and foes."""
    cards: Mapping[str, Card]
    battlefields: Mapping[str, Battlefield]
    encounters: Mapping[str, Encounter]
    practice_deck: tuple[Card, ...]
    text: Mapping[str, RulesText]
    sources: Mapping[tuple[str, str], Document] = field(compare=False, repr=False)
    """Each file, by its kind and id: `("unit", "wisp")`."""
    registries: BattleRegistries = field(compare=False, repr=False)


@dataclass(frozen=True)
class BattleContent(PartialBattleContent):
    """Battle content with no error in it."""

    rulebook: Rulebook
    lesson: Encounter
    foe_shows: Mapping[str, FoeShow] = field(default_factory=dict)

    @property
    def shelves(self) -> BattleRegistries:
        """The name of `registries` in release 1, which other programs may use."""
        return self.registries

    @property
    def practice(self) -> list[Encounter]:
        """The practice ground's encounters, in their order. Each pack's come after the base's."""
        listed = (each for each in self.encounters.values() if each.order is not None)
        return sorted(listed, key=lambda each: (pack_of(each.id), each.order or 0))


def read_battle(
    layers: Layers, translations: Translations | None, report: Report
) -> PartialBattleContent:
    """A `BattleContent`, if it has no error."""
    before, path = report.setbacks, layers.having("battle.json").top / "battle.json"
    text = _read_text(layers, translations or Translations(), report)
    document = layers.read_leniently(path.name, "battle", report)
    settings = settings_of(document) if document else None
    labels = Labels(translations, read_pictures(layers, report))
    sources: dict[tuple[str, str], Document] = {}

    def registry_of(noun: str, build: Callable[[Document], Thing]) -> Registry[Thing]:
        def build_and_record(source: Document) -> Thing:
            sources[noun, source.id] = source
            for limited in LIMITED:
                source.rests_on((limited,), [path])
            return build(source)

        registry = read_registry(layers, f"{noun}s", noun, build_and_record, report)
        for file in () if settings else registry.files.values():
            report.wait(file, path)
        return registry

    units = registry_of("unit", UnitReader(settings, labels).file)
    link_summons(units)
    heroes = heroes_of(units, layers.base / "units", report)
    shows = read_foe_shows(layers, units, labels, report)
    cards = registry_of("card", partial(card_of, settings=settings, labels=labels))
    fields = registry_of("battlefield", partial(battlefield_of, labels=labels))
    deck = all_named(document, ("practiceDeck",), cards) if document else ()
    encounters = registry_of("encounter", EncounterReader(labels, units, cards, fields, deck).file)
    lesson = encounters.take(document, ("lesson",)) if document else None
    rulebook = Rulebook(settings, heroes) if settings else None
    definitions = units.valid, cards.valid, fields.valid, encounters.valid
    registries = BattleRegistries(units, cards, fields, labels.pictures)
    if rulebook and lesson and report.setbacks == before:
        return BattleContent(rulebook, *definitions, deck, text, sources, registries, lesson, shows)
    return PartialBattleContent(rulebook, *definitions, deck, text, sources, registries)


def phrases_path(folder: Path, language: str) -> Path:
    return folder / PHRASES_FILE.path.format(language)


def _read_text(layers: Layers, translations: Translations, report: Report) -> dict[str, RulesText]:
    return {
        tag: RulesText(table.texts, tag, translations.languages[tag].fallbacks)
        for tag, table in read_texts(layers, PHRASES_FILE, translations, report).items()
    }
