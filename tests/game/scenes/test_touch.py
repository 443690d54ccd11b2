"""Scenes take pointers with ids, from whichever host."""

import pytest

from game.platform.events import Pointer, PointerDown, PointerKind, PointerMove, PointerUp
from game.space.camera import Pixel
from tests.player import RIGHT

pytestmark = pytest.mark.window

FINGER, THUMB = Pointer(7, PointerKind.TOUCH), Pointer(8, PointerKind.TOUCH)


def send(player, *events):
    for event in events:
        player.app.on_event(event)


def test_a_finger_drags_one_friend_onto_another(player):
    player.jump_to(6)
    start, end = player.pixel_of(1), player.pixel_of(2)
    send(player, PointerDown(FINGER, start), PointerMove(FINGER, end), PointerUp(FINGER, end))
    assert player.board.numbers == (2,)


def test_two_fingers_pinch(player):
    player.jump_to(6)
    before = player.board_view.rig.confirmed.distance
    send(player, PointerDown(FINGER, Pixel(500, 150)), PointerDown(THUMB, Pixel(700, 150)))
    send(player, PointerMove(THUMB, Pixel(760, 150)))
    assert player.board_view.rig.confirmed.distance < before


def test_two_mouse_buttons_never_pinch(player):
    player.jump_to(6)
    before = player.board_view.rig.confirmed
    player.down((500, 150))
    player.slide((600, 150))
    player.down((700, 150), RIGHT)
    player.slide((900, 150), button=RIGHT)
    assert player.board_view.rig.confirmed == before
