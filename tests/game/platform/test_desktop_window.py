"""What other systems and screens do to the window, with only the system's side faked."""

import ast
import ctypes
import json
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pyglet
import pytest

from game.platform.desktop import opening
from game.platform.events import KeyDown, KeyUp, Resized
from game.platform.keys import Key
from game.saves.format import decode
from game.saves.save_data import Bindings
from tests.game.saves.test_saves import FORMAT_1, by_hand

PYGLET = Path(pyglet.__file__).parent

SCALED_SCREEN = """
import arcade
from pyglet.display.xlib import XlibScreen
from game.platform.desktop.opening import open_window
XlibScreen.get_dpi = lambda screen: 192
window = open_window("scaled")
print(*window.framebuffer_size, window.screen.width, window.screen.height, window.pixel_ratio)
"""


@pytest.fixture
def events(window):
    window.dispatch_events()
    events = []
    window.listener = SimpleNamespace(on_event=events.append, update=Mock(), draw=Mock())
    return events


def send(window, *event):
    window.dispatch_event(*event)
    window.dispatch_events()


@pytest.mark.parametrize(
    ("system", "screen", "scale", "size"),
    [
        ("win32", (1920, 1080), 1.0, (1280, 720)),
        ("win32", (1920, 1080), 1.25, (1280, 720)),
        ("win32", (1920, 1080), 1.5, (1067, 600)),
        ("win32", (1366, 768), 1.0, (1152, 648)),
        ("win32", (1080, 1920), 1.5, (720, 405)),
        ("linux", (1920, 1080), 2.0, (747, 420)),
        ("darwin", (1440, 900), 2.0, (1280, 720)),
    ],
)
def test_the_first_window_leaves_room_for_the_systems_bars(
    monkeypatch, system, screen, scale, size
):
    monkeypatch.setattr(opening, "sys", SimpleNamespace(platform=system))
    screen = SimpleNamespace(width=screen[0], height=screen[1], get_scale=lambda: scale)
    assert opening.fitted(opening.DEFAULT_SIZE, screen) == size


@pytest.mark.window
@pytest.mark.linux
def test_a_real_window_fits_a_screen_scaled_to_200_percent():
    shown = subprocess.check_output([sys.executable, "-c", SCALED_SCREEN], timeout=60)
    width, height, screen_width, screen_height, ratio = map(float, shown.split())
    assert (ratio, width <= screen_width, height <= screen_height - 200) == (2, True, True)


