"""One baked set on the GPU, with the shaders that draw it."""

from collections.abc import Callable, Iterable
from pathlib import Path

from game.content.colour import Colour
from game.content.props import Prop
from game.content.themes import Theme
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
from game.render.scenery.posed import PosedProp
from game.space.camera import HALF_VIEW, Camera, Pixel, Projection
from game.space.vector import Vec3

SHADERS = Path(__file__).parent

SKY_RISE = 0.011
"""How far the panorama rises for each degree that the camera does, in half window heights."""

TINTED = {"in_point": 3, "in_tint": 4}
WITH_NORMAL = {**TINTED, "in_normal": 3}
WITH_ANCHOR = {**TINTED, "in_anchor": 3}

TRANSLUCENT = DrawState(Blend.STRAIGHT, Depth.TEST)

DUSK_LIGHT = Vec3(0.9, 0.8, 0.94)
"""What daylight is multiplied by at dusk."""

UNMOVED = tuple(float(row == column) for column in range(4) for row in range(4))
CACHED_PROPS = 96

PropBaker = Callable[[Prop, Colour, Theme], PackedMesh | None]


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
        self._view: tuple[Projection, Pixel, int, float] | None = None

    def set_view(self, projection: Projection, shift: Pixel, up: int, dusk: float) -> None:
        if (view := (projection, shift, up, dusk)) == self._view:
            return
        self._view = view
        matrix = list(projection.matrix(shift))
        matrix[1::4] = [entry * up for entry in matrix[1::4]]
        for program in (self.props, self.ground, self.halos):
            program["view"] = matrix
        daylight = Vec3(1.0, 1.0, 1.0).towards(DUSK_LIGHT, dusk)
        self.props["daylight"] = self.ground["daylight"] = daylight
        self.sky["dusk"] = dusk
        self.props["backward"] = projection.backward
        # Highlights turn with the camera, so that paint is glossy from the shady side too.
        self.props["glint"] = (SUN.turned(projection.camera.yaw) + projection.backward).unit()
        self.halos["right"], self.halos["up"] = projection.right, projection.up
        half_window = projection.focal_length * HALF_VIEW
        rise = (projection.camera.pitch - Camera().pitch) * SKY_RISE
        self.sky["yaw"] = projection.camera.yaw % 360
        self.sky["slide"] = shift.x / half_window, shift.y / half_window + rise
        self.sky["scale"] = (
            2 * half_window / projection.width,
            up * 2 * half_window / projection.height,
        )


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

    def draw_gradient(self, projection: Projection, *, upside_down: bool, dusk: float) -> None:
        """The sky's colours. They are too even to be seen moving, so they ignore the camera."""
        first_view = Projection(Camera(), projection.width, projection.height)
        self._programs.set_view(first_view, Pixel(0, 0), -1 if upside_down else 1, dusk)
        for geometry in self._gradient:
            geometry.draw(DrawState())

    def draw(
        self,
        projection: Projection,
        shift: Pixel,
        *,
        upside_down: bool,
        dusk: float,
        fast: bool = False,
    ) -> None:
        """Over the gradient, on the active target, whose depth must be clear.

        `fast` leaves the ground's picture unfiltered, which motion hides.
        """
        self._programs.set_view(projection, shift, -1 if upside_down else 1, dusk)
        self._programs.props["pose"] = UNMOVED
        self._ground_picture.set_filter(Filter.NEAREST if fast else Filter.LINEAR)
        self._ground_picture.use(0)
        for geometry in self._opaque:
            geometry.draw(_opaque(upside_down))
        for geometry in self._translucent:
            geometry.draw(TRANSLUCENT)

    def delete(self) -> None:
        for geometry in (*self._opaque, *self._gradient, *self._translucent):
            geometry.delete()
        self._ground_picture.delete()


class GpuProps:
    """Props that are posed, each baked when it is first drawn in a paint and a theme."""

    def __init__(self, gpu: Gpu, programs: SetPrograms, bake: PropBaker) -> None:
        self._gpu, self._program, self._bake = gpu, programs.props, bake
        self._known: dict[tuple[Prop, Colour, Theme], list[Geometry]] = {}

    def draw(self, props: Iterable[PosedProp], theme: Theme, *, upside_down: bool) -> None:
        """With the view that was last set."""
        for posed in props:
            self._program["pose"] = posed.matrix()
            for geometry in self._geometry_of((posed.prop, posed.paint, theme)):
                geometry.draw(_opaque(upside_down))

    def _geometry_of(self, key: tuple[Prop, Colour, Theme]) -> list[Geometry]:
        """Stores it again under this very key: a theme is slow to compare with an equal copy."""
        known = self._known
        found = known.pop(key, None)
        if found is None:
            found = _uploaded(self._gpu, self._program, self._bake(*key), WITH_NORMAL)
        if len(known) == CACHED_PROPS:
            for geometry in known.pop(next(iter(known))):
                geometry.delete()
        known[key] = found
        return found


def _opaque(upside_down: bool) -> DrawState:
    back_faces = Cull.ANTICLOCKWISE if upside_down else Cull.CLOCKWISE
    return DrawState(Blend.OFF, Depth.TEST_AND_WRITE, back_faces)


def _uploaded(
    gpu: Gpu, program: Program, mesh: PackedMesh | None, attributes: dict[str, int]
) -> list[Geometry]:
    """One geometry, or none if there is nothing to draw."""
    if mesh is None:
        return []
    vertices = gpu.buffer(BufferKind.VERTICES, mesh.vertices)
    indices = gpu.buffer(BufferKind.INDICES, mesh.indices)
    return [gpu.geometry(program, [(vertices, attributes)], indices)]
