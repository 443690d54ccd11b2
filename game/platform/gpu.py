"""Drawing: the part of OpenGL 3.3 that the game uses, all of which WebGL 2 has too."""

from array import array
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from game.platform.images import Pixels, Rgb


class Blend(Enum):
    OFF = auto()
    PREMULTIPLIED = auto()
    STRAIGHT = auto()
    """For colours that are not multiplied by their alpha. The target's alpha does not change."""


class Depth(Enum):
    OFF = auto()
    TEST = auto()
    TEST_AND_WRITE = auto()
    OVERWRITE = auto()


class Cull(Enum):
    """Which triangles are not drawn, by the order of their corners on the target."""

    OFF = auto()
    CLOCKWISE = auto()
    ANTICLOCKWISE = auto()


class DrawState(NamedTuple):
    """Given with each draw, so no draw depends on the one before it."""

    blend: Blend = Blend.OFF
    depth: Depth = Depth.OFF
    cull: Cull = Cull.OFF


class Filter(Enum):
    NEAREST = auto()
    LINEAR = auto()
    MIPMAPPED = auto()
    """Linear within the nearest mipmap."""


class BufferKind(Enum):
    """WebGL cannot change a buffer's kind once it is made."""

    VERTICES = auto()
    """32-bit floats, a row for each vertex."""
    INSTANCES = auto()
    """32-bit floats, a row for each instance. Rewritten every frame."""
    INDICES = auto()
    """32-bit unsigned integers, three for each triangle."""


class Program(Protocol):
    def __setitem__(self, uniform: str, value: float | Sequence[float], /) -> None: ...


class Buffer(Protocol):
    def write(self, floats: "array[float]") -> None:
        """Replaces the contents, whatever their length was."""


class Geometry(Protocol):
    def draw(self, state: DrawState, instances: int = 1) -> None:
        """Draws on the active target."""

    def delete(self) -> None:
        """Deletes its buffers too."""


class Texture(Protocol):
    """8-bit RGBA, unless it is a framebuffer's depth."""

    def write(self, pixels: Pixels, corner: tuple[int, int], size: tuple[int, int]) -> None:
        """For filling an atlas. A write at (0, 0) starts it afresh, so call `use` again after one.

        A browser may paint the pixels a few frames later.
        """

    def set_filter(self, texture_filter: Filter) -> None: ...

    def use(self, unit: int) -> None: ...

    def delete(self) -> None: ...


class FramebufferFormat(NamedTuple):
    size: tuple[int, int]
    upside_down: bool = False
    """Whether pictures must be drawn on it upside down. A blit to an upright target flips them."""


class RenderTarget(Protocol):
    """The window, or a framebuffer."""

    def use(self) -> None:
        """Makes it the active target."""

    def clear(self, colour: Rgb | None = None) -> None:
        """Clears the depth too. With no colour, to transparent black."""

    def clear_depth(self) -> None:
        """Leaves the target active."""

    def cache_format(self, *, blits: bool) -> FramebufferFormat:
        """The format for a picture to be copied here, with a blit or else with a shader."""

    def blit_from(self, source: "Framebuffer", *, depth: bool = False) -> bool:
        """Copies a picture of its own size, and leaves the target active. False if refused."""


class Framebuffer(RenderTarget, Protocol):
    @property
    def colours(self) -> Texture: ...

    @property
    def depths(self) -> Texture | None: ...

    def delete(self) -> None:
        """Deletes its textures too."""


class Gpu(Protocol):
    @property
    def in_software(self) -> bool:
        """Whether the processor does the drawing. Blits are then far quicker than shaders."""

    def active_target(self) -> RenderTarget: ...

    def program(self, vertex_shader: str, fragment_shader: str) -> Program:
        """The sources have no `#version` or `precision` lines: the platform adds its own."""

    def buffer(self, kind: BufferKind, data: bytes = b"") -> Buffer: ...

    def geometry(
        self,
        program: Program,
        inputs: Sequence[tuple[Buffer, Mapping[str, int]]],
        indices: Buffer | None = None,
    ) -> Geometry:
        """Each buffer comes with the names of the attributes in a row, and the floats in each.

        With no indices, the vertices of the first buffer are a triangle strip.
        """

    def texture(
        self, size: tuple[int, int], levels: Sequence[Pixels] = (), *, clamped: bool = False
    ) -> Texture:
        """`levels` are its pixels, then any mipmaps. It repeats unless clamped, and is linear."""

    def framebuffer(self, buffer_format: FramebufferFormat, *, depth: bool) -> Framebuffer: ...
