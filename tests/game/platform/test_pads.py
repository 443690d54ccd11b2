import pytest

from game.platform.events import KeyDown, KeyUp
from game.platform.keys import Key
from game.platform.pads import PadKeys


@pytest.fixture
def sent():
    return []


@pytest.fixture
def pad(sent):
    return PadKeys(sent.append)


def test_a_button_presses_and_releases_its_key(pad, sent):
    pad.button("a", down=True)
    pad.button("a", down=False)
    assert sent == [KeyDown(Key.ENTER), KeyUp(Key.ENTER)]


def test_other_buttons_and_sticks_are_ignored(pad, sent):
    pad.button("guide", down=True)
    pad.stick("rightstick", 1, 1)
    assert sent == []


def test_a_stick_that_wavers_at_the_threshold_presses_once(pad, sent):
    for right in (0.5, 0.61, 0.59, 0.61, 0.4):
        pad.stick("leftstick", right, 0)
    assert sent == [KeyDown(Key.RIGHT)]
    pad.stick("leftstick", 0.3, 0)
    assert sent[1:] == [KeyUp(Key.RIGHT)]


def test_releasing_the_sticks_releases_every_held_direction(pad, sent):
    pad.stick("dpad", -1, 1)
    pad.stick("leftstick", 0, -1)
    sent.clear()
    pad.release_sticks()
    assert sorted(sent, key=str) == [KeyUp(Key.DOWN), KeyUp(Key.LEFT), KeyUp(Key.UP)]
