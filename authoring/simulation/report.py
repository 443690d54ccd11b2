"""The results as one self-contained HTML file."""

import base64

import jinja2

from authoring.simulation.plots import TIER_NAMES, TRAIT_COLOURS, plots_of
from authoring.simulation.results import Results
from game.content.library import Content


def report_of(results: Results, content: Content) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("authoring.simulation", ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters["percent"] = "{:.0%}".format
    return templates.get_template("report.html").render(
        results=results,
        plots={name: base64.b64encode(svg).decode() for name, svg in plots_of(results).items()},
        stages=content.stages,
        cards=content.battle.cards,
        units=content.battle.units,
        tiers=TIER_NAMES,
        colours=TRAIT_COLOURS,
    )
