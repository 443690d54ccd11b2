import pytest

from game.content.folders import bundled
from game.content.layers import Layers
from game.platform.desktop.images import PillowImages
from game.render.flat.art import LEADING, Art
from game.render.flat.strip_layout import (
    CAPTION_SIZE,
    SMALLEST_ROW,
    STRIP_MARGIN,
    TALLEST,
    strip_layout,
)

LONG = {
    "english": ("Now pull two orbs away from the five, and see who is left. " * 4)[:190],
    "korean": ("다섯에서 둘을 떼어 볼까? 풀밭에 누가 남았는지 함께 세어 보자. " * 6)[:190],
    "no-spaces": "다섯" * 60,
}


@pytest.fixture(scope="module")
def art():
    return Art(Layers.of(bundled("content")), PillowImages())


@pytest.mark.parametrize("width", [960, 1036, 1280])
@pytest.mark.parametrize("kind", LONG)
def test_a_long_caption_is_wrapped_whole_at_a_readable_size(art, kind, width):
    rows, size = strip_layout(art, LONG[kind], CAPTION_SIZE, width)
    assert size >= SMALLEST_ROW and len(rows) * size * LEADING <= TALLEST
    assert max(map(art.width_of, rows)) * size <= width - 2 * STRIP_MARGIN
    assert "".join(rows).replace(" ", "") == LONG[kind].replace(" ", "")


def test_a_short_caption_is_one_row_at_full_size(art):
    assert strip_layout(art, "Five!", CAPTION_SIZE, 960) == (("Five!",), CAPTION_SIZE)
