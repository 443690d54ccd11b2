"""The GPU on WebGL 2."""

from __future__ import annotations

from array import array
from collections.abc import Mapping, Sequence
from functools import cache
from typing import cast

from game.platform.gpu import (
    Buffer,
    BufferKind,
    DrawState,
    Filter,
    Framebuffer,
    FramebufferFormat,
    Program,
)
from game.platform.images import Pixels, Rgb
from game.platform.web.bridge import Js
from game.platform.web.images import CanvasBitmap
from game.platform.web.uploads import Upload, UploadQueue


class WebGpu:
    def __init__(self, js: Js) -> None:
        self.js = js
        self.in_software = bool(js.inSoftware)
        self.uploads = UploadQueue()
        self.window = self.active = WebTarget(self, None, (1, 1))

    def active_target(self) -> WebTarget:
        return self.active

    def resize(self, size: tuple[int, int]) -> None:
        self.window.size = size
        self.active = self.window

    def program(self, vertex_shader: str, fragment_shader: str) -> WebProgram:
        return WebProgram(self.js.program(vertex_shader, fragment_shader))

    def buffer(self, kind: BufferKind, data: bytes = b"") -> WebBuffer:
        return WebBuffer(self.js.buffer(kind.name.lower(), data))

    def geometry(
        self,
        program: Program,
        inputs: Sequence[tuple[Buffer, Mapping[str, int]]],
        indices: Buffer | None = None,
    ) -> WebGeometry:
        described = [
            (cast(WebBuffer, buffer).js, list(attributes.items())) for buffer, attributes in inputs
        ]
        index_buffer = cast(WebBuffer, indices).js if indices else None
        return WebGeometry(self.js.geometry(cast(WebProgram, program).js, described, index_buffer))

    def texture(
        self, size: tuple[int, int], levels: Sequence[Pixels] = (), *, clamped: bool = False
    ) -> WebTexture:
        sources = (cast(CanvasBitmap, level).source for level in levels)
        return WebTexture(self.js.texture(*size, clamped, *sources), self.uploads)

    def framebuffer(self, buffer_format: FramebufferFormat, *, depth: bool) -> WebFramebuffer:
        size = buffer_format.size
        return WebFramebuffer(self, self.js.framebuffer(*size, depth), size)


class WebProgram:
    def __init__(self, js: Js) -> None:
        self.js, self._set = js, js.set

    def __setitem__(self, uniform: str, value: float | Sequence[float]) -> None:
        self._set(uniform, *([float(value)] if isinstance(value, int | float) else value))


class WebBuffer:
    def __init__(self, js: Js) -> None:
        self.js, self._write = js, js.write

    def write(self, floats: array[float]) -> None:
        address, count = floats.buffer_info()
        self._write(address, count * floats.itemsize)


class WebGeometry:
    def __init__(self, js: Js) -> None:
        self._js, self._draw = js, js.draw

    def draw(self, state: DrawState, instances: int = 1) -> None:
        self._draw(_spelled(state), instances)

    def delete(self) -> None:
        self._js.delete()


@cache
def _spelled(state: DrawState) -> str:
    return " ".join(part.name for part in state)


class WebTexture:
    def __init__(self, js: Js, uploads: UploadQueue) -> None:
        self._js, self._use, self._uploads = js, js.use, uploads

    def write(self, pixels: Pixels, corner: tuple[int, int], size: tuple[int, int]) -> None:
        self._uploads.add(Upload(self._js, cast(CanvasBitmap, pixels), corner))

    def set_filter(self, texture_filter: Filter) -> None:
        self._js.setFilter(texture_filter.name.lower())

    def use(self, unit: int) -> None:
        self._use(unit)

    def delete(self) -> None:
        self._uploads.drop(self._js)
        self._js.delete()


class WebTarget:
    def __init__(self, gpu: WebGpu, js: Js, size: tuple[int, int]) -> None:
        """With no `js`, it is the canvas."""
        self._gpu, self.js, self.size = gpu, js, size

    def use(self) -> None:
        if self._gpu.active is not self:
            self._gpu.active = self
            self._gpu.js.useTarget(self.js)

    def clear(self, colour: Rgb | None = None) -> None:
        before = self._gpu.active
        self.use()
        self._gpu.js.clear(*([level / 255 for level in (*colour, 255)] if colour else (0, 0, 0, 0)))
        before.use()

    def clear_depth(self) -> None:
        self.use()
        self._gpu.js.clear()

    def cache_format(self, *, blits: bool) -> FramebufferFormat:
        return FramebufferFormat(self.size)

    def blit_from(self, source: Framebuffer, *, depth: bool = False) -> bool:
        """Refuses the canvas: its formats are the browser's choice, and Chromium may wipe it."""
        self.use()
        if self.js is None:
            return False
        self._gpu.js.blit(cast(WebFramebuffer, source).js, depth)
        return True


class WebFramebuffer(WebTarget):
    def __init__(self, gpu: WebGpu, js: Js, size: tuple[int, int]) -> None:
        super().__init__(gpu, js, size)
        self.colours = WebTexture(js.colours, gpu.uploads)
        self.depths = WebTexture(js.depths, gpu.uploads) if js.depths else None

    def delete(self) -> None:
        if self._gpu.active is self:
            self._gpu.window.use()
        self.js.delete()
