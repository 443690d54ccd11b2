import numpy as np
import pytest

from game.platform.desktop.images import PillowImages
from game.render.flat.art import Art
from game.render.flat.canvas import Canvas
from game.render.flat.parallax import Skyline
from game.render.road import landscape
from game.render.road.view import RoadView

pytestmark = pytest.mark.window

SIZE = (480, 360)


@pytest.fixture
def canvas(window, content):
    ctx = window.ctx
    canvas = Canvas(window.gpu, Art(content.layers, PillowImages()))
    canvas.fit(*SIZE)
    with ctx.framebuffer(color_attachments=[ctx.texture(SIZE)]).activate():
        yield canvas


def road(window, canvas, stage, left, bottom):
    target, view = window.ctx.active_framebuffer, RoadView(canvas, left, bottom, 24)
    target.clear(color=(255, 0, 255, 255))
    landscape.draw_strips(stage, view)
    landscape.draw_terrain(stage, view, tick=0)
    canvas.flush()
    return np.frombuffer(target.read(), np.uint8)


def test_what_the_skyline_leaves_out_could_not_have_been_seen(window, canvas, content, monkeypatch):
    views = [
        (stage, left + 0.3, bottom)
        for stage in content.stages
        for left in range(-5, stage.terrain.width, 37)
        for bottom in (0, 2.6)
    ]
    cut = [road(window, canvas, *view) for view in views]
    monkeypatch.setattr(landscape, "_skyline", lambda *_: [Skyline(0, SIZE[0], 0)])
    for view, picture in zip(views, cut, strict=True):
        assert np.array_equal(picture, road(window, canvas, *view)), view[1:]


def test_a_change_of_screen_keeps_the_strips_and_new_art_replaces_them(window, canvas, content):
    stage, art, painted = content.stages[0], canvas.art, []
    stretched = art.stretched
    art.stretched = lambda picture, size: painted.append(picture) or stretched(picture, size)

    def strips_painted():
        painted.clear()
        road(window, canvas, stage, 0, 0)
        return sum(picture.endswith(("/far", "/near")) for picture in painted)

    assert strips_painted() == 2
    canvas.make_room()
    assert strips_painted() == 0
    canvas.forget_pictures()
    assert strips_painted() == 2
