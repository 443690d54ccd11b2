"""Draws a boss's entrance, its change of phase and its send-off.

With reduced motion each is a still picture that fades in and out, with the same words.
"""

import math
import re

from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.render.battle import light
from game.render.battle.night import DEEP, LANTERN, MIST
from game.render.easing import arc, clamped, overshoot, smooth
from game.render.flat.canvas import Align, Point
from game.render.flat.palette import CREAM, INK
from game.rules.battle.sheets import Name
from game.scenes.battle.cutscenes import DARKEN_SECONDS, REEL_SECONDS, Cutscene
from game.scenes.battle.foe_view import FoeBody, aura_of, show_of
from game.scenes.battle.motion import MANNER_LOOKS, STILL, Motion, flinching, idling, spring
from game.scenes.battle.places import UnitPlace
from game.scenes.ui import Ui
from game.widgets.layout import Anchor

CLOSE_UP = 420
CLOSE_UP_FEET, WORDS = (-232, -215), (232, 0)
"""From the middle of the screen."""

WORDS_WIDTH, BUBBLE_HEIGHT = 430, 132
DARKEST, SHADE, MOVE_SECONDS, FLASH_SECONDS = 0.97, 0.7, 0.4, 0.3
LURKING, LURKING_GLOW = Colour(14, 10, 40), Colour.of("#9a7bff")
LANTERNS, LANTERN_SIZE = 12, 120
PHASE_GROWTH = 0.5


def draw_entrance(ui: Ui, cutscene: Cutscene, place: UnitPlace) -> None:
    """A shadow rises and crouches, springs into the light, speaks, and hops to its place."""
    canvas, age, since, moves = ui.canvas, cutscene.age, cutscene.since_climax, _moves(ui)
    show, shown = show_of(ui.wording, cutscene.unit.sheet), cutscene.shown
    if since < 0:
        crouch = smooth((since + 0.35) / 0.3)
        motion = Motion(stretch=0.12 * arc(age / 0.6) - 0.2 * crouch, growth=smooth(age / 0.6) - 1)
    else:
        wobble = spring(since, 0.9, 15)
        motion = Motion(up=0.1 * arc(since / 0.36), stretch=0.2 * wobble, bend=0.08 * wobble)
        motion = motion.plus(idling(show.manner, since).times(clamped(since) * shown))
    near = smooth(cutscene.seconds_left / MOVE_SECONDS) if moves else 1.0
    body = _between(ui, place, show.picture(1), near, motion if moves else STILL)
    lit, middle = float(since >= 0) if moves else 1.0, _close_up_middle(ui)
    _draw_darkness(ui, cutscene)
    light.draw_glow(canvas, middle, 760, LURKING_GLOW.towards(LANTERN, lit * 0.6), shown)
    spread = overshoot(since / 0.4) if moves else 1.0
    light.draw_rays(canvas, middle, 900 * spread, LANTERN, 0.75 * lit * shown, age * moves)
    body.draw(canvas, 1.0 if moves else shown, tint=WHITE if lit else LURKING)
    if moves:
        body.draw_silhouette(canvas, WHITE, lit * (1 - since / FLASH_SECONDS))
        light.draw_gathering(canvas, middle, 360, MIST, 1 + since / 0.7)
        light.draw_burst(canvas, middle, 420, LANTERN, since / 0.7)
    _draw_words(ui, cutscene, show.title, show.entrance, since if moves else age)


