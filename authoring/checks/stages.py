"""The stage check: each stage follows the template, and any party that arrives can finish it.

Anything that leaves a player stuck or is unfair is an error. Difficulty gives only warnings.
Each check holds for every layout, and reports a fault once however many layouts have it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from authoring.checks.battle import wards_of
from authoring.checks.difficulty import check_announced, check_difficulty
from authoring.gates import opened
from authoring.phrasing import as_sum
from game.content.diagnostics import Location
from game.content.document import Document
from game.content.expedition.drawing import SECTION_KEYS
from game.content.expedition.run.library import PartialExpeditionContent
from game.content.expedition.sections import SectionFile
from game.content.expedition.stages import StageFile
from game.content.expedition.terrain import SPOTS
from game.rules.battle.party import MOST_FRIENDS
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.roster import Roster, Tier, tier_of
from game.rules.expedition.run.trial import Trial, contains
from game.rules.expedition.stage import BOSS_ROOM, BUILD_UP, OPENING, Spot, SpotKind, Stage
from game.rules.magnets.board import MOST_ORBS

LETTERS = {kind: letter for letter, kind in SPOTS.items()}
MANY = 99
TEMPLATE = {
    OPENING: {SpotKind.FOE: (1, MANY), SpotKind.ELITE: (0, 0), SpotKind.GATE: (0, 0)},
    BUILD_UP: {SpotKind.FOE: (1, MANY), SpotKind.ELITE: (1, 2), SpotKind.GATE: (1, 2)},
    BOSS_ROOM: dict.fromkeys(
        (SpotKind.FOE, SpotKind.ELITE, SpotKind.GATE, SpotKind.SIGNPOST), (0, 0)
    ),
}
"""The least and the most of each kind of spot, besides stops. The loader checks for one boss."""

LEVEL_UPS = {OPENING: (1, 2), BUILD_UP: (2, 3)}
BOSS_PHASES = (2, 3)


@dataclass(frozen=True)
class WeakestParty:
    """The least that a party can have as it enters a stage, from the village or the last stage."""

    party: tuple[int, ...]

    def party_at(self, stage: Stage, spot: Spot) -> tuple[int, ...]:
        """With the stage's fixed orbs, and none from a level-up."""
        found = sum(orb.index < spot.index for orb in stage.spots_of(SpotKind.ORB))
        party = [*self.party, *[1] * min(found, MOST_ORBS - sum(self.party))]
        return (*party[: MOST_FRIENDS - 1], *filter(None, [sum(party[MOST_FRIENDS - 1 :])]))


def check_stages(
    files: Sequence[StageFile],
    content: PartialExpeditionContent,
    is_wanted: Callable[[StageFile], bool] = bool,
) -> None:
    """A stage whose roster is broken is checked only against the template."""
    for file in files:
        for section in file.sections.values():
            _check_template(section)
        _check_items(file)
    rules = content.rules
    if rules is None:
        return
    with_rosters = [file for file in files if file.stage.roster in rules.rosters]
    for file, weakest in zip(with_rosters, weakest_parties(with_rosters, rules), strict=True):
        if not is_wanted(file):
            continue
        roster, source = rules.rosters[file.stage.roster], content.sources[file.stage.roster]
        for tier in Tier:
            source.rests_on((tier.value,), file.paths)
        layouts = _layouts_of(file)
        _check_level_ups(layouts, roster, rules, source)
        _check_gates(file, weakest, source)
        _check_gates_need_a_move(file, WeakestParty(roster.kit.party), source)
        _check_wards(layouts, roster, weakest, source)
        _check_bosses(roster, source)
        orbs = min(sum(weakest.party_at(stage, stage.boss)) for stage in layouts)
        check_announced(roster, orbs, rules.rulebook.settings, source)
    check_difficulty([rules.rosters[file.stage.roster] for file in with_rosters], content.sources)


def weakest_parties(files: Sequence[StageFile], rules: Expedition) -> Iterator[WeakestParty]:
    """One for each stage. After a broken stage, only the roster's kit is considered."""
    leaving: dict[int, tuple[int, ...]] = {}
    for file in files:
        number, kit = file.stage.number, rules.rosters[file.stage.roster].kit.party
        weakest = WeakestParty(min(kit, leaving.get(number - 1, kit), key=sum))
        yield weakest
        parties = (weakest.party_at(stage, stage.boss) for stage in _layouts_of(file))
        leaving[number] = min(parties, key=sum)


def _layouts_of(file: StageFile) -> list[Stage]:
    return _all_layouts(file.stage)


@lru_cache(maxsize=16)
def _all_layouts(stage: Stage) -> list[Stage]:
    """Several checks read each one."""
    return [stage.laid_out(layout) for layout in stage.layouts]


def _check_template(file: SectionFile) -> None:
    key, report = SECTION_KEYS[file.map.index], file.source.report
    for kind, (least, most) in TEMPLATE[file.map.index].items():
        spots = [spot for spot in file.map.spots if spot.kind is kind and not spot.is_stop]
        if len(spots) < least:
            message = f'"{key}" needs at least one {kind}'
            advice = f'put a "{LETTERS[kind]}" on the ground there'
            file.source.key_error(file.block.rows, "off-template", message, advice)
        for spot in spots[most:]:
            message = f'"{key}" holds {f"at most {most}" if most else "no"} {kind}'
            message += "s" * (most > 1)
            report.error(file.place_of(spot.cell), "off-template", message, "move or remove this")


def _check_items(file: StageFile) -> None:
    for stage in _layouts_of(file):
        items = stage.spots_of(SpotKind.ITEM)
        elsewhere = [spot for spot in items if spot.section != BUILD_UP]
        if elsewhere and 2 * len(elsewhere) >= len(items):
            place = file.place_in(stage, elsewhere[0].cell)
            message = f'most of the items belong in "{SECTION_KEYS[BUILD_UP]}"'
            file.source.report.warning(place, "off-template", message, "move this one there")


