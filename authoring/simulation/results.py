"""Statistics over the runs' logs. None depends on timing, or on which process played a run."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean, median

from authoring.simulation.batch import Cohort
from authoring.simulation.journey import FightLog, RunLog
from authoring.simulation.locks import LongestWait
from authoring.simulation.options import Drafting
from game.rules.expedition.run.roster import Tier
from game.rules.expedition.stage import BUILD_UP, OPENING

SMALLEST_SAMPLE = 5
"""With fewer fights or draws of a card than this, nothing is concluded about it."""
LOWEST_PLAY_RATE = 0.1
"""A card that is played after a smaller share of its draws than this is not worth taking."""
DECIMAL_PLACES = 3


@dataclass(frozen=True)
class FightLengths:
    stage: int
    tier: Tier
    fights: int
    defeats: int
    turns: tuple[float, ...]
    """The 10th percentile, median and 90th percentile of the fights won. Empty if none was."""
    health_lost: float


@dataclass(frozen=True)
class LevelUps:
    """The mean, over the runs that got to the stage's boss."""

    stage: int
    opening: float
    build_up: float


@dataclass(frozen=True)
class CohortResult:
    policy: str
    traits: str
    runs: int
    beat_boss: tuple[float, ...]
    """The share of runs that beat each stage's boss. It is 0 before `first_stage`."""
    median_bosses: float
    mean_coins: float
    fights: tuple[FightLengths, ...]
    level_ups: tuple[LevelUps, ...]
    party: str | None
    drafting: str
    regrouped: float | None
    """The share of boss fights in which it regrouped after the start. None if it met no boss."""
    most_items_seen: int
    """In any one run."""
    moon: int
    first_stage: int
    stops: Mapping[str, int]
    """How often each kind was taken at a fork."""
    shared: Mapping[str, float]
    """Of the sections, the tales and the items: what two runs have in common, on average."""

    @property
    def label(self) -> str:
        drafting = None if self.drafting == Drafting.PLAN else f"drafting: {self.drafting}"
        moon = f"moon {self.moon}" if self.moon > 1 else None
        return ", ".join(
            filter(None, (self.policy, f"traits: {self.traits}", self.party, drafting, moon))
        )


@dataclass(frozen=True)
class CardResult:
    card: str
    offered: int
    taken: int
    drawn: int
    played: int
    boss_fights: int
    edge: float | None
    """The boss win rate of decks with it, minus that of all decks in that cohort and stage."""
    never_worth_taking: bool
    best_party: str | None
    best_play_rate: float | None
    """Of the party that plays it after the largest share of its draws."""


@dataclass(frozen=True)
class ItemResult:
    item: str
    runs: int
    """Those that saw it."""
    boss_fights: int
    edge: float | None
    """As a card's."""


@dataclass(frozen=True)
class SplitResult:
    split: tuple[int, ...]
    fights: int
    won: float
    health_lost: float
    most_against: str
    """The leader that it was most often chosen against."""


@dataclass(frozen=True)
class Results:
    seed: int
    cohorts: tuple[CohortResult, ...]
    cards: tuple[CardResult, ...]
    splits: tuple[SplitResult, ...]
    """Cards, splits and items are those of the last cohort's policy, with any traits or party."""
    items: tuple[ItemResult, ...]
    longest_waits: tuple[LongestWait, ...]


def results_of(
    logs: Mapping[Cohort, Sequence[RunLog]],
    stages: int,
    seed: int,
    longest_waits: tuple[LongestWait, ...] = (),
) -> Results:
    policy = list(logs)[-1].policy
    judged = {cohort: runs for cohort, runs in logs.items() if cohort.policy is policy}
    return Results(
        seed,
        tuple(_cohort(cohort, runs, stages) for cohort, runs in logs.items()),
        _cards(judged),
        _splits([fight for runs in judged.values() for run in runs for fight in run.fights]),
        _items(list(judged.values())),
        longest_waits,
    )


def _cohort(cohort: Cohort, runs: Sequence[RunLog], stages: int) -> CohortResult:
    numbers = range(1, stages + 1)
    fights: dict[tuple[int, Tier], list[FightLog]] = defaultdict(list)
    for fight in (fight for run in runs for fight in run.fights):
        fights[fight.stage, fight.tier].append(fight)
    return CohortResult(
        cohort.policy,
        cohort.traits,
        len(runs),
        tuple(_mean(0 <= stage - cohort.stage < run.bosses for run in runs) for stage in numbers),
        median(run.bosses for run in runs),
        _mean(run.coins for run in runs),
        tuple(_lengths(met) for stage in numbers for tier in Tier if (met := fights[stage, tier])),
        tuple(_level_ups(stage, runs) for stage in numbers if fights[stage, Tier.BOSS]),
        cohort.party,
        cohort.drafting,
        _mean(fight.regrouped for fight in bosses) if (bosses := _boss_fights(runs)) else None,
        max(len(run.items_seen) for run in runs),
        cohort.moon,
        cohort.stage,
        dict(sorted(sum((run.stops for run in runs), Counter()).items())),
        _shared(runs),
    )


