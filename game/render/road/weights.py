"""Updrafts and cracked floors, and the signs that say which parties they work for."""

import math

from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.render.battle.light import scattered
from game.render.battle.night import DEEP, DUSK, ICE, MINT, RIM, draw_night_panel
from game.render.easing import arc, clamped
from game.render.flat.numbers import Costumes
from game.render.road.layout import TileRun, WeightSign
from game.render.road.plates import draw_verdict
from game.render.road.view import RoadView, between
from game.rules.expedition.fixtures import CrackedFloor
from game.rules.magnets.board import MOST_ORBS

BREEZE = Colour.of("#90f0e0")
# Sizes are in tiles, and speeds in tiles a second.
WISP, WISP_SPACING, FEATHER = 1.7, 1.3, 0.5
STRONG_RISE, WEAK_RISE = 4.0, 1.5
SIGN, SIGN_ICON, SIGN_NUMBERS = (2.9, 1.6), 0.78, 0.66
STEP_WIDTH, STEP_RISE, STEPS_BELOW = 0.26, 0.055, 0.7
POINTER_DOTS = 4

SHARD, SHARDS_A_TILE, SHARD_SECONDS, SHARD_GRAVITY = 0.5, 3, 0.7, 22.0
MENDING_TICKS, BROKEN_ALPHA = 30, 0.14
TREMBLE, TREMBLE_SPEED = 0.02, 30


def draw_updraft(view: RoadView, run: TileRun, seconds: float, *, lifts: bool) -> None:
    """Brighter and quicker, and with feathers in it, while it would lift the party."""
    canvas, (column, rows), x = view.canvas, run, run.column + 0.5
    shaft = view.point_of(x, (rows.start + rows.stop) / 2)
    size, alpha = (view.units(0.9), view.units(len(rows))), 0.36 if lifts else 0.18
    canvas.rounded_rect(shaft, size, BREEZE if lifts else ICE, radius=8, alpha=alpha, blur=7)
    wisps, risen = (
        math.ceil(len(rows) / WISP_SPACING),
        seconds * (STRONG_RISE if lifts else WEAK_RISE),
    )
    for wisp in range(wisps):
        share = (risen / len(rows) + (wisp + scattered(column)) / wisps) % 1
        at = view.point_of(
            x + 0.4 * (scattered(wisp + column) - 0.5), rows.start + share * len(rows)
        )
        fade = clamped(2 * arc(share))
        if lifts and wisp % 2:
            turn = 30 * math.sin(seconds * 4 + wisp)
            canvas.picture(Picture.ROAD_FEATHER, at, view.units(FEATHER), alpha=fade, turn=turn)
        else:
            canvas.picture(Picture.ROAD_WIND, at, view.units(WISP), alpha=fade, turn=90)
    view.draw_tile(Picture.ROAD_VENT, column, rows.start - 0.06, (1, 0.34))


def draw_cracked_floor(
    view: RoadView, cracked: CrackedFloor, broken_for: int, seconds: float, *, would_break: bool
) -> None:
    """It trembles while the party is heavy enough. Once broken, it is faint until it returns."""
    mended = clamped(1 - broken_for / MENDING_TICKS)
    alpha = BROKEN_ALPHA + 0.5 * mended if broken_for else 1.0
    for column in cracked.columns:
        shift = TREMBLE * math.sin(seconds * TREMBLE_SPEED + 2 * column) * would_break
        view.draw_tile(Picture.ROAD_CRACKED, column, cracked.row + shift, alpha=alpha)


def draw_shards(view: RoadView, cracked: CrackedFloor, seconds: float) -> None:
    """Of a floor that broke this long ago."""
    alpha = clamped(3 * (1 - seconds / SHARD_SECONDS))
    for shard in range(len(cracked.columns) * SHARDS_A_TILE):
        spread = scattered(shard) - 0.5
        x = cracked.columns.start + (shard + 0.5) / SHARDS_A_TILE + 2 * spread * seconds
        thrown = 6 * scattered(3 * shard) * seconds - SHARD_GRAVITY * seconds**2 / 2
        at, turn = view.point_of(x, cracked.row + 0.7 + thrown), 70 * shard + 900 * spread * seconds
        view.canvas.picture(Picture.ROAD_SHARD, at, view.units(SHARD), alpha=alpha, turn=turn)


def draw_weight_sign(view: RoadView, costumes: Costumes, sign: WeightSign, carried: int) -> None:
    """The counts that work, as numerals and as lit steps of a stair, with the party on its step."""
    canvas, (x, y), counts = view.canvas, sign.middle, sign.counts
    works = carried in counts
    rim = MINT if works else RIM
    for dot in range(POINTER_DOTS):
        at = view.point_of(*between(sign.target, sign.middle, (dot + 1) / (POINTER_DOTS + 2)))
        canvas.picture(Picture.MARK_DOT, at, 10, tint=rim)
    size = view.units(SIGN[0]), view.units(SIGN[1])
    draw_night_panel(canvas, view.point_of(x, y), size, radius=view.units(0.25), rim=rim)
    _draw_steps(view, costumes, sign, carried)
    icon = Picture.ROAD_FEATHER if sign.is_for_light else Picture.ROAD_WEIGHT
    canvas.picture(icon, view.point_of(x - 1.0, y + 0.42), view.units(SIGN_ICON))
    text = f"{counts[0]}~{counts[-1]}" if len(counts) > 1 else str(counts.start)
    at = view.point_of(x + 0.2, y + 0.45)
    canvas.text(text, at, view.units(SIGN_NUMBERS), WHITE, within=view.units(1.5))
    corner = view.point_of(x + SIGN[0] / 2 - 0.08, y + SIGN[1] / 2 - 0.08)
    draw_verdict(canvas, corner, view.units(0.56), works)


def _draw_steps(view: RoadView, costumes: Costumes, sign: WeightSign, carried: int) -> None:
    canvas, base = view.canvas, sign.middle.y - STEPS_BELOW
    for count in range(1, MOST_ORBS + 1):
        x = sign.middle.x + (count - (MOST_ORBS + 1) / 2) * STEP_WIDTH
        height = STEP_RISE * (count + 1)
        size = view.units(STEP_WIDTH * 0.84), view.units(height)
        colour = MINT if count in sign.counts else DUSK.towards(RIM, 0.3)
        canvas.rounded_rect(view.point_of(x, base + height / 2), size, colour, radius=3)
        if count == carried:
            at = view.point_of(x, base + height + 0.17)
            canvas.orb(costumes[count].orb, at, view.units(0.4))
            canvas.text(str(count), at, view.units(0.3), WHITE, outline=DEEP)
