"""The GPU on `arcade.gl`, with raw OpenGL for what that lacks."""

from __future__ import annotations

from array import array
from collections.abc import Mapping, Sequence
from typing import cast

import arcade
from arcade.gl import BufferDescription, Texture2D
from pyglet import gl

from game.platform.gpu import (
    Blend,
    Buffer,
    BufferKind,
    Cull,
    Depth,
    DrawState,
    Filter,
    Framebuffer,
    FramebufferFormat,
    Program,
)
from game.platform.images import Pixels, Rgb

GLSL_VERSION = "#version 330\n"
SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "software", "basic render")
DEPTH_BITS = gl.GL_DEPTH_BUFFER_BIT | gl.GL_STENCIL_BUFFER_BIT

BLEND_FUNCTIONS = {
    Blend.PREMULTIPLIED: (gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA) * 2,
    Blend.STRAIGHT: (gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE),
}
FILTERS = {
    Filter.NEAREST: (gl.GL_NEAREST, gl.GL_NEAREST),
    Filter.LINEAR: (gl.GL_LINEAR, gl.GL_LINEAR),
    Filter.MIPMAPPED: (gl.GL_LINEAR_MIPMAP_NEAREST, gl.GL_LINEAR),
}


class ArcadeGpu:
    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self.in_software = any(name in ctx.info.RENDERER.lower() for name in SOFTWARE_RENDERERS)

    def active_target(self) -> ArcadeTarget:
        # Asked of OpenGL, because on a dense screen Arcade gives the window's in window pixels.
        viewport = (gl.GLint * 4)()
        gl.glGetIntegerv(gl.GL_VIEWPORT, viewport)
        left, bottom, width, height = viewport
        return ArcadeTarget(
            self._ctx.active_framebuffer, FramebufferFormat((width, height)), (left, bottom)
        )

    def program(self, vertex_shader: str, fragment_shader: str) -> Program:
        return self._ctx.program(
            vertex_shader=GLSL_VERSION + vertex_shader,
            fragment_shader=GLSL_VERSION + fragment_shader,
        )

    def buffer(self, kind: BufferKind, data: bytes = b"") -> ArcadeBuffer:
        return ArcadeBuffer(self._ctx, kind, data)

    def geometry(
        self,
        program: Program,
        inputs: Sequence[tuple[Buffer, Mapping[str, int]]],
        indices: Buffer | None = None,
    ) -> ArcadeGeometry:
        return ArcadeGeometry(
            cast(arcade.gl.Program, program),
            [cast(ArcadeBuffer, buffer).described(attributes) for buffer, attributes in inputs],
            cast(ArcadeBuffer, indices).raw if indices else None,
        )

    def texture(
        self, size: tuple[int, int], levels: Sequence[Pixels] = (), *, clamped: bool = False
    ) -> ArcadeTexture:
        wrap = gl.GL_CLAMP_TO_EDGE if clamped else gl.GL_REPEAT
        first = cast(bytes, levels[0]) if levels else None
        raw = self._ctx.texture(size, data=first, wrap_x=wrap, wrap_y=wrap)
        if mipmaps := levels[1:]:
            raw.use(0)
            gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, len(mipmaps))
            for level, pixels in enumerate(mipmaps, start=1):
                width, height = (side >> level for side in size)
                layout = (gl.GL_RGBA8, width, height, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE)
                gl.glTexImage2D(gl.GL_TEXTURE_2D, level, *layout, pixels)
        return ArcadeTexture(raw)

    def framebuffer(self, buffer_format: FramebufferFormat, *, depth: bool) -> ArcadeFramebuffer:
        return ArcadeFramebuffer(self._ctx, buffer_format, depth=depth)


class ArcadeBuffer:
    def __init__(self, ctx: arcade.ArcadeContext, kind: BufferKind, data: bytes) -> None:
        self._is_instanced = kind is BufferKind.INSTANCES
        usage = "stream" if self._is_instanced else "static"
        # Arcade refuses an empty buffer.
        self.raw = ctx.buffer(data=data or bytes(4), usage=usage)
        self._is_empty = not data

    def write(self, floats: array[float]) -> None:
        address, length = floats.buffer_info()
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self.raw.glo)  # type: ignore[attr-defined]
        gl.glBufferData(gl.GL_ARRAY_BUFFER, floats.itemsize * length, address, gl.GL_STREAM_DRAW)
        self._is_empty = False

    def described(self, attributes: Mapping[str, int]) -> BufferDescription:
        if self._is_empty:
            # Arcade wants a whole number of rows.
            self.raw.orphan(size=4 * sum(attributes.values()))
        layout = " ".join(f"{floats}f" for floats in attributes.values())
        return BufferDescription(self.raw, layout, list(attributes), instanced=self._is_instanced)


