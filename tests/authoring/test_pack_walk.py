"""docs/pack-walk.md, done as it is written; and its zip, in a second copy of the game."""

import json
import sys
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from authoring.validation import validate
from benchmarks.walkover import make_easy
from game.content.words import Language
from game.rules.expedition.run.phases import Closed, Ending
from game.scenes.flow import ToGrownups, ToTitle
from game.sound.mixer import Bus
from tests.designer import EXAMPLE_PACK, Designer
from tests.installer import Installer
from tests.packs import example_as
from tests.player import practised

pytestmark = [pytest.mark.window, pytest.mark.slow]

WALK = Path(__file__).parents[2] / "docs" / "pack-walk.md"
BY_THE_MAKER = ("assets.json", "adopted.json", "manifest.json")


@pytest.fixture(scope="module")
def made(tmp_path_factory, window):
    """The pack's folder. Its zip lies beside it."""
    home = tmp_path_factory.mktemp("walk") / "내 문서"
    home.mkdir()
    with closing(Designer(Path(sys.executable).parent, home)) as designer:
        designer.follow(WALK)
    return designer.folder


def definitions_in(folder):
    paths = (path for path in folder.rglob("*.json") if ".schemas" not in path.parts)
    return {
        path.relative_to(folder): json.loads(path.read_bytes()) | {"$schema": None}
        for path in paths
        if path.name not in BY_THE_MAKER
    }


def test_the_example_is_what_the_walk_makes_and_is_valid(made):
    assert definitions_in(made) == definitions_in(EXAMPLE_PACK)
    assert validate(EXAMPLE_PACK).diagnostics == []


def test_the_zip_holds_only_the_packs_own_files(made):
    with ZipFile(made.with_suffix(".zip")) as archive:
        names = archive.namelist()
    own = [made / name for name in names if (made / name).exists()]
    assert [name for name in names if "generated/0" in name or name.startswith(".")] == []
    assert made.with_suffix(".zip").stat().st_size < sum(path.stat().st_size for path in own) < 1e6


def test_it_is_dropped_played_beside_another_and_removed_with_nothing_lost(made, window, tmp_path):
    player = Installer(window, tmp_path / "data", practised(), Language.ENGLISH)
    with closing(player.app):
        player.resize(1280, 720)
        player.drop(made.with_suffix(".zip"), example_as(tmp_path / "cove"))
        assert player.pack_ids == ["beach", "cove"]

        player.press("play", "page_right", "page_right", "page_right", "beach.shells")
        sound = player.app.ui.sound
        assert sound.voice.speaking == "beach.intro_shells"
        assert len(sound.mixer.playing_on(Bus.VOICE)) == 1
        player.solve()
        for number in (33, 35):
            player.jump_to(number)
            player.draw()
        player.solve()

        player.app.go(ToTitle())
        player.press("village", "gate", "next")
        player.click("beach.shore")
        player.run, player.bot = player.scene.run, make_easy
        assert player.content.stage_files_by_pack["beach"][0].music.name == "waves.ogg"
        player.travel(until=Ending | Closed)
        player.draw()
        player.travel(until=Closed)
        assert player.village.records.spirits["beach.crab"] == 1

        earned = player.store.save_data
        assert earned.progress.completed == {"beach.shells", "cove.shells"}
        assert earned.village.records.bosses == {"beach.shore": 1}
        player.app.go(ToGrownups())
        for button in ("tab_packs", "pack_remove_0", "remove_yes"):
            player.wait(0.5)
            player.press(button)
        assert (player.pack_ids, len(player.content.puzzles)) == (["cove"], 34)
        player.app.go(ToTitle())
        player.press("village", "gate")
        player.draw()
        player.app.go(ToTitle())
        player.drop(made.with_suffix(".zip"))
        assert player.pack_ids == ["beach", "cove"]
        now = player.store.save_data
        assert (now.progress, now.village) == (earned.progress, earned.village)
