"""Draws figures into a scene that already has its scenery's depth."""

import math
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.content.themes import Theme
from game.content.tuning import Tuning
from game.platform.gpu import Blend, Depth, DrawState, Gpu
from game.render.easing import clamped
from game.render.flat.art import Art
from game.render.flat.palette import GOLD
from game.render.heroes.decals import (
    CELL,
    COLUMNS,
    OUTFIT_MARGIN,
    ROWS,
    DecalSheet,
    face_sheet,
    paint_outfit_sheet,
)
from game.render.heroes.figure import Figure
from game.render.heroes.outfits import CAPE_PATTERNS, Outfits, outfit_of
from game.render.quads import Quads
from game.rules.magnets.board import OrbId
from game.rules.magnets.ring import RING_RADIUS, Ring
from game.space.camera import Projection
from game.space.terrain import ORB_RADIUS, ORB_WIDTH
from game.space.vector import Vec3

DRAWN_RADIUS = ORB_RADIUS * 1.04
"""A little over the true radius, so that touching orbs overlap and glow where they meet."""

IN_FRONT, BEHIND_HELD = 0.4, 0.55
"""Values of `nearness`: see `clip_of` in common.glsl."""

TESTS_DEPTH = DrawState(Blend.PREMULTIPLIED, Depth.TEST)
WRITES_DEPTH = DrawState(Blend.PREMULTIPLIED, Depth.TEST_AND_WRITE)

GROUND_LIFT = 0.03
MOST_TOUCHES = 6
UNTOUCHED = (0.0,) * 4 * MOST_TOUCHES
TOUCH_INPUTS = tuple(f"touch_{letter}" for letter in "abcdef")
GROUND_INPUTS = ("spot", "ink", "motion")
CAPE_INPUTS = ("neck", "cloth", "wind")


class DecalPlacement(NamedTuple):
    """Where a decal goes on an orb, in the orb's radii."""

    right: float = 0.0
    up: float = 0.0
    size: float = 1.0
    wraps: bool = True


FACE = DecalPlacement(0.0, 0.02, 1.12)
BADGE = DecalPlacement(0.0, -0.04, 0.74)
MEDAL = DecalPlacement(0.92, -0.68, 0.48, wraps=False)
"""For the numeral when only one orb is in view, since the face is on that orb."""
TICK = DecalPlacement(size=0.56)
TICK_BY_NUMERAL = DecalPlacement(0.6, 0.48, 0.38, wraps=False)
TICK_OVER_FACE = DecalPlacement(0.0, 0.92, 0.4, wraps=False)
TICK_LIFT = 0.4
"""In orb widths, towards the eye. It clears a touching orb, but not one that is in front."""
MASK = DecalPlacement(0.0, FACE.up, FACE.size * CELL / (CELL - 2 * OUTFIT_MARGIN))
HAT = DecalPlacement(0.0, 1.6, 1.24)
COLLAR = DecalPlacement(size=1.3, wraps=False)
GHOST = DecalPlacement(size=1.2, wraps=False)


@dataclass(frozen=True)
class Marks:
    chosen: Collection[OrbId] = ()
    counted: Collection[OrbId] = ()
    ghosts: Collection[Vec3] = ()
    """Where the held orbs are about to stick."""


class OutfitBatches:
    """Made when an outfit is first drawn, so that plain friends cost nothing more."""

    def __init__(self, gpu: Gpu, art: Art) -> None:
        self.sheet = DecalSheet(gpu, *paint_outfit_sheet(art))
        self.capes = Quads(gpu, "cape", CAPE_INPUTS, "PATTERNED")
        self.under_orbs, self.on_heads = _decal_quads(gpu), _decal_quads(gpu)


