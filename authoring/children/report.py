"""The simulated children's days, as one self-contained HTML file with plots."""

from collections.abc import Callable, Sequence
from statistics import fmean

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from authoring.children.trial import DAYS, WARM_UP, ChildTrial, DayPlayed, RescueOrder
from authoring.html_reports import render_report
from authoring.simulation.plots import BAD, BAND, INK, WIDTH, svg_of

LINES = {
    RescueOrder.MODEL: ("-", INK),
    RescueOrder.FIXED: ("--", "#e9a03b"),
    RescueOrder.RANDOM: (":", BAD),
}
COLUMNS = 4
SMOOTHING_DAYS = 7

Trials = Sequence[Sequence[ChildTrial]]
"""For each child, a trial in each order."""


def report_of(trials: Trials, seed: int) -> str:
    first_tries = _plot(trials, lambda day: fmean(day.right), SMOOTHING_DAYS)
    for axes in first_tries.axes:
        axes.axhspan(0.7, 0.9, color=BAND, linewidth=0)
        axes.set_ylim(0, 1.03)
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    figures = {
        "first_tries": first_tries,
        "levels": _plot(trials, lambda day: fmean(s.level for s in day.specs), SMOOTHING_DAYS),
        "remembered": _plot(trials, lambda day: len(day.remembered)),
        "mastered": _plot(trials, lambda day: len(day.learner.known)),
    }
    return render_report(
        "children/report.html",
        {name: svg_of(figure) for name, figure in figures.items()},
        trials=trials,
        seed=seed,
        days=DAYS,
        warm_up=WARM_UP,
        smoothing=SMOOTHING_DAYS,
    )


def _plot(trials: Trials, measure: Callable[[DayPlayed], float], window: int = 1) -> Figure:
    """A panel for each child and a line for each order: the mean of the last `window` days."""
    rows = -(-len(trials) // COLUMNS)
    figure = Figure((WIDTH, 2.0 * rows), layout="constrained")
    for place, by_order in enumerate(trials, 1):
        axes = figure.add_subplot(rows, COLUMNS, place, sharey=next(iter(figure.axes), None))
        axes.spines[["top", "right"]].set_visible(False)
        axes.set(title=by_order[0].name, xlabel="day")
        for trial in by_order:
            values, days = list(map(measure, trial.days)), range(1, len(trial.days) + 1)
            line, colour = LINES[trial.order]
            means = [fmean(values[max(0, day - window) : day]) for day in days]
            axes.plot(days, means, line, color=colour, label=f"{trial.order} order")
    handles, labels = figure.axes[0].get_legend_handles_labels()
    figure.legend(handles, labels, loc="lower right", frameon=False, borderaxespad=3)
    return figure
