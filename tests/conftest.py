import json
import os
import shutil
import signal
import sys
from contextlib import suppress
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

from game.content.folders import bundled
from game.content.library import load_content

pytest_plugins = ["tests.scheduling", "tests.window_fixtures"]

# OpenAL's own silent device: playback is real, but needs no speakers.
os.environ.setdefault("ALSOFT_DRIVERS", "null")

# Proofs are cached for one run of the tests and its workers, and never in the user's own folder.
if "PYTEST_XDIST_WORKER" not in os.environ:
    _proof_cache = TemporaryDirectory(prefix="proofs-", ignore_cleanup_errors=True)
    os.environ["MAGNETISM_HEROES_CACHE"] = _proof_cache.name

# A shell starts background jobs with Ctrl-C ignored, and their children inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    if sys.platform != "linux":
        items[:] = [item for item in items if not item.get_closest_marker("linux")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def content():
    return load_content(bundled("content"))


@pytest.fixture
def content_copy(tmp_path):
    """A temporary copy of the content without the voice originals, as in a wheel."""
    ignore = shutil.ignore_patterns("generated")
    return shutil.copytree(
        bundled("content"), tmp_path / "content", ignore=ignore, copy_function=_copy_or_link
    )


def _copy_or_link(source, target):
    """The spoken sums are most of the content's bytes, so they are linked. Never write to one."""
    if f"{os.sep}clips{os.sep}sum_" in source:
        with suppress(OSError):
            return os.link(source, target)
    return shutil.copy2(source, target)


@pytest.fixture
def edit(content_copy):
    """Sets keys of one JSON file in `content_copy`. A value of None removes its key."""

    def edit(name, **changes):
        path = content_copy / name
        data = {**json.loads(path.read_bytes()), **changes}
        kept = {key: value for key, value in data.items() if value is not None}
        path.write_text(json.dumps(kept, indent=2, ensure_ascii=False), encoding="utf-8")
        return path

    return edit
