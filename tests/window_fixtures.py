"""One window, shared by all the tests that need one."""

import gc

import pytest


@pytest.fixture(autouse=True)
def _reset_window(request):
    """Frees GL objects, as the frame loop would: each test makes a game, but shows no frame."""
    window = request.getfixturevalue("window") if "window" in request.fixturenames else None
    yield
    if window:
        window.listener = None
        gc.collect()
        window.ctx.gc()


@pytest.fixture(scope="session")
def window():
    from game.platform.desktop.opening import NoWindowError, open_window

    try:
        window = open_window("tests")
    except NoWindowError as error:
        pytest.skip(str(error))
    yield window
    window.close()
