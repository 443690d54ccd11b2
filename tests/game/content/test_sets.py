"""Sets that have a folder of their own."""

import shutil

from game.content.diagnostics import Report
from game.content.layers import Layers
from game.content.sets import read_set


def test_a_folder_with_no_sets_or_props_takes_the_bundled_ones(content, tmp_path):
    bundled = read_set(content.layers, "rescue", Report(), content.props)
    assert read_set(Layers.of(tmp_path), "rescue", Report()) == bundled
    assert {"cliff", "cottage"} <= bundled.props.keys()


def test_a_folder_can_replace_one_prop_of_a_set_and_its_errors_are_located(content, tmp_path):
    own = tmp_path / "sets/rescue/props/cliff.json"
    own.parent.mkdir(parents=True)
    shutil.copy(content.folder / "props/stump.json", own)
    props = read_set(Layers.of(tmp_path), "rescue", Report()).props
    assert props["cliff"].parts == props["stump"].parts

    own.write_text(own.read_text("utf-8").replace('"drum"', '"drun"'), "utf-8")
    report = Report()
    assert read_set(Layers.of(tmp_path), "rescue", report) is None
    assert [(error.place.file, error.code) for error in report.errors] == [(own, "unknown-choice")]
