"""Lists the fights that the fight check plays.

Those are each encounter and each fight of a roster. Each battlefield, party, perk and lasting card,
the head start and the last moon are then tried in a fight that is also played without them, so that
a fault is reported in the file that causes it.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

from authoring.checks.fair_parties import pack_at, strongest, traits_for
from authoring.checks.fight_trials import FightSetup
from authoring.simulation.batch import World
from authoring.simulation.options import Traits
from game.content.battle.library import BattleContent
from game.content.document import Document
from game.content.expedition.run.library import ExpeditionContent
from game.content.expedition.run.sources import RunSources
from game.content.library import PartialContent
from game.content.positions import Pointer
from game.rules.battle.cards import Card
from game.rules.battle.encounter import Deal, Encounter
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.moons import hardened
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.roster import Tier
from game.rules.expedition.run.village import Records
from game.rules.expedition.stage import Stage

ALWAYS = 100

SetupMaker = Callable[[], FightSetup]


@dataclass(frozen=True)
class FightCase:
    """One fight to play, and the value that a fault in it is reported at."""

    source: Document
    at: Pointer
    setup: SetupMaker
    subject: str = "this fight"
    causes: frozenset[Path] = field(default_factory=frozenset)
    stronger: SetupMaker | None = None
    """With all that a player can have earned. If only that wins, the fault is a warning."""
    without: SetupMaker | None = None
    """The fight without the thing that is tried. If that fails too, the thing is not to blame."""
    must_be_won: bool = True


def cases_of(content: PartialContent) -> Iterator[FightCase]:
    battle, expedition = content.battle, content.expedition
    if not isinstance(battle, BattleContent):
        return
    for encounter in battle.encounters.values():
        setup = partial(FightSetup.of_practice, battle.rulebook, encounter)
        source, causes = battle.sources["encounter", encounter.id], _causes_of(encounter, content)
        yield FightCase(source, ("waves",), setup, causes=causes)
    if isinstance(expedition, ExpeditionContent) and expedition.written:
        for pack in content.stage_files_by_pack:
            yield from RunCases(content, expedition.rules, expedition.written, pack).all()


def _files_of(cards: Iterable[Card], content: PartialContent) -> frozenset[Path]:
    return frozenset(content.battle.sources["card", card.base_id].path for card in cards)


def _causes_of(encounter: Encounter, content: PartialContent) -> frozenset[Path]:
    sources, rulebook = content.battle.sources, content.battle.rulebook
    foes = [spawn.sheet for wave in encounter.waves for spawn in wave]
    summoned = (each for foe in foes for each in foe.summons)
    units = (*foes, *summoned, *(rulebook.heroes.values() if rulebook else ()))
    paths = {sources["unit", unit.id].path for unit in units}
    if encounter.battlefield:
        paths.add(sources["battlefield", encounter.battlefield.id].path)
    cards = _files_of((*encounter.deal.hand, *encounter.deal.deck), content)
    return cards.union(paths, [content.layers.find("battle.json")])


class RunCases:
    """Of the base's stages, or of one pack's. What any run can have is tried in the base's."""

    def __init__(
        self, content: PartialContent, rules: Expedition, written: RunSources, pack: str
    ) -> None:
        self._content, self._written, self._is_base = content, written, not pack
        self._rules, self._rosters = rules, content.expedition.sources
        self._stages = [each for each in content.stages_of(pack) if each.roster in rules.rosters]
        self._village = cache(World(self._rules, ()).village_with)
        self._pack = cache(self._pack_at)
        self._fair_setups: dict[tuple[int, Tier], FightSetup] = {}

    def all(self) -> Iterator[FightCase]:
        """What a roster's fights rest on comes before them."""
        if not self._stages:
            return
        if self._is_base:
            first = self._stages[0]
            yield from self._parties(first)
            yield from self._perks(first)
            yield self._head_start(first)
            yield from self._lasting_cards(first)
        for stage in self._stages:
            yield from self._battlefields(stage)
            yield from self._roster_fights(stage)
        if self._is_base:
            yield from self._moons(self._stages[-1])

    def _causes_of_party(self, stage: Stage, tier: Tier) -> frozenset[Path]:
        names = ("expedition.json", "moons.json", "perks.json")
        paths = list(map(self._content.layers.find, names))
        if party := self._rules.party_of(self._village(Traits.NONE)):
            paths.append(self._written.parties[party.id].path)
        return _files_of(self._fair_pack(stage, tier).cards, self._content).union(paths)

    def _pack_at(self, number: int, tier: Tier, traits: Traits) -> Pack:
        stage = next(stage for stage in self._stages if stage.number == number)
        return pack_at(self._rules, stage, tier, self._village(traits))

    def _fair_pack(self, stage: Stage, tier: Tier) -> Pack:
        return self._pack(stage.number, tier, traits_for(stage, len(self._stages)))

    def _fair(self, stage: Stage, tier: Tier, fight: Encounter) -> FightSetup:
        """Outfitting a party is slow, so the fights of one tier share it."""
        pack = self._fair_pack(stage, tier)
        if (place := (stage.number, tier)) not in self._fair_setups:
            self._fair_setups[place] = self._setup(pack, tier, self._first_fight(stage, tier))
        encounter = hardened(fight, tier, pack.expedition.hardships)
        return replace(self._fair_setups[place], encounter=encounter)

    def _strongest(self, stage: Stage, tier: Tier, fight: Encounter) -> FightSetup:
        pack = self._pack(stage.number, tier, Traits.ALL)
        has_walked = stage is not self._stages[0]
        return self._setup(strongest(pack) if has_walked else pack, tier, fight)

    @staticmethod
    def _setup(pack: Pack, tier: Tier, fight: Encounter, landed: bool = False) -> FightSetup:
        return FightSetup.of_run(pack, hardened(fight, tier, pack.expedition.hardships), landed)

    def _first_fight(self, stage: Stage, tier: Tier) -> Encounter:
        return self._rules.rosters[stage.roster].pools[tier].fights[0]

    def _roster_fights(self, stage: Stage) -> Iterator[FightCase]:
        roster = self._rules.rosters[stage.roster]
        fields = roster.battlefields if roster.battlefield_percent >= ALWAYS else ()
        for tier in Tier:
            party = self._causes_of_party(stage, tier)
            for index, written in enumerate(roster.pools[tier].fights):
                has_field = fields and tier is not Tier.OPENING
                fight = replace(
                    written, battlefield=fields[index % len(fields)] if has_field else None
                )
                yield FightCase(
                    self._rosters[roster.id],
                    (tier.value, "fights", index),
                    partial(self._fair, stage, tier, fight),
                    causes=party | _causes_of(fight, self._content),
                    stronger=partial(self._strongest, stage, tier, fight),
                )

    def _battlefields(self, stage: Stage) -> Iterator[FightCase]:
        tier, roster = Tier.BUILD_UP, self._rules.rosters[stage.roster]
        plain = self._first_fight(stage, tier)
        for index, battlefield in enumerate(roster.battlefields):
            fight = replace(plain, battlefield=battlefield)
            yield FightCase(
                self._rosters[roster.id],
                ("battlefields", index),
                partial(self._fair, stage, tier, fight),
                f'the first fight of "{tier}" on this battlefield',
                frozenset([self._content.battle.sources["battlefield", battlefield.id].path]),
                stronger=partial(self._strongest, stage, tier, fight),
                without=partial(self._fair, stage, tier, plain),
            )

    def _first_fight_with(
        self,
        stage: Stage,
        source: Document,
        at: Pointer,
        noun: str,
        pack: Callable[[], Pack],
        landed: bool = False,
    ) -> FightCase:
        fight = self._first_fight(stage, Tier.OPENING)
        return FightCase(
            source,
            at,
            lambda: self._setup(pack(), Tier.OPENING, fight, landed),
            f"the first fight of {stage.roster} with this {noun}",
            without=partial(self._fair, stage, Tier.OPENING, fight),
        )

    def _parties(self, stage: Stage) -> Iterator[FightCase]:
        for party in self._rules.parties.values():
            rules = replace(self._rules, parties={party.id: replace(party, deed=None)})
            source = self._written.parties[party.id]
            pack = partial(pack_at, rules, stage, Tier.OPENING, self._village(Traits.NONE))
            yield self._first_fight_with(stage, source, ("deck",), "party", pack)

    def _perks(self, stage: Stage) -> Iterator[FightCase]:
        """Each alone, and at its top rank."""
        for perk, source, at in self._written.perks():
            pack = partial(self._holding, stage, perk)
            yield self._first_fight_with(stage, source, at, "perk", pack, perk.needs_landing)

    def _head_start(self, stage: Stage) -> FightCase:
        source = self._written.pacing
        pack = partial(self._fair_pack, stage, Tier.OPENING)
        return self._first_fight_with(stage, source, ("headStart",), "head start", pack, True)

    def _holding(self, stage: Stage, perk: Perk) -> Pack:
        pack = self._fair_pack(stage, Tier.OPENING)
        while pack.perks.get(perk, 0) < perk.ranks:
            pack = pack.with_perk(perk)
        return pack

    def _lasting_cards(self, stage: Stage) -> Iterator[FightCase]:
        """Each as the whole deck, so that it is played. Such a deck need not win."""
        plain = partial(self._fair, stage, Tier.OPENING, self._first_fight(stage, Tier.OPENING))
        for card in self._content.battle.cards.values():
            source = self._content.battle.sources["card", card.id]
            for face, key in ((card, "triggers"), (card.upgrade, "upgrade")):
                if face and face.triggers:
                    yield FightCase(
                        source,
                        (key,),
                        partial(_with_deal, plain, Deal((face,))),
                        f"the first fight of {stage.roster} with this card",
                        without=plain,
                        must_be_won=False,
                    )

    def _moons(self, stage: Stage) -> Iterator[FightCase]:
        """Hardships add up, so the last moon is the hardest."""
        moons, source = self._rules.moons, self._written.moons
        if not (moons and source):
            return
        village = replace(
            self._village(Traits.ALL), moon=len(moons), records=Records(moon=len(moons))
        )

        def under_the_last_moon(tier: Tier) -> FightSetup:
            pack = strongest(pack_at(self._rules, stage, tier, village))
            return self._setup(pack, tier, self._first_fight(stage, tier))

        for tier in Tier:
            yield FightCase(
                source,
                ("moons",),
                partial(under_the_last_moon, tier),
                f'the first fight of "{tier}" in {stage.roster} under all these moons',
                without=partial(self._fair, stage, tier, self._first_fight(stage, tier)),
            )


def _with_deal(setup: SetupMaker, deal: Deal) -> FightSetup:
    return replace(setup(), deal=deal)
