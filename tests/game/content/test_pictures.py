"""The pictures that the game needs: each has a source, and older folders get the new ones."""

import shutil

import pytest
from PIL import Image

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
    costume_picture,
    needed_pictures,
)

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
