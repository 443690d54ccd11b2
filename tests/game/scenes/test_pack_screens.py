"""Where a pack's puzzles and stages are on screen, and what winning them does."""

import pytest

from benchmarks.walkover import walkover
from game.content.folders import bundled
from game.content.library import load_content
from game.content.words import Language
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Records, Village
from tests.designer import EXAMPLE_PACK
from tests.packs import SPLIT, write_pack
from tests.player import practised
from tests.traveller import Traveller

pytestmark = pytest.mark.window


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    names = [f"p{number}" for number in range(11)]
    files = {f"stages/puzzle/{name}.json": {"id": name, **SPLIT} for name in names}
    files["chapters.json"] = {"chapters": [{"theme": "workshop", "puzzles": names}]}
    long = write_pack(tmp_path_factory.mktemp("packs") / "long", files)
    return load_content(bundled("content"), [EXAMPLE_PACK, long])


@pytest.fixture
def player(window, packed):
    player = Traveller(window, packed, practised(), Language.ENGLISH)
    player.resize(1280, 720)
    yield player
    player.app.close()


def medals(player):
    buttons = (button for button in player.scene.buttons() if "." in button.name)
    return {button.name: button.labels[0].text for button in buttons}


def test_each_pack_has_its_own_pages_and_counts_from_one(player):
    player.press("play", "page_right", "page_right", "page_right")
    player.draw()
    assert list(medals(player).items())[::3] == [("beach.shells", "1"), ("beach.jetty", "4")]
    player.press("page_right")
    assert list(medals(player).values()) == ["1", "2", "3", "4", "5", "6"]
    player.press("page_right")
    assert (len(medals(player)), player.button("page_right")) == (5, None)


def test_a_packs_last_puzzle_leads_back_to_its_page_and_not_to_the_finale(player):
    player.jump_to(45)
    player.solve()
    player.wait(3)
    player.press("next")
    assert (player.screen, "long.p10" in medals(player)) == ("MapScene", True)
    assert not player.store.save_data.child.finale_seen


def test_a_packs_stage_is_open_to_a_new_player_on_its_own_page(player):
    player.press("village", "gate")
    assert player.button("beach.shore") is None
    player.press("buttons/page_right")
    player.draw()
    player.press("beach.shore")
    assert [stage.id for stage in player.scene.run.stages] == ["beach.shore"]


def test_winning_a_packs_run_opens_nothing_of_the_base(packed):
    (shore,) = packed.stages_of("beach")
    run = Run.begin(packed.expedition.rules, packed.stages, Village(), shore, 0)
    for _ in walkover(run):
        pass
    records = run.village.records
    assert (records.bosses, records.runs) == ({"beach.shore": 1}, 1)
    assert (records.clears, records.moon, records.farthest_stage) == (0, 0, 0)
    assert not run.village.is_open(packed.stages[1])
    won_at_home = Village(records=Records(bosses={"outskirts": 1}))
    assert won_at_home.is_open(packed.stages[1])
