"""Playing in a language that a pack adds."""

from dataclasses import replace
from itertools import combinations

import pytest

from game.content.library import load_content
from game.content.words import Word
from game.platform.desktop.exports import FolderExports
from game.saves.format import decode, encode
from game.saves.store import MemoryStore
from game.scenes.flow import ToGrownups
from game.scenes.grownups.scene import Tab
from tests.language_packs import add_language, russian_pack
from tests.player import Player, practised

pytestmark = pytest.mark.window

OTHERS = ("de", "el", "es", "fr", "it", "pl", "pt-BR", "uk", "vi")


@pytest.fixture(scope="module")
def twelve(tmp_path_factory):
    pack = russian_pack(tmp_path_factory.mktemp("packs") / "many")
    for tag in OTHERS:
        add_language(pack, tag)
    return load_content(pack)


def test_each_of_twelve_languages_can_be_chosen(window, twelve):
    player = Player(window, twelve, MemoryStore())
    player.app.go(ToGrownups())
    player.press("settings")
    for one, other in combinations(player.scene.buttons(), 2):
        assert not one.covers(other.at), (one.name, other.name)
    for tag in twelve.languages:
        player.press(tag)
        player.draw()
        assert player.store.save_data.preferences.language == player.app.ui.wording.language == tag


def test_a_save_whose_language_is_gone_plays_in_korean_and_keeps_it(window, content):
    saved = practised().save_data
    saved = replace(saved, preferences=replace(saved.preferences, language="pt-BR"))
    player = Player(window, content, MemoryStore(decode(encode(saved))), language=None)
    assert player.app.ui.words(Word.TITLE) == "자석 영웅"
    player.app.go(ToGrownups())
    player.press("settings", "music_up")
    assert player.store.save_data.preferences.language == "pt-BR"
    assert player.store.save_data.profiles == saved.profiles


def test_an_intro_that_it_lacks_gives_way_to_the_general_line_as_a_caption(window, twelve):
    player = Player(window, twelve, practised(), "ru")
    played = []
    player.app.ui.sound.mixer.play = lambda path, *_, **__: played.append(path)
    file = next(file for file in twelve.puzzle_files if (file.intro or "").startswith("intro_"))
    player.jump_to(file.puzzle.number)
    heard = player.listen()
    assert heard and file.intro not in heard
    assert player.app.ui.sound.caption
    assert [path for path in played if "voice" in path.parts and path.exists()] == []


def test_the_exports_are_in_it(window, twelve, tmp_path):
    player = Player(window, twelve, practised(), "ru")
    player.app.services = replace(player.app.services, exports=FolderExports(tmp_path))
    for button in ("print", "csv"):
        player.app.go(ToGrownups())
        player.press(Tab.CHILDREN, button)
    (page,), (table,) = tmp_path.glob("*.html"), tmp_path.glob("*.csv")
    assert '<html lang="ru">' in page.read_text("utf-8") and "Успехи" in page.read_text("utf-8")
    assert table.read_text("utf-8-sig").lstrip('"').startswith("Имя")
