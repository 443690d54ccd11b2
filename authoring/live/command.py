"""`authoring play`. Drawing and watching are imported only when it runs, to keep the CLI quick."""

from __future__ import annotations

import contextlib
import gc
import signal
from typing import TYPE_CHECKING, Annotated

import typer

from authoring.live.subject import Subject, subject_named, subjects_in
from authoring.options import (
    CONTENT_PROBLEM,
    ContentOption,
    PackOption,
    checked_language,
    guess_at_id,
    playable_content,
)
from game.content.words import Language

if TYPE_CHECKING:
    from game.content.library import Content


def play_command(
    name: Annotated[
        str, typer.Argument(metavar="ID", help="An id, a puzzle's number, or its file.")
    ],
    language: Annotated[
        str, typer.Option("--lang", metavar="TAG", help="Of the game's words and voice.")
    ] = Language.KOREAN.value,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Play a puzzle, stage, section, encounter, unit or card, and reload at each save."""
    loaded = playable_content(content, packs)
    checked_language(language, loaded.languages)
    subject = subject_named(name, loaded)
    if subject is None:
        advice = guess_at_id(name, (each.id for each in subjects_in(loaded)), loaded) or (
            f"give a puzzle's number, from 1 to {len(loaded.puzzles)}, or the id or file of a "
            "puzzle, stage, section, encounter, unit or card"
        )
        raise typer.BadParameter(f'there is no "{name}" to play; {advice}', param_hint="ID")

    from game.platform.desktop.opening import NoWindowError

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with contextlib.suppress(KeyboardInterrupt):
            _play(loaded, subject, language)
    except NoWindowError as error:
        typer.echo(error, err=True)
        raise typer.Exit(CONTENT_PROBLEM) from None


def _play(content: Content, subject: Subject, language: str) -> None:
    from authoring.live.playtest import Playtest
    from authoring.live.reloader import Reloader
    from game.platform.desktop.opening import open_window

    with contextlib.closing(Reloader(content, subject)) as reloader:
        window = open_window("authoring play")
        # Its overlay imports Arcade, which `open_window` must be the first to do.
        from authoring.live.dispatcher import ReloadDispatcher

        game = Playtest(window, content, subject, language)
        with contextlib.closing(ReloadDispatcher(game, reloader.news, typer.echo)):
            # A reload sets off a full collection, which would go through all that was imported.
            gc.freeze()
            window.controllers.watch()
            window.run_frames()
