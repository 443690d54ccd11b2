"""`authoring children`. It imports the simulation only when run, so other commands start fast."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from authoring.html_reports import check_report_folder, report_option, write_report
from authoring.options import ContentOption, Format, FormatOption, PackOption, playable_content

if TYPE_CHECKING:
    from authoring.children.trial import ChildTrial

DEFAULT_REPORT = Path("children.html")


def children_command(
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same days.")] = 0,
    form: FormatOption = Format.TEXT,
    out: Annotated[Path | None, report_option(DEFAULT_REPORT)] = None,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Have simulated children play rescues for 60 days, to test how the next one is chosen."""
    from authoring.children.pupils import APTITUDES
    from authoring.children.trial import RescueOrder, play_trial

    out = out or (DEFAULT_REPORT if form is Format.TEXT else None)
    check_report_folder(out)
    levels = playable_content(content, packs).rescues
    orders = list(RescueOrder) if out else [RescueOrder.MODEL]
    trials = [[play_trial(levels, each, seed, order) for order in orders] for each in APTITUDES]
    typer.echo(_json(trials) if form is Format.JSON else _table(trials))
    if out:
        from authoring.children.report import report_of

        write_report(out, report_of(trials, seed))


def _json(trials: list[list[ChildTrial]]) -> str:
    children = [
        {
            "name": trial.name,
            "firstTry": round(trial.first_try, 4),
            "mastered": [[fact.smaller, fact.larger] for fact in trial.learner.known],
        }
        for trial, *_ in trials
    ]
    return json.dumps({"children": children})


def _table(trials: list[list[ChildTrial]]) -> str:
    orders = "".join(f"{trial.order:>8}" for trial in trials[0])
    lines = [
        f"{'':16}first tries right, by order",
        f"{'child':16}{orders}{'mastered':>10}  hardest",
    ]
    for by_order in trials:
        shares = "".join(f"{trial.first_try:8.0%}" for trial in by_order)
        name, learner = by_order[0].name, by_order[0].learner
        hardest = " ".join(f"{fact.smaller}+{fact.larger}" for fact in learner.hardest())
        lines.append(f"{name:16}{shares}{len(learner.known):10}  {hardest}".rstrip())
    return "\n".join(lines)
