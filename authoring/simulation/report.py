"""The results as one self-contained HTML file."""

from collections.abc import Sequence

from authoring.html_reports import render_report
from authoring.simulation.plots import TIER_NAMES, TRAIT_COLOURS, plots_of
from authoring.simulation.results import Results
from game.content.library import Content
from game.rules.expedition.stage import Stage


def report_of(results: Results, content: Content, stages: Sequence[Stage]) -> str:
    return render_report(
        "simulation/report.html",
        plots_of(results),
        results=results,
        stages=stages,
        cards=content.battle.cards,
        items=content.expedition.rules.items,
        parties=content.expedition.rules.parties,
        units=content.battle.units,
        tiers=TIER_NAMES,
        colours=TRAIT_COLOURS,
    )
