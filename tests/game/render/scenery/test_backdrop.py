from collections.abc import Iterator
from ctypes import byref
from dataclasses import replace

import arcade
import numpy as np
import pytest
from arcade.gl import Framebuffer
from numpy.typing import NDArray
from pyglet import gl

from game.content.themes import SetDesign
from game.platform.desktop.gpu import ArcadeGpu
from game.render.flat.art import Art
from game.render.flat.canvas import Canvas
from game.render.scenery.backdrop import CACHED_SETS, SHIFTS, Backdrop, bake_now
from game.render.scenery.gpu_set import GpuSet
from game.render.scenery.posed import PosedProp
from game.space.camera import Camera, Pixel, Projection
from game.space.vector import ORIGIN, Vec3

pytestmark = pytest.mark.window

SIZE = (320, 180)
PROJECTION = Projection(Camera(), *SIZE)


@pytest.fixture
def target(window: arcade.Window) -> Iterator[Framebuffer]:
    ctx = window.ctx
    framebuffer = ctx.framebuffer(
        color_attachments=[ctx.texture(SIZE)], depth_attachment=ctx.depth_texture(SIZE)
    )
    with framebuffer.activate():
        yield framebuffer


@pytest.fixture
def passes(monkeypatch: pytest.MonkeyPatch) -> list[Pixel]:
    """The shift of each pass in which a set was really drawn."""
    shifts, draw = [], GpuSet.draw

    def recording(gpu_set: GpuSet, projection: Projection, shift: Pixel, **options: bool) -> None:
        shifts.append(shift)
        draw(gpu_set, projection, shift, **options)

    monkeypatch.setattr(GpuSet, "draw", recording)
    return shifts


def gpu_of(target: Framebuffer) -> ArcadeGpu:
    return ArcadeGpu(target.ctx)


def settle(backdrop: Backdrop, design: SetDesign, projection: Projection = PROJECTION) -> None:
    for _ in range(12):
        backdrop.draw(design, projection)
    assert backdrop.settled


def colours_of(target: Framebuffer) -> NDArray[np.int_]:
    pixels = target.read(viewport=(0, 0, *SIZE), components=4)
    return np.frombuffer(pixels, np.uint8).reshape(*SIZE[::-1], 4).astype(int)


def depth_at(x: float, y: float) -> float:
    depth = gl.GLfloat()
    gl.glReadPixels(int(x), int(y), 1, 1, gl.GL_DEPTH_COMPONENT, gl.GL_FLOAT, byref(depth))
    return depth.value


def test_it_draws_on_a_change_and_not_otherwise(
    target: Framebuffer, designs: list[SetDesign], passes: list[Pixel]
) -> None:
    backdrop = Backdrop(gpu_of(target))
    turned = Projection(Camera(yaw=1), *SIZE)
    changes = ((designs[0], PROJECTION, 0), (designs[0], turned, 1), (designs[1], turned, 0))
    for design, projection, uncached in changes:
        passes.clear()
        backdrop.draw(design, projection)
        assert passes == [SHIFTS[0]] and not backdrop.settled
        settle(backdrop, design, projection)
        backdrop.draw(replace(design), Projection(projection.camera, *SIZE))
        assert passes[uncached:] == list(SHIFTS)


@pytest.mark.parametrize("on_screen", [True, False])
def test_a_moving_camera_shows_what_one_that_has_just_stopped_does(
    target, designs, monkeypatch, on_screen
):
    ctx = target.ctx
    monkeypatch.setattr(ctx.screen, "_viewport", (0, 0, *SIZE))
    framebuffer = ctx.screen if on_screen else target
    framebuffer.use()
    backdrop, turned, seen = Backdrop(gpu_of(target)), Projection(Camera(yaw=40), *SIZE), []
    settle(backdrop, designs[0])
    for _ in ("moving", "stopped"):
        framebuffer.clear(color=(255, 0, 0, 255), depth=0.0)
        backdrop.draw(designs[0], turned)
        depths = [depth_at(*turned.pixel_of(ORIGIN)), depth_at(0, SIZE[1] - 1)]
        seen.append((colours_of(framebuffer), depths))
        assert not any(map(gl.glIsEnabled, (ctx.DEPTH_TEST, ctx.CULL_FACE, ctx.BLEND)))
    (moving, moving_depths), (stopped, stopped_depths) = seen
    assert np.abs(moving - stopped).mean() < 0.3
    assert moving_depths == pytest.approx(stopped_depths, abs=1e-5)


def test_a_gpu_smooths_in_one_frame(target: Framebuffer, designs: list[SetDesign]) -> None:
    gpu = gpu_of(target)
    gpu.in_software = False
    backdrop = Backdrop(gpu)
    backdrop.draw(designs[0], PROJECTION)
    rough = colours_of(target)
    backdrop.draw(designs[0], PROJECTION)
    smooth = colours_of(target)
    assert backdrop.settled
    assert np.square(np.diff(smooth, axis=1)).sum() < 0.9 * np.square(np.diff(rough, axis=1)).sum()
    assert smooth.mean() == pytest.approx(rough.mean(), abs=1)


