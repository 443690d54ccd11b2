"""`authoring simulate`. It imports the bots only when run, so that other commands start fast."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from authoring.html_reports import check_report_folder, report_option, write_report
from authoring.options import (
    CONTENT_PROBLEM,
    ContentOption,
    Format,
    FormatOption,
    PackOption,
    playable_content,
)
from authoring.simulation.options import ALL_PARTIES, Drafting, Policy, Traits
from game.rules.pack_ids import pack_of

if TYPE_CHECKING:
    from authoring.simulation.batch import Cohort
    from authoring.simulation.results import Results
    from game.content.library import Content
    from game.rules.expedition.stage import Stage

DEFAULT_REPORT = Path("simulation.html")
MOST_RUNS = 100_000
MOST_JOBS = 60
"""The most processes that a pool may have on Windows."""

JobsOption = Annotated[
    int | None, typer.Option(min=1, max=MOST_JOBS, help="Processes: one a core unless given.")
]


def simulate_command(
    runs: Annotated[
        int, typer.Option(min=1, max=MOST_RUNS, help="For each policy and set of traits.")
    ] = 40,
    seed: Annotated[int, typer.Option(min=0, help="Of the first run; the rest count on.")] = 0,
    jobs: JobsOption = None,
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
    moon: Annotated[
        list[int] | None, typer.Option(min=1, help="The first unless given. Repeatable.")
    ] = None,
    stage: Annotated[
        str | None, typer.Option(help="The id or number of the stage to start at, with its kit.")
    ] = None,
    packs: PackOption = None,
) -> None:
    """Have bots play many runs, and report how far they get and with what."""
    out = out or (DEFAULT_REPORT if form is Format.TEXT else None)
    check_report_folder(out)
    loaded = playable_content(content, packs)
    jobs = jobs or default_jobs()
    from authoring.simulation.batch import cohorts_of

    parties = _parties(party, loaded) if party else [None]
    draftings, moons = drafting or [Drafting.PLAN], _moons(moon or [1], loaded)
    first = _stage_named(stage, loaded)
    stages = loaded.stages_of(pack_of(first.id))
    cohorts = cohorts_of(policy or [*Policy], traits, parties, draftings, moons, first.number)
    results = _simulate(loaded, stages, cohorts, range(seed, seed + runs), jobs, locks)
    typer.echo(json.dumps(asdict(results)) if form is Format.JSON else _table(results))
    if out:
        from authoring.simulation.report import report_of

        write_report(out, report_of(results, loaded, stages))


def default_jobs() -> int:
    return min(os.cpu_count() or 1, MOST_JOBS)


@contextmanager
def exit_at_a_shut_gate() -> Iterator[None]:
    from authoring.simulation.journey import ShutGateError

    try:
        yield
    except ShutGateError as error:
        typer.echo(f"{error}; authoring validate says where, and what to do", err=True)
        raise typer.Exit(CONTENT_PROBLEM) from None


def _moons(numbers: list[int], content: Content) -> list[int]:
    last = max(len(content.expedition.rules.moons), 1)
    if max(numbers) > last:
        raise typer.BadParameter(f"there is no moon {max(numbers)}: the last is {last}")
    return sorted(set(numbers))


def _stage_named(named: str | None, content: Content) -> Stage:
    """A number, or no name at all, means a stage of the top layer if that has any."""
    named = named and content.layers.id_for(named, [stage.id for stage in content.stages])
    for stage in (*content.stages_of(content.layers.top_pack), *content.stages):
        if named in (None, stage.id, str(stage.number)):
            return stage
    choices = ", ".join(stage.id for stage in content.stages)
    raise typer.BadParameter(f'there is no stage "{named}": choose from {choices}')


def _parties(named: list[str], content: Content) -> list[str | None]:
    known = list(content.expedition.rules.parties)
    named = [content.layers.id_for(name, known) for name in named]
    for name in named:
        if name != ALL_PARTIES and name not in known:
            choices = ", ".join((*known, ALL_PARTIES))
            raise typer.BadParameter(f'there is no party "{name}": choose from {choices}')
    return [name for name in known if name in named or ALL_PARTIES in named] or [None]


def _simulate(
    content: Content,
    stages: tuple[Stage, ...],
    cohorts: list[Cohort],
    seeds: range,
    jobs: int,
    locks: bool,
) -> Results:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from authoring.simulation.batch import World, play_all
    from authoring.simulation.locks import longest_waits
    from authoring.simulation.results import results_of

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("runs", total=len(cohorts) * len(seeds))
        world = World(content.expedition.rules, stages)
        with exit_at_a_shut_gate():
            logs = play_all(world, cohorts, seeds, jobs, lambda: bar.advance(task))
    waits = longest_waits(world.expedition, seeds.start) if locks else ()
    return results_of(logs, len(stages), seeds.start, waits)


def _table(results: Results) -> str:
    stages = range(1, len(results.cohorts[0].beat_boss) + 1)
    bosses = "".join(f"{f'boss {stage}':>8}" for stage in stages)
    head = f"{'player':10}{'traits':7}{'runs':>6}{bosses}{'median':>8}"
    lines = [f"{head}{'regroups':>10}{'moon':>6}  {'drafting':10}party"]
    for each in results.cohorts:
        skipped = each.first_stage - 1
        shares = f"{'-':>8}" * skipped + "".join(f"{it:8.0%}" for it in each.beat_boss[skipped:])
        reach = f"{each.policy:10}{each.traits:7}{each.runs:6}{shares}{each.median_bosses:8g}"
        setting = f"{each.moon:6}  {each.drafting:10}{each.party or '-'}"
        lines.append(f"{reach}{each.regrouped or 0:10.0%}{setting}")
    if shared := results.cohorts[-1].shared:
        alike = ", ".join(f"{share:.0%} of their {what}" for what, share in shared.items())
        lines.append(f"In the last row, two runs share {alike}.")
    for wait in results.longest_waits:
        if wait.is_lock:
            deck = ", ".join(wait.deck)
            lines.append(f"{wait.boss} can be kept from acting for {wait.cycles:g} cycles: {deck}")
    return "\n".join(lines)
