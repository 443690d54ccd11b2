"""`authoring solve`. The rules are imported only when it runs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from authoring.options import (
    CONTENT_PROBLEM,
    ContentOption,
    playable_content,
    puzzle_named,
    stage_named,
)
from authoring.plurals import pluralize
from authoring.rescues_command import in_a_line

if TYPE_CHECKING:
    from game.rules.expedition.stage import Stage


def solve_command(
    name: Annotated[
        str, typer.Argument(metavar="ID", help="A puzzle's id or number, or a stage's id.")
    ],
    content: ContentOption = None,
) -> None:
    """Print a puzzle's shortest solution, or a stage's route, as played through the rules."""
    from authoring.solver import solve
    from game.rules.magnets.play import Play

    loaded = playable_content(content)
    if stage := stage_named(name, loaded):
        _print_route(stage)
        return
    puzzle = puzzle_named(name, loaded, "puzzle or stage").puzzle
    if puzzle.kind.is_rescue:
        typer.echo(f"{puzzle.id}: {in_a_line(puzzle.rescue)}")
    else:
        goal = list(puzzle.goal.numbers)
        typer.echo(f"{puzzle.id} ({puzzle.kind}): {list(puzzle.start)} to {goal}")
    solution = solve(Play.begin(puzzle))
    if not isinstance(solution, list):
        typer.echo("no solution; `authoring validate` says why", err=True)
        raise typer.Exit(CONTENT_PROBLEM)
    for number, move in enumerate(solution, start=1):
        typer.echo(f"{number:3}. {move}")
    typer.echo(f"solved in {pluralize(len(solution), 'move')}")


def _print_route(stage: Stage) -> None:
    from authoring.routes import route_of
    from game.rules.expedition.beat import TICKS_A_SECOND

    typer.echo(f"{stage.id} (stage {stage.number}): the keys held, and for how many ticks")
    route = route_of(stage)
    if route is None:
        typer.echo("no route; `authoring validate` says why", err=True)
        raise typer.Exit(CONTENT_PROBLEM)
    for number, leg in enumerate(route.legs, start=1):
        spot = leg.spot
        typer.echo(f"{number:3}. {spot.kind} at ({spot.column}, {spot.row}): {leg}")
    typer.echo(f"reached the boss in {len(route.keys) / TICKS_A_SECOND:.1f} s")
