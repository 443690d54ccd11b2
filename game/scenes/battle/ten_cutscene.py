"""Draws a merge into Ten: it leaps while ten orbs count up, and its landing startles the foes."""

import math

from game.content.colour import WHITE
from game.content.pictures import Picture, costume_picture
from game.render.battle import light
from game.render.battle.night import DEEP, LANTERN
from game.render.easing import arc, clamped, overshoot, smooth
from game.render.flat.canvas import Point
from game.rules.battle.unit import Unit
from game.rules.magnets.board import MOST_ORBS
from game.scenes.battle.cutscenes import Cutscene
from game.scenes.battle.motion import STILL, Motion, spring
from game.scenes.battle.places import UnitPlace
from game.scenes.ui import Ui

RING, ORB, NUMERAL, CROWN = 168, 60, 170, 128
ABOVE_MIDDLE, ARCH = 100, math.radians(200)
COUNT_SECONDS = 0.075
CONFETTI, GRAVITY = 50, 520


def motion_during_ten(cutscene: Cutscene, unit: Unit) -> Motion:
    since = cutscene.since_climax
    if unit is cutscene.unit:
        growth = 0.3 * smooth(1 + since / 0.6) * smooth(cutscene.seconds_left / 0.4)
        jump = 0.5 * arc(clamped(1 + since / 0.6) ** 1.5) + 0.08 * arc(since / 0.25)
        return Motion(up=jump, growth=growth)
    if unit.orbs or since < 0:
        return STILL
    air = arc(since / (0.42 + 0.14 * light.scattered(unit.id)))
    cowering = smooth((since - 0.35) / 0.15) * smooth(cutscene.seconds_left / 0.3)
    shiver = 0.014 * math.sin(since * 55 + unit.id)
    startled = Motion(up=0.3, stretch=0.22, tilt=12).times(air)
    return startled.plus(Motion(shiver - 0.05, stretch=-0.18, bend=-0.14).times(cowering))


def draw_ten_light(ui: Ui, cutscene: Cutscene, place: UnitPlace) -> None:
    """Under the units, which stay lit."""
    shown, middle = cutscene.shown, place.feet.moved(up=place.height * 0.6)
    light.draw_shade(ui.canvas, 0.5 * shown)
    if not ui.reduced_motion:
        size = 420 + 520 * overshoot(cutscene.since_climax / 0.35)
        light.draw_rays(ui.canvas, middle, size, LANTERN, shown, 2 * cutscene.age)
    light.draw_glow(ui.canvas, middle, place.height * 2.4, LANTERN, shown)


def draw_ten(ui: Ui, cutscene: Cutscene, place: UnitPlace) -> None:
    canvas, since, shown = ui.canvas, cutscene.since_climax, cutscene.shown
    middle, moves = ui.screen.centre.moved(up=ABOVE_MIDDLE), not ui.reduced_motion
    canvas.rounded_rect(
        middle.moved(up=70), (2.5 * RING, 1.7 * RING), DEEP, alpha=0.9 * shown, blur=40
    )
    if since >= 0 or not moves:
        _draw_climax(ui, cutscene, place, middle)
    _draw_count(ui, cutscene, middle)


def _draw_climax(ui: Ui, cutscene: Cutscene, place: UnitPlace, middle: Point) -> None:
    """Under the ten orbs, so that the falling crown and the confetti hide none of them."""
    canvas, since, shown = ui.canvas, cutscene.since_climax, cutscene.shown
    moves = not ui.reduced_motion
    grown = 1 + 0.8 * spring(since, 0.6, 13) * moves
    at = middle.moved(up=-4)
    canvas.text(str(MOST_ORBS), at, NUMERAL, LANTERN, outline=DEEP, grown=grown, alpha=shown)
    drop = abs(spring(since, 0.9, 9)) * moves
    at, turn = middle.moved(42, 88 + 150 * drop), -16 + 30 * drop
    canvas.picture(costume_picture("hat_crown"), at, CROWN, alpha=shown, turn=turn)
    if moves:
        light.draw_burst(canvas, place.feet.moved(up=place.height / 2), 420, LANTERN, since / 0.6)
        _draw_confetti(ui, middle, since, shown)


def _draw_count(ui: Ui, cutscene: Cutscene, middle: Point) -> None:
    """One orb for each number, in its colour, in an arch over the numeral."""
    moves, shown, since = not ui.reduced_motion, cutscene.shown, cutscene.since_climax
    for number in range(1, MOST_ORBS + 1):
        grown = overshoot((cutscene.age - number * COUNT_SECONDS) / 0.16) if moves else 1.0
        dance = clamped(since / 0.2) * (10 + 9 * math.sin(since * 12 - number)) * moves
        angle, out = ARCH * ((number - 1) / (MOST_ORBS - 1) - 0.5), RING + dance
        at = middle.moved(out * math.sin(angle), out * math.cos(angle))
        ui.canvas.orb(ui.costumes[number].orb, at, ORB, grown=grown, alpha=shown)
        ui.canvas.text(str(number), at, 30, WHITE, outline=DEEP, grown=grown, alpha=shown)


def _draw_confetti(ui: Ui, middle: Point, seconds: float, alpha: float) -> None:
    flown = 1 - math.exp(-3.5 * seconds)
    for index in range(CONFETTI):
        angle, reach = math.tau * light.scattered(index), 220 + 420 * index / CONFETTI
        up = 0.6 * reach * flown * math.sin(angle) + 90 * flown - GRAVITY * seconds**2 / 4
        at = middle.moved(reach * flown * math.cos(angle), up)
        colour, turn = ui.costumes[index % MOST_ORBS + 1].orb, 40 * index + 420 * seconds
        ui.canvas.picture(Picture.MARK_CONFETTI, at, 34, alpha=alpha, turn=turn, tint=colour)