class ArcadeGeometry:
    def __init__(
        self,
        program: arcade.gl.Program,
        inputs: Sequence[BufferDescription],
        indices: arcade.gl.Buffer | None,
    ) -> None:
        self._program = program
        self._buffers = [each.buffer for each in inputs] + ([indices] if indices else [])
        self._mode = gl.GL_TRIANGLES if indices else gl.GL_TRIANGLE_STRIP
        geometry = program.ctx.geometry(inputs, indices, self._mode)
        self._vertex_array, self._vertices = geometry.instance(program), geometry.num_vertices

    def draw(self, state: DrawState, instances: int = 1) -> None:
        """Finds OpenGL's default state, and leaves it so."""
        blend, depth, cull = state
        if blend is not Blend.OFF:
            gl.glEnable(gl.GL_BLEND)
            gl.glBlendFuncSeparate(*BLEND_FUNCTIONS[blend])
        if depth is not Depth.OFF:
            gl.glEnable(gl.GL_DEPTH_TEST)
            gl.glDepthMask(depth is not Depth.TEST)
            gl.glDepthFunc(gl.GL_ALWAYS if depth is Depth.OVERWRITE else gl.GL_LESS)
        if cull is not Cull.OFF:
            gl.glEnable(gl.GL_CULL_FACE)
            gl.glFrontFace(gl.GL_CCW if cull is Cull.CLOCKWISE else gl.GL_CW)
        self._program.use()
        self._vertex_array.render(self._mode, 0, self._vertices, instances)
        if blend is not Blend.OFF:
            gl.glDisable(gl.GL_BLEND)
        if depth is not Depth.OFF:
            gl.glDisable(gl.GL_DEPTH_TEST)
            gl.glDepthMask(True)
        if cull is not Cull.OFF:
            gl.glDisable(gl.GL_CULL_FACE)

    def delete(self) -> None:
        self._vertex_array.delete()
        for buffer in self._buffers:
            buffer.delete()


class ArcadeTexture:
    def __init__(self, raw: Texture2D) -> None:
        self._raw = raw

    def write(self, pixels: Pixels, corner: tuple[int, int], size: tuple[int, int]) -> None:
        self._raw.write(cast(bytes, pixels), viewport=(*corner, *size))

    def set_filter(self, texture_filter: Filter) -> None:
        self._raw.filter = FILTERS[texture_filter]

    def use(self, unit: int) -> None:
        self._raw.use(unit)

    def delete(self) -> None:
        self._raw.delete()


class ArcadeTarget:
    def __init__(
        self,
        raw: arcade.gl.Framebuffer,
        buffer_format: FramebufferFormat,
        corner: tuple[int, int] = (0, 0),
    ) -> None:
        self._raw, self._format, self._corner = raw, buffer_format, corner

    def use(self) -> None:
        self._raw.use()

    def clear(self, colour: Rgb | None = None) -> None:
        self._raw.clear(color=colour)

    def clear_depth(self) -> None:
        self._raw.use()
        gl.glClearDepth(1.0)
        gl.glClear(DEPTH_BITS)

    def cache_format(self, *, blits: bool) -> FramebufferFormat:
        return (
            self._format._replace(upside_down=True)
            if blits and self._raw.is_default
            else self._format
        )

    def blit_from(self, source: Framebuffer, *, depth: bool = False) -> bool:
        picture = cast(ArcadeFramebuffer, source)
        (left, bottom), (width, height) = self._corner, self._format.size
        flips = picture._format.upside_down != self._format.upside_down
        taken = (0, height, width, 0) if flips else (0, 0, width, height)
        parts = gl.GL_COLOR_BUFFER_BIT | (DEPTH_BITS if depth else 0)
        self._raw.use()
        try:
            gl.glGetError()  # An older error must not be taken for a refusal.
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, picture._raw.glo)  # type: ignore[attr-defined]
            gl.glBlitFramebuffer(
                *taken, left, bottom, left + width, bottom + height, parts, gl.GL_NEAREST
            )
            return bool(gl.glGetError() == gl.GL_NO_ERROR)
        except gl.GLException:
            return False
        finally:
            self._raw.use(force=True)


class ArcadeFramebuffer(ArcadeTarget):
    """An upside-down one is laid out in memory as Mesa's windows are.

    That is: top row first, in BGRA, and with a stencil beside the depth. In software, a blit
    between equal layouts is a copy of memory. Any other takes twenty times as long.
    """

    def __init__(
        self, ctx: arcade.ArcadeContext, buffer_format: FramebufferFormat, *, depth: bool
    ) -> None:
        size, like_a_window = buffer_format
        colours = ctx.texture(size, filter=FILTERS[Filter.NEAREST])
        if like_a_window:
            _set_storage(colours, gl.GL_RGBA, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE)
        depths = ctx.depth_texture(size) if depth else None
        if depths:
            depths.filter, depths.compare_func = colours.filter, None
        raw = ctx.framebuffer(color_attachments=[colours], depth_attachment=depths)
        if depths and like_a_window:
            _set_storage(
                depths, gl.GL_DEPTH24_STENCIL8, gl.GL_DEPTH_STENCIL, gl.GL_UNSIGNED_INT_24_8
            )
            with raw.activate():
                name, point = depths.glo, gl.GL_DEPTH_STENCIL_ATTACHMENT  # type: ignore[attr-defined]
                gl.glFramebufferTexture2D(gl.GL_FRAMEBUFFER, point, gl.GL_TEXTURE_2D, name, 0)
        super().__init__(raw, buffer_format)
        self.colours = ArcadeTexture(colours)
        self.depths = ArcadeTexture(depths) if depths else None

    def delete(self) -> None:
        self._raw.delete()
        self.colours.delete()
        if self.depths:
            self.depths.delete()


def _set_storage(texture: Texture2D, storage: int, order: int, data_type: int) -> None:
    """Gives the texture a format that Arcade does not offer."""
    texture.use(0)
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, storage, *texture.size, 0, order, data_type, None)
