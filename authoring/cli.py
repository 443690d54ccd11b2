"""The `authoring` command."""

import gc
import io
import sys

import typer

from authoring.battle_command import battle_command
from authoring.children.command import children_command
from authoring.live.command import play_command
from authoring.preview_command import preview_command
from authoring.rescues_command import rescues_command
from authoring.simulation.command import simulate_command
from authoring.solve_command import solve_command
from authoring.starting.init_command import init_command
from authoring.starting.new_command import new_command
from authoring.validate_command import validate_command
from authoring.voice.commands import app as voice_commands

app = typer.Typer(
    help="Make, play, check, draw and voice the content of Magnetism Heroes.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.add_typer(voice_commands, name="voice")


app.command("init")(init_command)
app.command("new")(new_command)
app.command("play")(play_command)
app.command("validate")(validate_command)
app.command("solve")(solve_command)
app.command("rescues")(rescues_command)
app.command("preview")(preview_command)
app.command("battle")(battle_command)
app.command("simulate")(simulate_command)
app.command("children")(children_command)


def main() -> None:
    # Escape Korean text, rather than crash, on a console that cannot encode it.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # Modules live until exit, so the garbage collector can skip them, even at shutdown.
    gc.freeze()
    app()
