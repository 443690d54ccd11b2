import json

import pytest

from authoring.checks.legibility import check_legible
from game.content.diagnostics import Report
from game.content.library import read_content


@pytest.mark.slow
def test_only_a_caption_that_is_too_small_even_when_wrapped_is_a_warning(content_copy, edit):
    clips = json.loads((content_copy / "voice/en/catalog.json").read_bytes())["clips"]
    clips[0]["text"] = ("Pull two orbs away from the five. " * 6)[:190]
    clips[1]["text"] = " ".join(["W" * 24] * 8)
    edit("voice/en/catalog.json", clips=clips)
    report = Report()
    check_legible(read_content(content_copy, report), report)
    found = [(each.code, each.place.pointer) for each in report.diagnostics]
    assert found == [("small-print", "/clips/1/text")]