def _shared(runs: Sequence[RunLog]) -> dict[str, float]:
    """Each run is compared with the next, as a share of whichever of the two saw fewer."""
    seen = {
        "sections": [set(run.sections) for run in runs],
        "tales": [set(run.tales) for run in runs],
        "items": [run.items_seen for run in runs],
    }
    shares = {
        what: [len(a & b) / min(len(a), len(b)) for a, b in pairwise(sets) if a and b]
        for what, sets in seen.items()
    }
    return {what: _mean(each) for what, each in shares.items() if each}


def _lengths(fights: list[FightLog]) -> FightLengths:
    turns = sorted(fight.turns for fight in fights if fight.won)
    tail = len(turns) // 10
    return FightLengths(
        fights[0].stage,
        fights[0].tier,
        len(fights),
        len(fights) - len(turns),
        (turns[tail], median(turns), turns[-1 - tail]) if turns else (),
        _mean(fight.health_lost for fight in fights),
    )


def _level_ups(stage: int, runs: Sequence[RunLog]) -> LevelUps:
    through = [run for run in runs if any(each.stage == stage for each in _boss_fights([run]))]
    means = (_mean(run.level_ups[stage, part] for run in through) for part in (OPENING, BUILD_UP))
    return LevelUps(stage, *means)


def _cards(cohorts: Mapping[Cohort, Sequence[RunLog]]) -> tuple[CardResult, ...]:
    runs = [run for cohort in cohorts.values() for run in cohort]
    offered, taken, drawn, played = Counter[str](), Counter[str](), Counter[str](), Counter[str]()
    for run in runs:
        offered.update(run.offered)
        taken.update(run.taken)
        drawn.update(run.drawn)
        played.update(run.played)
    edges, rates = _edges(cohorts.values(), lambda fight: fight.cards), _play_rates(cohorts)
    return tuple(
        CardResult(
            card,
            offered[card],
            taken[card],
            drawn[card],
            played[card],
            len(edges[card]),
            _mean_of_enough(edges[card]),
            drawn[card] >= SMALLEST_SAMPLE and played[card] < LOWEST_PLAY_RATE * drawn[card],
            *max(rates[card].items(), key=lambda each: each[1], default=(None, None)),
        )
        for card in sorted(offered | drawn)
    )


def _play_rates(
    cohorts: Mapping[Cohort, Sequence[RunLog]],
) -> Mapping[str, Mapping[str | None, float]]:
    """By card, then by party, where that party drew it often enough to tell."""
    drawn, played = Counter[tuple[str, str | None]](), Counter[tuple[str, str | None]]()
    for cohort, runs in cohorts.items():
        for run in runs:
            drawn.update({(card, cohort.party): count for card, count in run.drawn.items()})
            played.update({(card, cohort.party): count for card, count in run.played.items()})
    rates: dict[str, dict[str | None, float]] = defaultdict(dict)
    for (card, party), draws in drawn.items():
        if draws >= SMALLEST_SAMPLE:
            rates[card][party] = round(played[card, party] / draws, DECIMAL_PLACES)
    return rates


def _items(cohorts: list[Sequence[RunLog]]) -> tuple[ItemResult, ...]:
    seen = Counter(item for runs in cohorts for run in runs for item in run.items_seen)
    edges = _edges(cohorts, lambda fight: fight.items)
    return tuple(
        ItemResult(item, seen[item], len(edges[item]), _mean_of_enough(edges[item]))
        for item in sorted(seen)
    )


def _edges(
    cohorts: Iterable[Sequence[RunLog]], held_in: Callable[[FightLog], frozenset[str]]
) -> Mapping[str, list[float]]:
    """Compares within a stage, since decks are larger in late stages, where more runs are lost."""
    edges: dict[str, list[float]] = defaultdict(list)
    for fights in map(_boss_fights, cohorts):
        stages = {fight.stage for fight in fights}
        usual = {at: mean(each.won for each in fights if each.stage == at) for at in stages}
        for fight in fights:
            for held in held_in(fight):
                edges[held].append(fight.won - usual[fight.stage])
    return edges


def _splits(fights: list[FightLog]) -> tuple[SplitResult, ...]:
    by_split: dict[tuple[int, ...], list[FightLog]] = defaultdict(list)
    for fight in fights:
        by_split[fight.split].append(fight)
    return tuple(
        SplitResult(
            split,
            len(used),
            _mean(fight.won for fight in used),
            _mean(fight.health_lost for fight in used),
            Counter(fight.leader for fight in used).most_common(1)[0][0],
        )
        for split, used in sorted(by_split.items(), key=lambda each: (sum(each[0]), -len(each[1])))
    )


def _boss_fights(runs: Sequence[RunLog]) -> list[FightLog]:
    return [fight for run in runs for fight in run.fights if fight.tier is Tier.BOSS]


def _mean_of_enough(values: Sequence[float]) -> float | None:
    return _mean(values) if len(values) >= SMALLEST_SAMPLE else None


def _mean(values: Iterable[float]) -> float:
    return round(float(mean(values)), DECIMAL_PLACES)
