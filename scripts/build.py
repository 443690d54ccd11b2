"""Builds the game in dist/: a stand-alone folder that needs no Python, or else the web app."""

import argparse
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from scripts import web_app
from scripts.environment import ROOT, install_system_packages, pins, prepare
from scripts.standalone import PROGRAM, PYINSTALLER


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--web", action="store_true", help="build dist/web, for any static host")
    web_app.add_content_options(parser)
    given = parser.parse_args()
    if given.web:
        return web_app.build(web_app.environment(), given.content, given.pack)
    if given.content or given.pack:
        parser.error("--content and --pack need --web")
    install_system_packages(["binutils"])
    python = prepare(ROOT / ".venv", pins("play"), pins("build"))
    if failed := subprocess.call([python, *PYINSTALLER], cwd=ROOT):
        return failed
    print(f"Built {PROGRAM.relative_to(ROOT)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
