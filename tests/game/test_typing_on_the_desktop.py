"""A grown-up types names into the real program, by X11's own key events, and exports them."""

import os
import sys
import time
from pathlib import Path

import pytest

from tests.desktop import eventually, launched, must

pytestmark = [pytest.mark.window, pytest.mark.linux, pytest.mark.slow]

ROOT = Path(__file__).parents[2]
GROWNUPS, ADD, CSV, SCRIPT = (1220, 60), (260, 102), (1020, 102), (900, 350)


def click(desktop, at):
    """Nothing moves on this page, so there is no frame to wait for."""
    time.sleep(1)
    must("xdotool", *desktop.move(*at), "click", "1")


def test_names_typed_in_both_scripts_reach_the_save_and_the_table(tmp_path):
    home = {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path), "PYTHONPATH": str(ROOT)}
    env = os.environ | home | {"XDG_DOCUMENTS_DIR": str(tmp_path / "Documents")}
    with launched(sys.executable, "-m", "game", folder=tmp_path, env=env) as desktop:
        must("xdotool", *desktop.move(*GROWNUPS), "mousedown", "1")
        eventually(lambda: min(desktop.picture().getpixel((70, 360))) > 230)
        must("xdotool", "mouseup", "1")
        click(desktop, ADD)
        desktop.keys(*"rlaalswnss", "BackSpace", "Tab", *"dlPdms", "Escape")
        click(desktop, ADD)
        desktop.keys(*"dldPdms", "Tab")
        click(desktop, SCRIPT)
        desktop.keys(*"007", "space", "J", "o", "Return", "Return")
        click(desktop, CSV)
        (table,) = eventually(lambda: list(tmp_path.glob("Documents/magnetism-heroes/*.csv")))
    save_data = desktop.save_data
    names = [save_data.child_of(avatar).name for avatar in save_data.profiles]
    assert sorted(names) == ["007 Jo", "김민준", "이예은"]
    rows = table.read_text("utf-8-sig").splitlines()
    assert [row.split(",")[0] for row in rows] == ['"이름"', '"\'007 Jo"', '"김민준"', '"이예은"']
