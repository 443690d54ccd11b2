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
from authoring.simulation.options import ALL_PARTIES, Drafting, Policy, Traits

if TYPE_CHECKING:
    from authoring.simulation.batch import Cohort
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
    party: Annotated[
        list[str] | None,
        typer.Option(
            help=f"A party's id, or {ALL_PARTIES}: a new player's unless given. Repeatable."
        ),
    ] = None,
    drafting: Annotated[
        list[Drafting] | None,
        typer.Option(help="Which new cards the bots take: plan unless given. Repeatable."),
    ] = None,
    locks: Annotated[bool, typer.Option(help="Also search for decks that lock a boss.")] = True,
) -> None:
    """Have bots play many runs, and report how far they get and with what."""
    out = out or (DEFAULT_REPORT if form is Format.TEXT else None)
    check_report_folder(out)
    loaded = playable_content(content)
    jobs = jobs or min(os.cpu_count() or 1, MOST_JOBS)
    from authoring.simulation.batch import cohorts_of

    parties = _parties(party, loaded) if party else [None]
    cohorts = cohorts_of(policy or [*Policy], traits, parties, drafting or [Drafting.PLAN])
    results = _simulate(loaded, cohorts, range(seed, seed + runs), jobs, locks)
    typer.echo(json.dumps(asdict(results)) if form is Format.JSON else _table(results))
    if out:
        from authoring.simulation.report import report_of

        write_report(out, report_of(results, loaded))


def _parties(named: list[str], content: Content) -> list[str | None]:
    known = list(content.expedition.rules.parties)
    for name in named:
        if name != ALL_PARTIES and name not in known:
            choices = ", ".join((*known, ALL_PARTIES))
            raise typer.BadParameter(f'there is no party "{name}": choose from {choices}')
    return [name for name in known if name in named or ALL_PARTIES in named] or [None]


def _simulate(
    content: Content, cohorts: list[Cohort], seeds: range, jobs: int, locks: bool
) -> Results:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from authoring.simulation.batch import World, play_all
    from authoring.simulation.journey import ShutGateError
    from authoring.simulation.locks import longest_waits
    from authoring.simulation.results import results_of

    console = Console(stderr=True)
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
    waits = longest_waits(world.expedition, seeds.start) if locks else ()
    return results_of(logs, len(content.stages), seeds.start, waits)


def _table(results: Results) -> str:
    stages = range(1, len(results.cohorts[0].beat_boss) + 1)
    bosses = "".join(f"{f'boss {stage}':>8}" for stage in stages)
    head = f"{'player':10}{'traits':7}{'runs':>6}{bosses}{'median':>8}"
    lines = [f"{head}{'regroups':>10}  {'drafting':10}party"]
    for each in results.cohorts:
        shares = "".join(f"{share:8.0%}" for share in each.beat_boss)
        reach = f"{each.policy:10}{each.traits:7}{each.runs:6}{shares}{each.median_bosses:8g}"
        lines.append(f"{reach}{each.regrouped or 0:10.0%}  {each.drafting:10}{each.party or '-'}")
    for wait in results.longest_waits:
        if wait.is_lock:
            deck = ", ".join(wait.deck)
            lines.append(f"{wait.boss} can be kept from acting for {wait.cycles:g} cycles: {deck}")
    return "\n".join(lines)
