"""`authoring solve`. The rules are imported only when it runs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from authoring.options import (
    CONTENT_PROBLEM,
    ContentOption,
    PackOption,
    playable_content,
    puzzle_named,
    sections_named,
)
from authoring.phrasing import pluralize
from authoring.rescues_command import in_a_line

if TYPE_CHECKING:
    from game.content.expedition.sections import SectionFile
    from game.content.expedition.stages import StageFile
    from game.content.library import Content


def solve_command(
    name: Annotated[
        str,
        typer.Argument(
            metavar="ID", help="A puzzle's id or number, or a stage's or a section's id."
        ),
    ],
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Print a puzzle's shortest solution, or the routes through each section of a stage."""
    from authoring.solver import solve
    from game.rules.magnets.play import Play

    loaded = playable_content(content, packs)
    if named := sections_named(name, loaded):
        _print_routes(loaded, *named)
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


def _print_routes(content: Content, file: StageFile, sections: list[SectionFile]) -> None:
    from authoring.checks.reachability import proof_tasks
    from authoring.route_printing import TRAIL, lines_of
    from authoring.routes.section_routes import routes_through

    stage, is_solved = file.stage, True
    fewest = proof_tasks(content.stage_files, content.expedition.rules)[stage.id].fewest
    typer.echo(f"{stage.id} (stage {stage.number}): each route as {TRAIL}, then its keys and ticks")
    for section in sections:
        for found in routes_through(section.map, fewest[section.map.index]):
            typer.echo("\n".join(["", *lines_of(section, found)]))
            is_solved &= found.route is not None
    if not is_solved:
        raise typer.Exit(CONTENT_PROBLEM)
