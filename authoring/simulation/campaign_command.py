"""`authoring campaign`. It imports the bots only when run, so that other commands start fast."""

import json
from dataclasses import asdict
from functools import partial
from typing import Annotated

import typer

from authoring.options import ContentOption, Format, FormatOption, PackOption, playable_content
from authoring.simulation.command import JobsOption, default_jobs, exit_at_a_shut_gate
from game.rules.pack_ids import BASE


def campaign_command(
    players: Annotated[int, typer.Option(min=1, max=1000, help="Each has its own seeds.")] = 4,
    runs: Annotated[int, typer.Option(min=1, max=1000, help="For each player.")] = 40,
    seed: Annotated[int, typer.Option(min=0, help="Of the first player; the rest count on.")] = 0,
    jobs: JobsOption = None,
    form: FormatOption = Format.TEXT,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Have bots play from a new save, and report how many runs the shrine and the unlocks last."""
    loaded = playable_content(content, packs)
    from authoring.simulation.batch import World, mapper
    from authoring.simulation.campaign import play_campaign

    play = partial(play_campaign, World(loaded.expedition.rules, loaded.stages_of(BASE)), runs)
    with exit_at_a_shut_gate(), mapper(min(jobs or default_jobs(), players)) as map_:
        campaigns = [asdict(each) for each in map_(play, range(seed, seed + players))]
    if form is Format.JSON:
        typer.echo(json.dumps(campaigns))
        return
    typer.echo("".join(f"{name.replace('_', ' '):>13}" for name in campaigns[0]))
    for campaign in campaigns:
        typer.echo("".join(f"{'-' if run is None else run:>13}" for run in campaign.values()))
    typer.echo(f"The first five say after which run; - is not within {runs}.")
