"""The same seeds and commands give the same events in the browser as on the desktop."""

import pytest

from tests.web.transcripts import PARTS, transcript

pytestmark = pytest.mark.web


def test_each_part_of_the_rules_plays_as_on_the_desktop(tablet, content):
    tablet.page.evaluate("game.page.runsFrames = false")
    tablet.add_sources("authoring/**/*.py", "tests/web/transcripts.py")
    tablet.python("from tests.web.transcripts import transcript")
    for name in PARTS:
        in_browser = tablet.python(f"transcript({name!r}, app.services.content)")
        on_desktop = transcript(name, content)
        assert len(in_browser) == len(on_desktop) > 5, name
        for number, (theirs, ours) in enumerate(zip(in_browser, on_desktop, strict=True)):
            assert theirs == ours, f"{name}, step {number}"
