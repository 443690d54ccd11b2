import sys
import sysconfig

import pytest

from scripts import standalone


@pytest.mark.parametrize("name", ["LICENSE.txt", "LICENSE_PYTHON.txt"])
def test_pythons_licence_is_found_where_windows_keeps_it(tmp_path, monkeypatch, name):
    monkeypatch.setattr(sysconfig, "get_path", lambda _: tmp_path / "Lib")
    monkeypatch.setattr(sys, "base_prefix", tmp_path)
    with pytest.raises(SystemExit, match="is in neither"):
        standalone.python_licence()
    (tmp_path / name).touch()
    assert standalone.python_licence() == tmp_path / name


def test_a_library_that_only_names_its_licence_gets_the_text_or_stops_the_build(
    tmp_path, monkeypatch
):
    text = standalone.licence_of("jsonschema_rs")
    assert ("Permission is hereby granted" in text, "serde_json" in text) == (True, True)
    monkeypatch.setattr(standalone, "MISSING_LICENCES", tmp_path)
    with pytest.raises(SystemExit, match="jsonschema_rs comes with no licence text"):
        standalone.licence_of("jsonschema_rs")


def test_a_licence_that_is_only_in_the_metadata_is_taken_from_there():
    assert "Paul Vincent Craven" in standalone.licence_of("arcade")


def test_the_ffmpeg_that_arcade_adds_on_macos_is_left_out():
    assert not standalone.is_needed("arcade/lib/libavcodec.58.dylib")
    assert not standalone.is_needed("libavcodec.58.dylib"), "PyInstaller links to it from the top"
    assert standalone.is_needed("arcade/resources/system/gamecontrollerdb.txt")
