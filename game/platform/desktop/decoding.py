"""Reads a PNG of any depth, colour type and orientation as 8-bit RGBA of a bounded size."""

import math
import struct
from contextlib import suppress
from pathlib import Path

from PIL import ExifTags, Image, ImageChops, ImageOps, PngImagePlugin

UNDECODABLE = (
    OSError,
    SyntaxError,
    ValueError,
    IndexError,
    struct.error,
    Image.DecompressionBombError,
)
"""What Pillow raises for a damaged picture."""

BAND_ROWS = 128
"""A large picture is converted this many reduced rows at a time, so that it is never copied."""

KEY_SCALES = {"L;2": 85, "L;4": 17, "I;16B": 1 / 256, "RGB;16B": 1 / 256}
"""By Pillow's raw mode. It scales the samples to 8 bits, but not the transparent colour."""

# Photoshop can leave megabytes of history in a text chunk, and Pillow refuses over one.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY


def decoded(path: Path, longest: int) -> tuple[Image.Image, bool]:
    """Upright and at most `longest` pixels each way; and whether it was reduced to that."""
    with Image.open(path) as image:
        raw_mode = str(image.tile[0].args) if image.tile else ""
        image.load()
        if raw_mode in KEY_SCALES and "transparency" in image.info:
            image.info["transparency"] = _scaled(image.info["transparency"], KEY_SCALES[raw_mode])
        factor = math.ceil(max(image.size) / longest)
        picture = _reduced(image, factor) if factor > 1 else _in_rgba(image)
        # A damaged EXIF block is no reason to refuse the picture.
        with suppress(*UNDECODABLE):
            if orientation := image.getexif().get(ExifTags.Base.Orientation):
                picture.info.clear()
                picture.getexif()[ExifTags.Base.Orientation] = orientation
                ImageOps.exif_transpose(picture, in_place=True)
    picture.info.clear()
    return picture, factor > 1


def _scaled(key: int | tuple[int, ...], scale: float) -> int | tuple[int, ...]:
    return int(key * scale) if isinstance(key, int) else tuple(int(each * scale) for each in key)


def _in_rgba(image: Image.Image) -> Image.Image:
    if image.mode == "RGBA":
        return image
    if not image.mode.startswith("I"):
        return image.convert("RGBA")
    # Converting 16-bit grey would clip it to white.
    grey = image.point(lambda level: level / 256).convert("L")
    picture = Image.merge("RGB", [grey] * 3)
    key = image.info.get("transparency")
    opacity = ImageChops.constant(grey, 255) if key is None else grey.point(_opaque_but(key))
    picture.putalpha(opacity)
    return picture


def _opaque_but(key: int) -> list[int]:
    return [255 * (level != key) for level in range(256)]


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    width, height = image.size
    picture = Image.new("RGBA", (math.ceil(width / factor), math.ceil(height / factor)))
    for top in range(0, height, BAND_ROWS * factor):
        band = image.crop((0, top, width, min(top + BAND_ROWS * factor, height)))
        picture.paste(_in_rgba(band).reduce(factor), (0, top // factor))
    return picture
