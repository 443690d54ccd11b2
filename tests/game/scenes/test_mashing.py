"""Random input: mashed buttons, drags off the window, resizes in mid-drag and lost focus."""

import random

import pytest

from game.content.pictures import Picture
from game.input.double_tap import DOUBLE_TAP_SECONDS
from game.render.heroes.figure import Expression
from game.rules.magnets.play import Play
from game.saves.format import decode, encode
from game.saves.save_data import Avatar, SaveData
from game.saves.store import MemoryStore
from game.scenes.flow import ToPlayground
from tests.boards import assert_sound
from tests.player import FRAME, LEFT, RIGHT

pytestmark = pytest.mark.window

KEYS = [0xFF1B, 0xFF0D, 0xFF51, 0xFF52, 0xFF53, 0xFF54, *map(ord, " sh=-q")]
SIZES = [(720, 540), (1280, 720), (1260, 540), (800, 900)]


def somewhere(player, chance):
    """A random pixel, usually on an orb or a button."""
    roll, (width, height) = chance.random(), player.window.size
    if roll < 0.6 and hasattr(player.scene, "board_view") and player.board.positions:
        return player.pixel_of(chance.choice(sorted(player.board.positions)))
    if roll < 0.78 or not hasattr(player.scene, "board_view"):
        buttons = [b for b in player.scene.buttons() if b.name not in ("back", "full_screen")]
        if buttons:
            return player.pixel_of_button(chance.choice(buttons).name)
    return chance.uniform(-0.2, 1.2) * width, chance.uniform(-0.2, 1.2) * height


def interfere(player, chance):
    chance.choice(
        [
            lambda: player.key(chance.choice(KEYS)),
            lambda: player.send("on_mouse_scroll", 0, 0, 0, chance.uniform(-3, 3)),
            lambda: player.send("on_deactivate"),
            lambda: player.resize(*chance.choice(SIZES)),
            lambda: player.down(somewhere(player, chance), RIGHT),
            lambda: player.send("on_update", 30.0),
        ]
    )()


def mash(player, chance, check):
    player.down(somewhere(player, chance))
    for _ in range(chance.choice([0, 0, 1, 2])):
        player.slide(somewhere(player, chance), steps=2)
        check()
    if chance.random() < 0.2:
        interfere(player, chance)
    for button in chance.sample([LEFT, RIGHT], 2):
        player.up(button)
    if chance.random() < 0.03 and player.button("back"):
        player.press("back")
    player.wait(FRAME)
    check()


def costumes_drawn(player, monkeypatch):
    """The friends that each face, numeral and cape handed to the GPU belongs to."""
    painter, drawn = player.app.services.heroes, {"faces": [], "numerals": [], "capes": []}
    add_decal, add_cape = painter._add_decal, painter._capes.add

    def decal(name, figure, *rest, **more):
        if name in [expression.value for expression in Expression]:
            drawn["faces"].append(figure.friend)
        if name == (Picture.FACE_BADGE, figure.friend.number):
            drawn["numerals"].append(figure.friend)
        add_decal(name, figure, *rest, **more)

    with monkeypatch.context() as patch:
        patch.setattr(painter, "_add_decal", decal)
        patch.setattr(
            painter._capes, "add", lambda *row: (drawn["capes"].append(row), add_cape(*row))
        )
        player.draw()
    return drawn


@pytest.mark.parametrize(("seed", "number"), list(enumerate([1, 5, 10, 14, 17, 20, 24, 27, 30])))
def test_mashing_loses_no_orb_and_never_strands_the_child(start, monkeypatch, seed, number):
    chance = random.Random(seed)
    player = start(MemoryStore(SaveData().choosing(Avatar.CAT)))
    player.jump_to(number)

    def check():
        if player.screen != "PlaygroundScene":
            return
        play, shown = player.board_view.play, player.scene.shown
        assert_sound(play.board, play.terrain)
        assert (
            play.free
            or play.board.positions.keys() == Play.begin(play.puzzle).board.positions.keys()
        )
        friends = list((shown.drop.board if shown.drop else shown.play.board).friends)
        assert [figure.friend for figure in shown.animator.figures] == friends
        if chance.random() < 0.06:
            drawn = costumes_drawn(player, monkeypatch)
            assert drawn["faces"] == drawn["numerals"] == friends
            assert len(drawn["capes"]) == len(friends)

    for step in range(240):
        mash(player, chance, check)
        if step % 60 == 59:
            # Whatever the state now is, it saves and restores, and help leads to the goal.
            assert decode(encode(player.store.save_data)) == player.store.save_data
            player.resize(1280, 720)
            player.app.ui.go(resumed(player, number))
            player.wait(DOUBLE_TAP_SECONDS)
            check()
            if player.button("skip"):
                player.press("skip")
            player.solve()
            player.jump_to(number)


def resumed(player, number):
    return ToPlayground(*player.progress.resume(player.content.puzzles[number - 1]))
