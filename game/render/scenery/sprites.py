"""Pictures, numerals, sockets and loose orbs that stand in a set, and are hidden by its depth."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from itertools import groupby

from game.content.colour import WHITE, Colour
from game.content.themes import Theme
from game.platform.gpu import Gpu
from game.platform.images import Bitmap
from game.render.flat.art import Art
from game.render.flat.atlas import Region
from game.render.flat.canvas import Canvas
from game.render.heroes.painter import DRAWN_RADIUS, TESTS_DEPTH, TOUCH_INPUTS, WRITES_DEPTH
from game.render.quads import Quads
from game.space.camera import Projection
from game.space.vector import UP, Vec3

PICTURE_SIZES = (48, 72, 108, 160, 240, 384)
"""In pixels. Each picture is made at the first of these that is as large as it is shown."""

FLAT_LIFT = 0.03
NO_TOUCHES = (0.0,) * (4 * len(TOUCH_INPUTS))
NO_REGION = Region(1, 1, (0, 0, 0, 0))


class SpriteForm(Enum):
    """Each has its own program, since a software driver works out every branch for each pixel."""

    PICTURE = auto()
    SOCKET = auto()
    SHADOW = auto()


@dataclass(frozen=True)
class Sprite:
    at: Vec3
    size: float
    key: Hashable = None
    paint: Callable[[Art, int], Bitmap] | None = None
    """Makes its picture at a size in pixels."""
    form: SpriteForm = SpriteForm.PICTURE
    stands: bool = False
    """Whether `at` is its bottom edge, and not its middle."""
    flat: bool = False
    stretch: tuple[float, float] = (1.0, 1.0)
    roll: float = 0.0
    tint: Colour | None = WHITE
    """None for the theme's shadow."""
    alpha: float = 1.0
    lit: bool = False


