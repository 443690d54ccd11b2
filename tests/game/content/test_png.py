import io

import pytest
from PIL import Image

from game.content import png


def size_of(raw):
    return png.size_of(io.BytesIO(raw))


def saved(mode, kind="PNG"):
    Image.new(mode, (5, 3)).save(file := io.BytesIO(), kind)
    return file.getvalue()


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "I;16", "RGB", "RGBA"])
def test_each_kind_of_png_gives_its_size_even_with_bytes_after_its_end(mode):
    assert size_of(saved(mode)) == size_of(saved(mode) + b"trailer") == (5, 3)


def test_a_cut_or_a_changed_byte_anywhere_is_damage():
    raw = saved("RGBA")
    for at in range(len(raw)):
        assert size_of(raw[:at]) is None
        assert size_of(raw[:at] + bytes([raw[at] ^ 1]) + raw[at + 1 :]) is None


def test_another_format_is_not_a_png():
    assert size_of(saved("RGB", "JPEG")) is None
