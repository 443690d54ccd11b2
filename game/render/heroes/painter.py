"""Draws figures into a scene that already has its scenery's depth."""

import math
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, replace

from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.content.themes import Theme
from game.content.tuning import Tuning
from game.platform.gpu import Blend, Depth, DrawState, Gpu
from game.render.easing import clamped
from game.render.flat.art import Art
from game.render.flat.palette import GOLD
from game.render.heroes.decals import COLUMNS, ROWS, DecalSheet
from game.render.heroes.figure import Figure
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
TOUCH_INPUTS = tuple(f"touch_{letter}" for letter in "abcdef")


@dataclass(frozen=True)
class DecalPlacement:
    """Where a decal goes on an orb, in the orb's radii."""

    right: float = 0.0
    up: float = 0.0
    size: float = 1.0
    wraps: bool = True


FACE = DecalPlacement(0.0, 0.02, 1.12)
BADGE = DecalPlacement(0.0, -0.04, 0.74)
MEDAL = DecalPlacement(0.92, -0.68, 0.48, wraps=False)
"""For the numeral when only one orb is in view, since the face is on that orb."""
STAR = DecalPlacement(size=0.6)
STAR_OVER_NUMERAL = DecalPlacement(0.0, 0.74, 0.46, wraps=False)
STAR_OVER_FACE = DecalPlacement(0.0, 1.0, 0.44, wraps=False)
"""Any lower, and its points look like frowning brows."""
STAR_EDGE = Colour.of("#5a2a70")
COLLAR = DecalPlacement(size=1.3, wraps=False)
GHOST = DecalPlacement(size=1.2, wraps=False)


@dataclass(frozen=True)
class Marks:
    chosen: Collection[OrbId] = ()
    counted: Collection[OrbId] = ()
    ghosts: Collection[Vec3] = ()
    """Where the held orbs are about to stick."""


