"""Skips setting a uniform to the value that it already has."""

from game.platform.gpu import Program

UniformValue = float | tuple[float, ...]


class Uniforms:
    """Nothing else may set the program's uniforms, or the remembered values would be wrong."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._values: dict[str, UniformValue] = {}

    def __setitem__(self, uniform: str, value: UniformValue) -> None:
        if self._values.get(uniform) != value:
            self._program[uniform] = value
            self._values[uniform] = value
