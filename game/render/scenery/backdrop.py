"""The sky and the set behind the friends: drawn when the view changes, and otherwise copied."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.content.colour import Colour
from game.content.props import Prop
from game.content.themes import SetDesign, Theme
from game.platform.gpu import FramebufferFormat, Gpu
from game.render.scenery.baked import BakedSet, PackedMesh
from game.render.scenery.cache import SceneryCache
from game.render.scenery.gpu_set import GpuProps, GpuSet, PropBaker, SetPrograms
from game.render.scenery.posed import PosedProp
from game.space.camera import Camera, Pixel, Projection

if TYPE_CHECKING:
    from game.render.scenery.sprites import Sprites

CACHED_SETS = 3

SHIFTS = tuple(
    Pixel(across / 7, up / 7)
    for across, up in ((0, 0), (3, 1), (-3, -1), (-1, 3), (1, -3), (2, -2), (-2, 2))
)
"""Where in each pixel the smoothing passes sample. No two share a row or a column."""

FRAMES_BEFORE_SMOOTHING = 3
"""In software. A player who is turning the camera often rests for a single frame."""


def bake_now(design: SetDesign) -> BakedSet:
    """Imports numpy only when called: it is slow to load, and sets baked ahead do not need it."""
    from game.render.scenery.baking import bake

    return bake(design)


def bake_prop_now(prop: Prop, paint: Colour, theme: Theme) -> PackedMesh | None:
    from game.render.scenery.baking import bake_prop

    return bake_prop(prop, paint, theme)


class Backdrop:
    def __init__(
        self,
        gpu: Gpu,
        bake: Callable[[SetDesign], BakedSet] = bake_now,
        bake_prop: PropBaker = bake_prop_now,
    ) -> None:
        self._gpu, self._bake = gpu, bake
        self._programs = SetPrograms(gpu)
        self._props = GpuProps(gpu, self._programs, bake_prop)
        self._cache = SceneryCache(gpu)
        self._sets: list[tuple[SetDesign, GpuSet]] = []
        self._sky_key: object = None
        self._fixtures: tuple[PosedProp, ...] = ()
        self._camera: Camera | None = None
        self._passes = self._frames_at_rest = 0

    @property
    def settled(self) -> bool:
        """Whether the picture has had all its smoothing passes."""
        return self._passes == len(SHIFTS)

    @cached_property
    def sprites(self) -> "Sprites":
        """Made when first needed, since most screens have none."""
        from game.render.scenery.sprites import Sprites

        return Sprites(self._gpu)

    def forget_pictures(self) -> None:
        """Frees the cached picture, which is made again when it is next drawn."""
        self._sky_key = None
        self._cache.empty()

    def draw(
        self,
        design: SetDesign,
        projection: Projection,
        fixtures: tuple[PosedProp, ...] = (),
        dusk: float = 0.0,
    ) -> None:
        """Overwrites the active target's colour and depth.

        `fixtures` are cached with the set, and `dusk` runs from 0 to 1. A change of either draws
        the picture again, but bakes nothing again.
        """
        target = self._gpu.active_target()
        buffer_format = target.cache_format(blits=self._cache.blits)
        if min(buffer_format.size) < 1:
            return
        gpu_set = self._set_for(design)
        sky_key = (gpu_set, projection.width, projection.height, buffer_format, dusk)
        if sky_key != self._sky_key:
            upside_down = buffer_format.upside_down
            self._cache.set_sky(
                buffer_format,
                partial(gpu_set.draw_gradient, projection, upside_down=upside_down, dusk=dusk),
            )
            self._sky_key, self._camera = sky_key, None
        if fixtures != self._fixtures:
            self._fixtures, self._camera = fixtures, None
        moving = self._camera not in (None, projection.camera)
        if projection.camera == self._camera:
            self._frames_at_rest += 1
        else:
            self._camera, self._passes, self._frames_at_rest = projection.camera, 0, 0

        def draw(shift: Pixel, *, upside_down: bool, fast: bool = False) -> None:
            gpu_set.draw(projection, shift, upside_down=upside_down, dusk=dusk, fast=fast)
            self._props.draw(fixtures, design.theme, upside_down=upside_down)

        draw_fast = partial(draw, SHIFTS[0], upside_down=False, fast=True)
        if not (moving and self._cache.draw_uncached(target, draw_fast)):
            draw_cached = partial(draw, upside_down=buffer_format.upside_down)
            self._update_cache(draw_cached, projection, buffer_format)
            self._cache.show(target)

    def draw_props(
        self, props: Sequence[PosedProp], theme: Theme, projection: Projection, dusk: float = 0.0
    ) -> None:
        """Props that move, over the set that has been drawn. Their edges are not smoothed."""
        if props:
            self._programs.set_view(projection, SHIFTS[0], 1, dusk)
            self._props.draw(props, theme, upside_down=False)

    def _update_cache(
        self, draw: Callable[..., None], projection: Projection, buffer_format: FramebufferFormat
    ) -> None:
        """Draws the first pass if there is none, and the smoothing passes that are due."""
        width, height = buffer_format.size
        if not self._passes:
            self._cache.replace(partial(draw, SHIFTS[0], fast=self._gpu.in_software))
            self._passes = 1
        for shift in self._shifts_due():
            in_projection_pixels = Pixel(
                shift.x * projection.width / width, shift.y * projection.height / height
            )
            self._passes += 1
            self._cache.mix_in(1 / self._passes, partial(draw, in_projection_pixels))
        if self.settled:
            self._cache.end_mixing()

    def _shifts_due(self) -> tuple[Pixel, ...]:
        remaining = SHIFTS[self._passes :]
        if self._gpu.in_software:
            return remaining[:1] if self._frames_at_rest >= FRAMES_BEFORE_SMOOTHING else ()
        return remaining if self._frames_at_rest else ()

    def _set_for(self, design: SetDesign) -> GpuSet:
        """Searches a list, newest first: a design is quick to compare with itself, slow to hash."""
        known = next((entry for entry in reversed(self._sets) if entry[0] == design), None)
        if known:
            self._sets = [entry for entry in self._sets if entry is not known]
        gpu_set = known[1] if known else GpuSet(self._gpu, self._programs, self._bake(design))
        self._sets.append((design, gpu_set))
        if len(self._sets) > CACHED_SETS:
            self._sets.pop(0)[1].delete()
        return gpu_set