def _check_level_ups(
    layouts: Sequence[Stage], roster: Roster, rules: Expedition, source: Document
) -> None:
    """For a party that comes with the kit and fights every foe, but no elite of a fork.

    Each pool's experience is warned of once, with the first section that shows it.
    """
    unusual: dict[int, tuple[str, int]] = {}
    for stage in layouts:
        experience = rules.experience_for(roster.kit.level)
        for index, (least, most) in LEVEL_UPS.items():
            before = rules.level_at(experience)
            spots = (spot for spot in stage.spots if spot.section == index and not spot.is_stop)
            tiers = [tier for spot in spots if (tier := tier_of(spot))]
            experience += sum(roster.pools[tier].experience for tier in tiers)
            if tiers and not least <= (gained := rules.level_at(experience) - before) <= most:
                unusual.setdefault(index, (stage.sections[index].id, gained))
    for index, (name, gained) in unusual.items():
        least, most = LEVEL_UPS[index]
        message = f"the level-ups in {name} come to {gained}"
        advice = f'{least} to {most} are expected: change this, or "levels" in expedition.json'
        source.warning((SECTION_KEYS[index], "experience"), "unusual-level-ups", message, advice)


def _arrivals_at_gates(
    file: StageFile, entering: WeakestParty, roster: Document
) -> dict[Location, tuple[Spot, list[tuple[int, ...]]]]:
    """For each gate's letter, the gate and each party that a layout brings, the smallest first."""
    arrivals: dict[Location, tuple[Spot, list[tuple[int, ...]]]] = {}
    for stage in _layouts_of(file):
        for gate in stage.gates:
            causes = frozenset([roster.path, *file.paths])
            place = replace(file.place_in(stage, gate.cell), causes=causes)
            _, parties = arrivals.setdefault(place, (gate, []))
            parties[:] = sorted({*parties, entering.party_at(stage, gate)}, key=sum)
    return arrivals


@lru_cache(maxsize=1024)
def _can_open(party: tuple[int, ...], numbers: tuple[int, ...]) -> bool:
    """Cached, because `--watch` asks again after each save, and it plays real moves."""
    return opened(Trial.begin(party, numbers)) is not None


def _check_gates(file: StageFile, weakest: WeakestParty, roster: Document) -> None:
    for place, (gate, arriving) in _arrivals_at_gates(file, weakest, roster).items():
        # More orbs can shut a gate too: those left over must stand as a friend.
        parties = [*arriving, *((orbs,) for orbs in range(sum(arriving[0]) + 1, MOST_ORBS + 1))]
        shut_out = (each for each in parties if not _can_open(each, gate.numbers))
        if (party := next(shut_out, None)) is None:
            continue
        asked, needed = as_sum(gate.numbers), sum(gate.numbers)
        if needed > sum(party):
            message = f"this gate needs {needed} orbs ({asked}), but a party may have {sum(party)}"
            advice = "put an orb before it, add to the roster's kit, or ask for smaller numbers"
        else:
            message = f"{sum(party)} orbs cannot be merged and split to contain {asked}"
            advice = f"a party has at most {MOST_FRIENDS} friends, with the orbs left over"
        file.source.report.error(place, "gate-shut", message, advice)


def _check_gates_need_a_move(file: StageFile, kit: WeakestParty, roster: Document) -> None:
    for place, (gate, arriving) in _arrivals_at_gates(file, kit, roster).items():
        if party := next((each for each in arriving if contains(each, gate.numbers)), None):
            message = f"the kit comes here as {as_sum(party)}, which opens this gate with no move"
            advice = 'ask for other numbers, or change "party" in the kit'
            file.source.report.warning(place, "gate-open", message, advice)


def _check_wards(
    layouts: Sequence[Stage], roster: Roster, weakest: WeakestParty, source: Document
) -> None:
    """Any fight of a tier may stand at the tier's first spot."""
    for tier, pool in roster.pools.items():
        spots = (
            (stage, each) for stage in layouts for each in stage.spots if tier_of(each) is tier
        )
        orbs = min((sum(weakest.party_at(*place)) for place in spots), default=MOST_ORBS)
        for index, fight in enumerate(pool.fights):
            wards = (ward for wave in fight.waves for spawn in wave for ward in wards_of(spawn))
            if (ward := max(wards, default=0)) > orbs:
                message = f"a party may come here with {orbs} orbs, too few for a ward of {ward}"
                advice = "lower the ward, put an orb before this fight, or add to the kit"
                source.error((tier.value, "fights", index), "unmatched-ward", message, advice)


def _check_bosses(roster: Roster, source: Document) -> None:
    least, most = BOSS_PHASES
    for tier, pool in roster.pools.items():
        for index, fight in enumerate(pool.fights):
            at = (tier.value, "fights", index)
            bosses = [each.sheet for wave in fight.waves for each in wave if each.sheet.is_boss]
            if tier is not Tier.BOSS and bosses:
                message = f"{bosses[0].id} is a boss, and has its own room"
                source.error(at, "boss-count", message, 'name it only under "boss"')
            elif tier is Tier.BOSS and len(bosses) != 1:
                message = f"a boss fight has exactly one boss, not {len(bosses)}"
                source.error(at, "boss-count", message, 'a boss\'s file has "isBoss": true')
            elif bosses and not least <= (phases := 1 + len(bosses[0].phases)) <= most:
                message = f"a boss has {least} or {most} phases, and {bosses[0].id} has {phases}"
                advice = f'"phases" in units/{bosses[0].id}.json lists those after the first'
                source.error(at, "boss-phases", message, advice)