@pytest.mark.window
def test_a_change_of_density_alone_refits_the_picture(window, events, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(window, "get_pixel_ratio", lambda: 2.0)
        send(window, "_on_internal_scale", 2.0, 144)
        assert window.ctx.screen._viewport == (0, 0, 2 * window.width, 2 * window.height)
    assert Resized() in events


@pytest.mark.window
@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
@pytest.mark.parametrize(
    "event", [("on_mouse_press", 1, 1, 1, 0), ("on_update", 0.1), ("on_draw",)], ids=lambda e: e[0]
)
def test_an_error_inside_a_system_callback_ends_the_frames(window, monkeypatch, event, error):
    def one_turn_of_the_loop():
        window.listener = Mock(
            **{f"{name}.side_effect": error for name in ("on_event", "update", "draw")}
        )
        ctypes.CFUNCTYPE(None)(lambda: window.dispatch_event(*event))()
        assert pyglet.app.event_loop.has_exit
        return 0

    # The loop turns the queue off for good, and other tests share this window.
    monkeypatch.setattr(pyglet.window.Window, "_enable_event_queue", True)
    monkeypatch.setattr(pyglet.app.event_loop, "idle", one_turn_of_the_loop)
    with pytest.raises(error):
        window.run_frames()


@pytest.mark.window
@pytest.mark.parametrize(
    ("error", "says"),
    [
        (AttributeError("function 'XInputGetState' not found"), "AttributeError in .*XInput"),
        (ImportError('Library "GLU" not found.'), '^Library "GLU" not found. On Debian'),
        (ImportError("No module named 'pymunk'"), "ImportError in .*pymunk"),
    ],
)
def test_an_error_that_is_not_opengls_is_named(window, monkeypatch, error, says):
    monkeypatch.setattr("game.platform.desktop.window.DesktopWindow", Mock(side_effect=error))
    with pytest.raises(opening.NoWindowError, match=says) as raised:
        opening.open_window("broken")
    assert "OpenGL" not in str(raised.value)


@pytest.mark.window
def test_a_key_that_macos_cannot_name_is_ignored(window, events):
    send(window, "on_key_press", None, 0)
    send(window, "on_key_release", None, 0)
    assert not [event for event in events if isinstance(event, KeyDown | KeyUp)]


@pytest.mark.window
@pytest.mark.linux
def test_a_russian_letter_is_the_latin_one_in_its_place(window, events, monkeypatch):
    from pyglet.libs.x11 import xlib

    def look_up(key_event, text, length, symbol, status):
        symbol._obj.value = 0x6C6  # ф
        return 0

    monkeypatch.setattr(xlib, "XLookupString", look_up)
    monkeypatch.setattr(xlib, "XFilterEvent", lambda *_: True)
    press = xlib.XEvent(type=xlib.KeyPress)
    press.xkey.keycode = 38
    _, symbol = window._event_text_symbol(press)
    send(window, "on_key_press", symbol, 0)
    send(window, "on_key_release", symbol, 0)
    assert events == [KeyDown(Key.A), KeyUp(Key.A)]


@pytest.mark.window
def test_on_macos_a_hangul_letter_is_the_latin_one_in_its_place(window, monkeypatch):
    from game.platform.desktop import keyboard

    quartzkey = runpy.run_path(PYGLET / "libs/darwin/quartzkey.py")
    darwin = SimpleNamespace(quartzkey=SimpleNamespace(**quartzkey))
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin", darwin)
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform="darwin"))
    view = ast.parse((PYGLET / "window/cocoa/pyglet_view.py").read_bytes())
    view.body = [node for node in view.body if getattr(node, "name", "") == "getSymbol"]
    names = {**quartzkey, "cocoapy": Mock(cfstring_to_string=str)}
    exec(compile(view, "pyglet_view.py", "exec"), names)
    press = SimpleNamespace(keyCode=lambda: 2, charactersIgnoringModifiers=lambda: "ㅇ")
    assert names["getSymbol"](press) is None
    keyboard.ignore_input_methods()
    assert keyboard.key_for(names["getSymbol"](press)) is Key.D


@pytest.mark.window
def test_on_windows_the_input_method_is_turned_off(window, monkeypatch):
    from game.platform.desktop import keyboard

    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "windll", Mock(), raising=False)
    keyboard.ignore_input_methods()
    ctypes.windll.imm32.ImmDisableIME.assert_called_once_with(0)


@pytest.mark.parametrize("symbol", [None, 229 << 32], ids=["macOS", "Windows"])
def test_a_move_that_release_1_bound_in_hangul_mode_gets_a_key_again(symbol):
    save = json.loads(by_hand(FORMAT_1.read_bytes()))
    save["preferences"]["keys"]["left"] = symbol
    assert decode(json.dumps(save).encode()).preferences.keys == Bindings("a", "l", "z", "k")


@pytest.mark.window
def test_a_pad_that_comes_back_presses_once_and_leaves_nothing_held(window, events):
    from pyglet.input.base import Controller, Device

    class Pad(Controller):
        def _initialize_controls(self):
            pass

    pad = Pad(Device(None, "XInput0"), {"name": "XInput0", "guid": "XINPUTCONTROLLER"})
    window.controllers.on_connect(pad)
    for _ in range(2):
        window.controllers.on_connect(pad)
        pad.dispatch_event("on_button_press", pad, "a")
        pad.device.close()
        window.controllers.on_disconnect(pad)
    assert events == [KeyDown(Key.ENTER), KeyUp(Key.ENTER)] * 2
