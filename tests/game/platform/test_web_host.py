"""The web platform's Python, on a page that is a mock."""

from unittest.mock import Mock

import pytest

from game.platform import events
from game.platform.keys import Key, key_of
from game.platform.web import uploads
from game.platform.web.host import MOUSE_POINTERS, WebHost
from game.platform.web.keys import key_at


@pytest.fixture
def host():
    host = WebHost(Mock(), {}, frozenset(), on_error=lambda error: pytest.fail(repr(error)))
    host.heard = []
    host.listener = Mock(on_event=host.heard.append)
    return host


@pytest.mark.parametrize(
    ("code", "keysym"),
    {
        "KeyA": 0x61, "Digit1": 0x31, "ArrowLeft": 0xFF51, "Space": 0x20, "Enter": 0xFF0D,
        "NumpadEnter": 0xFF8D, "NumpadAdd": 0xFFAB, "Numpad4": 0xFFB4, "PageUp": 0xFF55,
        "BracketLeft": 0x5B, "Quote": 0x27, "ShiftRight": 0xFFE2, "F7": 0xFFC4, "Equal": 0x3D,
    }.items(),
)  # fmt: skip
def test_a_key_has_the_name_that_it_has_on_the_desktop(code, keysym):
    assert key_at(code) == key_of(keysym)


def test_a_key_is_known_by_its_place_and_types_its_letter(host):
    host.on_key("KeyA", "ф", True, False)
    host.on_key("KeyA", "ф", True, True)
    assert host.heard == [events.KeyDown(Key.A), events.TextTyped("ф"), events.TextTyped("ф")]
    assert host.held_keys == {Key.A}
    host.on_background()
    assert not host.held_keys


def test_each_mouse_button_is_a_pointer(host):
    for buttons in (0, 1, 3, 2, 0):
        host.on_mouse(buttons, 5, 6)
    left, right, at = MOUSE_POINTERS[1], MOUSE_POINTERS[2], (5, 6)
    assert right.secondary and host.heard == [
        events.Hover(at),
        events.PointerDown(left, at),
        events.PointerMove(left, at),
        events.PointerDown(right, at),
        events.PointerUp(left, at),
        events.PointerMove(right, at),
        events.PointerUp(right, at),
    ]


def test_a_hovering_pen_sends_nothing(host):
    for kind in ("pointermove", "pointerdown", "pointercancel", "pointermove", "pointerup"):
        host.on_touch(kind, 4, 5, 6, 1)
    assert list(map(type, host.heard)) == [events.PointerDown, events.PointerCancel]


def test_a_pad_sends_keys(host):
    host.on_pad(1 | 1 << 14, 0, 0)
    host.on_pad(0, 0, -1)
    down, up = events.KeyDown, events.KeyUp
    assert host.heard == [
        down(Key.ENTER), down(Key.LEFT), up(Key.ENTER), up(Key.LEFT), down(Key.UP)
    ]  # fmt: skip


@pytest.fixture
def atlas(monkeypatch):
    """A texture whose every write takes 11 ms."""
    atlas = Mock()
    monkeypatch.setattr(uploads, "time", Mock(perf_counter=lambda: atlas.write.call_count * 0.011))
    return atlas


def fill(host, atlas, pictures):
    for left in range(pictures):
        host.gpu.uploads.add(uploads.Upload(atlas, Mock(), (left, 0)))


def test_many_pictures_take_several_frames_in_which_no_time_passes(host, atlas):
    host.browser.begin_screen()
    host.gpu.uploads.begin_frame()
    fill(host, atlas, 8)
    written = [atlas.write.call_count]
    for _ in range(2):
        host.on_frame(0.02)
        written.append(atlas.write.call_count)
    assert written == [3, 6, 8]
    assert [call.args[0] for call in host.listener.update.call_args_list] == [0, 0.02]


def test_in_mid_play_a_full_atlas_is_refilled_in_one_frame(host, atlas):
    host.browser.begin_screen()
    host.on_frame(0.02)
    fill(host, atlas, 20)
    assert atlas.write.call_count == 20


def test_a_screen_that_refills_its_atlas_in_every_frame_is_still_drawn(host, atlas):
    host.browser.begin_screen()
    host.listener.draw = lambda: fill(host, atlas, 20)
    host.on_frame(0.02)
    assert host.gpu.uploads.is_busy
    host.on_frame(0.02)
    assert not host.gpu.uploads.is_busy