class Sprites:
    """Add some, then `draw` them. Sizes are in orbs. Animate `grown`, not a size."""

    def __init__(self, gpu: Gpu) -> None:
        inputs = ("anchor", "extent", "region", "tint", "socket")
        self._quads = {form: Quads(gpu, "sprite", inputs, form.name) for form in SpriteForm}
        self._orb_quads = Quads(gpu, "orb", ("sphere", "paint", "setting", *TOUCH_INPUTS))
        self._orb_quads.program["stretch"] = 1.0, 1.0
        self._sprites: list[Sprite] = []
        self._orbs: list[tuple[Vec3, Colour, float, float]] = []

    def picture(
        self,
        name: str,
        at: Vec3,
        size: float,
        *,
        stands: bool = True,
        flat: bool = False,
        mirrored: bool = False,
        grown: float = 1.0,
        squash: float = 1.0,
        roll: float = 0.0,
        tint: Colour = WHITE,
        alpha: float = 1.0,
    ) -> None:
        """Upright on its bottom edge; or about its middle; or lying flat, like a ripple.

        A `squash` under 1 makes it lower and wider. `roll` is in degrees, anticlockwise.
        """
        stretch = (-grown if mirrored else grown) / squash, grown * squash
        self._sprites.append(
            Sprite(
                at,
                size,
                name,
                lambda art, pixels: art.picture(name, pixels),
                stands=stands and not flat,
                flat=flat,
                stretch=stretch,
                roll=roll,
                tint=tint,
                alpha=alpha,
            )
        )

    def text(
        self,
        text: str,
        centre: Vec3,
        size: float,
        colour: Colour,
        *,
        outline: Colour | None = WHITE,
        grown: float = 1.0,
        roll: float = 0.0,
    ) -> None:
        self._sprites.append(
            Sprite(
                centre,
                size,
                (text, colour, outline),
                lambda art, pixels: art.lettering(text, pixels, colour, outline),
                stretch=(grown, grown),
                roll=roll,
            )
        )

    def orb(self, centre: Vec3, colour: Colour, *, grown: float = 1.0, flash: float = 0.0) -> None:
        """Lit like a friend's, with no face."""
        self._orbs.append((centre, colour, grown, flash))

    def ghost(
        self, centre: Vec3, colour: Colour, *, grown: float = 1.0, alpha: float = 0.5
    ) -> None:
        """An orb that can be seen through."""
        self._sprites.append(
            Sprite(
                centre,
                2 * DRAWN_RADIUS,
                colour,
                lambda art, pixels: art.orb(colour, pixels),
                stretch=(grown, grown),
                alpha=alpha,
            )
        )

    def socket(
        self,
        centre: Vec3,
        *,
        length: float = 1.0,
        lit: bool = False,
        grown: float = 1.0,
        roll: float = 0.0,
        tint: Colour = WHITE,
        alpha: float = 1.0,
    ) -> None:
        """A dashed ring for one orb, or a slot for a row of them. An orb in it hides it."""
        self._sprites.append(
            Sprite(
                centre,
                0.98,
                form=SpriteForm.SOCKET,
                lit=lit,
                stretch=(grown * length, grown),
                roll=roll,
                tint=tint,
                alpha=alpha,
            )
        )

    def shadow(self, at: Vec3, radius: float, *, alpha: float = 0.5, length: float = 1.0) -> None:
        """Soft and flat. It is `length` times as wide as it is deep."""
        self._sprites.append(
            Sprite(
                at,
                2 * radius,
                form=SpriteForm.SHADOW,
                flat=True,
                stretch=(length, 1.0),
                tint=None,
                alpha=alpha,
            )
        )

    def draw(self, canvas: Canvas, theme: Theme, projection: Projection) -> None:
        """Draws all that was added, from far to near, and forgets it. Only orbs write depth.

        The pictures are kept in the canvas's atlas.
        """
        matrix = projection.matrix()
        for quads in (self._orb_quads, *self._quads.values()):
            quads.program["to_clip"], quads.program["eye"] = matrix, projection.eye
            quads.program["camera_up"] = projection.up
        for centre, colour, grown, flash in sorted(
            self._orbs, key=lambda orb: -projection.depth_of(orb[0])
        ):
            sphere, paint = (*centre, DRAWN_RADIUS * grown), (*colour.shares, flash)
            self._orb_quads.add(*sphere, *paint, *theme.bounce.shares, 1.0, *NO_TOUCHES)
        self._orb_quads.draw(WRITES_DEPTH)
        self._sprites.sort(
            key=lambda each: (not each.flat, -projection.depth_of(each.at.on_ground()))
        )
        for form, sprites in groupby(self._sprites, lambda each: each.form):
            for sprite in sprites:
                self._add(sprite, canvas, theme, projection)
            self._draw_waiting(form, canvas)
        self._orbs, self._sprites = [], []

    def _draw_waiting(self, form: SpriteForm, canvas: Canvas) -> None:
        canvas.use_atlas()
        self._quads[form].draw(TESTS_DEPTH)

    def _add(self, sprite: Sprite, canvas: Canvas, theme: Theme, projection: Projection) -> None:
        region, pixels = NO_REGION, 1
        if sprite.paint:
            shown = sprite.size * projection.scale_at(sprite.at.on_ground())
            pixels = next((size for size in PICTURE_SIZES if size >= shown), PICTURE_SIZES[-1])
            paint = partial(sprite.paint, canvas.art, pixels)
            draw_waiting = partial(self._draw_waiting, sprite.form, canvas)
            region = (
                canvas.shared_region((Sprite, sprite.key, pixels), paint, draw_waiting) or region
            )
        half = sprite.size / pixels / 2
        width, height = region.width * half, region.height * half
        self._quads[sprite.form].add(
            *(sprite.at + UP * FLAT_LIFT if sprite.flat else sprite.at),
            math.radians(sprite.roll),
            width * sprite.stretch[0],
            height * sprite.stretch[1],
            sprite.stands,
            sprite.flat,
            *region.bounds,
            *(sprite.tint or theme.shadow).shares,
            sprite.alpha,
            sprite.form is SpriteForm.SOCKET,
            sprite.lit,
            0.0,
            0.0,
        )
