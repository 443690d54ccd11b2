import shutil

import pytest

from game.content.battle.foe_shows import FILE, MANNERS_BY_ROLE
from game.content.diagnostics import Report
from game.content.folders import bundled
from game.rules.battle.sheets import Role
from tests.game.content.battle.test_loading import PARTS, change, read


@pytest.fixture
def folder(tmp_path):
    for part in PARTS:
        ignore = shutil.ignore_patterns("*.svg")
        shutil.copytree(bundled("content") / part, tmp_path / part, ignore=ignore)
    for name in ("battle.json", FILE):
        shutil.copy(bundled("content") / name, tmp_path)
    return tmp_path


def test_each_shipped_boss_has_its_lines_and_a_picture_for_each_phase(content):
    bosses = [sheet for sheet in content.battle.units.values() if sheet.is_boss]
    for boss in bosses:
        show, phases = content.battle.foe_shows[boss.id], range(1, len(boss.phases) + 2)
        assert show.title and show.entrance and show.farewell
        assert len(set(map(show.picture, phases))) == len(phases)


def test_each_role_has_a_manner():
    assert MANNERS_BY_ROLE.keys() == set(Role)


def test_the_file_and_each_phases_picture_may_be_left_out(folder):
    (folder / FILE).unlink()
    (folder / "art" / "foes" / "gumiho_phase3.png").unlink()
    battle, found = read(folder)
    show = battle.foe_shows["gumiho"]
    assert not found and not show.entrance and show.picture(3) == "foes/gumiho_phase2"


def test_a_phases_picture_is_unused_only_without_a_first_picture(folder):
    foes = folder / "art" / "foes"
    for name in ("wisp_phase2", "nobody_phase2"):
        shutil.copy(foes / "wisp.png", foes / f"{name}.png")
    read(folder)[0].registries.warn_of_unused(folder, report := Report())
    unused = {each.place.file.stem for each in report.diagnostics}
    assert {name for name in unused if "_phase" in name} == {"nobody_phase2"}


def test_a_misspelt_unit_is_a_warning_and_a_letter_that_the_font_lacks_an_error(folder):
    change(folder / FILE, "/foes/centipede", None)
    change(folder / FILE, "/foes/centipeed", {"manner": "heavy"})
    battle, found = read(folder)
    assert battle and [each.code for each in found] == ["unused"]
    change(folder / FILE, "/foes/gumiho/farewell/en", "\N{SNOWMAN}")
    assert "missing-glyph" in [each.code for each in read(folder)[1]]