@pytest.mark.parametrize("blits", [True, False])
@pytest.mark.parametrize("on_screen", [True, False])
def test_depth_is_that_of_the_projection(
    target: Framebuffer, designs: list[SetDesign], blits: bool, on_screen: bool
) -> None:
    ctx = target.ctx
    framebuffer = ctx.screen if on_screen else target
    framebuffer.use()
    framebuffer.clear(depth=0.0)
    backdrop, projection = (
        Backdrop(gpu_of(target)),
        Projection(Camera(yaw=40), *framebuffer.viewport[2:]),
    )
    backdrop._cache.blits = blits
    settle(backdrop, designs[0], projection)
    *_, inward, forward = np.array([*ORIGIN, 1]) @ np.reshape(projection.matrix(), (4, 4))
    assert depth_at(*projection.pixel_of(ORIGIN)) == pytest.approx(
        (inward / forward + 1) / 2, abs=1e-3
    )
    assert depth_at(0, projection.height - 1) == 1
    assert ctx.active_framebuffer is framebuffer
    assert not any(map(gl.glIsEnabled, (ctx.DEPTH_TEST, ctx.CULL_FACE, ctx.BLEND)))
    assert ctx.error is None


def test_both_ways_of_copying_overwrite_every_pixel_alike(
    target: Framebuffer, designs: list[SetDesign]
) -> None:
    backdrop, pictures = Backdrop(gpu_of(target)), []
    for blits, under in ((True, (255, 0, 0, 0)), (False, (0, 0, 255, 90))):
        backdrop._cache.blits = blits
        settle(backdrop, designs[-1])
        target.clear(color=under)
        backdrop.draw(designs[-1], PROJECTION)
        pictures.append(colours_of(target))
    assert (pictures[0] == pictures[1]).all()
    assert (pictures[0][..., 3] == 255).all()


@pytest.mark.parametrize("refused", [False, True])
def test_the_window_shows_what_a_framebuffer_does(
    target: Framebuffer, designs: list[SetDesign], monkeypatch: pytest.MonkeyPatch, refused: bool
) -> None:
    def refuse(*arguments, blit=gl.glBlitFramebuffer):
        """As a driver does whose window keeps its depths in another format."""
        if arguments[8] & gl.GL_DEPTH_BUFFER_BIT:
            raise gl.GLException
        blit(*arguments)

    backdrop, screen = Backdrop(gpu_of(target)), target.ctx.screen
    backdrop.draw(designs[-1], PROJECTION)
    expected = colours_of(target)
    if refused:
        monkeypatch.setattr(gl, "glBlitFramebuffer", refuse)
    monkeypatch.setattr(screen, "_viewport", (0, 0, *SIZE))
    screen.use()
    backdrop.draw(designs[-1], PROJECTION)
    assert np.abs(colours_of(screen) - expected).mean() < 0.3


