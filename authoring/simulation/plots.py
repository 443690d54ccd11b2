"""The report's plots, each as SVG. Import it late: matplotlib is slow to load."""

import io
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from authoring.simulation.results import SMALLEST_SAMPLE, CohortResult, Results
from game.rules.expedition.run.roster import Tier

WIDTH = 9.0
"""In inches, as are the heights."""
INK, GOOD, BAD, BAND = "#39406b", "#2a9d8f", "#d1495b", "#2a9d8f22"
TRAIT_COLOURS = {"none": "#e9a03b", "half": GOOD, "all": INK}
DRAFTING_COLOURS = {"none": "#e9a03b", "random": GOOD, "plan": INK}
PARTY_GUIDE = (0.4, 0.75)
POLICY_LINES = {"idle": ":", "random": "--", "sensible": "-"}
GUIDES = {Tier.OPENING: (5, 12), Tier.BUILD_UP: (5, 12), Tier.BOSS: (20, 45)}
TIER_NAMES = dict(zip(Tier, ("Opening", "Build-up", "Elites", "Boss"), strict=True))
SIDE_BY_SIDE = 0.22
MOST_SPLITS = 24


def plots_of(results: Results) -> dict[str, bytes]:
    # One line or bar for each set of traits: the first moon and party, at its best drafting.
    cohorts = [each for each in results.cohorts if each.moon == results.cohorts[0].moon]
    first = [each for each in cohorts if each.party == cohorts[0].party]
    lines = [each for each in first if each.drafting == first[-1].drafting]
    judges = [each for each in lines if each.policy == lines[-1].policy]
    figures = {
        "reach": _reach(lines),
        "parties": _parties(cohorts),
        "lengths": _lengths(judges),
        "level_ups": _level_ups(judges),
        "cards": _cards(results),
        "splits": _splits(results),
    }
    return {name: svg_of(figure) for name, figure in figures.items()}


def _reach(cohorts: Sequence[CohortResult]) -> Figure:
    figure, (axes,) = _figure(3.6)
    for cohort in cohorts:
        stages = range(1, len(cohort.beat_boss) + 1)
        colour, line = TRAIT_COLOURS[cohort.traits], POLICY_LINES[cohort.policy]
        axes.plot(stages, cohort.beat_boss, line, marker="o", color=colour, label=cohort.label)
        axes.set_xticks(stages)
    axes.set(xlabel="stage", ylabel="runs that beat its boss", ylim=(-0.04, 1.04))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    figure.legend(loc="outside right upper", frameon=False)
    return figure


