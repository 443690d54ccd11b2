"""The `magnetism-heroes` command."""

import argparse
import gc
import os
from collections.abc import Sequence
from pathlib import Path

import platformdirs

NAME = "magnetism-heroes"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    # Both must come before the game is imported. The collector is turned on again at the title,
    # and numpy would start a thread for each core, which nothing here needs.
    gc.disable()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from game.desktop_launch import LaunchOptions, UnknownLanguageError, launch

    try:
        return launch(NAME, LaunchOptions(**vars(options)))
    except UnknownLanguageError as error:
        parser.error(f"--lang: {error}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(NAME, description="Play Magnetism Heroes.")
    parser.add_argument(
        "--lang",
        metavar="TAG",
        help="the language for this run: ko, en, or one that the content adds",
    )
    parser.add_argument(
        "--content", type=Path, metavar="DIR", help="default: ./content, else the bundled content"
    )
    parser.add_argument(
        "--pack",
        type=Path,
        metavar="PATH",
        action="append",
        default=[],
        help="a pack's folder or zip to add for this run; repeatable",
    )
    parser.add_argument(
        "--data-dir",
        type=Path,
        metavar="DIR",
        default=platformdirs.user_data_path(NAME, appauthor=False),
        help="where saves and packs are kept (default: %(default)s)",
    )
    return parser