class HeroPainter:
    def __init__(self, gpu: Gpu, art: Art, tuning: Tuning) -> None:
        self._gpu = gpu
        self._made_from = art, tuning.costumes
        self._sheet = DecalSheet(gpu, art, tuning.costumes)
        self._ground = Quads(gpu, "ground", ("spot", "ink", "form"))
        self._capes = Quads(gpu, "cape", ("neck", "cloth", "wind"))
        self._orbs = Quads(gpu, "orb", ("sphere", "paint", "setting", *TOUCH_INPUTS))
        self._decals = Quads(gpu, "decal", ("sphere", "placing", "source", "tint"))
        self._decals.program["cells"] = COLUMNS, ROWS
        self._projection: Projection | None = None

    def renew(self, art: Art, tuning: Tuning) -> None:
        if (art, tuning.costumes) != self._made_from:
            self._sheet.texture.delete()
            self._made_from = art, tuning.costumes
            self._sheet = DecalSheet(self._gpu, art, tuning.costumes)

    def add_ring(self, ring: Ring, turn: float, glow: float) -> None:
        x, y, z = ring.centre
        radius = RING_RADIUS * (1.1 + 0.03 * glow)
        self._ground.add(x, y + GROUND_LIFT, z, radius, *GOLD.shares, 1, 1, turn, glow, 0)

    def draw_ground(self, figures: Sequence[Figure], theme: Theme, projection: Projection) -> None:
        """Shadows fall straight down, to show where a friend in the air really is."""
        shade = theme.shadow.shares
        for figure in figures:
            for x, height, z in figure.centres.values():
                strength = 0.5 / (0.6 + height * 0.8)
                self._ground.add(
                    x, GROUND_LIFT, z, 0.72 + 0.07 * height, *shade, strength, 0, 0, 0, 0
                )
        self._draw(projection, TESTS_DEPTH, self._ground)

    def draw(
        self,
        figures: Sequence[Figure],
        marks: Marks,
        bounce: Colour,
        projection: Projection,
        stretch: float = 1.0,
    ) -> None:
        """`bounce` is the light reflected by the ground. `stretch` makes orbs taller."""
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
        for figure, orb in orbs:
            self._add_orb(figure, orb, bounce, lit=orb in marks.chosen)
        for figure in figures:
            self._add_costume(figure)
        for figure, orb in orbs:
            if orb in marks.chosen:
                self._add_decal(Picture.MARK_CHOSEN, figure, orb, COLLAR)
            if orb in marks.counted:
                head, chest = figure.face_placement.head, figure.face_placement.chest
                aside = STAR_OVER_FACE if orb == head else STAR_OVER_NUMERAL
                self._add_star(figure, orb, aside if orb in (head, chest) else STAR)
        for ghost in marks.ghosts:
            cell = self._sheet.cells[Picture.MARK_SNAP]
            self._decals.add(
                *ghost, DRAWN_RADIUS, 0, 0, GHOST.size, BEHIND_HELD, *cell, 0, 0, 1, 1, 1, 0
            )
        self._draw(projection, WRITES_DEPTH, self._orbs)
        self._sheet.texture.use(0)
        self._draw(projection, TESTS_DEPTH, self._capes, self._decals)

    def _add_orb(self, figure: Figure, orb: OrbId, bounce: Colour, *, lit: bool) -> None:
        x, y, z = centre = figure.centres[orb]
        touches: list[float] = []
        for other in figure.centres.values():
            apart = math.dist(centre, other)
            if 0 < apart < 1.3 * ORB_WIDTH and len(touches) < 4 * MOST_TOUCHES:
                closeness = clamped((1.3 * ORB_WIDTH - apart) / 0.2)
                touches += (other.x - x) / apart, (other.y - y) / apart, (other.z - z) / apart
                touches.append(closeness)
        touches += [0.0] * (4 * MOST_TOUCHES - len(touches))
        paint = (*figure.colours[orb], max(figure.flash, 0.4 * lit))
        setting = (*bounce.shares, _nearness(figure))
        self._orbs.add(x, y, z, DRAWN_RADIUS * figure.puff, *paint, *setting, *touches)

    def _add_costume(self, figure: Figure) -> None:
        face_placement, cape = figure.face_placement, figure.costume.cape
        neck = (*figure.centres[face_placement.head], _nearness(figure))
        wind = (figure.wind % math.tau, figure.flare, figure.dressed * figure.cape_length, 0)
        self._capes.add(*neck, *cape.shares, face_placement.cape_side, *wind)
        self._add_decal(Picture.FACE_MASK, figure, face_placement.head, FACE, figure.gaze, cape)
        self._add_decal(figure.expression.value, figure, face_placement.head, FACE, figure.gaze)
        plate = MEDAL if face_placement.chest == face_placement.head else BADGE
        # The medal hangs on the side away from the cape.
        right = plate.right * -face_placement.cape_side if plate is MEDAL else plate.right
        plate = DecalPlacement(right, plate.up, plate.size * figure.dressed, plate.wraps)
        self._add_decal(
            (Picture.FACE_BADGE, figure.friend.number), figure, face_placement.chest, plate
        )

    def _add_star(self, figure: Figure, orb: OrbId, placing: DecalPlacement) -> None:
        """Over a dark star, since gold alone is lost on a yellow orb."""
        backing = replace(placing, size=placing.size * 1.2)
        self._add_decal(Picture.MARK_COUNTED, figure, orb, backing, tint=STAR_EDGE)
        self._add_decal(Picture.MARK_COUNTED, figure, orb, placing)

    def _add_decal(
        self,
        name: Hashable,
        figure: Figure,
        orb: OrbId,
        placing: DecalPlacement,
        gaze: tuple[float, float] = (0.0, 0.0),
        tint: Colour = WHITE,
    ) -> None:
        sphere = (*figure.centres[orb], DRAWN_RADIUS * figure.puff)
        place = (placing.right, placing.up, placing.size, _nearness(figure))
        self._decals.add(
            *sphere, *place, *self._sheet.cells[name], *gaze, *tint.shares, placing.wraps
        )

    def _draw(self, projection: Projection, state: DrawState, *batches: Quads) -> None:
        self._set_view(projection)
        for batch in batches:
            batch.draw(state)

    def _set_view(self, projection: Projection) -> None:
        if projection is self._projection:
            return
        self._projection, matrix = projection, projection.matrix()
        for batch in (self._ground, self._capes, self._orbs, self._decals):
            batch.program["to_clip"] = matrix
            if batch is not self._ground:
                batch.program["eye"] = projection.eye
                batch.program["camera_up"] = projection.up


def _nearness(figure: Figure) -> float:
    return IN_FRONT if figure.in_front else 1.0