def test_a_dense_screen_shows_the_same_view(target: Framebuffer, designs: list[SetDesign]) -> None:
    backdrop = Backdrop(gpu_of(target))
    settle(backdrop, designs[0])
    plain = colours_of(target)
    settle(backdrop, designs[0], Projection(Camera(), SIZE[0] // 2, SIZE[1] // 2))
    assert np.abs(colours_of(target) - plain).mean() < 0.1


def test_a_set_with_nothing_on_it_is_drawn(target: Framebuffer, designs: list[SetDesign]) -> None:
    theme = designs[0].theme
    empty = replace(theme, dressing=(), sky=replace(theme.sky, sights=()))
    settle(Backdrop(gpu_of(target)), SetDesign(empty, ()))
    assert depth_at(*PROJECTION.pixel_of(ORIGIN)) < 1


def test_old_sets_and_old_sizes_are_freed(target: Framebuffer, designs: list[SetDesign]) -> None:
    ctx, backdrop, alive = target.ctx, Backdrop(gpu_of(target)), []
    for index in range(CACHED_SETS + 3):
        target.viewport = (0, 0, SIZE[0] - index, SIZE[1])
        backdrop.draw(replace(designs[0], props=designs[0].props[index:]), PROJECTION)
        kinds = (ctx.stats.buffer, ctx.stats.texture, ctx.stats.framebuffer, ctx.stats.vertex_array)
        alive.append([made - freed for made, freed in kinds])
    assert alive[0] != alive[CACHED_SETS - 1] == alive[-1]


def test_a_pale_set_has_no_dark_patch_where_the_window_cuts_it(window, target, shipped):
    """Mesa blackens some clipped triangles, if their colours are `noperspective`."""
    backdrop = Backdrop(window.gpu)
    for distance in np.arange(13, 22, 0.25):
        backdrop.draw(shipped[19].set_design, Projection(Camera(distance=distance), *SIZE))
        assert colours_of(target)[0, :, :3].max(axis=1).min() > 100, distance


def test_posed_props_and_dusk_change_the_picture_without_a_new_bake(target, designs, prop_with):
    baked, design = [], designs[0]
    backdrop = Backdrop(gpu_of(target), lambda design: baked.append(design) or bake_now(design))
    posed = PosedProp(prop_with(form="box", size=[2, 2, 2]), at=Vec3(0, 2, 0))
    x, y = map(round, PROJECTION.pixel_of(posed.at))
    backdrop.draw(design, PROJECTION)
    plain, plain_depth = colours_of(target), depth_at(x, y)

    backdrop.draw_props([posed], design.theme, PROJECTION)
    moving = colours_of(target)[y, x]
    assert depth_at(x, y) < plain_depth
    backdrop.draw(design, PROJECTION, (posed,))
    assert np.abs(colours_of(target)[y, x] - moving).max() < 12
    assert np.abs(plain[y, x] - moving).max() > 40

    backdrop.draw(design, PROJECTION, dusk=1.0)
    assert depth_at(x, y) == plain_depth
    assert colours_of(target)[..., 1].mean() < plain[..., 1].mean() - 15
    assert baked == [design]


def test_a_posed_prop_is_drawn_where_it_says_its_points_are(prop_with):
    posed = PosedProp(prop_with(form="ball"), at=Vec3(1, 2, 3), roll=90, scale=Vec3(2, 1, 1))
    assert posed.place_of(Vec3(1, 0, 0)) == pytest.approx((1, 4, 3))
    posed = replace(posed, turn=25, pitch=-40)
    matrix = np.reshape(posed.matrix(), (4, 4)).T
    assert (matrix @ (0.3, -1, 2, 1))[:3] == pytest.approx(posed.place_of(Vec3(0.3, -1, 2)))


def canvas_of(window, content):
    return Canvas(window.gpu, Art(content.layers, window.images))


@pytest.mark.parametrize(("z", "is_seen"), [(2, True), (-2, False)])
def test_a_sprite_is_hidden_by_a_prop_in_front_of_it(
    window, target, content, designs, prop_with, z, is_seen
):
    backdrop, design = Backdrop(gpu_of(target)), designs[0]
    wall = PosedProp(prop_with(form="box", size=[6, 9, 0.3]))
    backdrop.draw(design, PROJECTION, (wall,))
    before = colours_of(target)
    backdrop.sprites.picture("animals/duck", Vec3(0, 0, z), 2.0)
    backdrop.sprites.orb(Vec3(2, 1, z), design.theme.shadow)
    backdrop.sprites.socket(Vec3(-2, 1, z))
    backdrop.sprites.draw(canvas_of(window, content), design.theme, PROJECTION)
    changed = (colours_of(target) != before).any(axis=2)
    for across in (-2, 0, 2):
        x, y = map(round, PROJECTION.pixel_of(Vec3(across, 1, z)))
        assert changed[y, x] == is_seen


def test_sprites_look_the_same_when_the_atlas_fills_up_between_them(
    window, target, content, designs
):
    backdrop, design = Backdrop(gpu_of(target)), designs[0]

    def drawn(canvas):
        backdrop.draw(design, PROJECTION)
        backdrop.sprites.picture("animals/duck", Vec3(-2, 0, 1), 2.0)
        backdrop.sprites.picture("animals/fox", Vec3(2, 0, 2), 8.0)
        backdrop.sprites.draw(canvas, design.theme, PROJECTION)
        return colours_of(target).astype(int)

    while not backdrop.settled:
        plain = drawn(canvas_of(window, content))
    crowded, emptied = canvas_of(window, content), []
    # It leaves room for the duck, but not for the fox.
    filler = window.images.surface((2040, 1990)).bitmap()
    crowded.shared_region("filler", lambda: filler, lambda: None)
    assert abs(drawn(crowded) - plain).max() <= 2
    crowded.shared_region("filler", lambda: emptied.append(True) or filler, lambda: None)
    assert emptied


def test_it_keeps_only_the_framebuffers_that_it_needs(target, designs, monkeypatch):
    made, make = [], ArcadeGpu.framebuffer

    def recording(gpu, buffer_format, **options):
        made.append((buffer_format.size, make(gpu, buffer_format, **options)))
        return made[-1][1]

    def kept():
        return sum(size == SIZE and bool(each._raw.glo.value) for size, each in made)

    monkeypatch.setattr(ArcadeGpu, "framebuffer", recording)
    backdrop = Backdrop(gpu_of(target))
    settle(backdrop, designs[0])
    first = colours_of(target)
    assert kept() == 2
    backdrop.forget_pictures()
    assert kept() == 0
    settle(backdrop, designs[0])
    assert (colours_of(target) == first).all()
