import struct
import zlib

import pytest
from PIL import Image

from authoring.checks.pictures import check_own_pictures
from game.content.diagnostics import Report
from game.content.layers import Layers

PHOTOGRAPH = Image.merge("RGB", [Image.linear_gradient("L").rotate(90 * turn) for turn in range(3)])


@pytest.fixture
def checked(tmp_path):
    def checked(files):
        for name, picture in files.items():
            (path := tmp_path / "art" / name).parent.mkdir(parents=True, exist_ok=True)
            picture.save(path)
        check_own_pictures(Layers.of(tmp_path), report := Report())
        return [(found.place.file.name, found.code) for found in report.diagnostics]

    return checked


def test_a_picture_whose_background_cannot_be_cleared_is_a_warning(checked):
    drawing = Image.new("RGB", (400, 400), "white")
    drawing.paste(PHOTOGRAPH, (50, 50))
    files = {
        "foes/blank.png": Image.new("RGB", (64, 64), "white"),
        "foes/drawing.png": drawing,
        "foes/photo.png": PHOTOGRAPH,
        "scenery/beach/sky.png": PHOTOGRAPH,
    }
    assert checked(files) == [("blank.png", "opaque-picture"), ("photo.png", "opaque-picture")]


def test_a_jpeg_that_nothing_names_is_a_warning_unless_it_has_been_exported(checked):
    names = ("buttons/help.jpg", "scenery/beach/sky.jpg", "scenery/beach/sky.png")
    assert checked(dict.fromkeys(names, PHOTOGRAPH)) == [("help.jpg", "stray-file")]


def test_whole_chunks_that_hold_no_picture_are_an_error(checked, tmp_path):
    checked({"foes/gull.png": Image.new("RGBA", (9, 9))})
    path = tmp_path / "art/foes/gull.png"
    raw, chunk = path.read_bytes(), b"IDATnonsense"
    middle = struct.pack(">I", 8) + chunk + struct.pack(">I", zlib.crc32(chunk))
    path.write_bytes(raw[:33] + middle + raw[-12:])
    assert checked({}) == [("gull.png", "bad-picture")]
