"""The `authoring` command."""

import gc
import io
import sys
from pkgutil import resolve_name

import typer

COMMANDS = {
    "init": "authoring.starting.init_command:init_command",
    "new": "authoring.starting.new_command:new_command",
    "uses": "authoring.renaming.commands:uses_command",
    "mv": "authoring.renaming.commands:mv_command",
    "rm": "authoring.renaming.commands:rm_command",
    "play": "authoring.live.command:play_command",
    "validate": "authoring.validate_command:validate_command",
    "pack": "authoring.pack_command:pack_command",
    "solve": "authoring.solve_command:solve_command",
    "rescues": "authoring.rescues_command:rescues_command",
    "preview": "authoring.preview_command:preview_command",
    "battle": "authoring.battle_command:battle_command",
    "simulate": "authoring.simulation.command:simulate_command",
    "campaign": "authoring.simulation.campaign_command:campaign_command",
    "children": "authoring.children.command:children_command",
    "language": "authoring.languages.commands:app",
    "voice": "authoring.voice.commands:app",
}
"""Where each command is. Only the one that is run is imported, so that it starts quickly."""


def make_app(only: str | None = None) -> typer.Typer:
    """With all the commands, unless `only` names one."""
    app = typer.Typer(
        help="Make, play, check, draw and voice the content of Magnetism Heroes.",
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        # Without a callback, Typer would run a lone command without its name.
        callback=lambda: None,
    )
    for name in [only] if only in COMMANDS else COMMANDS:
        command = resolve_name(COMMANDS[name])
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main() -> None:
    # Escape Korean text, rather than crash, on a console that cannot encode it.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        make_app(sys.argv[1] if sys.argv[1:] else None)()
    finally:
        # The process is ending, so the last collection can skip everything.
        gc.freeze()
