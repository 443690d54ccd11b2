from ctypes import byref

import numpy as np
import pyglet.gl as gl
import pytest

from game.content.pictures import Picture
from game.platform.desktop.gpu import ArcadeGpu
from game.platform.desktop.images import PillowImages
from game.render.flat.art import Art
from game.render.flat.background import BackgroundImage

pytestmark = pytest.mark.window

SIZE = (320, 180)
NIGHT, DAWN = Picture.BATTLE_NIGHT, Picture.VILLAGE_DAWN


@pytest.fixture
def art(content):
    return Art(content.layers, PillowImages())


@pytest.fixture(params=["window", "framebuffer"])
def target(window, request, monkeypatch):
    ctx = window.ctx
    monkeypatch.setattr(ctx.screen, "_viewport", (0, 0, *SIZE))
    framebuffer = ctx.framebuffer(
        color_attachments=[ctx.texture(SIZE)], depth_attachment=ctx.depth_texture(SIZE)
    )
    chosen = ctx.screen if request.param == "window" else framebuffer
    chosen.use(force=True)
    yield chosen
    monkeypatch.undo()
    ctx.screen.use(force=True)


def shown(background, target, picture, shake=0.0):
    """Drawn over red, and read back with its top row first."""
    target.clear(color=(255, 0, 0, 255), depth=0.0)
    background.draw(picture, shake)
    depth = gl.GLfloat()
    gl.glReadPixels(9, 9, 1, 1, gl.GL_DEPTH_COMPONENT, gl.GL_FLOAT, byref(depth))
    assert depth.value == 1
    pixels = target.read(viewport=(0, 0, *SIZE), components=4)
    return np.frombuffer(pixels, np.uint8).reshape(*SIZE[::-1], 4)[::-1, :, :3]


def painted(art, picture):
    return np.asarray(art.covering(picture, SIZE).image)[..., :3]


@pytest.mark.parametrize("way", ["blit", "shader", "refused blit"])
def test_each_picture_in_turn_is_shown_exactly(target, art, monkeypatch, way):
    def refuse(*_):
        raise gl.GLException

    background = BackgroundImage(ArcadeGpu(target.ctx), art, lambda: SIZE)
    background.blits = way != "shader"
    if way == "refused blit":
        monkeypatch.setattr(gl, "glBlitFramebuffer", refuse)
    for picture in (NIGHT, NIGHT, DAWN, NIGHT):
        assert (shown(background, target, picture) == painted(art, picture)).all()
    assert background.blits == (way == "blit")


def test_a_shake_slides_it_and_leaves_no_trace(target, art):
    background, still = (
        BackgroundImage(ArcadeGpu(target.ctx), art, lambda: SIZE),
        painted(art, NIGHT),
    )
    assert (shown(background, target, NIGHT, 8 / SIZE[0])[:, :-8] == still[:, 8:]).all()
    assert (shown(background, target, NIGHT) == still).all()


def test_old_pictures_are_freed(target, art):
    stats, background, alive = (
        target.ctx.stats,
        BackgroundImage(ArcadeGpu(target.ctx), art, lambda: SIZE),
        [],
    )
    for picture in (NIGHT, DAWN, NIGHT):
        background.draw(picture)
        alive.append([made - freed for made, freed in (stats.texture, stats.framebuffer)])
    assert alive[0] == alive[-1]
