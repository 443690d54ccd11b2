"""The sky and the set behind the friends: drawn when the view changes, and otherwise copied."""

from functools import partial

import arcade

from game.content.themes import SetDesign
from game.render.framebuffers import FramebufferFormat, format_for, in_software
from game.render.scenery.baking import bake
from game.render.scenery.cache import SceneryCache
from game.render.scenery.gpu_set import GpuSet
from game.render.scenery.programs import Programs
from game.space.camera import Camera, Pixel, Projection

STAGES_KEPT = 3

SHIFTS = tuple(
    Pixel(across / 7, up / 7)
    for across, up in ((0, 0), (3, 1), (-3, -1), (-1, 3), (1, -3), (2, -2), (-2, 2))
)
"""Where in each pixel the passes look. No two share a row or a column."""

PAUSE = 3
"""Frames of rest before smoothing starts in software. A hand that orbits often rests for one."""


class Backdrop:
    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._programs = Programs(ctx)
        self._cache = SceneryCache(ctx)
        self._in_software = in_software(ctx)
        self._stages: list[tuple[SetDesign, GpuSet]] = []
        self._setting: object = None
        self._camera: Camera | None = None
        self._passes = self._frames_at_rest = 0

    @property
    def settled(self) -> bool:
        """Whether the picture has had all its smoothing passes."""
        return self._passes == len(SHIFTS)

    def draw(self, design: SetDesign, projection: Projection) -> None:
        """Overwrite the active framebuffer's colour and depth."""
        ctx, target = self._ctx, self._ctx.active_framebuffer
        blend_func, buffer_format = ctx.blend_func, format_for(target, blits=self._cache.blits)
        if min(buffer_format.size) < 1:
            return
        stage = self._stage_for(design)
        setting = (stage, projection.width, projection.height, buffer_format)
        if setting != self._setting:
            self._cache.prime(
                buffer_format,
                partial(stage.draw_wash, projection, upside_down=buffer_format.like_a_window),
            )
            self._setting, self._camera = setting, None
        moving = self._camera not in (None, projection.camera)
        if projection.camera == self._camera:
            self._frames_at_rest += 1
        else:
            self._camera, self._passes, self._frames_at_rest = projection.camera, 0, 0
        sketch = partial(stage.draw, projection, SHIFTS[0], upside_down=False, hasty=True)
        if not (moving and self._cache.sketch(target, sketch)):
            self._develop(stage, projection, buffer_format)
            self._cache.show(target)
        ctx.enable_only()
        ctx.blend_func = blend_func

    def _develop(
        self, stage: GpuSet, projection: Projection, buffer_format: FramebufferFormat
    ) -> None:
        """Give the kept picture its first pass if it has none, and the smoothing that is due."""
        draw = partial(stage.draw, projection, upside_down=buffer_format.like_a_window)
        width, height = buffer_format.size
        if not self._passes:
            self._cache.take(partial(draw, SHIFTS[0], hasty=self._in_software))
            self._passes = 1
        for shift in self._shifts_due():
            in_projection_pixels = Pixel(
                shift.x * projection.width / width, shift.y * projection.height / height
            )
            self._passes += 1
            self._cache.mix_in(1 / self._passes, partial(draw, in_projection_pixels))

    def _shifts_due(self) -> tuple[Pixel, ...]:
        remaining = SHIFTS[self._passes :]
        if self._in_software:
            return remaining[:1] if self._frames_at_rest >= PAUSE else ()
        return remaining if self._frames_at_rest else ()

    def _stage_for(self, design: SetDesign) -> GpuSet:
        """A list, the latest last: a design is quick to compare with itself, but slow to hash."""
        known = next((entry for entry in reversed(self._stages) if entry[0] == design), None)
        if known:
            self._stages = [entry for entry in self._stages if entry is not known]
        stage = known[1] if known else GpuSet(self._ctx, self._programs, bake(design))
        self._stages.append((design, stage))
        if len(self._stages) > STAGES_KEPT:
            self._stages.pop(0)[1].release()
        return stage