def draw_send_off(ui: Ui, cutscene: Cutscene, place: UnitPlace) -> None:
    """It takes its first shape again, bows, and rises away as lanterns."""
    canvas, age, since, moves = ui.canvas, cutscene.age, cutscene.since_climax, _moves(ui)
    show, shown = show_of(ui.wording, cutscene.unit.sheet), cutscene.shown
    since_change, gone = age - MOVE_SECONDS, smooth(since / 0.9)
    bow = smooth((since + 1.1) / 0.4) - smooth((since + 0.45) / 0.4)
    motion = Motion(
        up=0.02 * math.sin(age * 2.5) + 0.55 * gone,
        stretch=0.12 * spring(abs(since_change), 0.6, 14) - 0.1 * bow + 0.3 * arc(gone),
        bend=0.16 * bow,
        growth=-0.75 * gone,
    ).plus(flinching(MANNER_LOOKS[show.manner], age + REEL_SECONDS, 2.0))
    picture = show.picture(cutscene.phase_before if moves and since_change < 0 else 1)
    near = smooth(age / MOVE_SECONDS) if moves else 1.0
    body = _between(ui, place, picture, near, motion if moves else STILL)
    _draw_darkness(ui, cutscene)
    light.draw_glow(canvas, body.middle, 760, LANTERN, shown * (0.8 - 0.4 * gone))
    alpha = (1 - smooth((since - 0.5) / 0.45)) * (1.0 if moves else shown)
    body.draw(canvas, alpha * (since < 0.4 or not moves))
    if moves:
        gilded = max(1 - abs(since_change) / FLASH_SECONDS, smooth((since + 0.2) / 0.6))
        body.draw_silhouette(canvas, LANTERN.towards(WHITE, 0.55), gilded * alpha)
        light.draw_burst(canvas, _close_up_middle(ui), 330, LANTERN, since_change / 0.9)
    _draw_lanterns(ui, since, shown)
    _draw_words(ui, cutscene, {}, show.farewell, since_change)


def draw_phase_light(ui: Ui, cutscene: Cutscene, place: UnitPlace) -> None:
    """Under the units, which stay lit."""
    shown, since = cutscene.shown, cutscene.since_climax
    light.draw_shade(ui.canvas, 0.5 * shown)
    middle, colour = place.feet.moved(up=place.height * 0.6), aura_of(cutscene.unit.phase)
    if _moves(ui):
        light.draw_rays(ui.canvas, middle, 860 * overshoot(since / 0.35), colour, shown, since)
    light.draw_glow(ui.canvas, middle, place.height * 2.2, colour, shown)


def draw_phase_change(ui: Ui, cutscene: Cutscene, place: UnitPlace) -> None:
    """It shrinks, shivering and whitening, and bursts out in its new shape."""
    canvas, age, since, foe = ui.canvas, cutscene.age, cutscene.since_climax, cutscene.unit
    show, colour = show_of(ui.wording, foe.sheet), aura_of(foe.phase)
    old = FoeBody(show.picture(cutscene.phase_before), place.height, place.feet, place.height)
    new = old._replace(picture=show.picture(foe.phase))
    if not _moves(ui):
        old.draw(canvas, 1 - smooth(since / 0.3))
        new.draw(canvas, smooth(1 + since / 0.3))
        return
    if since < 0:
        tight = age / (age - since)
        shiver = 0.025 * tight * math.sin(age * 70)
        body = old._replace(motion=Motion(shiver, 0.0, -0.2 * tight, growth=-0.1 * tight))
        white = tight**2
    else:
        growth = PHASE_GROWTH * overshoot(since / 0.2) * smooth(cutscene.seconds_left / 0.4)
        motion = Motion(stretch=0.2 * spring(since, 0.7, 18), growth=growth)
        body, white = new._replace(size=CLOSE_UP, motion=motion), 1 - since / FLASH_SECONDS
    body.draw(canvas)
    body.draw_silhouette(canvas, WHITE, white)
    light.draw_gathering(canvas, old.middle, 260, colour, age / (age - since))
    light.draw_burst(canvas, old.middle, 380, colour, since / 0.6)


def _moves(ui: Ui) -> bool:
    return not ui.reduced_motion


def _draw_darkness(ui: Ui, cutscene: Cutscene) -> None:
    """Darkest as the field is taken away, and as it comes back."""
    lifted = smooth((cutscene.from_either_end - DARKEN_SECONDS) / 0.6)
    light.draw_shade(ui.canvas, DARKEST * cutscene.shown - (DARKEST - SHADE) * lifted)


def _close_up_middle(ui: Ui) -> Point:
    return ui.screen.centre.moved(*CLOSE_UP_FEET).moved(up=CLOSE_UP / 2)


def _between(ui: Ui, place: UnitPlace, picture: str | None, near: float, motion: Motion) -> FoeBody:
    """The boss, a share of the way from its place on the field to its close-up."""
    (x, y), home = ui.screen.centre.moved(*CLOSE_UP_FEET), place.feet
    feet = home.moved((x - home.x) * near, (y - home.y) * near + 50 * arc(near))
    return FoeBody(picture, CLOSE_UP, feet, place.height + (CLOSE_UP - place.height) * near, motion)


