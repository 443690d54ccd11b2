"""One window, shared by all the tests that need one."""

import gc

import pytest

from game.platform.desktop.opening import DEFAULT_SIZE, NoWindowError, open_window


@pytest.fixture(autouse=True)
def _reset_window(request):
    """Frees GL objects, as the frame loop would: each test makes a game, but shows no frame."""
    window = request.getfixturevalue("window") if "window" in request.fixturenames else None
    yield
    if window:
        _pause_all_sound()
        window.listener = None
        # Mesa resizes its back buffer only at a flip, so a small one would outlast its test.
        window.set_size(*DEFAULT_SIZE)
        window.dispatch_events()
        window.flip()
        gc.collect()
        window.ctx.gc()


def _pause_all_sound():
    """Music never ends, and pyglet's thread fails if a player is collected while it plays."""
    from pyglet.media.drivers import get_audio_driver

    for each in list(get_audio_driver().worker.players):
        each.stop()


@pytest.fixture(scope="session")
def window():
    try:
        window = open_window("tests")
    except NoWindowError as error:
        pytest.skip(str(error))
    yield window
    window.close()
