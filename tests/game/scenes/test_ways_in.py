"""The buttons that lead to the rescues, the island and the finale, and the locks."""

from dataclasses import replace

import pytest

from game.rules.island.island import Island, Statue
from game.rules.magnets.ways import Pair
from game.saves.save_data import Avatar
from game.scenes.flow import ToBook, ToMap, ToTitle
from tests.player import practised

pytestmark = pytest.mark.window


def having_solved(content, count, **child):
    store = practised(completed=frozenset(puzzle.id for puzzle in content.puzzles[:count]))
    save_data = store.save_data
    store.save(save_data.with_child(Avatar.CAT, replace(save_data.child, **child)))
    return store


@pytest.mark.parametrize("destination", [ToTitle(), ToMap()])
@pytest.mark.parametrize(("solved", "is_open"), [(8, False), (9, True)])
def test_rescues_and_the_island_appear_with_an_announcement(
    start, content, destination, solved, is_open
):
    player = start(having_solved(content, solved))
    player.app.go(destination)
    assert [bool(player.button(name)) for name in ("rescue", "island")] == [is_open] * 2
    assert ("rescues_open" in player.listen()) == is_open


@pytest.mark.parametrize("destination", [ToTitle(), ToMap()])
def test_the_buttons_lead_there_and_are_announced_only_until_a_rescue(start, content, destination):
    player = start(having_solved(content, 9, island=Island(animals={"duck": 1})))
    for name, screen in (("rescue", "RescueScene"), ("island", "IslandScene")):
        player.app.go(destination)
        assert "rescues_open" not in player.listen()
        player.press(name)
        assert player.screen == screen


@pytest.mark.parametrize("name", ["village", "practice"])
def test_a_locked_night_village_says_so(start, content, name):
    player = start(having_solved(content, 0, village_locked=True))
    player.draw()
    player.press(name)
    assert (player.screen, player.speaking) == ("TitleScene", "village_locked")


def test_the_game_asks_who_is_playing_only_if_there_are_two_children(player):
    player.app.start()
    assert player.screen == "TitleScene"
    player.store.save(player.store.save_data.choosing(Avatar.RABBIT))
    player.app.start()
    assert player.screen == "ProfilesScene"
    player.wait(0.5)
    player.press("cat")
    assert (player.screen, player.store.save_data.playing) == ("TitleScene", Avatar.CAT)


@pytest.mark.parametrize(("seen", "screen"), [(False, "FinaleScene"), (True, "PlaygroundScene")])
def test_the_last_puzzle_goes_on_to_the_finale_by_itself_once(start, content, seen, screen):
    player = start(having_solved(content, 29, finale_seen=seen))
    player.jump_to(30)
    player.solve()
    player.wait(18)
    assert player.screen == screen


def test_a_child_who_has_every_star_and_no_finale_gets_it_from_the_last_medal(start, content):
    player = start(having_solved(content, 30))
    last = content.puzzles[-1].id
    for line, beckoning, screen in (
        ("all_done", last, "FinaleScene"),
        ("rescues_open", "rescue", "PlaygroundScene"),
    ):
        player.app.go(ToMap())
        player.wait(0.5)
        assert player.speaking == line
        assert [each.name for each in player.app.scene.buttons() if each.beckons] == [beckoning]
        player.press(last)
        assert player.screen == screen


def test_free_play_keeps_a_friend_as_a_statue_while_there_is_a_plinth(start, content):
    plinths = dict.fromkeys(("plinth_1", "plinth_2"))
    player = start(having_solved(content, 13, island=Island(statues=plinths)))
    player.jump_to(9, free=True)
    board = player.board
    player.press("statue", "statue")
    player.draw()
    player.drag(player.pixel_of(1), player.pixel_of_button("statue"))
    statues = [Statue.of(board.body_of(friend.orbs)) for friend in reversed(board.friends)]
    assert (list(player.store.save_data.child.island.statues.values()), player.board) == (
        statues,
        board,
    )
    player.press("supply")
    player.drag(player.pixel_of(6), player.pixel_of_button("statue"))
    assert player.speaking == "statue_full"


def test_there_is_no_statue_button_before_there_is_a_plinth(player):
    player.jump_to(9, free=True)
    assert player.button("statue") is None


@pytest.mark.parametrize("pair", [Pair(1, 1), Pair(3, 4), Pair(5, 5)])
def test_an_empty_row_of_the_book_starts_the_rescues_that_fill_it(player, pair):
    for button, stickers in (("pair", "made"), ("fill", "split")):
        player.app.go(ToBook(showing=pair.whole))
        player.press(f"{button}_{pair.smaller}")
        player.wait(1)
        if player.button("skip"):
            player.press("skip")
            player.wait(1)
        player.solve()
        assert pair in getattr(player.progress, stickers)
    player.app.go(ToBook(showing=pair.whole))
    assert player.button(f"fill_{pair.smaller}") is None
