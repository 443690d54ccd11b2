"""Starts the game, setting up `.venv` first if need be. Arguments are passed on to the game.

With --web, it is played in a browser instead. Add --help to see the options for that.
"""

import argparse
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from scripts import web_app
from scripts.environment import ROOT, pins, prepare


def play_in_browser() -> int:
    about = "Builds the web app if need be, serves it to this computer, and opens the browser."
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--web", action="store_true", required=True)
    parser.add_argument("--lan", action="store_true", help="serve the home network too")
    parser.add_argument("--port", type=int, help="a browser keeps separate saves for each port")
    web_app.add_content_options(parser)
    options = parser.parse_args()
    python = web_app.environment()
    serving = ["--lan"] * options.lan + [f"--port={options.port}"] * (options.port is not None)
    failed = web_app.build(python, options.content, options.pack, only_if_changed=True)
    return failed or web_app.serve(python, serving)


def main() -> int:
    if {"--web", "--lan"} & set(sys.argv):
        return play_in_browser()
    python = prepare(ROOT / ".venv", pins("play"))
    return subprocess.call([python, "-m", "game", *sys.argv[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
