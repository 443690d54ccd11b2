"""All the content of a run but its maps, read and cross-checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from game.content.battle.effects import effects_of
from game.content.battle.labels import Labels, read_pictures
from game.content.battle.library import BattleContent, PartialBattleContent
from game.content.battle.lists import all_named
from game.content.battle.scope import Owner, Scope
from game.content.diagnostics import Report
from game.content.document import Document
from game.content.expedition.run.deeds import DeedReader, unlocks_of
from game.content.expedition.run.folklore import folklore_of
from game.content.expedition.run.parties import PartyReader, in_order
from game.content.expedition.run.perks import PERKS_FILE, Group, read_perks
from game.content.expedition.run.prizes import PrizeReader, fire_of, wares_of
from game.content.expedition.run.rosters import RosterReader
from game.content.expedition.run.sources import RunSources
from game.content.expedition.run.story import StoryReader
from game.content.expedition.run.tales import TaleReader
from game.content.expedition.run.text import RUN_PHRASES_FILE, RunText
from game.content.layers import Layers
from game.content.registry import Registry, read_registry
from game.content.texts import read_texts
from game.content.translations import Translations
from game.rules.battle.encounter import Aid
from game.rules.battle.sheets import Name, Sheet
from game.rules.expedition.run.deeds import Unlock
from game.rules.expedition.run.expedition import FIRST_LEVEL, Expedition, Odds
from game.rules.expedition.run.moons import Hardship, Moon
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.roster import Roster
from game.rules.expedition.run.starting_party import StartingParty
from game.rules.expedition.run.story import Story

PACING_FILE = "expedition.json"
ART_FOLDERS = ("items", "traits", "parties", "tales", "story")


@dataclass(frozen=True)
class PartialExpeditionContent:
    """The run content that loaded without errors."""

    rules: Expedition | None
    """What `Run` takes."""
    rosters: Registry[Roster] = field(compare=False, repr=False)
    """For looking up the roster that a stage names."""

    @property
    def sources(self) -> Mapping[str, Document]:
        """Each roster's file, by its id."""
        return self.rosters.sources


@dataclass(frozen=True)
class ExpeditionContent(PartialExpeditionContent):
    """Run content with no error in it."""

    rules: Expedition
    text: Mapping[str, RunText]
    story: Story = field(default_factory=Story)
    folklore: Mapping[str, Name] = field(default_factory=dict)
    """By unit id. Like the story, it is outside `rules`, and so outside a run's fingerprint."""
    written: RunSources | None = field(default=None, compare=False, repr=False)


def read_expedition(
    layers: Layers, battle: PartialBattleContent, translations: Translations | None, report: Report
) -> PartialExpeditionContent:
    """An `ExpeditionContent`, if neither it nor the battle content has an error."""
    before, pacing_path = report.setbacks, layers.having(PACING_FILE).top / PACING_FILE
    phrases = read_texts(layers, RUN_PHRASES_FILE, translations or Translations(), report)
    pacing = layers.read_leniently(PACING_FILE, "expedition", report)
    labels = Labels(translations, read_pictures(layers, report, ART_FOLDERS))
    perks = read_perks(layers, labels, report)
    items, improvements = perks[Group.ITEMS], perks[Group.IMPROVEMENTS]
    deeds, prizes = DeedReader.of(layers), PrizeReader(improvements)
    party_reader = PartyReader(labels, battle.registries.cards, items, deeds)
    party_files = read_registry(layers, "parties", "party", party_reader.file, report)
    parties = in_order(party_files)
    tales = read_registry(layers, "tales", "tale", TaleReader(labels, prizes).file, report)
    story = _read_story(layers, labels, battle.registries.pictures, deeds, report)
    folklore = _read_folklore(layers, labels, battle.registries.units, report)
    labels.pictures.warn_of_unused(
        report, *layers.paths(PERKS_FILE, "parties", "tales", "story.json")
    )
    moons_file = next(reversed(layers.read_each("moons.json", "moons", report)), None)
    moons = _moons_of(moons_file, labels) if moons_file else ()
    unlocks: tuple[Unlock, ...] = ()
    for document in layers.read_each("unlocks.json", "unlocks", report):
        unlocks += unlocks_of(document, labels, deeds, battle.registries.cards, items)
    decks = [pacing.data["startingDeck"] if pacing else (), *(it.deck for it in parties.values())]
    reader = RosterReader(
        battle.registries,
        improvements,
        max(map(len, decks)),
        FIRST_LEVEL + len(pacing.data["levels"]) if pacing else None,
        pacing_path,
    )
    rosters = read_registry(layers, "rosters", "roster", reader.file, report)
    rules = _expedition_of(pacing, battle, rosters.valid, perks, parties) if pacing else None
    if pacing:
        fire, wares = fire_of(pacing, prizes), wares_of(pacing, prizes)
        rules = rules and replace(
            rules, fire=fire, wares=wares, tales=tales.valid, moons=moons, unlocks=unlocks
        )
    for file in () if rules else rosters.files.values():
        report.wait(file, pacing_path if battle.rulebook else layers.find("battle.json"))
    if rules is None or report.setbacks > before or not isinstance(battle, BattleContent):
        return PartialExpeditionContent(rules, rosters)
    text = {tag: RunText(table.texts, battle.text[tag]) for tag, table in phrases.items()}
    written = (
        RunSources(pacing, party_files.sources, moons_file, deeds.read, perks) if pacing else None
    )
    return ExpeditionContent(rules, rosters, text, story, folklore, written)


