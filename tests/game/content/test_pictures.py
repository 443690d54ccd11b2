"""The pictures that the game needs: each has a source, and older folders get the new ones."""

import json
import shutil

import pytest
from PIL import Image

from game.content.battle.labels import Labels, read_pictures
from game.content.diagnostics import Report
from game.content.folders import bundled
from game.content.layers import Layers
from game.content.pictures import (
    ANIMALS,
    COSTUMES,
    Picture,
    Pose,
    animal_picture,
    check_pictures,
    check_set,
    costume_picture,
    needed_pictures,
)
from game.content.reading import parse_document

ART = bundled("content") / "art"


def codes_in(folder):
    report = Report()
    check_pictures(Layers.of(folder), report)
    return [found.code for found in report.diagnostics]


def opacity_of(picture):
    with Image.open(ART / f"{picture}.png") as image:
        return image.getchannel("A").point(lambda alpha: 255 * (alpha > 127))


def test_every_needed_picture_is_bundled_with_its_source():
    assert codes_in(ART.parent) == []
    assert [name for name in needed_pictures() if not (ART / f"{name}.svg").is_file()] == []


def test_a_folder_may_redraw_one_pose_and_take_the_rest_from_the_bundled_content(tmp_path):
    own = tmp_path / "art/animals/duck_happy.png"
    own.parent.mkdir(parents=True)
    shutil.copy(ART / "animals/owl.png", own)
    layers = Layers.of(tmp_path)
    assert codes_in(tmp_path) == []
    assert layers.picture(animal_picture("duck", Pose.HAPPY)) == own
    assert layers.picture(animal_picture("duck")) == ART / "animals/duck.png"
    assert layers.picture(costume_picture("hat_gat")) == ART / "costumes/hat_gat.png"
    own.write_bytes(b"\x89PNG")
    assert codes_in(tmp_path) == ["bad-picture"]


@pytest.mark.parametrize("animal", ANIMALS)
def test_an_animal_fits_its_canvas_and_is_on_the_ground_unless_it_jumps(animal):
    for pose in Pose:
        opacity = opacity_of(animal_picture(animal, pose))
        left, top, right, bottom = opacity.getbbox()
        assert opacity.size == (384, 384)
        assert min(left, top) > 0 and max(right, bottom) < 384
        assert (bottom > 372) == (pose is not Pose.HAPPY)


@pytest.mark.parametrize("mask", [each for each in COSTUMES if each.startswith("mask_")])
def test_a_mask_has_holes_where_the_eyes_are(mask):
    opacity = opacity_of(costume_picture(mask))
    assert opacity.size == opacity_of(Picture.FACE_MASK).size
    for x in (124, 260):
        assert (opacity.getpixel((x, 170)), opacity.getpixel((x, 121))) == (0, 255)


EXPORT = 'the game reads only PNG: open "{}", and export it as "gull.png"'


@pytest.mark.parametrize(
    ("file", "named", "advice"),
    [
        ("gull.jpg", "foes/gull", EXPORT.format("gull.jpg")),
        ("gull.JPEG", "foes/gull", EXPORT.format("gull.JPEG")),
        ("gull.png.jpg", "foes/gull", EXPORT.format("gull.png.jpg")),
        ("gull.psd", "foes/gull.psd", EXPORT.format("gull.psd") + '; then write "foes/gull" here'),
        ("gull.png.png", "foes/gull", 'rename "gull.png.png" to "gull.png"'),
        ("gull.png", "foes/gull.png", 'did you mean "foes/gull"?'),
        ("gull.png", "art/foes/gull.png", 'did you mean "foes/gull"?'),
        ("ox.png", "foes/gull", 'did you mean "foes/bull"? If not, add art/foes/gull.png'),
        pytest.param(
            "gull.PNG", "foes/gull", 'rename "gull.PNG" to "gull.png"', marks=pytest.mark.linux
        ),
    ],
)
def test_a_picture_with_another_extension_is_told_what_it_must_become(
    tmp_path, file, named, advice
):
    (tmp_path / "art/foes").mkdir(parents=True)
    for name in (file, "bull.png"):
        shutil.copy(ART / "foes/wisp.png", tmp_path / "art/foes" / name)
    (tmp_path / "unit.json").write_text(json.dumps({"art": named}))
    report = Report()
    unit = parse_document(tmp_path / "unit.json", report)
    Labels(None, read_pictures(Layers.of(tmp_path), report)).art(unit, ())
    assert [(found.code, found.help) for found in report.diagnostics] == [
        ("unknown-picture", advice)
    ]


@pytest.mark.parametrize("others", [(), ("far.png",)])
def test_a_jpeg_in_a_folder_of_fixed_names_is_told_to_be_exported(tmp_path, others):
    for name in ("sky.jpg", *others):
        shutil.copy(ART / "foes/wisp.png", tmp_path / name)
    check_set(tmp_path, ["sky", "far"], report := Report())
    (found,) = report.diagnostics
    assert 'open "sky.jpg", and export it as "sky.png"' in found.help
