import shutil
import subprocess
import sys

import pytest
from PIL import Image, ImageChops

from authoring.preview_subjects import Scenery, subjects_of
from game.content.diagnostics import Report
from game.content.library import load_content
from game.content.props import Prop
from game.content.themes import Theme


def test_every_kind_can_be_named_and_a_bare_id_means_the_first(content):
    named = subjects_of(content, report := Report()).by_name()
    assert report.diagnostics == []
    assert isinstance(named["garden"], Theme) and isinstance(named["prop:lighthouse"], Prop)
    assert named["scenery:bamboo"] == Scenery("bamboo")
    assert all(named[stage.id] is stage for stage in content.stages)


@pytest.mark.slow
def test_a_theme_and_scenery_that_nothing_uses_yet_can_be_named(content_copy):
    shutil.copy(content_copy / "themes/garden.json", content_copy / "themes/beach.json")
    for name in ("beach", "unfinished"):
        shutil.copytree(content_copy / "art/scenery/pass", content_copy / "art/scenery" / name)
    (content_copy / "art/scenery/unfinished/sky.png").unlink()
    named = subjects_of(load_content(content_copy), report := Report()).by_name()
    assert {"theme:beach", "scenery:beach"} <= named.keys() and "unfinished" not in named
    assert [found.place.file.name for found in report.errors] == ["sky.png"]


@pytest.mark.slow
@pytest.mark.window
@pytest.mark.parametrize(
    ("name", "views"), [("bulgae", 3), ("scenery:pass", 2), ("theme:cloud", 1), ("prop:flower", 1)]
)
def test_each_view_is_drawn_and_differs_from_the_one_before(tmp_path, name, views):
    arguments = ["preview", name, "--out", tmp_path / "look.png", "--size", "720x540"]
    subprocess.run([sys.executable, "-m", "authoring", *arguments], check=True)
    with Image.open(tmp_path / "look.png") as look:
        assert (look.width // 720, look.height // 540) == (min(views, 2), (views + 1) // 2)
        first, second = (look.crop((left, 0, left + 720, 540)) for left in (0, 720))
    assert ImageChops.difference(first, second).getbbox() and first.getcolors(100) is None
