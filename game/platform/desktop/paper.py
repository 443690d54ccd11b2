"""Makes the plain paper round a drawing transparent, from the edges inwards."""

import math
from functools import reduce
from typing import cast

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps, ImageStat

GRAIN, INK = 30, 90
"""How far a channel is from the paper's: up to the first it is paper, and from the second, ink."""

PALE = 190
"""The brightness from which a colour can be taken for white paper."""

PLAIN_EDGE, PLAIN_PALE_EDGE = 0.75, 0.35
"""The share of the edge that must be paper. Pale paper needs less: hills may fill the rest."""

SCANNER_RIM = 0.015
"""The share of each side in which a scanner's lid may show."""

FLOOD_SIDE = 256
"""The flood runs on a grid this fine, which is quick and does not leak through small gaps."""

SPECK_RADIUS, SPECK_DENSITY = 0.008, 12
"""Ink is dust if its surroundings, to this share of the picture, are less than this of 255 ink."""

LEAST_DRAWN = 0.001
SMALLEST_SIDE = 8
NEARLY_OPAQUE = 250


def is_opaque(picture: Image.Image) -> bool:
    """The corner is tried first, which settles it for most pictures."""
    opacities = (each.getchannel("A") for each in (picture.crop((0, 0, 1, 1)), picture))
    return all(cast(int, each.getextrema()[0]) >= NEARLY_OPAQUE for each in opacities)


def without_paper(picture: Image.Image, *, only_pale: bool = False) -> Image.Image | None:
    """None if its edge is not plain, or nothing would be left. Enclosed paper stays opaque."""
    if min(picture.size) < SMALLEST_SIDE:
        return None
    whole = picture.convert("RGB")
    inner = ImageOps.crop(whole, math.ceil(min(whole.size) * SCANNER_RIM))
    (share, paper), (inner_share, inner_paper) = _paper_of(whole), _paper_of(inner)
    if inner_share > share + SCANNER_RIM:
        whole, share, paper = inner, inner_share, inner_paper
    if not share or (only_pale and min(paper) < PALE):
        return None
    distance = _distance(whole, paper)
    outside = _joined_to_the_edge(_below(distance, GRAIN))
    # Next to the paper, a pixel is part ink and part paper. Left opaque, it would be a pale fringe.
    inkiness = distance.point(lambda level: 255 * (level - GRAIN) // (INK - GRAIN))
    opacity = ImageChops.lighter(inkiness, ImageOps.invert(_grown(outside)))
    around = opacity.filter(ImageFilter.BoxBlur(max(whole.size) * SPECK_RADIUS))
    opacity = ImageChops.subtract(opacity, _below(around, SPECK_DENSITY))
    if ImageStat.Stat(opacity).mean[0] < 255 * LEAST_DRAWN:
        return None
    whole.putalpha(opacity)
    return whole


def _paper_of(picture: Image.Image) -> tuple[float, tuple[int, ...]]:
    """The share of the edge that is paper, or 0 if that is too little; and the paper's colour."""
    edge = _edge_of(picture)
    pale = ImageOps.invert(_below(edge.convert("L"), PALE))
    for chosen, least in ((None, PLAIN_EDGE), (pale, PLAIN_PALE_EDGE)):
        paper = tuple(ImageStat.Stat(edge, chosen).median)
        share = ImageStat.Stat(_below(_distance(edge, paper), GRAIN)).mean[0] / 255
        if share >= least:
            return share, paper
    return 0.0, ()


def _edge_of(picture: Image.Image) -> Image.Image:
    """Its four sides, end to end in one row."""
    edge, left = Image.new("RGB", (2 * sum(picture.size), 1)), 0
    for each in (picture, picture.transpose(Image.Transpose.TRANSPOSE)):
        for top in (0, each.height - 1):
            edge.paste(each.crop((0, top, each.width, top + 1)), (left, 0))
            left += each.width
    return edge


def _distance(picture: Image.Image, colour: tuple[int, ...]) -> Image.Image:
    """For each pixel, in the channel that differs most."""
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, colour))
    return reduce(ImageChops.lighter, difference.split())


def _joined_to_the_edge(blank: Image.Image) -> Image.Image:
    """Floods the grid's wholly blank cells, and then creeps up to the ink a pixel at a time."""
    cell, flooded = math.ceil(max(blank.size) / FLOOD_SIDE), 128
    grid = ImageOps.expand(blank.reduce(cell).point(lambda level: 255 * (level > 250)), 1, 255)
    ImageDraw.floodfill(grid, (0, 0), flooded)
    grid = ImageOps.crop(grid, 1).point(lambda level: 255 * (level == flooded))
    cells = grid.resize((grid.width * cell, grid.height * cell), Image.Resampling.NEAREST)
    outside = cells.crop((0, 0, *blank.size))
    for _ in range(2 * cell):
        outside = ImageChops.darker(_grown(outside), blank)
    return outside


def _below(levels: Image.Image, most: int) -> Image.Image:
    return levels.point(lambda level: 255 * (level <= most))


def _grown(mask: Image.Image) -> Image.Image:
    """By one pixel. Several times quicker than `MaxFilter`."""
    return mask.filter(ImageFilter.BoxBlur(1)).point(lambda level: 255 * (level > 0))