def _draw_lanterns(ui: Ui, since: float, shown: float) -> None:
    """The last and largest is the boss itself."""
    middle = _close_up_middle(ui)
    for index in range(LANTERNS, -1, -1):
        age = since - 0.035 * index - 0.55 * (not index)
        flown = max(age, 0.0) if _moves(ui) else 0.7
        across = (2 * light.scattered(index) - 1) * (150 + 130 * flown) * bool(index)
        up = 250 * light.scattered(index * index + 1) - 190 if index else 30
        at = middle.moved(across + 9 * math.sin(3 * flown + index), up + flown * (70 + 45 * flown))
        grown, alpha = 0.75 - 0.033 * index if index else 1.5, clamped(age / 0.3) * shown
        if alpha:
            light.draw_glow(ui.canvas, at, LANTERN_SIZE * grown * 2, LANTERN, alpha * 0.8)
            turn = 6 * math.sin(2 * flown + index)
            ui.canvas.picture(
                Picture.BATTLE_SKY_LANTERN, at, LANTERN_SIZE, grown=grown, alpha=alpha, turn=turn
            )


def _draw_words(ui: Ui, cutscene: Cutscene, title: Name, line: Name, age: float) -> None:
    """Its title, its name and its line, from `age` 0; and the sign that a press skips all this."""
    canvas, wording, sheet = ui.canvas, ui.wording, cutscene.unit.sheet
    at, leaving = ui.screen.centre.moved(*WORDS), smooth((cutscene.seconds_left - 0.2) / 0.2)
    corner = ui.screen.point(Anchor.BOTTOM_RIGHT, 60, 56)
    canvas.picture(Picture.SKIP, corner, 72, alpha=0.8 * cutscene.shown)
    alpha, said = clamped(age / 0.15) * leaving, clamped((age - 0.35) / 0.15) * leaving
    if text := wording.name(title, ""):
        canvas.text(text, at.moved(up=158), 32, MIST, within=WORDS_WIDTH, alpha=alpha)
    grown = 1 + 0.7 * spring(max(age, 0), 0.5, 9) * _moves(ui)
    name, named = wording.name(sheet.name, sheet.id), at.moved(up=84)
    canvas.text(
        name, named, 88, LANTERN, within=WORDS_WIDTH, outline=DEEP, grown=grown, alpha=alpha
    )
    drawn = WORDS_WIDTH * (smooth(age / 0.4) if _moves(ui) else 1)
    canvas.rounded_rect(at.moved(up=22), (drawn, 4), LANTERN, alpha=alpha)
    canvas.picture(Picture.MARK_SPARKLE, at.moved(up=22), 44, alpha=alpha, tint=LANTERN)
    if said and (text := wording.name(line, "")):
        rise = 24 * (overshoot((age - 0.35) / 0.3) - 1) * _moves(ui)
        _draw_bubble(ui, text, at.moved(up=rise - 86), said)


def _in_two(text: str) -> list[str]:
    """Broken at the end of the sentence that is nearest its middle."""
    ends = [end.end() for end in re.finditer(r"[.!?] ", text)]
    cut = min(ends, key=lambda end: abs(end - len(text) / 2), default=0)
    return [text[:cut], text[cut:]]


def _draw_bubble(ui: Ui, text: str, at: Point, alpha: float) -> None:
    canvas, box = ui.canvas, (WORDS_WIDTH - 44, BUBBLE_HEIGHT - 24)
    for left, up, size in ((16, 34, 24), (40, 52, 14)):
        dot = at.moved(-WORDS_WIDTH / 2 - left, up)
        canvas.rounded_rect(dot, (size, size), CREAM, alpha=alpha)
    canvas.panel(at, (WORDS_WIDTH, BUBBLE_HEIGHT), radius=36, alpha=alpha)
    corner = at.moved(-box[0] / 2, box[1] / 2)
    canvas.paragraph(
        _in_two(text), corner, 32, INK, box, centred=True, align=Align.CENTRE, alpha=alpha
    )
