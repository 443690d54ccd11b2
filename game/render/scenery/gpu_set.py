"""One baked set on the GPU, with the shaders that draw it."""

from pathlib import Path

from game.platform.gpu import (
    Blend,
    BufferKind,
    Cull,
    Depth,
    DrawState,
    Filter,
    Geometry,
    Gpu,
    Program,
)
from game.render.scenery.baked import SPAN, SUN, BakedSet, PackedMesh
from game.space.camera import HALF_VIEW, Camera, Pixel, Projection

SHADERS = Path(__file__).parent

SKY_RISE = 0.011
"""How far the panorama rises for each degree that the camera does, in half window heights."""

TINTED = {"in_point": 3, "in_tint": 4}
WITH_NORMAL = {**TINTED, "in_normal": 3}
WITH_ANCHOR = {**TINTED, "in_anchor": 3}

TRANSLUCENT = DrawState(Blend.STRAIGHT, Depth.TEST)


def scenery_program(gpu: Gpu, vertex: str, fragment: str) -> Program:
    return gpu.program(
        (SHADERS / f"{vertex}.vert.glsl").read_text(encoding="utf-8"),
        (SHADERS / f"{fragment}.frag.glsl").read_text(encoding="utf-8"),
    )


class SetPrograms:
    """Compiled once, and shared by every set."""

    def __init__(self, gpu: Gpu) -> None:
        self.props = scenery_program(gpu, "props", "tint")
        self.ground = scenery_program(gpu, "ground", "ground")
        self.sky = scenery_program(gpu, "sky", "tint")
        self.halos = scenery_program(gpu, "halo", "tint")
        self.ground["span"] = SPAN


class GpuSet:
    def __init__(self, gpu: Gpu, programs: SetPrograms, baked: BakedSet) -> None:
        self._programs = programs
        self._ground_picture = gpu.texture(baked.ground_size, [baked.ground_pixels], clamped=True)
        # Nearest first, so that the ground and the sky are shaded only where they show.
        self._opaque = [
            *_uploaded(gpu, programs.props, baked.props, WITH_NORMAL),
            *_uploaded(gpu, programs.ground, baked.ground, TINTED),
            *_uploaded(gpu, programs.props, baked.underside, WITH_NORMAL),
        ]
        self._gradient = _uploaded(gpu, programs.sky, baked.gradient, WITH_ANCHOR)
        self._translucent = [
            *_uploaded(gpu, programs.sky, baked.panorama, WITH_ANCHOR),
            *_uploaded(gpu, programs.halos, baked.halos, WITH_ANCHOR),
        ]

    def draw_gradient(self, projection: Projection, *, upside_down: bool) -> None:
        """The sky's colours. They are too even to be seen moving, so they ignore the camera."""
        first_view = Projection(Camera(), projection.width, projection.height)
        self._set_view(first_view, Pixel(0, 0), up=-1 if upside_down else 1)
        for geometry in self._gradient:
            geometry.draw(DrawState())

    def draw(
        self, projection: Projection, shift: Pixel, *, upside_down: bool, fast: bool = False
    ) -> None:
        """Over the gradient, on the active target, whose depth must be clear.

        `fast` leaves the ground's picture unfiltered, which motion hides.
        """
        self._set_view(projection, shift, up=-1 if upside_down else 1)
        self._ground_picture.set_filter(Filter.NEAREST if fast else Filter.LINEAR)
        self._ground_picture.use(0)
        back_faces = Cull.ANTICLOCKWISE if upside_down else Cull.CLOCKWISE
        for geometry in self._opaque:
            geometry.draw(DrawState(Blend.OFF, Depth.TEST_AND_WRITE, back_faces))
        for geometry in self._translucent:
            geometry.draw(TRANSLUCENT)

    def delete(self) -> None:
        for geometry in (*self._opaque, *self._gradient, *self._translucent):
            geometry.delete()
        self._ground_picture.delete()

    def _set_view(self, projection: Projection, shift: Pixel, up: int) -> None:
        programs = self._programs
        matrix = list(projection.matrix(shift))
        matrix[1::4] = [entry * up for entry in matrix[1::4]]
        for program in (programs.props, programs.ground, programs.halos):
            program["view"] = matrix
        programs.props["backward"] = projection.backward
        # Highlights turn with the camera, so that paint is glossy from the shady side too.
        programs.props["glint"] = (SUN.turned(projection.camera.yaw) + projection.backward).unit()
        programs.halos["right"], programs.halos["up"] = projection.right, projection.up
        half_window = projection.focal_length * HALF_VIEW
        rise = (projection.camera.pitch - Camera().pitch) * SKY_RISE
        programs.sky["yaw"] = projection.camera.yaw % 360
        programs.sky["slide"] = shift.x / half_window, shift.y / half_window + rise
        programs.sky["scale"] = (
            2 * half_window / projection.width,
            up * 2 * half_window / projection.height,
        )


def _uploaded(
    gpu: Gpu, program: Program, mesh: PackedMesh | None, attributes: dict[str, int]
) -> list[Geometry]:
    """One geometry, or none if there is nothing to draw."""
    if mesh is None:
        return []
    vertices = gpu.buffer(BufferKind.VERTICES, mesh.vertices)
    indices = gpu.buffer(BufferKind.INDICES, mesh.indices)
    return [gpu.geometry(program, [(vertices, attributes)], indices)]