def _read_story(
    layers: Layers, labels: Labels, pictures: Registry[Path], deeds: DeedReader, report: Report
) -> Story:
    """The base's, with what each pack adds."""
    story = Story()
    for document in layers.read_each("story.json", "story", report):
        reader = StoryReader(document, labels, pictures, deeds)
        story = reader.added_to(story) if document.packs else reader.story()
    return story


def _read_folklore(
    layers: Layers, labels: Labels, units: Registry[Sheet], report: Report
) -> dict[str, Name]:
    """A higher layer replaces a foe's text only in the languages that it gives."""
    folklore: dict[str, Name] = {}
    for document in layers.read_each("folklore.json", "folklore", report):
        for foe, texts in folklore_of(document, labels, units).items():
            folklore[foe] = {**folklore.get(foe, {}), **texts}
    return folklore


def _moons_of(document: Document, labels: Labels) -> tuple[Moon, ...]:
    return tuple(
        Moon(
            at + 1, Hardship(moon["hardship"]), moon["amount"], labels.name(document, ("moons", at))
        )
        for at, moon in enumerate(document.data["moons"])
    )


def _expedition_of(
    document: Document,
    battle: PartialBattleContent,
    rosters: Mapping[str, Roster],
    perks: Mapping[Group, Registry[Perk]],
    parties: Mapping[str, StartingParty],
) -> Expedition | None:
    data, cards = document.data, battle.registries.cards
    withheld = all_named(document, ("neverOffered",), cards)
    offered = tuple(card for card in battle.cards.values() if card not in withheld)
    cards.taken.update(card.id for card in offered)
    deck = all_named(document, ("startingDeck",), cards)
    head_start = Aid(effects_of(document, ("headStart",), Scope(Owner.PERK)))
    if not _check_levels(document) or battle.rulebook is None:
        return None
    return Expedition(
        rulebook=battle.rulebook,
        rosters=rosters,
        items=perks[Group.ITEMS].valid,
        traits=perks[Group.TRAITS].valid,
        improvements=perks[Group.IMPROVEMENTS].valid,
        cards=offered,
        starting_deck=deck,
        smallest_deck=data["smallestDeck"],
        levels=tuple(data["levels"]),
        odds=Odds(**data["offerOdds"]),
        orbs_a_stage=data["orbsOfferedEachStage"],
        head_start=head_start,
        stumble=data["stumble"],
        revival_percent=data["revivalPercent"],
        rest=data["rest"],
        boss_rest_percent=data["bossRestPercent"],
        parties=parties,
        items_a_run=data.get("itemsEachRun"),
        liked_odds=data.get("likedCardOdds", 1),
        first_purse=data.get("firstPurse", 0),
    )


def _check_levels(document: Document) -> bool:
    for index, (before, needed) in enumerate(pairwise(document.data["levels"]), start=1):
        if needed <= before:
            message = f"each level takes more experience than the one before, which takes {before}"
            document.error(("levels", index), "out-of-range", message, "these are running totals")
            return False
    return True
