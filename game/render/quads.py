"""Many quads in one draw call. Everything but scenery is drawn through this."""

from array import array
from collections.abc import Sequence
from pathlib import Path
from struct import Struct

from game.platform.gpu import Blend, BufferKind, DrawState, Gpu
from game.render.uniforms import Uniforms

SHADERS = Path(__file__).with_name("shaders")
CORNERS = array("f", [-1, -1, 1, -1, -1, 1, 1, 1]).tobytes()

BLENDED = DrawState(Blend.PREMULTIPLIED)
"""Every shader in the folder gives colours already multiplied by their alpha."""


class Quads:
    """Each quad is one row of numbers: a `vec4` for each of the shader's named inputs."""

    def __init__(self, gpu: Gpu, shader: str, inputs: Sequence[str], variant: str = "") -> None:
        """A `variant` is a name that is defined for the fragment shader's `#ifdef`."""
        define = f"#define {variant}\n" if variant else ""
        program = gpu.program(_source(f"{shader}.vert"), define + _source(f"{shader}.frag"))
        self.program = Uniforms(program)
        self._row_length = 4 * len(inputs)
        self._pack = Struct(f"{self._row_length}f").pack
        self.rows = array("f")
        """Those that wait to be drawn, end to end. Each `draw` starts a new array."""
        self._buffer = gpu.buffer(BufferKind.INSTANCES)
        corners = gpu.buffer(BufferKind.VERTICES, CORNERS)
        self._geometry = gpu.geometry(
            program, [(corners, {"corner": 2}), (self._buffer, dict.fromkeys(inputs, 4))]
        )

    def add(self, *row: float) -> None:
        self.rows.frombytes(self._pack(*row))

    def draw(self, state: DrawState = BLENDED) -> None:
        """Draws the quads in the order they were added, and forgets them."""
        rows, self.rows = self.rows, array("f")
        if rows:
            self._buffer.write(rows)
            self._geometry.draw(state, len(rows) // self._row_length)


def _source(name: str) -> str:
    return "".join((SHADERS / f"{part}.glsl").read_text("utf-8") for part in ("common", name))
