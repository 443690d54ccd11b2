"""The sky and the set behind the friends: drawn when the view changes, and otherwise copied."""

from functools import partial

import arcade

from game.content.themes import SetDesign
from game.render.film import Film, film_for, in_software
from game.render.scenery.baking import bake
from game.render.scenery.programs import Programs
from game.render.scenery.stage import Stage
from game.render.scenery.still import Still
from game.space.camera import Camera, Lens, Pixel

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
        self._still = Still(ctx)
        self._in_software = in_software(ctx)
        self._stages: list[tuple[SetDesign, Stage]] = []
        self._setting: object = None
        self._camera: Camera | None = None
        self._passes = self._frames_at_rest = 0

    @property
    def settled(self) -> bool:
        """Whether the picture has had all its smoothing passes."""
        return self._passes == len(SHIFTS)

    def draw(self, design: SetDesign, lens: Lens) -> None:
        """Overwrite the active framebuffer's colour and depth."""
        ctx, target = self._ctx, self._ctx.active_framebuffer
        blend_func, film = ctx.blend_func, film_for(target, blits=self._still.blits)
        if min(film.size) < 1:
            return
        stage = self._stage_for(design)
        setting = (stage, lens.width, lens.height, film)
        if setting != self._setting:
            self._still.prime(film, partial(stage.draw_wash, lens, upside_down=film.like_a_window))
            self._setting, self._camera = setting, None
        moving = self._camera not in (None, lens.camera)
        if lens.camera == self._camera:
            self._frames_at_rest += 1
        else:
            self._camera, self._passes, self._frames_at_rest = lens.camera, 0, 0
        sketch = partial(stage.draw, lens, SHIFTS[0], upside_down=False, hasty=True)
        if not (moving and self._still.sketch(target, sketch)):
            self._develop(stage, lens, film)
            self._still.show(target)
        ctx.enable_only()
        ctx.blend_func = blend_func

    def _develop(self, stage: Stage, lens: Lens, film: Film) -> None:
        """Give the kept picture its first pass if it has none, and the smoothing that is due."""
        draw = partial(stage.draw, lens, upside_down=film.like_a_window)
        width, height = film.size
        if not self._passes:
            self._still.take(partial(draw, SHIFTS[0], hasty=self._in_software))
            self._passes = 1
        for shift in self._shifts_due():
            in_lens_pixels = Pixel(shift.x * lens.width / width, shift.y * lens.height / height)
            self._passes += 1
            self._still.mix_in(1 / self._passes, partial(draw, in_lens_pixels))

    def _shifts_due(self) -> tuple[Pixel, ...]:
        remaining = SHIFTS[self._passes :]
        if self._in_software:
            return remaining[:1] if self._frames_at_rest >= PAUSE else ()
        return remaining if self._frames_at_rest else ()

    def _stage_for(self, design: SetDesign) -> Stage:
        """A list, the latest last: a design is quick to compare with itself, but slow to hash."""
        known = next((entry for entry in reversed(self._stages) if entry[0] == design), None)
        if known:
            self._stages = [entry for entry in self._stages if entry is not known]
        stage = known[1] if known else Stage(self._ctx, self._programs, bake(design))
        self._stages.append((design, stage))
        if len(self._stages) > STAGES_KEPT:
            self._stages.pop(0)[1].release()
        return stage
