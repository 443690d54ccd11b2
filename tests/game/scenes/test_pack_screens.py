"""Where a pack's puzzles and stages are on screen, and what winning them does."""

import json

import pytest
from pyglet.window import key

from benchmarks.walkover import walkover
from game.content.folders import bundled
from game.content.library import load_content
from game.content.words import Language
from game.platform.pads import PadKeys
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Records, Village
from game.scenes.flow import JournalTab, ToJournal, ToParties, ToShrine, ToVillage
from tests.designer import EXAMPLE_PACK
from tests.packs import SPLIT, shipped, write_pack
from tests.player import practised
from tests.traveller import Traveller

pytestmark = pytest.mark.window


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    names = [f"p{number}" for number in range(11)]
    files = {f"stages/puzzle/{name}.json": {"id": name, **SPLIT} for name in names}
    files["chapters.json"] = {"chapters": [{"theme": "workshop", "puzzles": names}]}
    giant, words = shipped("parties/giant.json"), {"ko": "눈", "en": "Snow"}
    files |= {f"parties/{name}_band.json": giant | {"id": f"{name}_band"} for name in names}
    trait = {"name": words, "art": "traits/mighty", "adds": {"might": 5}, "prices": [1]}
    files["perks.json"] = {"traits": {f"t{number}": trait for number in range(13)}}
    files["stages/expedition/01.json"] = json.loads(
        (EXAMPLE_PACK / "stages/expedition/01.json").read_bytes()
    ) | {"roster": "outskirts", "music": "music/pass.ogg"}
    files["story.json"] = {"endings": [{"name": words, "pages": [{"text": words}]}]}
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
    player.press("next")
    player.draw()
    player.press("beach.shore")
    assert [stage.id for stage in player.scene.run.stages] == ["beach.shore"]


def pages_of_buttons(player, among, count):
    pages = []
    for _ in range(count):
        player.draw()
        pages.append([button.name for button in player.scene.buttons() if button.name in among])
        player.press("next")
    return pages


def test_many_parties_have_pages(player, packed):
    names = [f"party_{party}" for party in packed.expedition.rules.parties]
    player.app.go(ToParties(ToVillage(), "giant"))
    assert pages_of_buttons(player, names, 3) == [names[:6], names[6:12], names[12:]]
    player.app.go(ToParties(ToVillage(), "long.p9_band"))
    player.press("party_long.p9_band")
    assert player.village.party == "long.p9_band"


@pytest.mark.parametrize("back", ["PageUp", "leftshoulder"])
def test_a_packs_traits_follow_the_games_own_on_further_pages(player, packed, back):
    player.app.services.profile.save_village(Village(coins=1))
    player.app.go(ToShrine())
    pages = pages_of_buttons(player, packed.expedition.rules.traits, 3)
    assert [sum("." in name for name in page) for page in pages] == [0, 12, 1]
    player.scene.focus = pages[0][0]
    if back == "PageUp":
        player.key(key.PAGEUP)
    else:
        for down in (True, False):
            PadKeys(player.app.on_event).button(back, down=down)
    player.key(key.ENTER)
    assert player.village.traits == {"long.t12": 1}


@pytest.mark.parametrize(("wins", "screen"), [(0, "JournalScene"), (1, "EndingScene")])
def test_a_packs_ending_is_read_again_once_its_last_boss_is_beaten(player, wins, screen):
    player.app.services.profile.save_village(Village(records=Records(bosses={"long.shore": wins})))
    player.app.go(ToJournal(JournalTab.STORY))
    player.press("next")
    player.draw()
    player.press("ending_3")
    assert player.screen == screen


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
