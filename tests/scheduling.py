"""A pytest plugin for parallel and quick runs.

It gives each xdist worker an X display of its own, groups tests for `--dist loadgroup`, and adds
`--quick`.
"""

import os
import subprocess

import pytest

from scripts.test import VIRTUAL_DISPLAY, has_virtual_display


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out slow tests and window tests")


def pytest_configure(config):
    # Before collection, because test modules read DISPLAY when they are imported.
    if is_worker(config) and has_virtual_display():
        start_display(config)


def pytest_itemcollected(item):
    """So that `-m window`, and with it each phase of verify.py, goes by the fixtures too."""
    if "window" in item.fixturenames:
        item.add_marker(pytest.mark.window)


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if is_slow(item)])
        items[:] = [item for item in items if not is_slow(item)]
    if is_worker(config):
        group_by_file(items)


def is_worker(config):
    return hasattr(config, "workerinput")


def needs_window(item):
    return item.get_closest_marker("window") is not None


def is_slow(item):
    return item.get_closest_marker("slow") is not None or needs_window(item)


def group_by_file(items):
    """Keeps each file on one worker, so that its module-scoped fixtures are built once.

    Without Xvfb the workers share the desktop, so all files with window tests go to one worker.
    Files with slow tests start first, so that the short ones can fill in at the end.
    """
    window_files = {item.path for item in items if needs_window(item)}
    on_desktop = set() if has_virtual_display() else window_files
    for item in items:
        group = "desktop" if item.path in on_desktop else str(item.path)
        item.add_marker(pytest.mark.xdist_group(group))
    slow_files = {item.path for item in items if is_slow(item)}
    items.sort(key=lambda item: item.path not in slow_files)


def start_display(config):
    """Starts Xvfb, so that xdotool and screenshots see only this worker's windows.

    The shell waits for its standard input to close, so Xvfb stops even if the worker is killed.
    """
    script = 'echo "$DISPLAY"; echo "$XAUTHORITY"; cat'
    server = subprocess.Popen(
        [*VIRTUAL_DISPLAY, "sh", "-c", script],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    config.add_cleanup(server.communicate)
    display, authority = (server.stdout.readline().strip() for _ in range(2))
    if not display:
        raise pytest.UsageError("xvfb-run could not start a display for this worker")
    os.environ.update(DISPLAY=display, XAUTHORITY=authority)
