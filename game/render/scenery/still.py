"""A picture of the scenery with its depth, kept while the camera rests."""

from collections.abc import Callable
from dataclasses import dataclass

import arcade
from arcade.gl import Framebuffer, Texture2D
from arcade.gl.geometry import quad_2d_fs
from pyglet import gl

from game.render.scenery.programs import program

EVERYTHING = gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT | gl.GL_STENCIL_BUFFER_BIT


@dataclass(frozen=True)
class Film:
    """How a picture lies in memory."""

    size: tuple[int, int]
    like_a_window: bool
    """Top row first, blue before red, and a stencil beside the depth.

    In software, a blit between like films is a copy of memory. Any other is drawn pixel by pixel,
    and takes twenty times as long.
    """


def in_software(ctx: arcade.ArcadeContext) -> bool:
    renderer = ctx.info.RENDERER.lower()
    return any(name in renderer for name in ("llvmpipe", "softpipe", "software", "basic render"))


def viewport_in_pixels() -> tuple[int, ...]:
    """Asked of OpenGL, because on a dense screen Arcade gives the window's in larger units."""
    viewport = (gl.GLint * 4)()
    gl.glGetIntegerv(gl.GL_VIEWPORT, viewport)
    return tuple(viewport)


class Still:
    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._quad = quad_2d_fs()
        self._mix = program(ctx, "screen", "mix")
        self._copy = program(ctx, "screen", "copy")
        self._copy["depths"] = 1
        self._film = Film((1, 1), like_a_window=False)
        self._primed, self._kept = self._framebuffer(deep=False), self._framebuffer()
        self._scratch: Framebuffer | None = None
        # Drivers may refuse a blit between unlike depth formats, and a GPU has no need of one.
        self.blits = in_software(ctx)

    def film_for(self, target: Framebuffer) -> Film:
        """The target must be active."""
        _, _, width, height = viewport_in_pixels()
        return Film((width, height), like_a_window=self.blits and target.is_default)

    def prime(self, film: Film, draw: Callable[[], None]) -> None:
        """Each later drawing starts from this one, which is upside down on a film like a window's.

        In software, copying it is ten times quicker than shading the sky afresh.
        """
        if film != self._film:
            for old in filter(None, (self._primed, self._kept, self._scratch)):
                _release(old)
            self._film, self._scratch = film, None
            self._primed, self._kept = self._framebuffer(deep=False), self._framebuffer()
        self._primed.use()
        draw()

    def take(self, draw: Callable[[], None]) -> None:
        """Start afresh with what `draw` draws."""
        self._draw_into(self._kept, draw)

    def mix_in(self, share: float, draw: Callable[[], None]) -> None:
        """Blend another drawing into the colours. The depths stay those of the first."""
        ctx = self._ctx
        self._scratch = self._scratch or self._framebuffer()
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
        self.blits = self.blits and self._blit(target)
        if not self.blits:
            self._copy_by_shader()

    def _draw_into(self, framebuffer: Framebuffer, draw: Callable[[], None]) -> None:
        framebuffer.use()
        whole = (0, 0, *self._film.size)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._primed.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(*whole, *whole, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        framebuffer.use(force=True)
        gl.glClearDepth(1.0)
        gl.glClear(gl.GL_DEPTH_BUFFER_BIT | gl.GL_STENCIL_BUFFER_BIT)
        draw()

    def _blit(self, target: Framebuffer) -> bool:
        left, bottom, width, height = viewport_in_pixels()
        source = (0, height, width, 0) if self._film.like_a_window else (0, 0, width, height)
        corners = (*source, left, bottom, left + width, bottom + height)
        try:
            gl.glGetError()  # An older error must not be taken for a refusal.
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._kept.glo)  # type: ignore[attr-defined]
            gl.glBlitFramebuffer(*corners, EVERYTHING, gl.GL_NEAREST)
            return bool(gl.glGetError() == gl.GL_NO_ERROR)
        except gl.GLException:
            return False
        finally:
            target.use(force=True)

    def _copy_by_shader(self) -> None:
        ctx, depths = self._ctx, self._kept.depth_attachment
        assert depths is not None
        depths.use(1)
        self._kept.color_attachments[0].use(0)
        self._copy["upside_down"] = self._film.like_a_window
        ctx.enable_only(ctx.DEPTH_TEST)
        before = gl.GLint()
        gl.glGetIntegerv(gl.GL_DEPTH_FUNC, before)
        gl.glDepthFunc(gl.GL_ALWAYS)
        self._quad.render(self._copy)
        gl.glDepthFunc(before.value)

    def _framebuffer(self, *, deep: bool = True) -> Framebuffer:
        ctx, size = self._ctx, self._film.size
        colours = ctx.texture(size, filter=(ctx.NEAREST, ctx.NEAREST))
        if self._film.like_a_window:
            _recast(colours, gl.GL_RGBA, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE)
        if not deep:
            return ctx.framebuffer(color_attachments=[colours])
        depths = ctx.depth_texture(size)
        depths.filter, depths.compare_func = colours.filter, None
        framebuffer = ctx.framebuffer(color_attachments=[colours], depth_attachment=depths)
        if self._film.like_a_window:
            _recast(depths, gl.GL_DEPTH24_STENCIL8, gl.GL_DEPTH_STENCIL, gl.GL_UNSIGNED_INT_24_8)
            with framebuffer.activate():
                name, point = depths.glo, gl.GL_DEPTH_STENCIL_ATTACHMENT  # type: ignore[attr-defined]
                gl.glFramebufferTexture2D(gl.GL_FRAMEBUFFER, point, gl.GL_TEXTURE_2D, name, 0)
        return framebuffer


def _recast(texture: Texture2D, storage: int, order: int, number: int) -> None:
    """Give the texture a format that Arcade does not offer."""
    texture.use(0)
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, storage, *texture.size, 0, order, number, None)


def _release(framebuffer: Framebuffer) -> None:
    textures = (*framebuffer.color_attachments, framebuffer.depth_attachment)
    framebuffer.delete()
    for texture in filter(None, textures):
        texture.delete()