def _parties(cohorts: Sequence[CohortResult]) -> Figure:
    last = cohorts[-1]
    alike = [each for each in cohorts if (each.policy, each.traits) == (last.policy, last.traits)]
    parties = list(dict.fromkeys(each.party for each in alike))
    figure, (axes,) = _figure(3.0)
    for place, party in enumerate(parties):
        for shift, cohort in _side_by_side([each for each in alike if each.party == party]):
            colour, label = DRAFTING_COLOURS[cohort.drafting], None if place else cohort.drafting
            axes.bar(place + shift, cohort.beat_boss[-1], SIDE_BY_SIDE, color=colour, label=label)
    axes.axhspan(*PARTY_GUIDE, color=BAND, linewidth=0, zorder=0)
    axes.set_xticks(range(len(parties)), [party or "" for party in parties])
    axes.set(ylabel="runs that beat the last boss", ylim=(0, 1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    figure.legend(title="drafting", loc="outside right upper", frameon=False)
    return figure


def _lengths(cohorts: Sequence[CohortResult]) -> Figure:
    figure, panels = _figure(3.2, len(Tier))
    for axes, tier in zip(panels, Tier, strict=True):
        if tier in GUIDES:
            axes.axhspan(*GUIDES[tier], color=BAND, linewidth=0)
        for shift, cohort in _side_by_side(cohorts):
            colour = TRAIT_COLOURS[cohort.traits]
            for fights in (each for each in cohort.fights if each.tier is tier and each.turns):
                short, middle, long = fights.turns
                axes.plot([fights.stage + shift] * 2, [short, long], color=colour)
                axes.plot(fights.stage + shift, middle, "o", markersize=4, color=colour)
            axes.set_xticks(range(1, len(cohort.beat_boss) + 1))
        axes.set(title=TIER_NAMES[tier], xlabel="stage", ylim=(0, None))
    panels[0].set_ylabel("turns")
    return figure


def _level_ups(cohorts: Sequence[CohortResult]) -> Figure:
    figure, (opening, build_up) = _figure(2.6, 2)
    for shift, cohort in _side_by_side(cohorts):
        places = [each.stage + shift for each in cohort.level_ups]
        colour = TRAIT_COLOURS[cohort.traits]
        opening.bar(places, [each.opening for each in cohort.level_ups], SIDE_BY_SIDE, color=colour)
        heights = [each.build_up for each in cohort.level_ups]
        build_up.bar(places, heights, SIDE_BY_SIDE, color=colour)
    for axes, tier, guide in ((opening, Tier.OPENING, (1, 2)), (build_up, Tier.BUILD_UP, (2, 3))):
        axes.axhspan(*guide, color=BAND, linewidth=0, zorder=0)
        axes.set(title=TIER_NAMES[tier], xlabel="stage", ylim=(0, 4))
    opening.set_ylabel("level-ups")
    return figure


def _cards(results: Results) -> Figure:
    cards = sorted(
        (card for card in results.cards if card.drawn), key=lambda card: card.played / card.drawn
    )
    figure, (use, edge) = _figure(1.2 + 0.19 * len(cards), 2)
    rows = range(len(cards))
    colours = [BAD if card.never_worth_taking else INK for card in cards]
    use.barh(rows, [card.played / card.drawn for card in cards], color=colours)
    edges = [card.edge or 0 for card in cards]
    edge.barh(rows, edges, color=[GOOD if each > 0 else BAD for each in edges])
    use.set_yticks(rows, [card.card for card in cards], fontsize=8)
    edge.set_yticks([])
    for axes, title in ((use, "Played, of the times drawn"), (edge, "Boss wins, above the usual")):
        axes.set(title=title, ylim=(-1, len(cards)))
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return figure


def _splits(results: Results) -> Figure:
    used = sorted(results.splits, key=lambda each: -each.fights)[:MOST_SPLITS]
    splits = [each for each in results.splits if each in used and each.fights >= SMALLEST_SAMPLE]
    figure, (axes,) = _figure(3.4)
    places, wins = range(len(splits)), [each.fights * each.won for each in splits]
    axes.bar(places, [each.fights for each in splits], color=BAD, label="lost")
    axes.bar(places, wins, color=INK, label="won")
    axes.set_xticks(places, ["+".join(map(str, each.split)) for each in splits], rotation=60)
    axes.set_ylabel("fights")
    if splits:
        figure.legend(loc="outside right upper", frameon=False)
    return figure


def _side_by_side(cohorts: Sequence[CohortResult]) -> list[tuple[float, CohortResult]]:
    middle = (len(cohorts) - 1) / 2
    return [((place - middle) * SIDE_BY_SIDE, cohort) for place, cohort in enumerate(cohorts)]


def _figure(height: float, panels: int = 1) -> tuple[Figure, list[Axes]]:
    figure = Figure((WIDTH, height), layout="constrained")
    for place in range(1, panels + 1):
        figure.add_subplot(1, panels, place).spines[["top", "right"]].set_visible(False)
    return figure, figure.axes


def svg_of(figure: Figure) -> bytes:
    drawn = io.BytesIO()
    figure.savefig(drawn, format="svg", metadata={"Date": None})
    return drawn.getvalue()
