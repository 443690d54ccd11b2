"""Pictures kept off screen in the window's own format, so that showing one is a copy of memory."""

from dataclasses import dataclass

import arcade
from arcade.gl import Framebuffer, Texture2D
from pyglet import gl

COLOUR = gl.GL_COLOR_BUFFER_BIT
DEPTH = gl.GL_DEPTH_BUFFER_BIT | gl.GL_STENCIL_BUFFER_BIT


@dataclass(frozen=True)
class FramebufferFormat:
    """How a picture lies in memory."""

    size: tuple[int, int]
    like_a_window: bool
    """Top row first, blue before red, and a stencil beside the depth.

    In software, a blit between like films is a copy of memory. Any other is drawn pixel by pixel,
    and takes twenty times as long.
    """

    def blank(self, ctx: arcade.ArcadeContext, *, deep: bool = True) -> Framebuffer:
        colours = ctx.texture(self.size, filter=(ctx.NEAREST, ctx.NEAREST))
        if self.like_a_window:
            _recast(colours, gl.GL_RGBA, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE)
        if not deep:
            return ctx.framebuffer(color_attachments=[colours])
        depths = ctx.depth_texture(self.size)
        depths.filter, depths.compare_func = colours.filter, None
        framebuffer = ctx.framebuffer(color_attachments=[colours], depth_attachment=depths)
        if self.like_a_window:
            _recast(depths, gl.GL_DEPTH24_STENCIL8, gl.GL_DEPTH_STENCIL, gl.GL_UNSIGNED_INT_24_8)
            with framebuffer.activate():
                name, point = depths.glo, gl.GL_DEPTH_STENCIL_ATTACHMENT  # type: ignore[attr-defined]
                gl.glFramebufferTexture2D(gl.GL_FRAMEBUFFER, point, gl.GL_TEXTURE_2D, name, 0)
        return framebuffer

    def blit(self, picture: Framebuffer, target: Framebuffer, parts: int) -> bool:
        """Leaves the target active. False if the driver refuses."""
        target.use()
        left, bottom, width, height = viewport_in_pixels()
        source = (0, height, width, 0) if self.like_a_window else (0, 0, width, height)
        corners = (*source, left, bottom, left + width, bottom + height)
        try:
            gl.glGetError()  # An older error must not be taken for a refusal.
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, picture.glo)  # type: ignore[attr-defined]
            gl.glBlitFramebuffer(*corners, parts, gl.GL_NEAREST)
            return bool(gl.glGetError() == gl.GL_NO_ERROR)
        except gl.GLException:
            return False
        finally:
            target.use(force=True)

    def underlay(self, picture: Framebuffer, target: Framebuffer) -> bool:
        """Blit the colours, and put them behind whatever is drawn next."""
        copied = self.blit(picture, target, COLOUR)
        clear_depth()
        return copied


def format_for(target: Framebuffer, *, blits: bool) -> FramebufferFormat:
    """The target must be active."""
    _, _, width, height = viewport_in_pixels()
    return FramebufferFormat((width, height), like_a_window=blits and target.is_default)


def in_software(ctx: arcade.ArcadeContext) -> bool:
    renderer = ctx.info.RENDERER.lower()
    return any(name in renderer for name in ("llvmpipe", "softpipe", "software", "basic render"))


def viewport_in_pixels() -> tuple[int, ...]:
    """Asked of OpenGL, because on a dense screen Arcade gives the window's in larger units."""
    viewport = (gl.GLint * 4)()
    gl.glGetIntegerv(gl.GL_VIEWPORT, viewport)
    return tuple(viewport)


def clear_depth() -> None:
    gl.glClearDepth(1.0)
    gl.glClear(DEPTH)


def release(framebuffer: Framebuffer) -> None:
    textures = (*framebuffer.color_attachments, framebuffer.depth_attachment)
    framebuffer.delete()
    for texture in filter(None, textures):
        texture.delete()


def _recast(texture: Texture2D, storage: int, order: int, number: int) -> None:
    """Give the texture a format that Arcade does not offer."""
    texture.use(0)
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, storage, *texture.size, 0, order, number, None)
