"""A picture of the scenery with its depth, cached while the camera rests."""

from array import array
from collections.abc import Callable

from game.platform.gpu import (
    Blend,
    BufferKind,
    Depth,
    DrawState,
    Framebuffer,
    FramebufferFormat,
    Geometry,
    Gpu,
    Program,
    RenderTarget,
)
from game.render.scenery.gpu_set import scenery_program

FULL_SCREEN = array("f", [-1, 1, 0, 1, -1, -1, 0, 0, 1, 1, 1, 1, 1, -1, 1, 0]).tobytes()
"""For each corner, its place on the target and then on the texture."""

EMPTY = FramebufferFormat((1, 1))


class SceneryCache:
    _scratch: Framebuffer | None

    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self._mix = scenery_program(gpu, "screen", "mix")
        self._copy = scenery_program(gpu, "screen", "copy")
        self._copy["depths"] = 1
        self._mix_quad, self._copy_quad = _quad(gpu, self._mix), _quad(gpu, self._copy)
        self._allocate(EMPTY)
        # Drivers may refuse a blit between different depth formats, and a GPU does not need one.
        self.blits = gpu.in_software

    def set_sky(self, buffer_format: FramebufferFormat, draw: Callable[[], None]) -> None:
        """Every later pass starts from a copy of what `draw` draws.

        In software, that copy is ten times quicker than shading the sky again.
        """
        self._reallocate(buffer_format)
        self._sky.use()
        draw()

    def empty(self) -> None:
        """Frees its memory. `set_sky` must come next."""
        self._reallocate(EMPTY)

    def replace(self, draw: Callable[[], None]) -> None:
        """Starts the cached picture again, with what `draw` draws."""
        self._draw_pass(self._picture, draw)

    def draw_uncached(self, target: RenderTarget, draw: Callable[[], None]) -> bool:
        """Draws upright, straight on the target. False, with nothing drawn, if it cannot blit."""
        self.blits = self.blits and target.blit_from(self._sky)
        if self.blits:
            target.clear_depth()
            draw()
        return self.blits

    def mix_in(self, share: float, draw: Callable[[], None]) -> None:
        """Blends another pass into the colours. The depths stay those of the first."""
        self._scratch = self._scratch or self._gpu.framebuffer(self._format, depth=True)
        self._draw_pass(self._scratch, draw)
        self._picture.use()
        self._scratch.colours.use(0)
        self._mix["share"] = share
        self._mix_quad.draw(DrawState(Blend.STRAIGHT))

    def end_mixing(self) -> None:
        """Frees the framebuffer that further passes are drawn in."""
        if self._scratch:
            self._scratch.delete()
            self._scratch = None

    def show(self, target: RenderTarget) -> None:
        """Overwrites the target's colour and depth, and leaves it active."""
        target.use()
        self.blits = self.blits and target.blit_from(self._picture, depth=True)
        if not self.blits:
            self._copy_with_shader()

    def _reallocate(self, buffer_format: FramebufferFormat) -> None:
        if buffer_format != self._format:
            for old in filter(None, (self._sky, self._picture, self._scratch)):
                old.delete()
            self._allocate(buffer_format)

    def _allocate(self, buffer_format: FramebufferFormat) -> None:
        self._format = buffer_format
        self._sky = self._gpu.framebuffer(buffer_format, depth=False)
        self._picture = self._gpu.framebuffer(buffer_format, depth=True)
        self._scratch = None

    def _draw_pass(self, framebuffer: Framebuffer, draw: Callable[[], None]) -> None:
        framebuffer.blit_from(self._sky)
        framebuffer.clear_depth()
        draw()

    def _copy_with_shader(self) -> None:
        depths = self._picture.depths
        assert depths is not None
        depths.use(1)
        self._picture.colours.use(0)
        self._copy["upside_down"] = self._format.upside_down
        self._copy_quad.draw(DrawState(depth=Depth.OVERWRITE))


def _quad(gpu: Gpu, program: Program) -> Geometry:
    corners = gpu.buffer(BufferKind.VERTICES, FULL_SCREEN)
    return gpu.geometry(program, [(corners, {"in_vert": 2, "in_uv": 2})])