class HeroPainter:
    def __init__(self, gpu: Gpu, art: Art, tuning: Tuning) -> None:
        self.outfits: Outfits = {}
        self._worn: OutfitBatches | None = None
        self._gpu = gpu
        self._made_from = art, tuning.costumes
        self._sheet = face_sheet(gpu, art, tuning.costumes)
        self._shadows = Quads(gpu, "ground", GROUND_INPUTS)
        self._capes = Quads(gpu, "cape", CAPE_INPUTS)
        self._orbs = Quads(gpu, "orb", ("sphere", "paint", "setting", *TOUCH_INPUTS))
        self._decals = _decal_quads(gpu)
        self._projection: Projection | None = None

    def renew(self, art: Art, tuning: Tuning) -> None:
        if (art, tuning.costumes) != self._made_from:
            self._sheet.texture.delete()
            self._made_from = art, tuning.costumes
            self._sheet = face_sheet(self._gpu, art, tuning.costumes)
            if self._worn:
                self._worn.sheet.texture.delete()
                self._worn.sheet = DecalSheet(self._gpu, *paint_outfit_sheet(art))

    def prepare(self) -> None:
        """Makes now what would otherwise be made when it is first drawn."""
        _ = self._ring, self._outfit_batches()

    @cached_property
    def _ring(self) -> Quads:
        return Quads(self._gpu, "ground", GROUND_INPUTS, "RING")

    def draw_ring(self, ring: Ring, turn: float, glow: float, projection: Projection) -> None:
        x, y, z = ring.centre
        radius = RING_RADIUS * (1.1 + 0.03 * glow)
        self._ring.add(x, y + GROUND_LIFT, z, radius, *GOLD.shares, 1, turn, glow, 0, 0)
        self._ring.program["to_clip"] = projection.matrix()
        self._ring.draw(TESTS_DEPTH)

    def draw_ground(self, figures: Sequence[Figure], theme: Theme, projection: Projection) -> None:
        """Shadows fall straight down, to show where a friend in the air really is."""
        shade = theme.shadow.shares
        for figure in figures:
            for x, height, z in figure.centres.values():
                strength = 0.5 / (0.6 + height / figure.size * 0.8)
                radius = 0.72 * figure.size + 0.07 * height
                self._shadows.add(x, GROUND_LIFT, z, radius, *shade, strength, 0, 0, 0, 0)
        self._draw(projection, TESTS_DEPTH, self._shadows)

    def draw(
        self,
        figures: Sequence[Figure],
        marks: Marks,
        bounce: Colour,
        projection: Projection,
        stretch: float = 1.0,
        *,
        alpha: float = 1.0,
    ) -> None:
        """`bounce` is the light reflected by the ground. `stretch` makes orbs taller."""
        for batch in (self._orbs, self._capes, self._decals):
            batch.program["faded"] = 1.0 - alpha
        for batch in (self._orbs, self._decals):
            batch.program["stretch"] = 1 / stretch, stretch
        # Far to near, so that each smoothed edge blends with what is really behind it.
        orbs = [(figure, orb) for figure in figures for orb in figure.centres]
        orbs.sort(
            key=lambda pair: (
                pair[0].in_front,
                -math.dist(pair[0].centres[pair[1]], projection.eye),
            )
        )
        bounced = bounce.shares
        for figure, orb in orbs:
            self._add_orb(figure, orb, bounced, lit=orb in marks.chosen)
        for figure in figures:
            self._add_costume(figure)
        for figure, orb in orbs if marks.chosen or marks.counted else ():
            if orb in marks.chosen:
                self._add_decal(Picture.MARK_CHOSEN, figure, orb, COLLAR)
            if orb in marks.counted:
                self._add_tick(figure, orb, projection)
        for ghost in marks.ghosts:
            cell = self._sheet.cells[Picture.MARK_SNAP]
            self._decals.add(
                *ghost, DRAWN_RADIUS, 0, 0, GHOST.size, BEHIND_HELD, *cell, 0, 0, 1, 1, 1, 0
            )
        if worn := self._worn:
            worn.sheet.texture.use(0)
            self._draw(projection, TESTS_DEPTH, worn.under_orbs)
        self._draw(projection, WRITES_DEPTH, self._orbs)
        self._draw(projection, TESTS_DEPTH, self._capes)
        if worn:
            self._draw(projection, TESTS_DEPTH, worn.capes, worn.on_heads)
        self._sheet.texture.use(0)
        self._draw(projection, TESTS_DEPTH, self._decals)

    def _add_orb(self, figure: Figure, orb: OrbId, bounce: Sequence[float], *, lit: bool) -> None:
        x, y, z = centre = figure.centres[orb]
        touches: list[float] = []
        reach, fade = 1.3 * ORB_WIDTH * figure.size, 0.2 * figure.size
        for other in figure.centres.values():
            if 0 < (apart := math.dist(centre, other)) < reach:
                right, up, out = (other.x - x) / apart, (other.y - y) / apart, (other.z - z) / apart
                touches += right, up, out, clamped((reach - apart) / fade)
        touches += UNTOUCHED
        paint = (*figure.colours[orb], max(figure.flash, 0.4) if lit else figure.flash)
        setting = (*bounce, _nearness(figure))
        self._orbs.add(*_sphere(figure, orb), *paint, *setting, *touches[: len(UNTOUCHED)])

    def _add_costume(self, figure: Figure) -> None:
        face_placement, cape = figure.face_placement, figure.costume.cape
        outfit = outfit_of(self.outfits, figure.friend.number)
        neck = (*figure.centres[face_placement.head], _nearness(figure))
        length = figure.dressed * figure.cape_length * figure.size
        wind = (figure.wind % math.tau, figure.flare, length)
        row = (*neck, *cape.shares, face_placement.cape_side, *wind)
        if outfit.cape:
            self._outfit_batches().capes.add(*row, CAPE_PATTERNS.index(outfit.cape))
        else:
            self._capes.add(*row, 0)
        if outfit.mask:
            self._add_worn(outfit.mask, figure, MASK, figure.gaze)
        else:
            self._add_decal(Picture.FACE_MASK, figure, face_placement.head, FACE, figure.gaze, cape)
        if outfit.hat:
            self._add_worn(outfit.hat, figure, HAT, (0.0, 0.0))
        self._add_decal(figure.expression.value, figure, face_placement.head, FACE, figure.gaze)
        plate = MEDAL if face_placement.chest == face_placement.head else BADGE
        # The medal hangs on the side away from the cape.
        right = plate.right * -face_placement.cape_side if plate is MEDAL else plate.right
        plate = DecalPlacement(right, plate.up, plate.size * figure.dressed, plate.wraps)
        self._add_decal(
            (Picture.FACE_BADGE, figure.friend.number), figure, face_placement.chest, plate
        )

    def _add_worn(
        self, costume: str, figure: Figure, placing: DecalPlacement, gaze: tuple[float, float]
    ) -> None:
        """Twice: whole, under every orb; and again on the head alone. So it hides no other orb."""
        batches = self._outfit_batches()
        sphere = _sphere(figure, figure.face_placement.head)
        place = (placing.right, placing.up, placing.size, _nearness(figure))
        row = (*sphere, *place, *batches.sheet.cells[costume], *gaze, *WHITE.shares)
        batches.under_orbs.add(*row, False)
        batches.on_heads.add(*row, True)

    def _add_tick(self, figure: Figure, orb: OrbId, projection: Projection) -> None:
        head, chest = figure.face_placement.head, figure.face_placement.chest
        if orb in (head, chest):
            placing = TICK_OVER_FACE if orb == head else TICK_BY_NUMERAL
            nearer = 1 - TICK_LIFT / max(math.dist(figure.centres[orb], projection.eye), 1.0)
            self._add_decal(Picture.MARK_COUNTED, figure, orb, placing, nearer=nearer)
        else:
            self._add_decal(Picture.MARK_COUNTED, figure, orb, TICK)

    def _add_decal(
        self,
        name: Hashable,
        figure: Figure,
        orb: OrbId,
        placing: DecalPlacement,
        gaze: tuple[float, float] = (0.0, 0.0),
        tint: Colour = WHITE,
        nearer: float = 1.0,
    ) -> None:
        place = (placing.right, placing.up, placing.size, _nearness(figure) * nearer)
        self._decals.add(
            *_sphere(figure, orb),
            *place,
            *self._sheet.cells[name],
            *gaze,
            *tint.shares,
            placing.wraps,
        )

    def _outfit_batches(self) -> OutfitBatches:
        if self._worn is None:
            self._worn, self._projection = OutfitBatches(self._gpu, self._made_from[0]), None
        return self._worn

    def _draw(self, projection: Projection, state: DrawState, *batches: Quads) -> None:
        self._set_view(projection)
        for batch in batches:
            batch.draw(state)

    def _set_view(self, projection: Projection) -> None:
        if projection is self._projection:
            return
        self._projection, matrix = projection, projection.matrix()
        worn = (self._worn.capes, self._worn.under_orbs, self._worn.on_heads) if self._worn else ()
        for batch in (self._shadows, self._capes, self._orbs, self._decals, *worn):
            batch.program["to_clip"] = matrix
            if batch is not self._shadows:
                batch.program["eye"] = projection.eye
                batch.program["camera_up"] = projection.up


def _decal_quads(gpu: Gpu) -> Quads:
    quads = Quads(gpu, "decal", ("sphere", "placing", "source", "tint"))
    quads.program["cells"], quads.program["stretch"] = (COLUMNS, ROWS), (1.0, 1.0)
    return quads


def _sphere(figure: Figure, orb: OrbId) -> tuple[float, ...]:
    return *figure.centres[orb], DRAWN_RADIUS * figure.puff * figure.size


def _nearness(figure: Figure) -> float:
    return IN_FRONT if figure.in_front else 1.0
