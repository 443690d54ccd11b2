"""The top of the island: a few triangles, and one picture that holds its marks and shadows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.content.ground import Ground, GroundMark, MarkShape
from game.content.themes import Theme
from game.render.scenery.baked import SPAN, SUN
from game.render.scenery.curves import blend, circle, rounded, scallops, smoothstep, star_outline
from game.render.scenery.forms import UP
from game.render.scenery.mesh import Floats, Mesh, lofted, rotation, smoothed, triangulated, unit
from game.render.scenery.occlusion import SurfaceSamples, blurred
from game.render.scenery.sky import Lamp
from game.space.solids import Placement
from game.space.vector import Vec3

RADIUS = 7.6

TEXELS = 896
SHADOW_TEXELS = 224
SOFT_TEXELS = 128

LIP = np.array(
    [
        # Inset, height, and the share of the scallops' depth.
        [0.5, -0.62, 1.0],
        [0.12, -0.56, 1.0],
        [0.0, -0.36, 1.0],
        [0.05, -0.17, 0.9],
        [0.2, -0.045, 0.7],
        [0.45, 0.0, 0.3],
        [0.7, 0.0, 0.0],
    ]
)
LIP_SIDES = 132

MOST_MARK_AREA = 4 * SPAN**2
LEAST_MARK_AREA = 2.0
"""A mark's copies stop when they have covered this area, so that no file can stall the game."""

SHADOW_DEPTH = 0.5
CONTACT_DEPTH = 0.5
CONTACT_HEIGHT = 0.7
"""What is higher than this above the ground hardly dims it."""
LAMP_STRENGTH = 0.3


def ground_mesh(ground: Ground) -> Mesh:
    """Flat at y = 0, and rolled over at the edge like icing."""
    sides = max(LIP_SIDES // ground.scallops, 2) * ground.scallops
    inset, height, share = LIP.T[:, :, None]
    nicks = scallops(sides, ground.scallops) * ground.wave * share
    radii, heights = RADIUS - inset + nicks, height * (1 + nicks)
    lip = lofted(radii[..., None] * circle(sides) + heights[..., None] * UP)
    top = triangulated(range(len(lip.points) - sides, len(lip.points)))
    return smoothed(replace(lip, faces=np.vstack([lip.faces, top])))


def ground_picture(theme: Theme, samples: SurfaceSamples, lamps: Sequence[Lamp]) -> Image.Image:
    heights = np.maximum(samples.places[:, 1], 0)
    sun = np.array(SUN, dtype=np.float32)
    cast = _coverage(samples.places - sun * (heights / SUN.y)[:, None], np.abs(samples.areas @ sun))
    nearness = np.exp(-heights / CONTACT_HEIGHT) * np.linalg.norm(samples.areas, axis=1)
    contact = blurred(_coverage(samples.places, nearness), 9)
    shade = SHADOW_DEPTH * blurred(smoothstep(0, 1.2, blurred(cast, 1)), 2)
    shade += (1 - shade) * CONTACT_DEPTH * (1 - np.exp(-contact))
    tint = 1 + (np.array(theme.shadow.shares) ** 0.6 - 1) * shade[..., None]
    picture = ImageChops.multiply(_painted(theme.ground), _enlarged(tint))
    return ImageChops.screen(picture, _enlarged(_lamp_light(lamps))) if lamps else picture


def _coverage(places: Floats, areas: Floats) -> Floats:
    """For each texel, the area that lies over it, as a multiple of its own."""
    cells = ((places[:, ::-2] / SPAN + 0.5) * SHADOW_TEXELS).astype(np.int32)
    flat = np.ravel_multi_index(tuple(cells.T), (SHADOW_TEXELS,) * 2, mode="clip")
    layers = np.bincount(flat, areas, SHADOW_TEXELS**2) * (SHADOW_TEXELS / SPAN) ** 2
    return layers.astype(np.float32).reshape(SHADOW_TEXELS, SHADOW_TEXELS)


def _lamp_light(lamps: Sequence[Lamp]) -> Floats:
    steps = _texel_centres(SOFT_TEXELS)
    light = np.zeros((SOFT_TEXELS, SOFT_TEXELS, 3))
    for lamp in lamps:
        across, along = (np.exp(-(((steps - at) / lamp.width * 1.7) ** 2)) for at in lamp.at[::2])
        light += np.outer(along, across)[..., None] * lamp.colour * LAMP_STRENGTH
    return light


@lru_cache(maxsize=1)
def _painted(ground: Ground) -> Image.Image:
    """Soft marks go on a small picture, to be blurred; sharp ones on a large, to be shrunk."""
    steps = _texel_centres(SOFT_TEXELS)
    stops = [colour.shares for colour in ground.colours]
    soft = _picture_of(blend(stops, np.hypot(steps, steps[:, None]) / RADIUS))
    _paint(soft, [mark for mark in ground.marks if mark.soft])
    soft = soft.filter(ImageFilter.GaussianBlur(2)).resize((TEXELS,) * 2, Image.Resampling.BILINEAR)
    large = soft.resize((2 * TEXELS,) * 2, Image.Resampling.NEAREST)
    _paint(large, [mark for mark in ground.marks if not mark.soft])
    return large.reduce(2)


def _paint(picture: Image.Image, marks: Sequence[GroundMark]) -> None:
    pen = ImageDraw.Draw(picture, "RGBA")
    for mark in marks:
        area_left = MOST_MARK_AREA
        for outline in _outlines(mark):
            area_left -= max(np.ptp(outline, axis=0).prod(), LEAST_MARK_AREA)
            texels = (outline / SPAN + 0.5) * picture.width
            pen.polygon(texels.ravel().tolist(), (*mark.colour, round(mark.opacity * 255)))
            if area_left < 0:
                break


def _outlines(mark: GroundMark) -> Iterator[Floats]:
    x, z, _ = mark.path[0]
    figures = [figure - (x, z) for figure in _figures(mark)]
    for copy in mark.around.copies_of(Placement(Vec3(x, 0, z))):
        turn = rotation(0, copy.turn, 0)[::2, ::2]
        yield from (figure @ turn.T * copy.scale + copy.at[::2] for figure in figures)


def _figures(mark: GroundMark) -> list[Floats]:
    if mark.figure is MarkShape.TRAIL and len(path := rounded(mark.path, SPAN, steps=8)) > 1:
        sideways = unit(np.gradient(path[:, :2], axis=0))[:, ::-1] * (1, -1)
        banks = sideways * path[:, 2:] * mark.width / 2
        return [np.vstack([path[:, :2] + banks, (path[:, :2] - banks)[::-1]])]
    outline = circle(96 if mark.width > 2 else 24)[:, ::2]
    if mark.figure is MarkShape.STAR:
        outline = -star_outline(5, 0.5, 0.14)
    elif mark.figure is MarkShape.HOOP:
        loop = np.vstack([outline, outline[:1]])
        outline = np.vstack([loop, loop[::-1] * max(1 - 2 * mark.line / mark.width, 0)])
    return [outline * mark.width * share / 2 + (x, z) for x, z, share in mark.path]


def _texel_centres(texels: int) -> Floats:
    """Where the middle of each row or column lies."""
    return ((np.arange(texels) + 0.5) / texels - 0.5) * SPAN


def _picture_of(colours: Floats) -> Image.Image:
    return Image.fromarray((np.clip(colours, 0, 1) * 255 + 0.5).astype(np.uint8))


def _enlarged(colours: Floats) -> Image.Image:
    return _picture_of(colours).resize((TEXELS, TEXELS), Image.Resampling.BILINEAR)
