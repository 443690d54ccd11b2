"""One baked set on the graphics card, and the order in which it is drawn."""

from collections.abc import Sequence

import arcade
import numpy as np
from arcade.gl import BufferDescription, Program
from numpy.typing import NDArray

from game.render.scenery.baking import BakedSet
from game.render.scenery.light import SUN
from game.render.scenery.mesh import Mesh, joined
from game.render.scenery.programs import Programs
from game.space.camera import HALF_VIEW, Camera, Pixel, Projection

SKY_RISE = 0.011
"""Half windows that the panorama rises for each degree that the camera does."""


class MeshBatch:
    """Meshes in one buffer. `extra` names the attribute that takes a normal or an anchor."""

    def __init__(self, program: Program, meshes: Sequence[Mesh], extra: str | None = None) -> None:
        ctx, mesh = program.ctx, joined(meshes)
        columns, names = [mesh.points, np.clip(mesh.coat[:, :4], 0, 1)], ["in_point", "in_tint"]
        if extra:
            columns.append(mesh.normals if extra == "in_normal" else mesh.coat[:, 4:])
            names.append(extra)
        self._program = program
        self._points = ctx.buffer(data=np.hstack(columns).astype(np.float32).tobytes())
        self._faces = ctx.buffer(data=mesh.faces.astype(np.uint32).tobytes())
        layout = " ".join(f"{column.shape[1]}f" for column in columns)
        description = BufferDescription(self._points, layout, names)
        self._geometry = ctx.geometry([description], self._faces, ctx.TRIANGLES)

    def draw(self) -> None:
        self._geometry.render(self._program)

    def release(self) -> None:
        self._geometry.instance(self._program).delete()
        self._points.delete()
        self._faces.delete()


class GpuSet:
    def __init__(self, ctx: arcade.ArcadeContext, programs: Programs, baked: BakedSet) -> None:
        self._ctx, self._programs = ctx, programs
        self._picture = ctx.texture(
            baked.picture.size,
            data=baked.picture.convert("RGBA").tobytes(),
            wrap_x=ctx.CLAMP_TO_EDGE,
            wrap_y=ctx.CLAMP_TO_EDGE,
        )
        # Nearest first, so that the ground and the sky are worked out only where they show.
        above = [mesh.keeping(~_underground(mesh)) for mesh in baked.props]
        below = [mesh.keeping(_underground(mesh)) for mesh in baked.props]
        self._solid = [
            *_batches(programs.props, above, "in_normal"),
            MeshBatch(programs.ground, [baked.ground]),
            *_batches(programs.props, below, "in_normal"),
        ]
        self._wash = MeshBatch(programs.sky, [baked.wash], "in_anchor")
        self._sheer = [
            *_batches(programs.sky, baked.panorama, "in_anchor"),
            *_batches(programs.halos, baked.halos, "in_anchor"),
        ]

    def draw_wash(self, projection: Projection, *, upside_down: bool) -> None:
        """The sky's colours, which are too even for anybody to see them move with the camera."""
        self._aim(
            Projection(Camera(), projection.width, projection.height),
            Pixel(0, 0),
            up=-1 if upside_down else 1,
        )
        self._ctx.enable_only()
        self._wash.draw()

    def draw(
        self, projection: Projection, shift: Pixel, *, upside_down: bool, hasty: bool = False
    ) -> None:
        """Over the wash, into the active framebuffer, whose depth must be clear.

        A `hasty` drawing leaves the ground's picture unfiltered, which motion hides.
        """
        ctx, target = self._ctx, self._ctx.active_framebuffer
        self._aim(projection, shift, up=-1 if upside_down else 1)
        self._picture.filter = (ctx.NEAREST, ctx.NEAREST) if hasty else (ctx.LINEAR, ctx.LINEAR)
        self._picture.use(0)
        ctx.enable_only(ctx.DEPTH_TEST, ctx.CULL_FACE)
        ctx.front_face = "cw" if upside_down else "ccw"
        for batch in self._solid:
            batch.draw()
        ctx.front_face = "ccw"
        target.depth_mask = False
        ctx.enable_only(ctx.DEPTH_TEST, ctx.BLEND)
        # The picture stays opaque, whatever is laid over it.
        ctx.blend_func = ctx.SRC_ALPHA, ctx.ONE_MINUS_SRC_ALPHA, ctx.ZERO, ctx.ONE
        for batch in self._sheer:
            batch.draw()
        target.depth_mask = True

    def release(self) -> None:
        for batch in (*self._solid, self._wash, *self._sheer):
            batch.release()
        self._picture.delete()

    def _aim(self, projection: Projection, shift: Pixel, up: int) -> None:
        programs = self._programs
        matrix = (np.reshape(projection.matrix(shift), (4, 4)) * (1, up, 1, 1)).ravel().tolist()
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


def _underground(mesh: Mesh) -> NDArray[np.bool_]:
    faces: NDArray[np.bool_] = mesh.points[mesh.faces, 1].max(axis=1) < 0
    return faces


def _batches(program: Program, meshes: Sequence[Mesh], extra: str) -> list[MeshBatch]:
    """One, or none if there is nothing to draw."""
    return [MeshBatch(program, meshes, extra)] if any(len(mesh.faces) for mesh in meshes) else []
