import itertools
import math

import pytest

from game.content.library import load_content
from game.content.words import Language
from game.rules.child import Child
from game.rules.island.island import Island
from game.rules.magnets.ways import Pair
from game.saves.save_data import Avatar
from game.saves.store import MemoryStore
from game.scenes.flow import ToBook, ToMap, ToProfiles, ToTitle
from tests.player import practised

pytestmark = pytest.mark.window


def test_six_children_each_have_their_own_progress(start):
    player = start(MemoryStore())
    player.press("play", "cat", "puzzle_01", "skip")
    player.solve()
    player.press("back")
    for avatar in list(Avatar)[:6]:
        player.press("profile", avatar)
        assert (player.button("free_play") is not None) == (avatar is Avatar.CAT)
    assert len(player.store.save_data.profiles) == 6


def test_the_book_reads_out_only_the_sums_that_were_earned(start):
    player = start(practised(split=frozenset({Pair(2, 3)})))
    voice = player.app.ui.sound.voice
    player.press("play", "book")
    assert (player.scene.number, voice.speaking) == (5, "book_intro")
    player.press("pair_2")
    assert player.listen() == ["sum_split_5_2"]


def test_a_thirty_first_puzzle_needs_no_other_file_touched(start, content_copy):
    (content_copy / "stages/puzzle/31.json").write_text(
        '{"schemaVersion": 1, "id": "mine", "number": 31, "kind": "mixed",'
        ' "start": [4, 3, 3], "goal": [5, 5], "theme": "garden"}'
    )
    content = load_content(content_copy)
    store = practised(completed=frozenset(puzzle.id for puzzle in content.puzzles[:30]))
    player = start(store, content)
    player.press("play", "mine")
    player.solve()
    assert "mine" in player.progress.completed


@pytest.mark.parametrize("size", [(720, 540), (960, 540), (1024, 768), (1680, 720)])
@pytest.mark.parametrize("language", Language)
def test_buttons_are_big_apart_and_inside_the_window(start, content, size, language):
    store = practised(completed=frozenset(puzzle.id for puzzle in content.puzzles[:10]))
    store.save(store.save_data.with_child(Avatar.CAT, Child(island=Island(statues={"a": None}))))
    player = start(store, language=language)
    player.resize(*size)
    player.jump_to(11)
    player.solve()
    player.press("zoom_out")
    canvas = player.app.ui.canvas
    for destination in (None, ToTitle(), ToProfiles(), ToMap(15), ToBook(showing=10)):
        if destination:
            player.app.go(destination)
        player.draw()
        buttons = player.scene.buttons()
        for button in buttons:
            across, up = button.rect.width / 2, button.rect.height / 2
            assert across <= button.at.x <= canvas.width - across
            assert up <= button.at.y <= canvas.height - up
            rim = button.rect.height * (0.875 if button.picture else 1)
            assert rim * canvas.scale >= 0.11 * size[1]
        for one, other in itertools.combinations(buttons, 2):
            assert math.dist(one.at, other.at) >= (one.rect.height + other.rect.height) / 2, (
                one.name,
                other.name,
            )
