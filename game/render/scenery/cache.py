"""A picture of the scenery with its depth, kept while the camera rests."""

from collections.abc import Callable

import arcade
from arcade.gl import Framebuffer
from arcade.gl.geometry import quad_2d_fs
from pyglet import gl

from game.render.framebuffers import (
    COLOUR,
    DEPTH,
    FramebufferFormat,
    clear_depth,
    in_software,
    release,
)
from game.render.scenery.programs import program


class SceneryCache:
    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._quad = quad_2d_fs()
        self._mix = program(ctx, "screen", "mix")
        self._copy = program(ctx, "screen", "copy")
        self._copy["depths"] = 1
        self._format = FramebufferFormat((1, 1), like_a_window=False)
        self._primed, self._kept = self._format.blank(ctx, deep=False), self._format.blank(ctx)
        self._scratch: Framebuffer | None = None
        # Drivers may refuse a blit between unlike depth formats, and a GPU has no need of one.
        self.blits = in_software(ctx)

    def prime(self, buffer_format: FramebufferFormat, draw: Callable[[], None]) -> None:
        """Each later drawing starts from this one, which is upside down on a film like a window's.

        In software, copying it is ten times quicker than shading the sky afresh.
        """
        if buffer_format != self._format:
            for old in filter(None, (self._primed, self._kept, self._scratch)):
                release(old)
            self._format, self._scratch = buffer_format, None
            self._primed, self._kept = (
                buffer_format.blank(self._ctx, deep=False),
                buffer_format.blank(self._ctx),
            )
        self._primed.use()
        draw()

    def take(self, draw: Callable[[], None]) -> None:
        """Start afresh with what `draw` draws."""
        self._draw_into(self._kept, draw)

    def sketch(self, target: Framebuffer, draw: Callable[[], None]) -> bool:
        """Draw on the target itself, upright, and keep nothing. False if it cannot blit."""
        self.blits = self.blits and self._format.underlay(self._primed, target)
        if self.blits:
            draw()
        return self.blits

    def mix_in(self, share: float, draw: Callable[[], None]) -> None:
        """Blend another drawing into the colours. The depths stay those of the first."""
        ctx = self._ctx
        self._scratch = self._scratch or self._format.blank(ctx)
        self._draw_into(self._scratch, draw)
        self._kept.use()
        self._scratch.color_attachments[0].use(0)
        ctx.enable_only(ctx.BLEND)
        ctx.blend_func = ctx.SRC_ALPHA, ctx.ONE_MINUS_SRC_ALPHA, ctx.ZERO, ctx.ONE
        self._mix["share"] = share
        self._quad.render(self._mix)

    def show(self, target: Framebuffer) -> None:
        """Overwrite the target's colour and depth, and leave it active."""
        target.use()
        self.blits = self.blits and self._format.blit(self._kept, target, COLOUR | DEPTH)
        if not self.blits:
            self._copy_by_shader()

    def _draw_into(self, framebuffer: Framebuffer, draw: Callable[[], None]) -> None:
        framebuffer.use()
        whole = (0, 0, *self._format.size)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._primed.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(*whole, *whole, COLOUR, gl.GL_NEAREST)
        framebuffer.use(force=True)
        clear_depth()
        draw()

    def _copy_by_shader(self) -> None:
        ctx, depths = self._ctx, self._kept.depth_attachment
        assert depths is not None
        depths.use(1)
        self._kept.color_attachments[0].use(0)
        self._copy["upside_down"] = self._format.like_a_window
        ctx.enable_only(ctx.DEPTH_TEST)
        before = gl.GLint()
        gl.glGetIntegerv(gl.GL_DEPTH_FUNC, before)
        gl.glDepthFunc(gl.GL_ALWAYS)
        self._quad.render(self._copy)
        gl.glDepthFunc(before.value)
