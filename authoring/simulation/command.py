"""`authoring simulate`. It imports the bots only when run, so that other commands start fast."""

from __future__ import annotations

import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from authoring.html_reports import check_report_folder, report_option, write_report
from authoring.options import CONTENT_PROBLEM, ContentOption, Format, FormatOption, playable_content
from authoring.simulation.options import Policy, Traits

if TYPE_CHECKING:
    from authoring.simulation.results import Results
    from game.content.library import Content

DEFAULT_REPORT = Path("simulation.html")
MOST_RUNS = 100_000
MOST_JOBS = 60
"""The most processes that a pool may have on Windows."""


def simulate_command(
    runs: Annotated[
        int, typer.Option(min=1, max=MOST_RUNS, help="For each policy and set of traits.")
    ] = 40,
    seed: Annotated[int, typer.Option(min=0, help="Of the first run; the rest count on.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=MOST_JOBS, help="Processes: one a core unless given.")
    ] = None,
    policy: Annotated[
        list[Policy] | None, typer.Option(help="Which bot plays: all unless given. Repeatable.")
    ] = None,
    traits: Annotated[
        list[Traits] | None,
        typer.Option(help="Unless given: each for the sensible bot, and none for the others."),
    ] = None,
    form: FormatOption = Format.TEXT,
    out: Annotated[Path | None, report_option(DEFAULT_REPORT)] = None,
    content: ContentOption = None,
) -> None:
    """Have bots play many runs, and report how far they get and with what."""
    out = out or (DEFAULT_REPORT if form is Format.TEXT else None)
    check_report_folder(out)
    loaded = playable_content(content)
    jobs = jobs or min(os.cpu_count() or 1, MOST_JOBS)
    results = _simulate(loaded, policy or [*Policy], traits, range(seed, seed + runs), jobs)
    typer.echo(json.dumps(asdict(results)) if form is Format.JSON else _table(results))
    if out:
        from authoring.simulation.report import report_of

        write_report(out, report_of(results, loaded))


def _simulate(
    content: Content, policies: list[Policy], traits: list[Traits] | None, seeds: range, jobs: int
) -> Results:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from authoring.simulation.batch import World, cohorts_of, play_all
    from authoring.simulation.journey import ShutGateError
    from authoring.simulation.results import results_of

    cohorts, console = cohorts_of(policies, traits), Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("runs", total=len(cohorts) * len(seeds))
        world = World(content.expedition.rules, content.stages)
        try:
            logs = play_all(world, cohorts, seeds, jobs, lambda: bar.advance(task))
        except ShutGateError as error:
            typer.echo(f"{error}; authoring validate says where, and what to do", err=True)
            raise typer.Exit(CONTENT_PROBLEM) from None
    return results_of(logs, len(content.stages), seeds.start)


def _table(results: Results) -> str:
    stages = range(1, len(results.cohorts[0].beat_boss) + 1)
    bosses = "".join(f"{f'boss {stage}':>8}" for stage in stages)
    lines = [f"{'player':10}{'traits':7}{'runs':>6}{bosses}{'median':>8}"]
    for each in results.cohorts:
        shares = "".join(f"{share:8.0%}" for share in each.beat_boss)
        lines.append(f"{each.policy:10}{each.traits:7}{each.runs:6}{shares}{each.median_bosses:8g}")
    return "\n".join(lines)
