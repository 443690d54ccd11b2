from unittest.mock import MagicMock

import pytest

from game.content.pictures import Picture
from game.platform.desktop.images import PillowImages
from game.render.flat.art import Art
from game.render.flat.canvas import MOST_CACHED_GROUPS, Canvas, Point
from game.render.uniforms import Uniforms

AT = Point(100.3, 200.3)


class Recorder:
    """A canvas with no window, and a group to draw on it."""

    def __init__(self, art):
        gpu, self.written, self.calls = MagicMock(), [], 0
        gpu.buffer.return_value.write = self.written.extend
        self.canvas = Canvas(gpu, art)
        self.canvas.fit(1280, 720)

    def label(self, canvas, text):
        self.calls += 1
        canvas.panel(Point(canvas.width / 2, 50), (80, 40))
        canvas.text(text, AT, 20)

    def rows_of(self, draw, *arguments):
        self.written.clear()
        draw(*arguments)
        self.canvas.flush()
        return list(self.written)

    def cached(self, text, name=None):
        return self.rows_of(self.canvas.cached, name, self.label, text)

    def direct(self, text):
        return self.rows_of(self.label, self.canvas, text)


@pytest.fixture
def recorder(content):
    return Recorder(Art(content.layers, PillowImages()))


def test_a_group_is_drawn_again_only_when_its_arguments_change(recorder):
    shown = [recorder.cached(text) for text in ("1", "1", "22", "22", "1")]
    assert recorder.calls == 3
    assert shown == [recorder.direct(text) for text in ("1", "1", "22", "22", "1")]


def test_groups_with_different_names_do_not_replace_each_other(recorder):
    for _ in range(3):
        assert recorder.cached("1", name="a") != recorder.cached("22", name="b")
    assert recorder.calls == 2


def test_a_repeated_group_keeps_its_place_among_other_drawing(recorder):
    canvas = recorder.canvas

    def between_stars(draw, *arguments):
        canvas.picture(Picture.ICON_STAR, AT, 30)
        draw(*arguments)
        canvas.picture(Picture.ICON_STAR, AT, 40)

    direct = recorder.rows_of(between_stars, recorder.label, canvas, "1")
    for _ in range(2):
        assert recorder.rows_of(between_stars, canvas.cached, None, recorder.label, "1") == direct


def fill_atlas(canvas):
    for size in (1100, 1101):
        canvas.picture(Picture.ICON_STAR, AT, size)


@pytest.mark.parametrize(
    "change",
    [
        lambda canvas: canvas.fit(1400, 720),
        lambda canvas: canvas.fit(1280, 720, pixel_ratio=2),
        lambda canvas: canvas.renew(canvas.art),
        Canvas.forget_pictures,
        fill_atlas,
    ],
    ids=["wider", "denser", "new content", "pictures forgotten", "atlas full"],
)
def test_a_group_is_dropped_when_the_canvas_changes(recorder, change):
    recorder.cached("1")
    change(recorder.canvas)
    recorder.direct("takes the first place in the atlas")
    calls, shown = recorder.calls, recorder.cached("1")
    assert recorder.calls == calls + 1
    assert shown == recorder.direct("1")


def test_a_group_that_fills_the_atlas_is_never_repeated_in_part(recorder):
    def overflowing(canvas):
        recorder.label(canvas, "1")
        fill_atlas(canvas)

    first, second = (recorder.rows_of(recorder.canvas.cached, None, overflowing) for _ in range(2))
    assert len(first) == len(second) == len(recorder.rows_of(overflowing, recorder.canvas))


def test_only_so_many_groups_are_kept(recorder):
    for name in (*range(MOST_CACHED_GROUPS + 1), 0):
        recorder.cached("1", name)
    assert recorder.calls == MOST_CACHED_GROUPS + 2


def test_a_uniform_is_set_only_when_its_value_changes():
    program = MagicMock()
    uniforms = Uniforms(program)
    for name, value in (("a", 0.0), ("a", 0.0), ("b", 0.0), ("a", (1.0, 2.0)), ("a", (1.0, 2.0))):
        uniforms[name] = value
    set_to = [call.args for call in program.__setitem__.call_args_list]
    assert set_to == [("a", 0.0), ("b", 0.0), ("a", (1.0, 2.0))]
